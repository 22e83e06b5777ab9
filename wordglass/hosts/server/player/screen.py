"""The ordinary full-screen host, with a page at the other end of its terminal."""

import json

from ....core.game.alphabet import LAYOUTS
from ....core.game.dictionary import Dictionary
from ....core.game.scoring import MARK_NAMES
from ....core.sentences import tr
from ....core.session.bookmarks import bookmark
from ....core.session.events import DELAYED
from ....core.types import CoachRequest, Data, Effect
from ....core.ui import commands
from ....core.ui.app import App
from ....core.ui.drafts import draft_of, restore
from ....core.ui.view import View
from ....core.ui.wording import result_text
from ....core.vt.style import TRUE_COLOUR
from ...terminal.coach_process import CoachProcess
from ...terminal.fullscreen import FullScreen
from ..framing import framed, tell
from ..protocol import Texts
from .client import Client
from .mirror import Mirror


class SharedCoach(CoachProcess):
    """The server's coaches, in place of a process of the player's own."""

    pipe = None  # Replies come down the terminal.

    def __init__(self) -> None:
        self.number = 0  # of the question that is open, which its messages bear
        self.advice: Data | None = None
        self._is_asking = False

    def ask(self, request: CoachRequest | None, _: Dictionary | None = None) -> None:
        """Put a question, in place of any other."""
        self.number, self.advice, self._is_asking = self.number + 1, None, request is not None
        tell("ask", number=self.number, request=request)

    def reply(self) -> Data | None:
        """Return the reply, if it has come."""
        return self.advice

    def stop(self) -> None:
        """Withdraw any question."""
        if self._is_asking:
            self.ask(None)


class HostedScreen(FullScreen):
    """The game, with nothing that would reach the machine that it runs on."""

    def __init__(self, app: App, client: Client, mirror: Mirror, own_keys: bool) -> None:
        """A page that shows its `own_keys` gets no keyboard on its terminal."""
        super().__init__(app, TRUE_COLOUR)
        self.display.has_keys = not own_keys
        self._mirror = mirror
        self._client = client
        self.coach = self._coach = SharedCoach()
        self._told: Data = {}
        self._keeps_drafts = False
        self._bytes_read = 0

    def restore(self, draft: Data) -> None:
        """Go on from the page's draft, and from now on tell it of each new one."""
        self._keeps_drafts = True
        for effect in restore(self.app, draft):
            self._perform(effect)

    def _show(self, frame: bytes) -> None:
        state = self._state()
        super()._show(frame + (b"" if state == self._told else framed("state", **state)))
        self._told = state

    def _state(self) -> Data:
        """Return what the page must know to reconnect, to copy, to draw keys and to take taps."""
        app, session, midend = self.app, self.app.session, self.app.midend
        state: Data = {
            "resume": bookmark(midend.record, midend.today) if midend.has_words else "",
            "code": midend.code,
            "speech": midend.speech,
            "share": result_text(session, app.front_end.address) if midend.game.over else None,
            "keyboard": self._keyboard(),
            "marks": {
                key: mark
                for row in View(app).keyboard
                for key, mark in row
                if set(mark.split()).intersection(MARK_NAMES)
            },
            "language": session.languages.spoken,
            "theme": session.settings["theme"],
        }
        if self._keeps_drafts:
            draft = draft_of(app)
            if self.status is not None:  # Whoever quits from the menu comes back to the board.
                draft["screen"] = ""
            targets = [target[:3] for target in self.display.targets + self.display.named_keys]
            state.update(draft=draft, read=self._bytes_read, targets=targets)
        return state

    def _keyboard(self) -> list[str]:
        """Return the game's keys, unless those lack the letters that give commands now."""
        alphabet, screen = self.app.midend.alphabet, self.app.screens.screen
        wanted = [] if self.display.takes_letters else ["q"]
        if screen and screen.takes_letters:
            wanted = [button["key"] for button in screen.shape()["buttons"] if "key" in button]
        rows = alphabet.keyboard(self.app.session.settings["layout"])
        return rows if rows and all(key in "".join(rows) for key in wanted) else LAYOUTS["qwerty"]

    def _read(self, wait_ms: int | None) -> bytes | None:
        """Return the keys, having taken in the messages among them."""
        unread, keys = self._client.unread, b""
        if not unread:
            data = super()._read(wait_ms)
            if data is None:
                return None
            self._client.feed(data)
        while unread:
            if isinstance(piece := unread.popleft(), bytes):
                keys += piece
            else:
                self._take_in(json.loads(piece))
        self._bytes_read += len(keys)
        return keys

    def _take_in(self, message: Data) -> None:
        if message["type"] == "stored":
            self._follow(message["storage"])
        elif message["number"] != self._coach.number:
            return  # It is about a question that has been withdrawn.
        elif message["type"] == "advice":
            self._coach.advice = message["reply"]
        else:
            ahead = message["ahead"]
            why = tr("Waiting for the coach ({count} ahead)...", count=ahead) if ahead else ""
            self.app.receive([{"event": DELAYED, "message": why}])

    def _follow(self, texts: Texts) -> None:
        """Take in what another tab has stored."""
        app, was_over = self.app, self.app.midend.game.over
        self._mirror.take_in(texts)
        app.run((commands.REFRESH,))
        if app.midend.game.over and not was_over and not app.screens.screen:
            app.is_cut_short = True  # A word may be on its way, typed before the page could know.

    def _perform(self, effect: Effect) -> None:
        if effect[0] == commands.COPY:
            tell("copy", text=effect[1])
        elif effect[0] != commands.SUSPEND:
            super()._perform(effect)
        if self.status is not None:
            self._show(b"")  # the last state
