"""Estimate how well a guess parts some words, from how many of them have each of its letters.

The estimate only decides which guesses are tried first. No proof depends on it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from sys import intern
from typing import TypeVar

SAMPLE = 300  # words

T = TypeVar("T")


def promise_on(left: Sequence[str]) -> Callable[[str], int]:
    """Return a measure of a guess: the pairs of these words that each of its features parts."""
    words = sample(left)
    counts = Counter(chain.from_iterable(map(_features, words)))
    parted = defaultdict(
        int, {name: count * (len(words) - count) for name, count in counts.items()}
    )
    return lambda guess: sum(map(parted.__getitem__, _features(guess)))


def sample(words: Sequence[T]) -> Sequence[T]:
    """Return at most SAMPLE of the words, evenly spread."""
    return words[:: len(words) // SAMPLE + 1]


@lru_cache(1 << 16)
def _features(word: str) -> tuple[str, ...]:
    """Return each different letter, and each letter with its place: "o", "z", "0z", "1o", "2o"."""
    return (
        *map(intern, set(word)),
        *(intern(f"{place}{letter}") for place, letter in enumerate(word)),
    )
