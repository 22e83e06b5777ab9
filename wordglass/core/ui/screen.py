"""The app as a terminal sees it: keys decoded from bytes, and frames encoded to bytes."""

from __future__ import annotations

from ..vt.frame import diff
from ..vt.keys import Decoder
from .draw import Painter
from .themes import palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..vt.frame import Frame
    from .app import App


class Screen:
    """One terminal: its size, its colours, its half-read input and what it shows now."""

    def __init__(self, app: App, depth: int, width: int, height: int) -> None:
        self.app = app
        self.depth = depth
        self.decoder = Decoder()
        self._theme = ""
        self._styles: dict[str, str] = {}
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        """Take a new size, or the same one to have the next frame drawn whole."""
        self.width = max(1, min(width, 1000))
        self.height = max(1, min(height, 500))
        self._shown: Frame | None = None

    def render(self) -> bytes:
        """Return the bytes that bring the terminal up to date: none if it is."""
        if self._theme != self.app.settings["theme"]:
            self._theme = self.app.settings["theme"]
            self._styles = palette(self._theme, self.depth)
        frame = Painter(self.app, self.width, self.height, self._styles).paint()
        output = diff(self._shown, frame)
        self._shown = frame
        return output
