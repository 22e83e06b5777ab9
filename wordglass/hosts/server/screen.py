"""The ordinary full-screen host, with a page at the other end of its terminal."""

import json

from ...core.session.requests import bookmark
from ...core.types import Command, Data
from ...core.ui import commands
from ...core.ui.app import App
from ...core.vt.style import TRUE_COLOUR
from ..terminal.fullscreen import FullScreen
from .framing import Splitter, framed, tell
from .mirror import Mirror


class HostedScreen(FullScreen):
    """The game, with nothing that would reach the machine that it runs on."""

    def __init__(self, app: App, mirror: Mirror) -> None:
        super().__init__(app, TRUE_COLOUR)
        self._mirror = mirror
        self._splitter = Splitter()
        self._told: Data = {}

    def _show(self, frame: bytes) -> None:
        """Follow the frame with what the page must know to reconnect, to copy and to draw keys."""
        midend = self.app.midend
        state = {
            "resume": bookmark(midend.record, midend.today),
            "share": self.app.share() if midend.game.over else None,
            "keyboard": midend.words.alphabet.keyboard(midend.settings["layout"]),
        }
        super()._show(frame + (b"" if state == self._told else framed("state", **state)))
        self._told = state

    def _read(self, wait_ms: int | None) -> bytes | None:
        """Return the keys, having taken in what other tabs have stored."""
        data, keys = super()._read(wait_ms), b""
        for piece in self._splitter.feed(data or b""):
            if isinstance(piece, bytes):
                keys += piece
            else:
                self._mirror.take_in(json.loads(piece)["storage"])
                self.app.run((commands.REFRESH,))
        return data and keys

    def _perform(self, effect: Command) -> None:
        if effect[0] == commands.COPY:
            tell("copy", text=effect[1])
        elif effect[0] != commands.SUSPEND:
            super()._perform(effect)
