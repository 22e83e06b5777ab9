"""Draw a word of a quiz on a terminal: under its clue, and over two lines if it is long."""

from ..types import Grid
from ..vt.frame import FILLER, celled
from .app import App
from .draw import Painter
from .layout import TIGHT, Layout
from .text import shortened, wrapped
from .tiles import Tiles

CLUE_WIDTH = 76
FEWEST_LINES = 9  # that the clue leaves for the rest


class QuizPainter(Painter):
    def __init__(self, app: App, size: tuple[int, int], tiles: Tiles, with_keys: bool) -> None:
        width = min(size[0], CLUE_WIDTH) - 1
        lines = [] if app.screens.screen else wrapped(celled(app.midend.clue), width)
        most = max(1, size[1] - FEWEST_LINES)
        if len(lines) > most:
            lines[most - 1 :] = [shortened(" ".join(lines[most - 1 :]), width)]
        self.clue = [line.lstrip(FILLER) for line in lines]
        super().__init__(app, size, tiles, with_keys)

    def _rows(self) -> Grid:
        """Fold each row that is too wide. Then the rows to come are left out, to save room."""
        rows, most = self.view.boards[0], max(1, self.frame.width // TIGHT[0])
        parts = -(-len(rows[0]) // most)
        if parts == 1:
            return rows
        across = -(-len(rows[0]) // parts)
        folded: Grid = []
        for row in rows[: self.view.turn + 1]:
            row = row + [("", "sign")] * (parts * across - len(row))
            folded += [row[at : at + across] for at in range(0, len(row), across)]
            folded.append([("", "sign")] * across)
        self.last_row = len(folded) - 2
        return folded[:-1]

    def _laid_out(self, rows: int, below: int) -> Layout:
        frame, room = self.frame, len(self.clue)
        layout = Layout(frame.width, frame.height - room, self.across, rows, below)
        layout.page.height += room
        for box in (layout.board, layout.message, layout.pane):
            box.y += room
        return layout

    def _scrolls_rows(self) -> bool:
        is_folded = self.across < len(self.view.boards[0][0])
        return not self.view.finished if is_folded else super()._scrolls_rows()

    def _board(self) -> None:
        super()._board()
        page, board = self.layout.page, self.layout.board
        top = board.y - len(self.clue)
        top -= top > page.y + 2
        for y, text in enumerate(self.clue, top):
            self._line((self.frame.width - len(text)) // 2, y, [(text, "accent")])
