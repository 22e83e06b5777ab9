"""The pattern table, never stored whole: it is put together a letter at a time.

A letter's marks in a guess depend only on where that letter stands in the guess and in
the answer. Call those two sets of places its *shapes*. Every word of one shape behaves
alike, so one big integer can speak for all of them:

- a *row* has a lane of bytes for each answer, holding the pattern that one guess gets;
- a *set of guesses* has a bit for each guess.

Marks and legal guesses are asked of `game`, about one letter. Only `_Features` reasons about
the rules for itself, and the tests hold it to `score`.
"""

import sys
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal

from ..core.game.alphabet import Alphabet
from ..core.game.checks import InvalidGuess, check_hard, check_strict
from ..core.game.scoring import CORRECT, PRESENT, score

CACHE_BYTES = 64_000_000  # Each cache gets a share of this.
# A long row costs more to make than scoring a few answers does, and is seldom used again.
SHORT_ROW, BYTES_PER_SCORE = 5000, 300
SHORT_GROUP = 200  # Growing a tuple or a set an answer at a time is quickest, but quadratic.
NO_LETTERS = Alphabet({}, {}, [])

Shapes = dict[str, int]  # each letter of a word, to the bit mask of its places
Group = tuple[int, ...]  # the numbers of some answers, in order


class Table:
    """Guesses and answers go by their numbers. Every answer must be among the guesses.

    Nothing is worked out before it is needed, so a table of any size is ready at once.
    """

    def __init__(
        self, guesses: Sequence[str], answers: Sequence[str], weights: Sequence[int] = ()
    ) -> None:
        self.guesses = guesses
        self.answers = answers
        self.length = len(answers[0])
        self.won = 3**self.length - 1  # the pattern of all greens
        self.numbers = {word: number for number, word in enumerate(guesses)}
        self.as_guess = [self.numbers[word] for word in answers]
        self.is_weighted = len(set(weights)) > 1
        self.weights = weights if self.is_weighted else [1] * len(answers)
        self.weight_bits = max(self.weights).bit_length()
        self.weigh: Callable[[Group], int] = self._weigh if self.is_weighted else len
        self._lane: Literal["B", "H", "I"] = (
            "B" if self.length <= 5 else "H" if self.length <= 10 else "I"
        )
        self._row_bytes = len(answers) * array(self._lane).itemsize
        self._guess_text, self._answer_text = "".join(guesses), "".join(answers)
        self._guess_sets = cache(self._letter_sets)
        self._features = _Features(answers, len(guesses), self._guess_sets)
        self._answer_shapes = cache(self._letter_shapes)
        self.row = lru_cache(CACHE_BYTES // 3 // (self._row_bytes + 400))(self._row)
        self._lanes = lru_cache(CACHE_BYTES // 6 // (self._row_bytes + 100))(self._letter_lanes)
        self.planes: dict[tuple[Group, bool], list[int]] = {}  # what `ranking` keeps, and limits
        self._kept = lru_cache(CACHE_BYTES // 12 // _set_bytes(len(guesses)))(self._letter_keeps)

    def marks(self, pattern: int) -> tuple[int, ...]:
        """Return the marks of a pattern, which are its digits in base 3."""
        return _marks(pattern, self.length)

    def as_set(self, group: Group) -> int:
        """Return these answers as a set of guesses."""
        if len(group) >= SHORT_GROUP:
            return set_of(map(self.as_guess.__getitem__, group))
        guesses = 0
        for answer in group:
            guesses |= 1 << self.as_guess[answer]
        return guesses

    def patterns(self, group: Group, guess: int) -> Sequence[int] | dict[int, int]:
        """Return the pattern that the guess gets from each of these answers, by its number."""
        if len(group) * BYTES_PER_SCORE >= self._row_bytes - SHORT_ROW:
            return self.row(guess)
        word = self.guesses[guess]
        return {answer: _pattern(score(self.answers[answer], word)) for answer in group}

    def split(self, group: Group, guess: int) -> dict[int, Group]:
        """Return the answers that give each pattern, leaving out the guess itself."""
        row = self.patterns(group, guess)
        parts: dict[int, Group] = {}
        if len(group) < SHORT_GROUP:
            for answer in group:
                pattern = row[answer]
                parts[pattern] = (*parts[pattern], answer) if pattern in parts else (answer,)
        else:
            key = row.__getitem__
            parts = {pattern: tuple(part) for pattern, part in groupby(sorted(group, key=key), key)}
        parts.pop(self.won, None)
        return parts

    def firsts(self, group: Group) -> Iterator[int]:
        """For each answer but the first, yield the guesses that tell it from all those before it.

        Under each such guess it is the first of its pattern, so a guess is in as many of
        these sets as it makes patterns, less one.
        """
        having_any, earlier = self._features.having_any, list[tuple[int, int]]()
        for has, lacks in map(self._features.of, group):
            if earlier:
                apart = -1
                for other_has, other_lacks in earlier:
                    apart &= having_any[has & other_lacks] | having_any[other_has & lacks]
                yield apart
            earlier.append((has, lacks))

    def legal_after(self, word: str, marks: tuple[int, ...], mode: str) -> int:
        """Return the guesses that hard or strict mode still allows after this row."""
        legal, (greens, yellows) = -1, _coloured(marks)
        for letter, shape in _shapes(word).items():
            if mode != "hard" or (greens | yellows) & shape:  # Hard mode forbids no letter.
                legal &= self._kept(letter, shape, greens & shape, yellows & shape, mode)
        return legal

    def _weigh(self, group: Group) -> int:
        return sum(map(self.weights.__getitem__, group))

    def _row(self, guess: int) -> Sequence[int]:
        lanes = sum(self._lanes(*each) for each in _shapes(self.guesses[guess]).items())
        data = lanes.to_bytes(self._row_bytes, sys.byteorder)
        return data if self._lane == "B" else array(self._lane, data)

    def _letter_lanes(self, letter: str, shape: int) -> int:
        """Return one letter's share of the row of any guess that has it in this shape."""
        shapes, kinds = self._answer_shapes(letter)
        shares = {kind: _share(kind, shape, self.length) for kind in kinds}
        return int.from_bytes(array(self._lane, map(shares.__getitem__, shapes)), sys.byteorder)

    def _letter_shapes(self, letter: str) -> tuple[Sequence[int], set[int]]:
        """Return the letter's shape in each answer, and the different ones among those."""
        shapes, lanes = array(self._lane), 0
        for place, column in enumerate(_columns(self._answer_text, letter, self.length)):
            ones = bytearray(self._row_bytes)
            ones[:: shapes.itemsize] = column.replace("0", "\0").replace("1", "\1").encode()
            lanes |= int.from_bytes(ones, "little") << place
        shapes.frombytes(lanes.to_bytes(self._row_bytes, "little"))
        if sys.byteorder == "big":
            shapes.byteswap()
        return shapes, set(shapes)

    def _letter_sets(self, letter: str) -> dict[int, int]:
        """Return the set of guesses for each shape of the letter, of which 0 is one."""
        sets = {0: (1 << len(self.guesses)) - 1}
        for place, column in enumerate(_columns(self._guess_text, letter, self.length)):
            there = int(column[::-1], 2)
            for shape, guesses in list(sets.items()):
                if both := guesses & there:
                    sets[shape], sets[shape | 1 << place] = guesses ^ both, both
        return sets

    def _letter_keeps(self, letter: str, shape: int, greens: int, yellows: int, mode: str) -> int:
        """Return the guesses that keep to what one letter's marks revealed."""
        check = check_hard if mode == "hard" else check_strict
        places = range(self.length)
        marks = tuple(
            CORRECT * (greens >> place & 1) + PRESENT * (yellows >> place & 1) for place in places
        )
        row = (_word(shape, self.length, "-"), marks)

        def keeps(its_shape: int) -> bool:
            try:
                check(_word(its_shape, self.length, "."), row, NO_LETTERS, mode)
            except InvalidGuess:
                return False
            return True

        return sum(guesses for shape, guesses in self._guess_sets(letter).items() if keeps(shape))


class _Features:
    """What answers differ in, and the guesses that show it.

    A word's *features* are of two kinds: a letter in a place, and a letter's first, second or
    later copy. Shared places are the greens, and shared copies count a letter's greens and
    yellows together, so a pattern says exactly which features the guess shares with the answer.
    Therefore a guess tells two answers apart if and only if it has a feature of just one of them.

    A set of features is an integer. Each letter has a block of bits: its places, then its copies.
    `of(answer)` gives two such sets, and `having_any[features]` a set of guesses.
    """

    def __init__(
        self, answers: Sequence[str], guesses: int, guess_sets: Callable[[str], dict[int, int]]
    ) -> None:
        self._answers = answers
        self._guess_sets = guess_sets
        self._length = length = len(answers[0])
        self._letters = sorted(set("".join(answers)))
        self._starts = {letter: 2 * length * at for at, letter in enumerate(self._letters)}
        self._first_copies = set_of(start + length for start in self._starts.values())
        size = _set_bytes(2 * length * len(self._letters))
        self.of = lru_cache(CACHE_BYTES // 20 // (2 * size))(self._answer_features)
        self._having = cache(self._feature_users)
        self.having_any = _Cache(self._users, CACHE_BYTES * 2 // 3 // (size + _set_bytes(guesses)))

    def _answer_features(self, answer: int) -> tuple[int, int]:
        """Return the features that an answer has, and those that it lacks.

        For a letter that it lacks altogether, the first copy is enough: a guess with any feature
        of the letter has that one. So the same few sets recur in many pairs.
        """
        has, relevant, whole_block = 0, self._first_copies, (1 << 2 * self._length) - 1
        for letter, shape in _shapes(self._answers[answer]).items():
            has |= _block(shape, self._length) << self._starts[letter]
            relevant |= whole_block << self._starts[letter]
        return has, relevant ^ has

    def _users(self, features: int) -> int:
        """Return the guesses that have any of these features."""
        # Sets of first copies are few, so the rest are added to one of those, which is cached.
        rest = features & ~self._first_copies
        guesses = self.having_any[features ^ rest] if rest else 0
        for feature in members(rest or features):
            guesses |= self._having(feature)
        return guesses

    def _feature_users(self, feature: int) -> int:
        """Return the guesses that have one feature."""
        letter, bit = divmod(feature, 2 * self._length)
        sets = self._guess_sets(self._letters[letter])
        return sum(sets[shape] for shape in sets if _block(shape, self._length) >> bit & 1)


class _Cache(dict[int, int]):
    """Makes what it is missing, and starts afresh when it holds `limit` items.

    A search spends most of its time on these look-ups, which `lru_cache` would make slower.
    """

    def __init__(self, make: Callable[[int], int], limit: int) -> None:
        self._make = make
        self._limit = limit

    def __missing__(self, key: int) -> int:
        if len(self) >= self._limit:
            self.clear()
        self[key] = value = self._make(key)
        return value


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


@lru_cache(1 << 14)
def _shapes(word: str) -> Shapes:
    shapes: Shapes = {}
    for place, letter in enumerate(word):
        shapes[letter] = shapes.get(letter, 0) | 1 << place
    return shapes


def _block(shape: int, length: int) -> int:
    """Return the features of a letter in this shape: its places, and above them its copies."""
    copies = (1 << shape.bit_count()) - 1
    return shape | copies << length


def _set_bytes(bits: int) -> int:
    """Return about how much memory a cached set takes."""
    return bits // 7 + 100


def _columns(text: str, letter: str, length: int) -> list[str]:
    """Given words end to end, return for each place a 1 or 0 per word: is the letter there?"""
    digits = text.translate(defaultdict(lambda: "0", {ord(letter): "1"}))
    return [digits[place::length] for place in range(length)]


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


@lru_cache(1 << 12)
def _marks(pattern: int, length: int) -> tuple[int, ...]:
    return tuple(pattern // 3**place % 3 for place in range(length))


@lru_cache(1 << 12)
def _coloured(marks: tuple[int, ...]) -> tuple[int, int]:
    """Return the places of the greens and of the yellows."""
    greens, yellows = (
        sum(1 << place for place, mark in enumerate(marks) if mark == wanted)
        for wanted in (CORRECT, PRESENT)
    )
    return greens, yellows
