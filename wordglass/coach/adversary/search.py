"""Find the shortest line that beats the adversary: a depth-first search, widened to a proof.

The adversary gives five greens only when no other marks are left to give. So a win in one needs
a single candidate, and a win in two needs a *separator*: a guess that gives every candidate
different marks. All guesses are tested for that at once, so the last two moves need no search.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import nsmallest
from operator import itemgetter
from typing import NamedTuple

from ...core.game.rules.adversary import preference
from ...core.types import Row
from ..effort import EXHAUSTIVE, Meter
from ..table import Group, Table, set_of
from .promise import promise_on, sample

BREADTHS = (1, 2, 4, 8, 16, 32, 64, 128, 256, EXHAUSTIVE)  # moves followed in each position
SHORTLIST = 10  # A pass tries this many guesses for each move that it follows.
MEMO_BYTES = 30_000_000
# Steps of work, beside the one for each answer that is scored.
STEPS_PER_MOVE, STEPS_PER_ESTIMATE = 400, 25


class Position(NamedTuple):
    """The answers that are left, and the guesses that the mode allows."""

    group: Group
    legal: int


class Search:
    """Looks for wins after some rows, which have `left` these candidates.

    `probes` are the words that may be played to test letters, and of equally good ones it takes
    the earliest. A candidate that is not among them is played only when no probe is a candidate,
    and a `rude` one only when no other is left. Any call may raise Spent.
    """

    def __init__(
        self,
        probes: Sequence[str],
        left: Sequence[str],
        rows: Sequence[Row],
        mode: str,
        rude: set[str],
        meter: Meter,
    ) -> None:
        self.mode = mode
        self.meter = meter
        self.table = table = Table(list(dict.fromkeys([*probes, *left])), sorted(left))
        self._probes = legal = (1 << len(probes)) - 1
        self._polite = set_of(table.numbers[word] for word in left if word not in rude)
        for guess, marks in rows if mode != "normal" else ():
            legal &= table.legal_after(guess, marks, mode)
        self._start = Position(tuple(range(len(left))), legal)
        # Long words have more letters to compare, and their pairs seldom come up twice.
        self._steps_per_pair = table.length**3 // 8 + len(table.guesses) // 1000
        self._breadth = EXHAUSTIVE
        # The most guesses in which this pass has failed to win each position.
        self._failed: dict[Position, int] = {}
        self._memo_room = MEMO_BYTES
        self._in_order = lru_cache(32)(self._by_promise)

    def ever_shorter(self, most: int) -> Iterator[list[str]]:
        """Yield wins of at most so many guesses, each shorter than the last.

        If it runs to its end, that proves that there is no shorter one.
        """
        for breadth in BREADTHS:
            self._forget()
            # A win in three is looked for in order of promise, so narrow passes would add nothing.
            while most > 3 or breadth == EXHAUSTIVE:
                self._breadth = breadth
                line = self._win(self._start, most)
                if line is None:
                    break
                yield [self.table.guesses[guess] for guess in line]
                most = len(line) - 1

    def _win(self, position: Position, most: int) -> list[int] | None:
        """Return a win of at most so many guesses, if this pass can find one."""
        group = position.group
        if len(group) == 1:
            return [self.table.as_guess[group[0]]] if most > 0 else None
        if most <= self._failed.get(position, 1):
            return None
        if (separator := self._separator(position)) is not None:
            [last] = self._after(position, separator).group
            return [separator, self.table.as_guess[last]]
        for after, guess in self._moves(position, most) if most > 2 else ():
            if line := self._win(after, most - 1):
                return [guess, *line]
        self._note_failure(position, most)
        return None

    def _separator(self, position: Position) -> int | None:
        """Return a guess that tells all the candidates apart: one of them, if one does."""
        guesses = self._allowed(position)
        for pairs, apart in enumerate(self.table.firsts(position.group), 1):
            self.meter.spend(pairs * self._steps_per_pair)
            guesses &= apart
            if not guesses:
                return None
        guesses = guesses & self.table.as_set(position.group) or guesses
        return (guesses & -guesses).bit_length() - 1

    def _moves(self, position: Position, most: int) -> Iterable[tuple[Position, int]]:
        """Return the guesses that this pass follows, each behind the position that it leads to."""
        guesses = self._in_order(position)[: self._breadth * SHORTLIST]
        moves = self._tried(position, guesses)
        if most == 3 or self._breadth == EXHAUSTIVE:
            return moves
        distinct: dict[Position, int] = {}
        for after, guess in moves:
            distinct.setdefault(after, guess)
        return nsmallest(self._breadth, distinct.items(), key=lambda move: len(move[0].group))

    def _tried(self, position: Position, guesses: list[int]) -> Iterator[tuple[Position, int]]:
        """A guess that rules nothing out is skipped: it could only take legal guesses away."""
        for done, guess in enumerate(guesses):
            if position is self._start and self._breadth == EXHAUSTIVE:
                self.meter.progress(done / len(guesses))
            after = self._after(position, guess)
            if len(after.group) < len(position.group):
                yield after, guess

    def _after(self, position: Position, guess: int) -> Position:
        """Return the position once the adversary has answered the guess."""
        table, (group, legal) = self.table, position
        self.meter.spend(STEPS_PER_MOVE + len(group))
        is_whole = len(group) == len(table.answers)
        patterns = (
            table.row(guess) if is_whole else itemgetter(*group)(table.patterns(group, guess))
        )
        counts = Counter(patterns)
        most = max(counts.values())
        largest = [pattern for pattern, count in counts.items() if count == most]
        given = min(largest, key=lambda pattern: preference(table.marks(pattern), most))
        if self.mode != "normal":
            legal &= table.legal_after(table.guesses[guess], table.marks(given), self.mode)
        left, at = [], -1
        for _ in range(most):
            at = patterns.index(given, at + 1)
            left.append(group[at])
        return Position(tuple(left), legal)

    def _allowed(self, position: Position) -> int:
        """Return the guesses that may be played. A candidate is among them, so a win is sure."""
        as_guess = self.table.as_guess
        if any(self._probes >> as_guess[answer] & 1 for answer in position.group):
            return position.legal
        candidates = self.table.as_set(position.group)
        return position.legal | (candidates & self._polite or candidates)

    def _by_promise(self, position: Position) -> list[int]:
        """Return the allowed guesses, the most promising first."""
        table, allowed = self.table, self._allowed(position)
        seen = [table.answers[answer] for answer in sample(position.group)]
        self.meter.spend(STEPS_PER_ESTIMATE * (allowed.bit_count() + len(seen)))
        promise = promise_on(seen)
        guesses = [guess for guess, bit in enumerate(reversed(f"{allowed:b}")) if bit == "1"]
        return sorted(guesses, key=lambda guess: -promise(table.guesses[guess]))

    def _note_failure(self, position: Position, most: int) -> None:
        own_set = (self.mode != "normal") * len(self.table.guesses) // 7
        self._memo_room -= 200 + 8 * len(position.group) + own_set
        if self._memo_room < 0:
            self._forget()
        self._failed[position] = most

    def _forget(self) -> None:
        self._failed.clear()
        self._memo_room = MEMO_BYTES
