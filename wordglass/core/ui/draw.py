"""Draw the app into a frame of terminal cells. Drawing changes nothing."""

from ..sentences import tr
from ..types import Line
from ..vt.frame import Frame
from .app import App
from .commands import SETTINGS, SURRENDER
from .layout import WIDE_PANE_WIDTH, Box, Layout
from .text import width_of, wrapped
from .tiles import FACES, RIM_LINES, SMALL, chip, spans
from .view import View
from .wording import offer_label, reminder

GAP = ("  ", "plain")
LEGEND = (("in place", "correct"), ("elsewhere", "present"), ("absent", "absent"))

# The keys worth naming, the most needed first: a narrow screen loses the last ones.
COACHING = (("/", "hint"), ("R", "review"))
PLAYING = [("?", "help"), ("/", "hint"), ("Tab", "settings"), ("!", "give up"), ("Ctrl-D", "quit")]
FINISHED = [("C", "copy"), ("R", "review"), ("S", "stats"), ("Q", "quit"), ("Tab", "settings")]
IN_SETTINGS = [("Tab", "done"), ("←→", "change"), ("↑↓", "move")]
IN_SURRENDER = [("Y", "give up"), ("N", "keep playing")]
IN_PANEL = [("Esc", "back")]


class Painter:
    """Draws one frame."""

    def __init__(self, app: App, width: int, height: int, styles: dict[str, str]) -> None:
        self.app = app
        self.view = View(app)
        self.styles = styles
        self.frame = Frame(width, height)
        board = self.view.board
        self.layout = Layout(width, height, len(board[0]), len(board), len(self.view.keyboard))

    def paint(self) -> Frame:
        """Return the whole screen."""
        layout = self.layout
        if not layout.fits:
            advice = tr("This window is too small. Enlarge it, or play with --plain.")
            for y, text in enumerate(wrapped(advice, self.frame.width)):
                self._line(0, y, [(text, "plain")])
            return self.frame
        self._title()
        if self.app.panel and not layout.beside:
            self._hints(self._panel())
            return self.frame
        self._board()
        scrolls = False
        if self.app.panel or (self.view.finished and layout.beside):
            scrolls = self._panel()
        elif self.view.finished:
            self._figures()
        else:
            self._keyboard()
        self._hints(scrolls)
        self._message()
        return self.frame

    def overflow(self) -> int:
        """Return how many lines of the panel there is no room for."""
        return max(0, len(self._panel_lines()) - self.layout.panel.height)

    def _panel_lines(self) -> list[Line]:
        from .panels import panel_lines

        return panel_lines(self.app, self.layout.panel.width) if self.layout.fits else []

    def _line(self, x: int, y: int, line: Line) -> None:
        pieces = []
        for text, role in line:
            pieces.append((x, text, self.styles[role]))
            x += len(text)
        self.frame.put(y, pieces)

    def _centred(self, box: Box, down: int, line: Line) -> None:
        self._line(box.x + (box.width - width_of(line)) // 2, box.y + down, line)

    def _title(self) -> None:
        page = self.layout.page
        name = [("◆ ", "accent"), ("word", "strong"), ("glass", "accent")]
        parts = list(self.view.title)
        if self.layout.rows_shown < len(self.view.board):
            parts.insert(0, f"{self.view.turn + 1}/{len(self.view.board)}")
        while len(parts) > 1 and len(" · ".join(parts)) >= page.width - width_of(name):
            parts.pop()
        text = " · ".join(parts)
        self._line(page.x, page.y, name)
        self._line(page.x + page.width - len(text), page.y, [(text, "muted")])

    def _board(self) -> None:
        layout = self.layout
        first = max(0, self.view.turn + 1 - layout.rows_shown)
        x, pitch, styles = layout.board.x, layout.tile_width, self.styles
        for row, tiles in enumerate(self.view.board[first : first + layout.rows_shown]):
            y = layout.board.y + row * layout.tile_height
            if layout.large:
                for down, rim in enumerate(RIM_LINES):
                    self.frame.put(y + down, spans(tiles, rim, x, pitch, styles))
                self.frame.put(y + 1, spans(tiles, FACES, x + 1, pitch, styles))
            else:
                self.frame.put(y, spans(tiles, SMALL, x, pitch, styles))

    def _keyboard(self) -> None:
        pane, rows = self.layout.pane, self.view.keyboard
        pitch = 4 if pane.width >= WIDE_PANE_WIDTH else 3
        top, step = pane.y, 1
        if self.layout.beside:
            self._captions()
            step = 2 if len(rows) <= 4 else 1
            top += max(2, (pane.height - len(rows) * step) // 2)
        for row, keys in enumerate(rows[: pane.height]):
            x = pane.x + (pane.width - len(keys) * pitch + pitch - 3) // 2
            self.frame.put(top + row * step, spans(keys, SMALL, x, pitch, self.styles))

    def _captions(self) -> None:
        pane, turn, turns = self.layout.pane, self.view.turn + 1, len(self.view.board)
        self._centred(pane, 1, [(tr("Guess {turn} of {turns}", turn=turn, turns=turns), "strong")])
        if pane.width >= WIDE_PANE_WIDTH:
            correct, present, absent = [chip(tr(text), state) for text, state in LEGEND]
            self._centred(pane, pane.height - 2, [correct, GAP, present, GAP, absent])

    def _figures(self) -> None:
        from .panels import figures

        if self.app.stats and self.layout.pane.height >= 3:
            for down, line in enumerate(figures(self.app.stats), 1):
                self._centred(self.layout.pane, down, line)

    def _panel(self) -> bool:
        """Draw the panel, and return whether it is too long to show at once."""
        box, lines = self.layout.panel, self._panel_lines()
        overflow = max(0, len(lines) - box.height)
        first = min(self.app.scroll + self.app.chooser.cursor, overflow)
        top = box.y + (1 if len(lines) < box.height else 0)
        for y, line in enumerate(lines[first : first + box.height], top):
            self._line(box.x, y, line)
        return overflow > 0

    def _message(self) -> None:
        box, message, tone = self.layout.message, self.view.message, self.view.tone
        is_lasting = self.app.typed and not self.app.message
        if not message and not self.app.panel and not self.app.midend.game.over:
            message, tone, is_lasting = reminder(self.app.midend), "muted", True
        lines = wrapped(message, box.width)
        if is_lasting:  # A hint or a reminder stays, but not on top of the keys.
            lines = lines[: box.height]
        # A long message matters more than the keys below it, and goes at the next key press.
        for y, text in enumerate(lines, min(box.y, self.frame.height - len(lines))):
            x = box.x + (0 if self.layout.beside else (box.width - len(text)) // 2)
            self._line(box.x, y, [(" " * box.width, "plain")])
            self._line(x, y, [(text, tone)])

    def _hints(self, scrolls: bool) -> None:
        page, panel = self.layout.page, self.app.panel
        if panel in (SETTINGS, SURRENDER):
            hints = IN_SETTINGS if panel == SETTINGS else IN_SURRENDER
        elif panel:
            hints = IN_PANEL + ([("↑↓", "scroll")] if scrolls else [])
        elif self.app.is_cut_short:
            hints = [("Enter", "continue")]
        else:
            hints = FINISHED if self.view.finished else PLAYING
        hints = [(it[0], tr(it[1])) for it in hints if self.app.has_coach or it not in COACHING]
        if self.view.finished and not panel and not self.app.is_cut_short:
            hints.insert(0, ("Enter", offer_label(self.app.midend)))
        spacing = 3 if self.layout.beside else 2 if page.width > 31 else 1
        line: Line = []
        for key, does in hints:
            gap = " " * spacing if line else ""
            if width_of(line) + len(gap + key + does) < page.width:
                line += [(gap + key, "accent"), (" " + does, "muted")]
        if self.layout.beside:
            self._line(page.x, page.y + page.height - 1, line)
        else:
            self._centred(page, page.height - 1, line)
