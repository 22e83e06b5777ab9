"""The ordinary full-screen host, with a page at the other end of its terminal."""

import json

from ...core.session.events import NEWS, TROUBLE
from ...core.session.requests import bookmark
from ...core.types import Command, Data, Event
from ...core.ui import commands
from ...core.ui.app import App
from ...core.ui.view import View
from ...core.vt.style import TRUE_COLOUR
from ..terminal.fullscreen import FullScreen
from .framing import Splitter, framed, tell
from .mirror import Mirror


class HostedScreen(FullScreen):
    """The game, with nothing that would reach the machine that it runs on."""

    def __init__(self, app: App, mirror: Mirror, own_keys: bool) -> None:
        """A page that shows its `own_keys` gets no keyboard on its terminal."""
        super().__init__(app, TRUE_COLOUR)
        self.screen.has_keys = not own_keys
        self._mirror = mirror
        self._splitter = Splitter()
        self._told: Data = {}
        self._keeps_drafts = False
        self._bytes_read = 0

    def restore(self, draft: Data, opening: list[Event]) -> None:
        """Go on from the page's draft, and from now on tell it of each new one."""
        self._keeps_drafts = True
        for effect in self.app.run((commands.RESTORE, draft)):
            self._perform(effect)
        # Any command clears the message, and nobody has read this one yet.
        self.app.receive([it for it in opening if it["event"] in (NEWS, TROUBLE)])

    def _show(self, frame: bytes) -> None:
        state = self._state()
        super()._show(frame + (b"" if state == self._told else framed("state", **state)))
        self._told = state

    def _state(self) -> Data:
        """Return what the page must know to reconnect, to copy and to draw keys."""
        app, midend = self.app, self.app.midend
        state: Data = {
            "resume": bookmark(midend.record, midend.today),
            "code": midend.code,
            "share": app.share() if midend.game.over else None,
            "keyboard": midend.words.alphabet.keyboard(midend.settings["layout"]),
            "marks": {
                key: mark for row in View(app).keyboard for key, mark in row if mark != "untried"
            },
            "theme": midend.settings["theme"],
        }
        if self._keeps_drafts:
            state.update(draft=app.draft(), read=self._bytes_read)
        return state

    def _read(self, wait_ms: int | None) -> bytes | None:
        """Return the keys, having taken in what other tabs have stored."""
        data, keys = super()._read(wait_ms), b""
        for piece in self._splitter.feed(data or b""):
            if isinstance(piece, bytes):
                keys += piece
            else:
                self._mirror.take_in(json.loads(piece)["storage"])
                self.app.run((commands.REFRESH,))
        self._bytes_read += len(keys)
        return data and keys

    def _perform(self, effect: Command) -> None:
        if effect[0] == commands.COPY:
            tell("copy", text=effect[1])
        elif effect[0] != commands.SUSPEND:
            super()._perform(effect)
