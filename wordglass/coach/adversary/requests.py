"""The adversary's coach behind requests and replies that are plain JSON."""

import dataclasses
from collections.abc import Sequence

from ...core.game.dictionary import Dictionary
from ...core.game.rules.adversary import left_after
from ...core.types import CoachRequest, Data, Row
from ..advice import Adviser, Contradiction
from ..effort import Effort
from ..replies import LISTED, rows_in
from .planner import Planner, Win, tested_by
from .review import review

# Counting work gives the same advice on every machine. The seconds are for huge lists.
FOR_A_HINT = Effort(work=16_000_000, seconds=20)
FOR_A_REVIEW = Effort(work=40_000_000, seconds=40)


def answer(request: CoachRequest, words: Dictionary) -> Data:
    """Return the reply to a request. Its marks give the position, whatever the list is now."""
    ask, rows = request["ask"], rows_in(request)
    planner = Planner(words, request["mode"], request["turns"])
    try:
        if ask == "review":
            return review_data(planner, rows, request["answer"], FOR_A_REVIEW)
        left = _left(planner, rows, None)
    except Contradiction as error:
        return {"candidates": 0, "message": str(error), "row": error.row}
    reply = {"candidates": len(left), "rarer_count": 0, "words": planner.named(left)[:LISTED]}
    if ask == "words":
        return reply
    return reply | advice_data(planner, rows, left, planner.shortest(rows, left, FOR_A_HINT))


def advice_data(planner: Planner, rows: Sequence[Row], left: list[str], win: Win) -> Data:
    """Return a win's first guess, with its figures under the classic coach's names."""
    is_in_time = len(rows) + len(win.line) <= planner.turns
    return {
        "guess": win.line[0],
        "expected": len(win.line),
        "chance": float(is_in_time),
        "lost": int(not is_in_time),
        "proven": win.proven,
        "rough": False,
        "obscure": None,
        "tests": tested_by(win.line[0], rows, left),
    }


def review_data(planner: Planner, rows: Sequence[Row], answer: str | None, effort: Effort) -> Data:
    """Return a game's score and its moves. The effort is for the whole game."""
    _left(planner, rows, answer)
    moves = review(planner, rows, answer, effort) if rows else []
    return {
        "skill_score": sum(move.skill_score for move in moves) // max(1, len(moves)),
        "luck_score": None,
        "moves": [
            dataclasses.asdict(move) | {"luck_score": None, "rough": False} for move in moves
        ],
    }


def _left(planner: Planner, rows: Sequence[Row], answer: str | None) -> list[str]:
    """Return the words that fit. With none, and no answer to go by, raise Contradiction."""
    left = left_after(rows, planner.words)
    if not (left or answer):  # The classic coach finds the row at fault.
        Adviser(planner.words, planner.mode, planner.turns).left(rows)
    return left
