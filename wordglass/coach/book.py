"""The opening book: first guesses for the built-in lists, which scripts/build_book.py writes."""

import hashlib
from functools import cache
from pathlib import Path

from ..core.game.dictionary import Dictionary
from . import likelihood
from .strategy import Strategy

BOOK = Path(__file__).parents[1] / "wordlists/packs/openings.tsv"
HEADER = "# words\tlength\ttier\tweights\tmode\tturns\tguess\tcandidates\ttotal\tlost\tby weight\n"


def key_of(words: Dictionary, tier: str, is_weighted: bool, mode: str, turns: int) -> str:
    """Return how a line begins. Any change to the words or their weights makes another key."""
    scale = (likelihood.ANSWER_WEIGHT, likelihood.WEIGHTS, likelihood.FAMILIAR)
    digest = hashlib.sha256(words.pack.data + repr(scale).encode()).hexdigest()[:12]
    weights = "likely" if is_weighted else "equal"
    return f"{digest}\t{words.length}\t{tier}\t{weights}\t{mode}\t{turns}\t"


def line_of(key: str, strategy: Strategy) -> str:
    """Return a line for the book."""
    figures = (strategy.candidates, strategy.total, strategy.lost, *(strategy.weighted or ()))
    return key + "\t".join([strategy.guess, *map(str, figures)]) + "\n"


@cache
def look_up(key: str) -> Strategy | None:
    """Return the strategy under a key, if there is one."""
    for line in BOOK.read_text(encoding="utf-8").splitlines():
        if line.startswith(key):
            guess, *figures = line.removeprefix(key).split("\t")
            candidates, total, lost, *rest = map(int, figures)
            weighted = (rest[0], rest[1], rest[2]) if rest else None
            return Strategy(guess, candidates, total, lost, False, weighted=weighted)
    return None
