"""The coach for several boards behind requests and replies that are plain JSON."""

import dataclasses

from ...core.game.candidates import keeping_to, tier_of
from ...core.game.dictionary import Dictionary
from ...core.game.rules.index import rules_named
from ...core.types import BoardState, CoachRequest, Data
from ..advice import NO_FIT, Left
from ..effort import Effort
from ..replies import LISTED, fitting_data, rows_in
from .advice import BoardsAdviser, board_for, tested_by
from .candidates import Lefts
from .review import review, scores
from .views import Clues, View, view_of

# Counting work gives the same advice on every machine. The seconds are for huge lists.
FOR_A_HINT = Effort(work=120_000, seconds=20)
FOR_A_MOVE = Effort(work=80_000, seconds=10)  # of a review
FULLY_JUDGED = 14  # A longer game's review divides the effort of this many moves among them all.
NEARLY_SURE = 0.99  # Above this chance, an estimate is told in guesses. It promises no win.


def answer(request: CoachRequest, words: Dictionary) -> Data:
    """Return the reply to a request."""
    if request["ask"] == "review":
        return review_data(request, adviser_for(request, words), FOR_A_MOVE)
    adviser, boards = adviser_for(request, words), list(map(_clues, request["boards"]))
    view = view_of(request["guesses"], boards, rules_named(request["rules"]).in_sequence)
    lefts = adviser.candidates.of(view)
    board = next((number for number, left in lefts.items() if left.weights), None)
    if board is None:
        return {"candidates": 0, "message": NO_FIT, "row": 0}
    if request["ask"] == "words":
        return {"board": board, **left_data(adviser, view.open[board], lefts[board], LISTED)}
    return advice_data(adviser, view, lefts, FOR_A_HINT)


def adviser_for(request: CoachRequest, words: Dictionary, very_best: bool = False) -> BoardsAdviser:
    """Return the adviser for a request's game."""
    secrets = [board["answer"] for board in request["boards"] if board["answer"]]
    first, played = tier_of(request["kind"]), [*request["guesses"], *secrets]
    return BoardsAdviser(words, request["turns"], first, played=played, very_best=very_best)


def left_data(adviser: BoardsAdviser, clues: Clues, left: Left, most: int | None = None) -> Data:
    """Return the words that fit a board, under the names that a classic reply has."""
    rarer = keeping_to(clues.told, adviser.classic.rarer(clues.rows, left))
    return fitting_data(left, rarer, adviser.classic.likelihood, most)


def advice_data(adviser: BoardsAdviser, view: View, lefts: Lefts, effort: Effort) -> Data:
    """Return the guess that leads. If it may solve a `board`, the counts are that board's.

    Otherwise the candidates are those of all the open boards, and no rarer words are counted.
    """
    lead = adviser.lead(view, lefts, effort)
    board = board_for(lead.guess, lefts)
    if not view.guesses and board is not None and len(lefts[board].weights) > 1:
        board = None  # It may solve any.
    counts = {"candidates": sum(len(left.weights) for left in lefts.values()), "rarer_count": 0}
    if board is not None:
        left = left_data(adviser, view.open[board], lefts[board])
        counts = {"board": board, **{name: left[name] for name in counts}}
    return {
        "guess": lead.guess,
        "expected": lead.expected,
        "chance": lead.chance,
        "lost": int(lead.chance < (1 if lead.proven else NEARLY_SURE)),
        "proven": lead.proven,
        "rough": False,
        "obscure": None,
        "tests": tested_by(lead.guess, view, lefts),
        **counts,
    }


def review_data(request: CoachRequest, adviser: BoardsAdviser, effort: Effort) -> Data:
    """Return a game's scores and its moves. The effort is for each position."""
    guesses, boards = request["guesses"], list(map(_clues, request["boards"]))
    share = effort.share(FULLY_JUDGED / max(FULLY_JUDGED, len(guesses)))
    moves = review(adviser, guesses, boards, rules_named(request["rules"]).in_sequence, share)
    return {**scores(moves), "moves": [dataclasses.asdict(move) for move in moves]}


def _clues(board: BoardState) -> Clues:
    return Clues(tuple(rows_in(board)), tuple(map(tuple, board["told"])), board["answer"])
