"""Rank every guess at once by its *reach* on a group of answers.

After a guess, only one answer of each pattern can be found by the very next one, and a
group's order puts that answer first. A guess's reach is the weight of those firsts, plus its
own if it might itself be the answer. No strategy that opens with it can total less than
3W - reach, where W is the group's weight. With equal weights, reach counts the patterns.
"""

from collections.abc import Collection, Iterator, Sequence
from operator import itemgetter

from .effort import Meter
from .table import Group, Table, members, set_of

PAIRWISE_LIMIT = 400  # Above this many answers, comparing every pair is the slower way.
PAIRS_PER_ROW = 20  # Scoring one allowed guess costs about as much as comparing this many pairs.
UNMETERED_LIMIT = 30  # Up to this many answers, pairs are compared without checking the clock.
KEPT_GROUP = 60  # From so many answers, a group's planes are dear enough to keep.
KEPT_GUESSES = 5_000_000  # summed over the kept groups. Each takes a bit of each plane.
EVERY_BYTE = bytes(range(256))


class Ranking:
    """The reach of each allowed guess, above the least, in binary: `planes[k]` has their bits k.

    Without `counts_own`, a guess gets nothing for being a candidate.
    """

    __slots__ = ("allowed", "candidates", "least", "planes")

    def __init__(
        self, table: Table, group: Group, allowed: int, meter: Meter, counts_own: bool = True
    ) -> None:
        self.least = table.weights[group[0]]
        self.allowed = allowed
        self.candidates = table.as_set(group)
        if len(group) > PAIRWISE_LIMIT or len(group) ** 2 > PAIRS_PER_ROW * allowed.bit_count():
            self.planes = self._one_by_one(table, group, meter, counts_own)
            return
        # The work counts even if the planes were kept, so that keeping them changes no advice.
        meter.spend(len(group) ** 2)
        key = (group, counts_own)
        if len(group) < KEPT_GROUP:
            self.planes = self._by_pairs(table, group, meter, counts_own)
        elif key in table.planes:
            self.planes = table.planes[key]
        else:
            if len(table.planes) * len(table.guesses) > KEPT_GUESSES:
                table.planes.clear()
            self.planes = table.planes[key] = self._by_pairs(table, group, meter, counts_own)

    def best(self, among: int) -> tuple[int, int]:
        """Return the greatest reach among some guesses, and those that have it."""
        reach = 0
        for plane in reversed(self.planes):
            reach *= 2
            if both := among & plane:
                reach, among = reach + 1, both
        return reach + self.least, among

    def in_order(self) -> Iterator[tuple[int, int]]:
        """Yield each useful guess with its reach, greatest first and candidates before others."""
        left = self.allowed
        while left:
            reach, level = self.best(left)
            if reach == self.least:
                return
            left ^= level
            hopeful = level & self.candidates
            for guesses in (hopeful, level ^ hopeful):
                for guess in members(guesses):
                    yield reach, guess

    def _by_pairs(self, table: Table, group: Group, meter: Meter, counts_own: bool) -> list[int]:
        """Return the planes of every guess, allowed or not."""
        firsts = table.firsts(group)
        if len(group) > UNMETERED_LIMIT:
            firsts = _metered(firsts, meter)
        if not table.is_weighted:
            return _added([[self.candidates if counts_own else 0, *firsts]])
        own = [(1 << table.as_guess[answer], answer) for answer in group] if counts_own else []
        return _added(_by_weight([*zip(firsts, group[1:], strict=True), *own], table))

    def _one_by_one(self, table: Table, group: Group, meter: Meter, counts_own: bool) -> list[int]:
        backwards = itemgetter(*reversed(group))  # so that a pattern's first answer is seen last
        weights, extras = backwards(table.weights), {}
        is_all = len(group) == len(table.answers)
        for guess in members(self.allowed):
            meter.spend(len(group) // 8)
            row = table.row(guess)
            if table.is_weighted:
                firsts = dict(zip(backwards(row), weights, strict=True))
                reach, own = sum(firsts.values()), firsts.get(table.won, 0)
            else:
                patterns = _distinct(row) if is_all else set(backwards(row))
                reach, own = len(patterns), table.won in patterns
            extras[guess] = reach + own * counts_own - self.least
        bits = range(max(extras.values()).bit_length())
        return [
            set_of(answer for answer, extra in extras.items() if extra >> bit & 1) for bit in bits
        ]


def _distinct(row: Sequence[int]) -> Collection[int]:
    """Return a row's different patterns. For bytes, deleting is many times quicker than a set."""
    if not isinstance(row, bytes):
        return set(row)
    absent = EVERY_BYTE.translate(None, delete=row)
    return EVERY_BYTE.translate(None, delete=absent)


def _metered(sets: Iterator[int], meter: Meter) -> Iterator[int]:
    for guesses in sets:
        meter.spend(0)
        yield guesses


def _by_weight(sets: list[tuple[int, int]], table: Table) -> list[list[int]]:
    """Return columns to add, in which each set counts as much as the answer beside it weighs."""
    columns: list[list[int]] = [[] for _ in range(table.weight_bits)]
    for guesses, answer in sets:
        for bit in members(table.weights[answer]):
            columns[bit].append(guesses)
    return columns


def _added(columns: list[list[int]]) -> list[int]:
    """Return, in planes, each bit's sum, where a set in column k counts 2**k: by full adders."""
    planes: list[int] = []
    column = columns[0]
    while column or len(planes) < len(columns):
        total = column.pop() if column else 0
        carries = columns[len(planes) + 1] if len(planes) + 1 < len(columns) else []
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
