"""The coach behind requests and replies that are plain JSON, for any carrier. See docs/coach.md."""

import dataclasses
from collections.abc import Callable

from ..core.game.clues import candidates_after
from ..core.game.dictionary import Dictionary
from ..core.game.puzzles import CHALLENGE
from ..core.types import Data, Row
from .advice import ANSWERS, WIDER, Adviser, Contradiction
from .review import review
from .strategy import Strategy

LISTED = 12


def answer(request: Data, library: Callable[[str, int], Dictionary]) -> Data:
    """Return the reply to a request. The library gives the words that it names."""
    rows = rows_in(request)
    try:
        adviser = adviser_for(request, library(request["list"], request["length"]))
    except Contradiction:
        return {"candidates": 0}
    if request["ask"] == "review":
        moves = review(adviser, rows)
        return {"moves": [{**dataclasses.asdict(it), "marks": list(it.marks)} for it in moves]}
    if request["ask"] == "best":
        return strategy_data(adviser.best(rows))
    left = candidates_after(adviser.coach.answers, rows)
    return {"candidates": len(left), "words": left[:LISTED] if request["ask"] == "words" else []}


def adviser_for(request: Data, words: Dictionary) -> Adviser:
    """Return the adviser for a request's game. A friend's word need not be one of our secrets."""
    tier = WIDER if request["kind"] == CHALLENGE else ANSWERS
    rules = request["mode"], request["turns"]
    return Adviser(words, *rules, rows_in(request), tier, request["answer"])


def rows_in(request: Data) -> list[Row]:
    """Return a request's guesses with their marks."""
    return [(guess, tuple(marks)) for guess, marks in request["rows"]]


def strategy_data(strategy: Strategy) -> Data:
    """Return a strategy's first guess and its figures."""
    names = ("guess", "candidates", "total", "mean", "lost", "proven")
    return {name: getattr(strategy, name) for name in names}
