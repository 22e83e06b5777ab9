"""What there is to show, as plain data: the same for a terminal and for a web page."""

from ..game.clues import best_marks
from ..game.scoring import MARK_NAMES, score
from ..game.standalone import Game
from ..records.record import GUESS, Record
from ..sentences import tr
from ..session.midend import MidEnd
from ..types import Tile
from .app import BLANK, App
from .wording import capitals, title, verdict


class View:
    """The board, the keyboard and the message line. Nothing in it gives the answer away."""

    def __init__(self, app: App, reveals: bool = True) -> None:
        """A host that animates a new row by itself does not ask for one that `reveals`."""
        midend, game = app.midend, app.midend.game
        hidden = app.revealing if reveals and game.rows and midend.settings["motion"] == "on" else 0
        over = game.over
        self.title = ([tr("not saving")] if midend.store.failing else []) + title(midend)
        self.finished = over and not hidden
        self.board = _board(game, None if over or hidden else app.typed, hidden)
        # The row in play, counting from 0.
        self.turn = max(0, len(game.rows) - (1 if hidden or over else 0))
        self.keyboard = _keyboard(game, midend.settings["layout"], hidden)
        self.message = "" if hidden else app.message or app.hint_with_next_step()
        self.tone = "refusal" if app.is_refusal else "plain"
        self.verdict = verdict(game) if self.finished else ""


def _board(game: Game, typed: str | None, hidden: int) -> list[list[Tile]]:
    length = game.words.length
    upper = game.words.alphabet.upper
    board = [list(zip(upper(guess), [MARK_NAMES[m] for m in marks])) for guess, marks in game.rows]
    for place in range(length - hidden, length):
        board[-1][place] = (board[-1][place][0], "typed")
    if typed is not None:
        row = [(letter, "blank" if letter == BLANK else "typed") for letter in upper(typed)]
        board.append((row + [("", "cursor")] + [("", "empty")] * length)[:length])
    return board + [[("", "empty")] * length] * (game.turns - len(board))


def board_of(record: Record, midend: MidEnd) -> tuple[list[list[Tile]], int]:
    """Return the board of any saved game, and its last row with a guess."""
    answer, board = record.puzzle.answer, []
    for guess in record.words(GUESS):
        states = [MARK_NAMES[mark] for mark in score(answer, guess)]
        board.append(list(zip(capitals(guess, record, midend), states)))
    empty = [[("", "empty")] * len(answer)] * (record.puzzle.turns - len(board))
    return board + empty, len(board) - 1


def _keyboard(game: Game, layout: str, hidden: int) -> list[list[Tile]]:
    alphabet = game.words.alphabet
    best = best_marks(game.rows[:-1] if hidden else game.rows)
    return [
        [
            (capital, MARK_NAMES[best[letter]] if letter in best else "untried")
            for letter, capital in zip(row, alphabet.upper(row))
        ]
        for row in alphabet.keyboard(layout)
    ]
