"""A position on several boards, and the positions that a guess can lead to.

A *deal* gives each board a different one of its candidates. Its weight is the product of theirs.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, product
from math import prod
from typing import NamedTuple, TypeVar

from ..table import Group, Table

SPLITS_KEPT = 20_000
Word = TypeVar("Word", bound=Hashable)


class Position(NamedTuple):
    """The candidates of each open board, and how many misses the turns still allow."""

    groups: tuple[Group, ...]  # in order of size, so that a certain word comes first
    spare: int

    @property
    def size(self) -> int:
        """How many deals there are at most."""
        return prod(map(len, self.groups))


class Outcome(NamedTuple):
    """One set of marks that a guess can get."""

    position: Position
    solved: int  # the weight of the word that it solves, or 0 for a miss
    weight: int  # of the deals of `position`


def position_of(groups: Sequence[Group], spare: int) -> Position:
    """Return the position of these boards, which is the same whatever their order."""
    return Position(tuple(sorted(sorted(groups), key=len)), spare)


class Outcomes:
    """Works out where guesses lead, on a table that has its heaviest answers first."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.own_weights = dict(zip(table.as_guess, table.weights, strict=True))  # by guess
        self._numbers = {word: number for number, word in enumerate(table.answers)}
        self.parts = lru_cache(SPLITS_KEPT)(self._parts)

    def group_of(self, answers: Iterable[str]) -> Group:
        """Return the group of these words."""
        return tuple(sorted(map(self._numbers.__getitem__, answers)))

    def of(self, position: Position, guess: int) -> Iterator[Outcome]:
        """Yield each outcome of a guess that some deal gives."""
        table = self.table
        may_clash = overlap(position.groups)
        for parts in product(*[self.parts(group, guess) for group in position.groups]):
            groups = [part for part in parts if part]
            if len(groups) < len(parts) - 1:  # One word cannot solve two boards.
                continue
            weight = self.weight(groups) if may_clash else prod(map(table.weigh, groups))
            if not weight:
                continue
            if len(groups) == len(parts):
                yield Outcome(position_of(groups, position.spare - 1), 0, weight)
            else:
                yield Outcome(position_of(groups, position.spare), self.own_weights[guess], weight)

    def weight(self, groups: Sequence[Group]) -> int:
        """Return the weight of all the deals."""
        return weight_of_deals(groups, self.table.weights.__getitem__)

    def _parts(self, group: Group, guess: int) -> tuple[Group, ...]:
        """Return what each pattern leaves of a group. The winning one leaves an empty part."""
        parts = tuple(self.table.split(group, guess).values())
        return parts if sum(map(len, parts)) == len(group) else (*parts, ())


def overlap(boards: Sequence[Sequence[Word]]) -> bool:
    """Return whether some word is a candidate on two boards."""
    return len(set(chain(*boards))) < sum(map(len, boards))


def weight_of_deals(boards: Sequence[Sequence[Word]], weight_of: Callable[[Word], int]) -> int:
    """Return the weight of all the deals, which is 0 if the answers cannot all differ."""
    counts = Counter(chain(*boards))
    alone, shared, homes = 1, 0, defaultdict(list)
    for number, words in enumerate(boards):
        if all(counts[word] == 1 for word in words):
            alone *= sum(map(weight_of, words))
            continue
        shared |= 1 << number
        for word in words:
            homes[word].append(1 << number)
    # `dealt` has, for each set of boards, the weight of the ways to fill it with the words so far.
    dealt = Counter({0: 1})
    for word, its_boards in homes.items():
        for filled, weight in list(dealt.items()):
            for board in its_boards:
                if not filled & board:
                    dealt[filled | board] += weight * weight_of(word)
    return alone * dealt[shared]
