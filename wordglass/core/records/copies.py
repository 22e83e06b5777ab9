"""Several records with one key: which are kept, and which counts.

An import may hold thousands of them, so nothing here compares each with every other.
"""

from ..game.rules.index import rules_named
from ..types import Any
from .record import Record, in_order, move_text, moves_text


class _Node:
    """A game after some moves. It has a branch for each move that a record made next."""

    def __init__(self) -> None:
        self.branches: dict[Any, _Node] = {}
        self.moved: dict[str, int] = {}  # by mode, the latest time of the records that pass here


class MoveTree:
    """Records by their moves. It answers `Record.leads_to` for all of them at once."""

    def __init__(self, records: list[Record]) -> None:
        self._roots: dict[Any, _Node] = {}
        for record in records:
            self.add(record)

    def add(self, record: Record) -> None:
        """Take in a record."""
        branches, mode = self._roots, record.puzzle.mode
        for step in _path(record):
            if step not in branches:
                branches[step] = _Node()
            node = branches[step]
            node.moved[mode] = max(record.moved, node.moved.get(mode, record.moved))
            branches = node.branches

    def covers(self, record: Record) -> bool:
        """Return whether this record leads to any of those here."""
        branches = self._roots
        for step in _path(record):
            if step not in branches:
                return False
            node = branches[step]
            branches = node.branches
        took_up_a_mode = record.is_unbegun and record.moved < max(node.moved.values())
        return record.puzzle.mode in node.moved or took_up_a_mode


def longest(copies: list[Record]) -> list[Record]:
    """Return the records of one key, without any that is the beginning of another.

    Of identical ones, the first is kept.
    """
    if len({copy.id for copy in copies}) == len(copies):
        return copies
    # Each comes after those that it may lead to. Before a guess, the mode chosen last stands.
    ranks = [(-len(copy.moves), -copy.moved if copy.is_unbegun else 0) for copy in copies]
    tree, kept = MoveTree([]), []
    for copy in in_order(copies, ranks):
        if not tree.covers(copy):
            tree.add(copy)
            kept.append(copy)
    return kept


def foremost(copies: list[Record]) -> Record:
    """Return the one that counts, of records with one key.

    It is the one begun first, except that a finished game comes before an unfinished
    one, and a game of the usual turns before one with another limit.
    """
    # A browser can briefly hold a game beside its own beginning.
    return min(longest(copies), key=_precedence)


def _path(record: Record) -> list[Any]:
    game: list[Any] = [(record.id, record.key, tuple(record.puzzle.answers), record.series)]
    return game + [(move[0], move_text(move)) for move in record.moves]


def _precedence(record: Record) -> tuple[bool, bool, int, str]:
    tie_break = record.id + moves_text(record.moves)
    is_usual = record.puzzle.turns == rules_named(record.puzzle.rules).usual_turns
    return (record.outcome is None, not is_usual, record.begun, tie_break)
