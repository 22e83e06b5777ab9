"""What there is to show, as plain data: the same for a terminal and for a web page."""

from __future__ import annotations

from ..game.clues import best_marks
from ..game.scoring import MARK_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .app import App

    # A letter as shown, and its state: a mark's name, or "typed", "cursor", "empty" or "untried".
    Tile = tuple[str, str]


class View:
    """The board, the keyboard and the message line. Nothing in it gives the answer away."""

    def __init__(self, app: App) -> None:
        game = app.session.game
        self.title = ([] if app.saving else ["not saving"]) + app.session.title()
        self.finished = app.finished
        self.board = _board(app)
        # The row in play, counting from 0.
        self.turn = max(0, len(game.rows) - (1 if app.hidden or game.over else 0))
        self.keyboard = _keyboard(app)
        self.message = "" if app.hidden else app.message or ("" if game.over else app.hint)
        self.tone = "refusal" if app.is_refusal else "plain"
        if self.finished and not self.message:
            self.message = app.session.verdict()
            self.tone = "win" if game.won else "loss"


def _board(app: App) -> list[list[Tile]]:
    game = app.session.game
    length = game.words.length
    upper = game.words.alphabet.upper
    board = [list(zip(upper(guess), [MARK_NAMES[m] for m in marks])) for guess, marks in game.rows]
    for place in range(length - app.hidden, length):
        board[-1][place] = (board[-1][place][0], "typed")
    if not game.over and not app.hidden:
        row = [(letter, "typed") for letter in upper(app.typed)]
        board.append((row + [("", "cursor")] + [("", "empty")] * length)[:length])
    return board + [[("", "empty")] * length] * (game.turns - len(board))


def _keyboard(app: App) -> list[list[Tile]]:
    game = app.session.game
    alphabet = game.words.alphabet
    best = best_marks(game.rows[:-1] if app.hidden else game.rows)
    return [
        [
            (capital, MARK_NAMES[best[letter]] if letter in best else "untried")
            for letter, capital in zip(row, alphabet.upper(row))
        ]
        for row in alphabet.keyboard(app.settings["layout"])
    ]
