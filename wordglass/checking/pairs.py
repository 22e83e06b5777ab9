"""One pair of five-letter words from each class that a scorer can tell apart.

A scorer that only compares letters sees nothing of a pair but its *shape*: which of the ten places
hold equal letters. ALLOW LOLLY has the shape 0112312114. There are 115,975 shapes, the tenth Bell
number, so one pair of each is a complete test.
"""

import functools
import itertools
from collections.abc import Iterator, Sequence
from string import ascii_uppercase, digits

Pair = tuple[str, str]  # an answer and a guess, in capitals

LENGTH = 5
SHAPES = 115_975
# Every third letter, from each start. A table that is one too short then meets its Z.
SPREADS = [
    str.maketrans(digits, (ascii_uppercase * 3)[start : start + 30 : 3]) for start in range(26)
]


class Pairs:
    """First the shapes that two `secrets` can have, then the rest. Each part begins simplest."""

    def __init__(self, secrets: Sequence[str]) -> None:
        self.real = _real_pairs(secrets)

    def __iter__(self) -> Iterator[Pair]:
        yield from self.real
        yield from self.made_up

    @functools.cached_property
    def made_up(self) -> list[Pair]:
        """A pair for each of the other shapes. Most failures come before any is needed."""
        taken = {shape_of(answer + guess) for answer, guess in self.real}
        others = sorted([shape for shape in _shapes() if shape not in taken], key=_complexity)
        texts = map(str.translate, others, itertools.cycle(SPREADS))
        return [(text[:LENGTH], text[LENGTH:]) for text in texts]


def _real_pairs(secrets: Sequence[str]) -> list[Pair]:
    """Return a pair of these words for each shape that any two of them have, the simplest first."""
    words = [word.upper() for word in secrets]
    # Once an answer's letters are turned into their places, a guess's text tells the pair's shape.
    guesses = " ".join([word + shape_of(word) for word in words])
    unmatched = dict.fromkeys(ascii_uppercase, ".")
    seen: dict[str, set[str]] = {}  # by the answer's own shape
    pairs = []
    for answer in words:
        places = {letter: str(answer.index(letter)) for letter in answer}
        keys = guesses.translate(str.maketrans(unmatched | places)).split()
        known = seen.setdefault(shape_of(answer), set())
        if not known.issuperset(keys):
            pairs += [(answer, words[keys.index(key)]) for key in set(keys) - known]
            known.update(keys)
    return sorted(pairs, key=lambda pair: _complexity(shape_of("".join(pair))))


def shape_of(text: str) -> str:
    """Return the text with a digit for each letter: 0 for the first, 1 for the next new one."""
    letters = "".join(dict.fromkeys(text))
    return text.translate(str.maketrans(letters, digits[: len(letters)]))


def _shapes() -> list[str]:
    shapes = [("0", 1)]  # each with the number of digits that it has used
    for _ in range(2 * LENGTH - 1):
        shapes = [
            (shape + digits[digit], used + (digit == used))
            for shape, used in shapes
            for digit in range(used + 1)
        ]
    return [shape for shape, _ in shapes]


def _complexity(shape: str) -> tuple[int, int, str]:
    """A pair is simpler if it has more different letters, in all and then within each word."""
    return -len(set(shape)), -len(set(shape[:LENGTH])) - len(set(shape[LENGTH:])), shape
