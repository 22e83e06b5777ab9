"""One player's process: the ordinary full-screen host, with the browser as its storage."""

import datetime
import fcntl
import json
import os
import resource
import termios
import traceback
from itertools import islice

from ...core.records import share  # noqa: F401  Imported here, it is shared by every player.
from ...core.records.format import is_unknown, read_record
from ...core.records.history import FORMAT, VERSION, read_history
from ...core.records.keyvalue import KeyValueBackend, Storage, name_of
from ...core.records.store import Store
from ...core.sentences import tr
from ...core.session.host import Library
from ...core.session.midend import MidEnd
from ...core.session.requests import bookmark, request_in
from ...core.types import Command, Data, Iterator
from ...core.ui import bindings, commands, ending, panel_text  # noqa: F401
from ...core.ui.app import App
from ...core.ui.panels import index  # noqa: F401
from ...core.vt.style import TRUE_COLOUR
from ..clock import SystemClock
from ..terminal.fullscreen import FullScreen
from ..terminal.streams import INTERRUPTED
from . import limits
from .framing import Splitter, framed


class VisitorsClock(SystemClock):
    """The visitor's date, which turns at the visitor's midnight."""

    def __init__(self, date: str | None, minutes_east: int) -> None:
        self._zone = datetime.timedelta(minutes=minutes_east)
        if date:  # The visitor's calendar may be whole days out.
            self._zone += datetime.date.fromisoformat(date) - self._date()

    def today(self) -> str:
        return str(self._date())

    def midnight(self) -> int:
        east = self._zone // datetime.timedelta(milliseconds=1)
        now = self.now()
        return now - (now + east) % 86_400_000 + 86_400_000

    def _date(self) -> datetime.date:
        return (
            datetime.datetime.fromtimestamp(self.now() / 1000, datetime.UTC) + self._zone
        ).date()


class Mirror(Storage):
    """A copy of the browser's storage. Once `live`, each change is sent there to be kept."""

    live = False

    def replace(self, name: str, text: str, replaced: list[str]) -> None:
        super().replace(name, text, replaced)
        kind = name.partition(" ")[0]
        if self.live and kind == "game":
            tell("record", name=name, record=json.loads(text), replaces=replaced)
        elif self.live:
            tell(kind, name=name, value=text, replaces=replaced)

    def take_in(self, texts: dict[str, str | None]) -> None:
        """Follow the browser's storage, where a text of None has been removed."""
        for name, text in texts.items():
            self.texts.pop(name, None)
            if text is not None:  # Half a surrogate pair has no UTF-8.
                self.texts[_well_formed(name)] = _well_formed(text)
        self.writes += 1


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


def tell(kind: str, **fields: object) -> None:
    """Send the page a message."""
    data = framed(kind, **fields)
    while data:
        data = data[os.write(1, data) :]


def play(terminal: int, greeting: int, library: Library) -> int:
    """Become a player on this terminal, and return the exit status. Errors go to the log."""

    try:
        _confine(terminal)
        mirror = Mirror()
        with open(greeting, "rb") as lines:
            hello = json.loads(lines.readline() or "null")
            if hello is None or not _load(mirror, hello, lines):
                return 1
        clock = VisitorsClock(hello["date"], hello["minutes_east"])
        midend = MidEnd(Store(KeyValueBackend(mirror)), clock, library)
        request = request_in(hello["resume"], hello["code"])
        opening = midend.resume(request) if hello["reconnect"] else midend.open_anyway(request)
        if HostedScreen(App(midend, opening, has_coach=True), mirror).run() in (0, INTERRUPTED):
            tell("bye")
    except OSError:
        return 1  # The visitor has gone.
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


def _confine(terminal: int) -> None:
    os.setsid()
    fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)
    os.dup2(terminal, 0)
    os.dup2(terminal, 1)
    os.close(terminal)
    os.chdir("/")
    for kind, most in (
        (resource.RLIMIT_AS, limits.MEMORY_BYTES),
        (resource.RLIMIT_CPU, limits.CPU_SECONDS),
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_NOFILE, 32),
    ):
        try:
            resource.setrlimit(kind, (most, most))
        except ValueError:  # It is lower already, or this is macOS, which cannot limit memory.
            continue


def _load(mirror: Mirror, hello: Data, lines: Iterator[bytes]) -> bool:
    """Fill the mirror, a line at a time to keep memory low. Records are checked as an import is."""
    for line in islice(lines, hello["texts"]):
        mirror.take_in(dict([json.loads(line)]))
    place = None
    try:
        for place, line in enumerate(lines):  # noqa: B007  The error names it.
            if not is_unknown(data := json.loads(line)):
                mirror.texts[name_of(read_record(data))] = line.decode()
        place = None
        rest = {"format": FORMAT, "version": VERSION, "games": [], **hello["rest"]}
        Store(KeyValueBackend(mirror)).merge(read_history(rest, "", 0))
    except ValueError as error:
        reason = error if place is None else f"in game {place + 1}, {error}"
        message = tr("Your saved games were refused: {reason}.", reason=reason)
        tell("error", message=message, record=place)
        return False
    mirror.live = True
    return True


def _well_formed(text: str) -> str:
    return text.encode(errors="replace").decode()
