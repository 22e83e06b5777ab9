"""The app as a terminal sees it: keys decoded from bytes, and frames encoded to bytes."""

from ..types import Command, Key
from ..vt.frame import Frame, diff
from ..vt.keys import Decoder
from .app import App
from .commands import SCROLL, SURRENDER
from .draw import Painter
from .layout import fits
from .themes import can_be_solid, palette
from .tiles import Tiles
from .wording import YES, is_reply


class Display:
    """One terminal: its size, its colours, its half-read input and what it shows now."""

    def __init__(self, app: App, depth: int, width: int, height: int) -> None:
        self.app = app
        self.depth = depth
        self.decoder = Decoder()
        self.has_keys = True  # false while the host shows a keyboard of its own
        self._look = ("", False)
        self._tiles = Tiles({}, False)
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        """Take a new size, or the same one to have the next frame drawn whole."""
        self.width = max(1, min(width, 1000))
        self.height = max(1, min(height, 500))
        self.shown: Frame | None = None

    def press(self, key: Key) -> list[Command]:
        """Give the app a key's command, and return what the host must now do."""
        from .bindings import BOARD_ONLY, SPELLING, TERMINAL, TOO_SMALL, command_for

        table = TERMINAL if self.app.has_menu else BOARD_ONLY
        if not fits(self.width, self.height, self.app.midend.words.length):
            table = TOO_SMALL
        if key[0] == "text" and self.app.context not in SPELLING:
            key = ("text", self._command_letter(key[1]))
        command = command_for(key, self.app.context, table)
        if command[0] == SCROLL:
            command += (self._painter().overflow(),)
        return self.app.run(command)

    def render(self) -> bytes:
        """Return the bytes that bring the terminal up to date: none if it is."""
        frame = self.paint()
        output = diff(self.shown, frame)
        self.shown = frame
        return output

    def paint(self) -> Frame:
        """Return what the terminal should show."""
        return self._painter().paint()

    def _command_letter(self, character: str) -> str:
        """Return the letter by which the key bindings know a key of the player's language."""
        if self.app.context == SURRENDER:  # The Russian for "no" begins on the key of Y.
            return "y" if is_reply(YES, character.lower()) else character
        return self.app.midend.words.alphabet.latin_key(character)

    def _painter(self) -> Painter:
        settings = self.app.midend.settings
        theme = settings["theme"]
        is_solid = settings["tiles"] == "solid" and can_be_solid(theme, self.depth)
        if self._look != (theme, is_solid):
            self._look = (theme, is_solid)
            self._tiles = Tiles(palette(theme, self.depth, is_solid), is_solid)
        return Painter(self.app, (self.width, self.height), self._tiles, self.has_keys)
