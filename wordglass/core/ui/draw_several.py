"""Draw a game of several boards on a terminal: the boards across the top, the keys below."""

from ..types import Line, Tile
from .app import App
from .arrangement import Arrangement
from .draw import ENDING_LINES, Painter
from .layout import TALLEST_PAGE, Box
from .tiles import Tiles

SIGNS = {
    "correct": ("■", "correct-glass"),
    "present": ("●", "present-glass"),
    "absent": ("·", "muted"),
}
SIGNS_ACROSS = 4
MESSAGE_LINES = 2
FEWEST_LINES = 5  # that the boards must have, before the keys get any
PAGE_WIDTH = 78  # unless the boards need more


class SeveralPainter(Painter):
    """Beside each key is a sign for its mark on each board, in the boards' order."""

    def __init__(self, app: App, size: tuple[int, int], tiles: Tiles, with_keys: bool) -> None:
        super().__init__(app, size, tiles, with_keys)
        view, (width, height) = self.view, size
        self.boards = view.boards
        self.keys = self._key_lines(width) if with_keys and not view.finished else []
        spare = height - 2 - MESSAGE_LINES  # after the title and the footer
        self.keys = self.keys if spare - len(self.keys) >= FEWEST_LINES else []
        room = spare - len(self.keys)
        if view.finished:
            self.boards = [board[: max(1, len(app.midend.game.guesses))] for board in view.boards]
            room = max(min(room, 3), height - 3 - min(ENDING_LINES, height // 3))
        self.arrangement = Arrangement(self.boards, view.captions, (width, room), tiles)
        if not self.shape:
            self._lay_out(room - self.arrangement.height)

    def overflow(self) -> int:
        """Return the same for a screen, and otherwise how many boards are out of view."""
        return super().overflow() if self.shape else self.arrangement.overflow

    def _lay_out(self, spare: int) -> None:
        layout, frame, boards = self.layout, self.frame, self.arrangement
        wide = max(PAGE_WIDTH, boards.across * (boards.span + 5))
        tall = max(TALLEST_PAGE, frame.height - spare + 3)
        page = layout.centre(frame.width, frame.height, wide, tall)
        spare -= frame.height - page.height
        gap = 1 if spare >= 2 else 0
        top = page.y + 1 + gap + (0 if self.view.finished else max(0, spare - 3) // 2)
        layout.beside = False
        layout.board = Box(page.x, top, page.width, boards.height)
        layout.message = Box(page.x, top + boards.height + gap, page.width, MESSAGE_LINES)
        layout.pane = Box(page.x, layout.message.y + MESSAGE_LINES, page.width, len(self.keys))

    def _scrolls_rows(self) -> bool:
        return False  # The title has the turn already.

    def _board(self) -> None:
        if self.preview:
            super()._board()
        elif self.shape:
            self._several(self.boards, self.view.captions, self.view.turn)
        else:
            box, scroll = self.layout.board, self.app.screens.scroll
            self.arrangement.draw(self.frame, box, self.view.turn, scroll)

    def _keyboard(self) -> None:
        for down, line in enumerate(self.keys):
            self._centred(self.layout.pane, down, line)

    def _key_lines(self, width: int) -> list[Line]:
        """Return the keyboard, in more rows if it is too wide."""
        rows, count = self.view.keyboard, len(self.view.boards)
        size = 1 + min(count, SIGNS_ACROSS)
        longest = max([len(row) for row in rows] + [1])
        gap = 2 if longest * (size + 2) <= min(width, PAGE_WIDTH) else 1
        most = (min(width, PAGE_WIDTH) + gap) // (size + gap)
        if most < longest:
            keys = [key for row in rows for key in row]
            rows = [keys[at : at + most] for at in range(0, len(keys), most)]
        return [
            [piece for key in row for piece in _key(key, first) + [(" " * gap, "plain")]][:-1]
            for row in rows
            for first in range(0, count, SIGNS_ACROSS)
        ]


def _key(key: Tile, first: int) -> Line:
    """Return one line of a key, whose signs begin with that board's."""
    states = key[1].split()
    is_of_use = "correct" in states or "present" in states
    role = "strong" if is_of_use else "faint" if "absent" in states else "plain"
    signs = [SIGNS.get(state, (" ", "plain")) for state in states[first : first + SIGNS_ACROSS]]
    return [(" " if first else key[0], role)] + signs
