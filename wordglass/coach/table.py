"""The pattern table, never stored whole: it is put together a letter at a time.

A letter's marks in a guess depend only on where that letter stands in the guess and in
the answer. Call those two sets of places its *shapes*. Every word of one shape behaves
alike, so one big integer can speak for all of them:

- a *row* has a lane of bytes for each answer, holding the pattern that one guess gets;
- a *set of guesses* has a bit for each guess.

The rules themselves are not repeated here. They are asked of `game`, about one letter.
"""

import sys
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal

from ..core.game.alphabet import Alphabet
from ..core.game.checks import InvalidGuess, check_hard, check_strict
from ..core.game.scoring import score

CACHE_BYTES = 40_000_000  # for each of the two large caches
# A long row costs more to make than scoring a few answers does, and is seldom used again.
SHORT_ROW, BYTES_PER_SCORE = 5000, 300
NO_LETTERS = Alphabet({}, {}, [])

Shapes = dict[str, int]  # each letter of a word, to the bit mask of its places
Group = tuple[int, ...]  # the numbers of some answers, in order


class Table:
    """Guesses and answers go by their numbers. Every answer must be among the guesses."""

    def __init__(self, guesses: Sequence[str], answers: Sequence[str]) -> None:
        self.guesses = guesses
        self.answers = answers
        self.length = len(answers[0])
        self.won = 3**self.length - 1  # the pattern of all greens
        self.numbers = {word: number for number, word in enumerate(guesses)}
        self.as_guess = [self.numbers[word] for word in answers]
        self._shapes = [_shapes(word) for word in answers]
        self._guess_sets = {
            letter: {shape: set_of(numbers) for shape, numbers in by_shape.items()}
            for letter, by_shape in _by_shape(guesses).items()
        }
        self._answers_by_shape = _by_shape(answers)
        self._lane: Literal["B", "H", "I"] = (
            "B" if self.length <= 5 else "H" if self.length <= 10 else "I"
        )
        self._row_bytes = len(answers) * array(self._lane).itemsize
        self._pairs: defaultdict[int, dict[int, int]] = defaultdict(dict)
        self._pairs_left = self._pair_limit = CACHE_BYTES // (len(guesses) // 7 + 100)
        self.row = lru_cache(CACHE_BYTES // (self._row_bytes + 400))(self._row)
        self._lanes = lru_cache(CACHE_BYTES // 4 // (self._row_bytes + 100))(self._letter_lanes)
        self._parted = lru_cache(self._pair_limit // 3)(self._letter_parts)
        self._kept = lru_cache(self._pair_limit // 8)(self._letter_keeps)

    def marks(self, pattern: int) -> tuple[int, ...]:
        """Return the marks of a pattern, which are its digits in base 3."""
        return tuple(pattern // 3**place % 3 for place in range(self.length))

    def split(self, group: Group, guess: int) -> dict[int, Group]:
        """Return the answers that give each pattern, leaving out the guess itself."""
        row: Sequence[int] | dict[int, int]
        if len(group) * BYTES_PER_SCORE < self._row_bytes - SHORT_ROW:
            word = self.guesses[guess]
            row = {answer: _pattern(score(self.answers[answer], word)) for answer in group}
        else:
            row = self.row(guess)
        parts: dict[int, Group] = {}
        for answer in group:
            pattern = row[answer]
            parts[pattern] = (*parts[pattern], answer) if pattern in parts else (answer,)
        parts.pop(self.won, None)
        return parts

    def firsts(self, group: Group) -> Iterator[int]:
        """For each answer but the first, yield the guesses that tell it from all those before it.

        Under each such guess it is the first of its pattern, so a guess is in as many of
        these sets as it makes patterns, less one.
        """
        if self._pairs_left < 0:
            self._pairs.clear()
            self._pairs_left = self._pair_limit
        for at in range(1, len(group)):
            answer = group[at]
            known, apart = self._pairs[answer], -1
            for other in group[:at]:
                try:
                    apart &= known[other]
                except KeyError:
                    pair = self._tell_apart(answer, other)
                    apart &= pair
                    self._pairs_left -= 1
                    if self._pairs_left >= 0:
                        known[other] = pair
            yield apart

    def legal_after(self, word: str, marks: Sequence[int], mode: str) -> int:
        """Return the guesses that hard or strict mode still allows after this row."""
        legal = -1
        for letter, shape in _shapes(word).items():
            own = tuple(mark * (shape >> place & 1) for place, mark in enumerate(marks))
            legal &= self._kept(letter, shape, own, mode)
        return legal

    def _row(self, guess: int) -> Sequence[int]:
        lanes = sum(self._lanes(*each) for each in _shapes(self.guesses[guess]).items())
        data = lanes.to_bytes(self._row_bytes, sys.byteorder)
        return data if self._lane == "B" else array(self._lane, data)

    def _letter_lanes(self, letter: str, shape: int) -> int:
        """Return one letter's share of the row of any guess that has it in this shape."""
        lanes = array(self._lane, bytes(self._row_bytes))
        for answer_shape, answers in self._answers_by_shape.get(letter, {}).items():
            share = _share(answer_shape, shape, self.length)
            for answer in answers:
                lanes[answer] = share
        return int.from_bytes(lanes, sys.byteorder)

    def _tell_apart(self, one: int, other: int) -> int:
        """Return the guesses that give two answers different patterns."""
        ours, theirs, parted = self._shapes[one], self._shapes[other], self._parted
        guesses = 0
        for letter, shape in ours.items():
            if shape != (its := theirs.get(letter, 0)):
                guesses |= parted(letter, shape, its)
        for letter, shape in theirs.items():
            if letter not in ours:
                guesses |= parted(letter, shape, 0)
        return guesses

    def _letter_parts(self, letter: str, one: int, other: int) -> int:
        """Return the guesses in which the letter is marked differently for these two shapes."""
        return sum(
            guesses
            for shape, guesses in self._guess_sets[letter].items()
            if _share(one, shape, self.length) != _share(other, shape, self.length)
        )

    def _letter_keeps(self, letter: str, shape: int, marks: tuple[int, ...], mode: str) -> int:
        """Return the guesses that keep to what one letter's marks revealed."""
        check = check_hard if mode == "hard" else check_strict
        row = (_word(shape, self.length, "-"), marks)

        def keeps(its_shape: int) -> bool:
            try:
                check(_word(its_shape, self.length, "."), row, NO_LETTERS, mode)
            except InvalidGuess:
                return False
            return True

        by_shape = self._guess_sets.get(letter, {})
        kept = sum(guesses for its_shape, guesses in by_shape.items() if keeps(its_shape))
        return kept | ~sum(by_shape.values()) if keeps(0) else kept


def set_of(numbers: Iterable[int]) -> int:
    """Return the set with these bits."""
    numbers = list(numbers)
    bits = bytearray(max(numbers, default=0) // 8 + 1)
    for number in numbers:
        bits[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(bits, "little")


def members(guesses: int) -> Iterator[int]:
    """Yield the numbers in a set, the highest first."""
    while guesses:
        number = guesses.bit_length() - 1
        yield number
        guesses ^= 1 << number


def _shapes(word: str) -> Shapes:
    shapes: Shapes = {}
    for place, letter in enumerate(word):
        shapes[letter] = shapes.get(letter, 0) | 1 << place
    return shapes


def _by_shape(words: Sequence[str]) -> dict[str, dict[int, list[int]]]:
    index: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, word in enumerate(words):
        for letter, shape in _shapes(word).items():
            index[letter][shape].append(number)
    return dict(index)


def _word(shape: int, length: int, filler: str) -> str:
    """Return a word of one letter in this shape. Unlike fillers never match each other."""
    return "".join("x" if shape >> place & 1 else filler for place in range(length))


@lru_cache(1 << 16)
def _share(answer_shape: int, guess_shape: int, length: int) -> int:
    """Return one letter's share of a pattern."""
    return _pattern(score(_word(answer_shape, length, "."), _word(guess_shape, length, "-")))


def _pattern(marks: tuple[int, ...]) -> int:
    pattern = 0
    for mark in reversed(marks):
        pattern = 3 * pattern + mark
    return pattern
