"""Deal answers at random to the boards, by their weights."""

import random
from itertools import accumulate
from typing import NamedTuple

from ..table import Group, Table

SEED = 0  # An estimate is the same every time.


class Hidden(NamedTuple):
    """The hidden boards of a sequence, of which a player knows only what has been played."""

    boards: int = 0
    parts: tuple[Group, ...] = ()  # the words that one may hold, parted by the guesses so far
    played: Group = ()  # and those that would have solved it unseen


NONE_HIDDEN = Hidden()


class Dealt(NamedTuple):
    """A board with its answer, and the candidates that its marks leave: none if it is solved."""

    answer: int
    group: Group


class Dealer:
    """Deals to open boards with these groups, whose answers must be able to differ."""

    def __init__(self, table: Table, groups: tuple[Group, ...], hidden: Hidden) -> None:
        self._random = random.Random(SEED)
        self._open = [_Deck(table, [(group, group)]) for group in groups]
        parts = [(part, part) for part in hidden.parts]
        self._hidden = _Deck(table, [*parts, (hidden.played, ())])
        # Another game's word may be one that our list lacks, so the list may run out.
        self._hidden_boards = min(hidden.boards, len(self._hidden.boards) - len(groups))

    def deal(self) -> list[Dealt]:
        """Return the unsolved boards, the open ones first, with answers that all differ."""
        boards: dict[int, Dealt] = {}
        while len(boards) < len(self._open):
            drawn = [deck.draw(self._random) for deck in self._open]
            boards = {board.answer: board for board in drawn}
        while len(boards) < len(self._open) + self._hidden_boards:
            board = self._hidden.draw(self._random)
            boards.setdefault(board.answer, board)
        return [board for board in boards.values() if board.group]

    def decoys(self, how_many: int) -> list[Dealt]:
        """Return boards such as a hidden one may be. They stand in for it, and tell nothing."""
        wanted = range(how_many if self._hidden_boards > 0 else 0)
        return [board for _ in wanted if (board := self._hidden.draw(self._random)).group]


class _Deck:
    """Each part is some answers, with the candidates that any of them leaves."""

    def __init__(self, table: Table, parts: list[tuple[Group, Group]]) -> None:
        self.boards = [Dealt(answer, group) for answers, group in parts for answer in answers]
        self._totals = list(accumulate(table.weights[board.answer] for board in self.boards))

    def draw(self, chance: random.Random) -> Dealt:
        return chance.choices(self.boards, cum_weights=self._totals)[0]
