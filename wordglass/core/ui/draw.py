"""Draw the app into a frame of terminal cells. Drawing changes nothing."""

from ..sentences import N_, tr
from ..session.sources.base import missing_words
from ..types import TYPE_CHECKING, Caption, Command, Grid, Key, Line, Preview, Shape
from ..vt.frame import Frame
from .app import App
from .footer import footer, keys_in
from .layout import LARGE, SMALL, SPACED, TIGHT, Box, Layout, largest_tile, span_of
from .text import flowed, prose, width_of, wrapped
from .tiles import Tiles, chip
from .view import View
from .wording import reminder, welcome

if TYPE_CHECKING:
    from .shapes import ShapeText

LEGEND = ((N_("in place"), "correct"), (N_("elsewhere"), "present"), (N_("absent"), "absent"))
ENDING_LINES = 8  # that the end of a game asks for below the board


class Painter:
    """Draws one frame. A host with keys of its own does not ask it to draw `with_keys`."""

    def __init__(self, app: App, size: tuple[int, int], tiles: Tiles, with_keys: bool) -> None:
        self.app = app
        self.view = view = View(app)
        self.tiles = tiles
        self.with_keys = with_keys
        self.frame = Frame(size[0], size[1])
        self.keyboard = view.keyboard if with_keys else []
        self.targets: list[tuple[int, int, int, Command]] = []  # for taps, as ShapeText has them
        self.named_keys: list[tuple[int, int, int, Key]] = []  # the same for the footer
        self.shape = app.screens.screen.shape() if app.screens.screen else None
        self.preview: Preview | None = None
        if self.shape and self.shape["shape"] == "list":
            self.preview = self.shape["preview"]
        self.turns, self.last_row = len(view.boards[0]), view.turn  # That row is kept in view.
        self.board = self._rows()
        self.across = len(self.board[0])
        self.layout = self._laid_out(len(self.board), len(self.keyboard))
        most = self.layout.pane.width // TIGHT[0]
        if self.layout.fits and most < max([len(row) for row in self.keyboard] + [0]):
            keys = [key for row in self.keyboard for key in row]  # Twelve to a row do not fit.
            self.keyboard = [keys[at : at + most] for at in range(0, len(keys), most)]
            self.layout = self._laid_out(len(self.board), len(self.keyboard))
        if view.finished and not self.layout.beside:  # The empty rows make way.
            self.board = self.board[: self.last_row + 1 if app.midend.game.guesses else 0]
            below = min(ENDING_LINES, max(3, size[1] - 3 - min(6, len(self.board))))
            self.layout = self._laid_out(len(self.board), below)

    def paint(self) -> Frame:
        """Return the whole frame."""
        layout = self.layout
        if not layout.fits:
            advice = tr("This window is too small to play in. Please enlarge it.")
            self._lines(0, 0, prose(advice, self.frame.width))
            return self.frame
        self._title()
        if layout.beside or not self.shape:
            self._board()
        if self.shape:
            self._screen(self.shape)
        elif self.view.finished:
            self._ending()
        else:
            self._keyboard()
            self._footer(self.overflow() > 0)
            self._message(layout.message)
        return self.frame

    def overflow(self) -> int:
        """Return how many lines of the open screen there is no room for."""
        lines = self._shape_text(self.shape).lines if self.shape else []
        return max(0, len(lines) - self.layout.screen.height)

    def _rows(self) -> Grid:
        return self.view.boards[0]

    def _laid_out(self, rows: int, below: int) -> Layout:
        return Layout(self.frame.width, self.frame.height, self.across, rows, below)

    def _line(self, x: int, y: int, line: Line) -> None:
        self.tiles.put_line(self.frame, line, x, y)

    def _lines(self, x: int, y: int, lines: list[Line]) -> None:
        for down, line in enumerate(lines):
            self._line(x, y + down, line)

    def _centred(self, box: Box, down: int, line: Line) -> None:
        self._line(box.x + (box.width - width_of(line)) // 2, box.y + down, line)

    def _title(self) -> None:
        page = self.layout.page
        name = [("◆ ", "accent"), ("word", "strong"), ("glass", "accent")]
        parts = list(self.view.title)
        if self.preview:
            parts = list(self.preview["title"])
        elif self._scrolls_rows():
            parts.insert(0, f"{self.view.turn + 1}/{self.turns}")
        while len(parts) > 1 and len(" · ".join(parts)) >= page.width - width_of(name):
            parts.pop()
        text = " · ".join(parts)
        self._line(page.x, page.y, name)
        self._line(page.x + page.width - len(text), page.y, [(text, "muted")])

    def _scrolls_rows(self) -> bool:
        is_short = self._rows_in(self.layout.board, self.layout.tile) < len(self.board)
        return is_short and not self.app.midend.game.is_open_ended

    def _rows_in(self, box: Box, tile: tuple[int, int]) -> int:
        return (box.height + (tile == SPACED)) // tile[1]

    def _board(self) -> None:
        box, tile, board, turn = self.layout.board, self.layout.tile, self.board, self.last_row
        if self.preview and self.preview["captions"]:
            self._several(self.preview["boards"], self.preview["captions"], self.preview["turn"])
            return
        if self.preview:
            board, turn = self.preview["boards"][0], self.preview["turn"]
            tile = largest_tile(box.width, box.height, len(board[0]), 6)
            if span_of(tile, len(board[0]), 1)[0] > box.width:
                return
        if self.app.midend.game.is_open_ended and self._rows_in(box, tile) < len(board):
            tile = largest_tile(box.width, box.height, len(board[0]), len(board))
        rows = self._rows_in(box, tile)
        first = max(0, turn + 1 - rows)
        for row, tiles in enumerate(board[first : first + rows]):
            x = box.x + (box.width - span_of(tile, len(tiles), 1)[0]) // 2
            self.tiles.put(self.frame, tiles, x, box.y + row * tile[1], tile)

    def _several(self, boards: list[Grid], captions: list[Caption], turn: int) -> None:
        """Draw several boards in the room of one, beside a screen."""
        from .arrangement import Arrangement

        box = self.layout.board
        arrangement = Arrangement(boards, captions, (box.width, box.height), self.tiles)
        if arrangement.span <= box.width:
            arrangement.draw(self.frame, box, turn)

    def _keyboard(self) -> None:
        pane, rows = self.layout.pane, self.keyboard
        longest, top, key = max([len(row) for row in rows] + [1]), pane.y, SMALL
        if self.layout.beside:
            self._captions()
            width = min(pane.width, longest * LARGE[0])
            key = largest_tile(width, pane.height - 8, longest, len(rows))
        if span_of(key, longest, 1)[0] > pane.width:
            key = TIGHT
        if self.layout.beside:
            top += max(2, (pane.height - span_of(key, 1, len(rows))[1]) // 2)
        for row, keys in enumerate(rows[: pane.height]):
            x = pane.x + (pane.width - span_of(key, len(keys), 1)[0]) // 2
            self.tiles.put(self.frame, keys, x, top + row * key[1], key)

    def _captions(self) -> None:
        pane, turn, turns = self.layout.pane, self.view.turn + 1, self.turns
        margin = self.layout.tile[1] // 2
        caption = tr("Guess {turn} of {turns}", turn=turn, turns=turns)
        if self.app.midend.game.is_open_ended:
            caption = tr("Guess {number}", number=turn)
        self._centred(pane, margin, [(caption, "strong")])
        chips = [[chip(tr(text), state, self.tiles.is_solid)] for text, state in LEGEND]
        lines = flowed(chips, pane.width, "  " if pane.width > 35 else " ")
        for down, line in enumerate(lines, pane.height - margin - len(lines)):
            self._centred(pane, down, line)

    def _ending(self) -> None:
        from .ending import ending

        layout, page, box = self.layout, self.layout.page, self.layout.pane
        floor = self._footer(self.overflow() > 0, 1 if layout.beside or page.height < 15 else 2)
        top = box.y if layout.beside else layout.message.y
        room = box.height if layout.beside else floor - top
        lines = ending(self.app, box.width, room)
        has_gap = layout.message.y > layout.board.y + layout.board.height
        down = layout.tile[1] // 2 if layout.beside else int(not has_gap)
        self._lines(box.x, top + min(down, room - len(lines)), lines)
        self._message(layout.message if layout.beside else Box(page.x, floor, page.width, 1))

    def _shape_text(self, shape: Shape) -> "ShapeText":
        from .shapes import ShapeText

        size = self.layout.screen.width, self.layout.screen.height
        return ShapeText(shape, size, self.tiles.is_solid)

    def _screen(self, shape: Shape) -> None:
        layout, box, text = self.layout, self.layout.screen, self._shape_text(shape)
        overflow = max(0, len(text.lines) - box.height)
        first = self.app.screens.scroll if text.focus is None else text.focus + 1 - box.height // 2
        first, spare = max(0, min(first, overflow)), max(0, box.height - len(text.lines) - 1)
        down = layout.board.y + layout.tile[1] // 2 - box.y if layout.beside else 1
        top = box.y + min(down, spare)
        self._lines(box.x, top, text.lines[first : first + box.height])
        for line, left, right, command in text.targets:
            if first <= line < first + box.height:
                self.targets.append((top + line - first, box.x + left, box.x + right, command))
        floor = self._footer(overflow > 0 and text.focus is None)
        below = top + len(text.lines) + 1  # A message follows the screen, if there is room.
        if below + len(wrapped(self.view.message, box.width)) <= floor:
            self._message(Box(box.x, below, box.width, floor - below))
        else:
            lines = len(wrapped(self.view.message, layout.page.width))
            self._message(Box(layout.page.x, floor - lines, layout.page.width, lines))

    def _message(self, box: Box) -> None:
        app, view = self.app, self.view
        if view.hints and view.tone == "plain" and not self.shape:
            lines, tone = self._hints(box), "plain"
        elif view.message:
            lines, tone = wrapped(view.message, box.width), view.tone
        elif self.shape or app.midend.game.over or not app.front_end.has_screens:
            return
        else:
            message, tone = self._guidance(box)
            lines = wrapped(message, box.width)[: box.height]
        # A long message matters more than what is below it, and goes at the next key press.
        for y, text in enumerate(lines, min(box.y, self.frame.height - len(lines))):
            x = box.x + (0 if self.layout.beside else (box.width - len(text)) // 2)
            self._line(box.x, y, [(" " * box.width, "plain")])
            self._line(x, y, [(text, tone)])
            self.named_keys = [named for named in self.named_keys if named[0] != y]

    def _hints(self, box: Box) -> list[str]:
        """Return any message, and the latest hints that fit. Too long, they cover the keys."""
        from .hints import key_offer

        app, hints = self.app, self.view.hints
        offer = [] if app.coaching.is_hint_coming else [key_offer(app.midend)]
        for first in range(len(hints)):
            lines = wrapped(
                " ".join([self.view.message] + hints[first:] + offer).strip(), box.width
            )
            if len(lines) <= box.height:
                break
        return lines[: box.height] if app.typed and not self.view.message else lines

    def _guidance(self, box: Box) -> tuple[str, str]:
        """Return what to say while there is nothing else, and its tone."""
        app = self.app
        if not app.midend.has_words:
            return missing_words(app.midend.record), "muted"
        if app.invitation:
            return app.session.library.invitation(app.invitation), "accent"
        if not app.is_newcomer or app.midend.game.guesses:
            return reminder(app.session), "muted"
        message = welcome(app.midend)
        if len(wrapped(message, box.width)) > box.height:
            message = message.split(". ")[0] + "."  # One whole sentence, rather than a stump.
        return message, "plain"

    def _footer(self, scrolls: bool = False, height: int = 1) -> int:
        """Name the keys, and return the number of the first line that they take."""
        page = self.layout.page
        lines = footer(self.app, self.view.finished, scrolls, self.with_keys, (page.width, height))
        top = page.height - len(lines)
        for y, line in enumerate(lines, page.y + top):
            x = page.x + (0 if self.layout.beside else (page.width - width_of(line)) // 2)
            self._line(x, y, line)
            self.named_keys += [(y, left, right, key) for left, right, key in keys_in(line, x)]
        return page.y + top
