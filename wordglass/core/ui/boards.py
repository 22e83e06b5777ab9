"""A game's boards as rows of tiles."""

from ..game.alphabet import Alphabet
from ..game.limits import TURNS
from ..game.rules.base import Board, Rules
from ..game.scoring import MARK_NAMES
from ..types import Callable, Caption, Grid, Sequence, Tile

BLANK = "_"  # holds a place in the row


def boards_of(
    game: Rules, alphabet: Alphabet, typed: str | None = None, hidden: int = 0
) -> list[Grid]:
    """Return each board, with any row being typed, and less the last tiles that are `hidden`."""
    turns = (
        max(TURNS, len(game.guesses) + (0 if game.over else 1))
        if game.is_open_ended
        else game.turns
    )
    grids = [_board(game, board, alphabet, typed, hidden) for board in game.boards]
    grids = [grid + [[("", "empty")] * game.puzzle.length] * (turns - len(grid)) for grid in grids]
    return [[_signed(row, game.signs) for row in grids[0]]] if any(game.signs) else grids


def captions_of(game: Rules, written: Callable[[str], str]) -> list[Caption]:
    """Return what heads each board, if there are several."""
    if len(game.boards) == 1:
        return []
    from . import several

    return several.captions_of(game, written)


def pattern_of(game: Rules) -> str:
    """Return a word of a quiz with a blank for each letter, and its signs in place."""
    return BLANK.join(game.signs)


def _signed(row: list[Tile], signs: Sequence[str]) -> list[Tile]:
    tiles = [(sign, "sign") for sign in signs[0]]
    for tile, after in zip(row, signs[1:]):
        tiles += [tile] + [(sign, "sign") for sign in after]
    return tiles


def _board(game: Rules, board: Board, alphabet: Alphabet, typed: str | None, hidden: int) -> Grid:
    if board.shown_after is None and not game.over:
        return []
    length, upper = game.puzzle.length, alphabet.upper
    grid = [list(zip(upper(guess), [MARK_NAMES[m] for m in marks])) for guess, marks in board.rows]
    for place in range(length - hidden, length if len(grid) == len(game.guesses) else 0):
        grid[-1][place] = (grid[-1][place][0], "typed")
    if typed is not None and not board.is_solved:
        row = [(letter, "blank" if letter == BLANK else "typed") for letter in upper(typed)]
        grid.append((row + [("", "cursor")] + [("", "empty")] * length)[:length])
    return grid
