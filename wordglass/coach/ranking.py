"""Rank every guess at once by its *reach* on a group of answers.

A guess's reach is the number of patterns that it makes, plus one if it might itself be
the answer. No strategy that opens with it can total less than 3n - reach over n answers:
after it, only one answer of each pattern can be found by the very next guess.
"""

from collections.abc import Iterable, Iterator
from operator import itemgetter

from .effort import Meter
from .table import Group, Table, members, set_of

PAIRWISE_LIMIT = 400  # Above this many answers, comparing every pair is the slower way.


class Ranking:
    """The reach of each allowed guess, less one, in binary: `planes[k]` has their bits k."""

    __slots__ = ("allowed", "candidates", "planes")

    def __init__(self, table: Table, group: Group, allowed: int, meter: Meter) -> None:
        self.candidates = 0
        for answer in group:
            self.candidates |= 1 << table.as_guess[answer]
        self.allowed = allowed | self.candidates
        if len(group) <= PAIRWISE_LIMIT:
            meter.spend(len(group) ** 2)
            self.planes = _added([self.candidates, *table.firsts(group)])
        else:
            self.planes = self._one_by_one(table, group, meter)

    def best(self, among: int) -> tuple[int, int]:
        """Return the greatest reach among some guesses, and those that have it."""
        reach = 0
        for plane in reversed(self.planes):
            reach *= 2
            if both := among & plane:
                reach, among = reach + 1, both
        return reach + 1, among

    def in_order(self) -> Iterator[tuple[int, int]]:
        """Yield each useful guess with its reach, greatest first and candidates before others."""
        left = self.allowed
        while left:
            reach, level = self.best(left)
            if reach == 1:
                return
            left ^= level
            hopeful = level & self.candidates
            for guesses in (hopeful, level ^ hopeful):
                for guess in members(guesses):
                    yield reach, guess

    def _one_by_one(self, table: Table, group: Group, meter: Meter) -> list[int]:
        pick = itemgetter(*group) if len(group) < len(table.answers) else iter
        counts = {}
        for guess in members(self.allowed):
            meter.spend(len(group) // 8)
            patterns = set(pick(table.row(guess)))
            counts[guess] = len(patterns) - 1 + (table.won in patterns)
        bits = range(max(counts.values()).bit_length())
        return [set_of(it for it, count in counts.items() if count >> bit & 1) for bit in bits]


def _added(sets: Iterable[int]) -> list[int]:
    """Return, in planes, how many of the sets each bit is in: a tree of full adders."""
    planes, column = [], list(sets)
    while column:
        total, carries = column.pop(), []
        while len(column) > 1:
            one, other = column.pop(), column.pop()
            either = one ^ other
            carries.append(one & other | either & total)
            total ^= either
        if column:
            carries.append(total & column[0])
            total ^= column[0]
        planes.append(total)
        column = carries
    return planes
