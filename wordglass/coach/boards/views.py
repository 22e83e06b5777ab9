"""What a player can see of a game on several boards. The coach is given nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.game.scoring import CORRECT
from ...core.types import Fact, Row


class Clues(NamedTuple):
    """What is known of one board. Its `secret` is the candidate when nothing in the list is."""

    rows: tuple[Row, ...]
    told: tuple[Fact, ...] = ()
    secret: str | None = None


class View(NamedTuple):
    """A game before a move."""

    guesses: tuple[str, ...]
    open: dict[int, Clues]  # by their numbers, from 0
    hidden: int = 0  # how many boards
    found: tuple[str, ...] = ()  # the answers of the solved ones


def view_of(guesses: Sequence[str], boards: Sequence[Clues], in_sequence: bool) -> View:
    """Return what can be seen after these guesses. The boards' later rows and hints are unread."""
    turn, unsolved, found = len(guesses), {}, []
    for number, (rows, told, secret) in enumerate(boards):
        if won := [guess for guess, marks in rows[:turn] if min(marks) == CORRECT]:
            found.append(won[0])
            continue
        unsolved[number] = Clues(
            rows[:turn], tuple(fact for fact in told if fact[0] <= turn), secret
        )
        if in_sequence:
            return View(tuple(guesses), unsolved, len(boards) - number - 1, tuple(found))
    return View(tuple(guesses), unsolved, 0, tuple(found))
