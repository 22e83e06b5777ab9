"""The app as a terminal sees it: keys decoded from bytes, and frames encoded to bytes."""

from ..types import Command, Effect, Key, Keys
from ..vt.frame import Frame, diff
from ..vt.keys import Decoder
from .app import App
from .commands import CUT_SHORT, PLAYING, REFRESH, SCROLL
from .draw import Painter
from .layout import fits
from .themes import can_be_solid, palette
from .tiles import Tiles


class Display:
    """One terminal: its size, its colours, its half-read input and what it shows now."""

    def __init__(self, app: App, depth: int, width: int, height: int) -> None:
        self.app = app
        self.depth = depth
        self.decoder = Decoder()
        self.has_keys = True  # false while the host shows a keyboard of its own
        self.targets: list[tuple[int, int, int, Command]] = []  # for taps, as last painted
        self.named_keys: list[tuple[int, int, int, Key]] = []  # the same for the footer
        self._look = ("", False)
        self._tiles = Tiles({}, False)
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        """Take a new size, or the same one to have the next frame drawn whole."""
        self.width = max(1, min(width, 1000))
        self.height = max(1, min(height, 500))
        self.shown: Frame | None = None

    @property
    def takes_letters(self) -> bool:
        """Whether a letter now stands for itself, and not for the key that it is on."""
        screen = self.app.screens.screen
        return screen.takes_letters if screen else self.app.stage in (PLAYING, CUT_SHORT)

    def press(self, key: Key) -> list[Effect]:
        """Give the app a key's command, and return what the host must now do."""
        from .bindings import command_for

        if key[0] == "text" and not self.takes_letters:
            key = ("text", self.app.midend.alphabet.latin_key(key[1]))
        command = self._tapped(key[1]) if key[0] == "tap" else command_for(key, self._tables())
        if command[0] == SCROLL:
            command = (SCROLL, command[1], self._painter().overflow())
        return self.app.run(command)

    def render(self) -> bytes:
        """Return the bytes that bring the terminal up to date: none if it is."""
        frame = self.paint()
        output = diff(self.shown, frame)
        self.shown = frame
        return output

    def paint(self) -> Frame:
        """Return what the terminal should show."""
        painter = self._painter()
        frame = painter.paint()
        self.targets, self.named_keys = painter.targets, painter.named_keys
        return frame

    def _tables(self) -> list[Keys]:
        from .bindings import ANYWHERE, board_tables

        app = self.app
        puzzle = app.midend.record.puzzle
        if not fits(self.width, self.height, 0 if puzzle.quiz else puzzle.length):  # Its rows fold.
            return [ANYWHERE]  # What cannot be seen must cost no turn.
        if app.screens.screen:
            return [ANYWHERE] + app.screens.screen.keys()
        return board_tables(app.front_end.name, app.stage, app.invitation)

    def _tapped(self, cell: str) -> Command:
        """Return the command of whatever is drawn at a column and a line, written "x y"."""
        from .bindings import command_for

        x, y = map(int, cell.split())
        self.paint()
        for line, left, right, command in self.targets:
            if line == y and left <= x < right:
                return command
        for line, left, right, key in self.named_keys:
            if line == y and left <= x < right:
                return command_for(key, self._tables())
        return (REFRESH,)

    def _painter(self) -> Painter:
        settings = self.app.session.settings.chosen
        theme = settings["theme"]
        is_solid = settings["tiles"] == "solid" and can_be_solid(theme, self.depth)
        if self._look != (theme, is_solid):
            self._look = (theme, is_solid)
            self._tiles = Tiles(palette(theme, self.depth, is_solid), is_solid)
        lent = (self.app, (self.width, self.height), self._tiles, self.has_keys)
        if self.app.midend.record.puzzle.quiz:
            from .draw_quiz import QuizPainter

            return QuizPainter(*lent)
        if len(self.app.midend.game.boards) == 1:
            return Painter(*lent)
        from .draw_several import SeveralPainter

        return SeveralPainter(*lent)
