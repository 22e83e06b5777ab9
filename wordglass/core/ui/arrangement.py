"""Fit several boards into a box of terminal cells, and draw them there."""

from ..types import Caption, Grid, Line
from ..vt.frame import Frame
from .layout import LARGE, SLIM, SMALL, SPACED, TIGHT, Box, span_of
from .text import flowed, width_of
from .tiles import Tiles

GAP, WIDEST_GAP = 2, 5  # columns between two boards
ROLES = {"open": "strong", "hidden": "muted", "solved": "correct-glass", "missed": "refusal"}


class Arrangement:
    """The boards in bands, each under its caption, with the largest tiles that fit.

    A solved board folds to its last row. Where room is short, it and any hidden board fold into a
    line above the others. If the rest still do not fit, `overflow` of them are out of view.
    """

    def __init__(
        self, boards: list[Grid], captions: list[Caption], size: tuple[int, int], tiles: Tiles
    ) -> None:
        self.boards = boards
        self.captions = captions
        self.width, self.room = size
        self.tiles = tiles
        every = list(range(len(boards)))
        in_play = [at for at in every if captions[at]["state"] == "open"]
        self.is_over = not in_play
        sizes = (LARGE, SPACED, SMALL, TIGHT)
        choices = [(shown, tile) for shown in (every, in_play or every) for tile in sizes]
        # A tile of one cell has only its colour to tell its mark.
        choices += [(in_play or every, SLIM)] if tiles.is_solid else []
        if not any(self._fits(shown, tile) for shown, tile in choices):
            self._fits(in_play or every, TIGHT)
            self.bands = 1
        self.overflow = max(0, len(self.shown) - self.across * self.bands)
        self.strip = 1 if self.overflow or len(self.shown) < len(boards) else 0
        self.rows = max(1, min(len(boards[0]), (self.room - self.strip - 1) // self.tile[1]))
        self.height = self.strip + self.bands * self._band_height(self.rows) - 1

    def draw(self, frame: Frame, box: Box, turn: int, scroll: int = 0) -> None:
        """Draw them with a turn's row in view, from the board that `scroll` has reached."""
        first = min(scroll, self.overflow)
        in_view = self.shown[first : first + self.across * self.bands]
        if self.strip:
            self._put(frame, box.x, box.y, box.width, self._strip(in_view))
        gap = min(WIDEST_GAP, (box.width - self.across * self.span) // max(1, self.across - 1))
        left = box.x + (box.width + gap - self.across * (self.span + gap)) // 2
        for place, at in enumerate(in_view):
            band, column = divmod(place, self.across)
            x = left + column * (self.span + gap)
            y = box.y + self.strip + band * self._band_height(self.rows)
            self._put(frame, x, y, self.span, self._caption(at, self.span))
            for down, row in enumerate(self._rows_of(at, turn)):
                self.tiles.put(frame, row, x, y + 1 + down * self.tile[1], self.tile)

    def _fits(self, shown: list[int], tile: tuple[int, int]) -> bool:
        """Take up these boards and this tile. Only one band of small tiles may scroll its rows."""
        self.shown, self.tile = shown, tile
        self.span = span_of(tile, len(self.boards[0][0]), 1)[0]
        most = max(1, (self.width + GAP) // (self.span + GAP))
        self.bands = -(-len(shown) // most)
        self.across = min(most, len(shown)) if self.bands == 1 else -(-len(shown) // self.bands)
        height = self.bands * self._band_height(len(self.boards[0])) - 1
        is_whole = height + (1 if len(shown) < len(self.boards) else 0) <= self.room
        return self.span <= self.width and (is_whole or self.bands == tile[1] == 1)

    def _band_height(self, rows: int) -> int:
        """A band is a caption, the rows and a blank line."""
        return span_of(self.tile, 1, rows)[1] + 2

    def _rows_of(self, at: int, turn: int) -> Grid:
        board = self.boards[at]
        if self.captions[at]["state"] == "solved":
            board = [row for row in board if row[0][0]]
            return board[-self.rows :] if self.is_over else board[-1:]
        first = max(0, turn + 1 - self.rows)
        return board[first : first + self.rows]

    def _caption(self, at: int, room: int) -> Line:
        caption = self.captions[at]
        whole = f"{caption['number']} {caption['text']}".strip()
        return [(whole if len(whole) <= room else str(caption["number"]), ROLES[caption["state"]])]

    def _strip(self, in_view: list[int]) -> Line:
        """Name the boards that are not in view: in full, or else by their numbers."""
        away = [at for at in range(len(self.boards)) if at not in in_view]
        for room, gap in ((self.width, "   "), (0, " ")):
            lines = flowed([self._caption(at, room) for at in away], self.width - 4, gap)
            if len(lines) == 1:
                break
        before = [("‹ ", "accent")] if in_view[0] != self.shown[0] else []
        return before + lines[0] + ([(" ›", "accent")] if in_view[-1] != self.shown[-1] else [])

    def _put(self, frame: Frame, x: int, y: int, width: int, line: Line) -> None:
        self.tiles.put_line(frame, line, x + (width - width_of(line)) // 2, y)
