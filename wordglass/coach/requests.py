"""The coach behind requests and replies that are plain JSON, for any carrier.

See docs/contributing/coach-method.md.
"""

import dataclasses
from collections.abc import Callable, Sequence

from ..core.game.candidates import tier_of
from ..core.game.dictionary import Dictionary
from ..core.game.puzzles import ADVERSARY
from ..core.types import CoachRequest, Data, Row
from .advice import Adviser, Contradiction
from .effort import Effort
from .replies import LISTED, fitting_data, rows_in
from .review import review, scores
from .strategy import Strategy

# Counting work gives the same advice on every machine. The seconds are for huge lists.
IN_A_GAME = Effort(work=1_500_000, seconds=20)
FULLY_JUDGED = 8  # A longer game's review divides the effort of this many moves among them all.
FIGURES = ("guess", "candidates", "total", "mean", "expected", "lost", "chance", "proven", "rough")


def answer(request: CoachRequest, library: Callable[[str, int], Dictionary]) -> Data:
    """Return the reply to a request. The library gives the words that it names."""
    words = library(request["list"], request["length"])
    if "boards" in request:
        from .boards.requests import answer as answer_boards

        return answer_boards(request, words)
    if request["rules"] == ADVERSARY:
        from .adversary.requests import answer as answer_adversary

        return answer_adversary(request, words)
    ask, rows, adviser = request["ask"], rows_in(request), adviser_for(request, words)
    try:
        if ask == "review":
            return review_data(
                adviser, rows, IN_A_GAME.share(FULLY_JUDGED / max(FULLY_JUDGED, len(rows)))
            )
        reply = left_data(adviser, rows, LISTED)
    except Contradiction as error:
        return {"candidates": 0, "message": str(error), "row": error.row}
    return reply if ask == "words" else reply | advice_data(adviser, rows, IN_A_GAME)


def adviser_for(request: CoachRequest, words: Dictionary, very_best: bool = False) -> Adviser:
    """Return the adviser for a request's game. One of no kind is played elsewhere."""
    return Adviser(
        words,
        request["mode"],
        request["turns"],
        tier_of(request["kind"]),
        played=[guess for guess, _ in request["rows"]],
        secret=request["answer"],
        told=map(tuple, request.get("told", ())),
        very_best=very_best,
    )


def left_data(adviser: Adviser, rows: Sequence[Row], most: int | None = None) -> Data:
    """Return the words that fit, at most so many of each sort."""
    left = adviser.left(rows)
    return fitting_data(left, adviser.rarer(rows, left), adviser.likelihood, most)


def advice_data(adviser: Adviser, rows: Sequence[Row], effort: Effort) -> Data:
    """Return the figures of the guess that leads, with those of its rivals."""
    advice, rude = adviser.advise(rows, effort), adviser.likelihood.rude

    def data(strategy: Strategy) -> Data:
        figures = {name: getattr(strategy, name) for name in FIGURES}
        return {**figures, "tests": adviser.tested_by(strategy.guess, rows)}

    return {
        **data(advice.lead),
        "obscure": advice.obscure and data(advice.obscure),
        "others": [data(other) for other in advice.others if other.guess not in rude],
    }


def review_data(adviser: Adviser, rows: Sequence[Row], effort: Effort) -> Data:
    """Return a game's scores and its moves."""
    moves = review(adviser, rows, effort)
    plain = [{**dataclasses.asdict(move), "marks": list(move.marks)} for move in moves]
    return {**scores(moves), "moves": plain}
