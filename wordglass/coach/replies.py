"""What the coaches of every kind of game read in a request, and put in a reply, alike."""

from collections.abc import Sequence

from ..core.types import BoardState, Data, Row
from .advice import Left
from .likelihood import Likelihood

LISTED = 12  # words


def rows_in(board: BoardState) -> list[Row]:
    """Return the guesses of a request, or of one of its boards, with their marks."""
    return [(guess, tuple(marks)) for guess, marks in board["rows"]]


def fitting_data(left: Left, rarer: Sequence[str], known: Likelihood, most: int | None) -> Data:
    """Return the words that fit, at most so many of each sort. Withheld ones are only counted."""
    weight = sum(left.weights.values())
    return {
        "tier": left.tier,
        "candidates": len(left.weights),
        "words": left.words[:most],
        "chances": [left.weights[word] / weight for word in left.words[:most]],
        "rarer": [word for word in rarer if word not in known.withheld][:most],
        "rarer_count": len(rarer),
        "unspelled": len(known.rude.intersection([*left.weights, *rarer])),
    }
