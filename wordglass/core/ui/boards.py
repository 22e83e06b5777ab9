"""A game's boards as rows of tiles."""

from ..game.alphabet import Alphabet
from ..game.rules.base import Board, Rules
from ..game.scoring import MARK_NAMES
from ..types import Grid

BLANK = "_"  # holds a place in the row


def boards_of(
    game: Rules, alphabet: Alphabet, typed: str | None = None, hidden: int = 0
) -> list[Grid]:
    """Return each board, with any row being typed, and less the last tiles that are `hidden`."""
    return [_board(game, board, alphabet, typed, hidden) for board in game.boards]


def _board(game: Rules, board: Board, alphabet: Alphabet, typed: str | None, hidden: int) -> Grid:
    length, upper = game.puzzle.length, alphabet.upper
    grid = [list(zip(upper(guess), [MARK_NAMES[m] for m in marks])) for guess, marks in board.rows]
    for place in range(length - hidden, length):
        grid[-1][place] = (grid[-1][place][0], "typed")
    if typed is not None and not board.is_solved:
        row = [(letter, "blank" if letter == BLANK else "typed") for letter in upper(typed)]
        grid.append((row + [("", "cursor")] + [("", "empty")] * length)[:length])
    return grid + [[("", "empty")] * length] * (game.turns - len(grid))
