"""One player's process: the ordinary full-screen host, with the browser as its store.

What it has to tell the page goes down the terminal too, as JSON between two NULs, which
the game never writes. So a record always arrives before the frame that shows its move.
"""

from __future__ import annotations

import datetime
import fcntl
import json
import os
import resource
import termios
import traceback
from typing import TYPE_CHECKING, Any

from ...core.game import codes
from ...core.game.dictionary import ENGLISH
from ...core.game.state import spelled
from ...core.records import share  # noqa: F401
from ...core.records.history import FORMAT, VERSION, read_history, read_record
from ...core.records.keyvalue import Shelf, name_of
from ...core.records.settings import with_defaults
from ...core.session.midend import Games
from ...core.ui import effects, panels  # noqa: F401  Imported here, it is shared by every player.
from ...core.ui.app import App
from ...core.ui.screen import Screen
from ...core.vt.style import TRUE_COLOUR
from ...wordlists.builtin import LENGTHS, Dictionary
from ..clock import Clock
from ..terminal.fullscreen import INTERRUPTED, FullScreen
from . import limits

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...core.session.session import Session
    from ...core.ui.app import Effect


class VisitorsClock(Clock):
    """The visitor's date, which turns at the visitor's midnight."""

    def __init__(self, date: str | None, minutes_east: int) -> None:
        self._offset = datetime.timedelta(minutes=minutes_east)
        self._error = (
            datetime.date.fromisoformat(date) - self._date() if date else datetime.timedelta()
        )

    def today(self) -> str:
        """Return the visitor's calendar date."""
        return str(self._date() + self._error)

    def _date(self) -> datetime.date:
        return (
            datetime.datetime.fromtimestamp(self.now() / 1000, datetime.UTC) + self._offset
        ).date()


class Mirror:
    """A copy of the browser's storage. Once `live`, each change is sent there to be kept."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.live = False

    def names(self, start: str, part: str = "") -> list[str]:
        """Return, in order, the names that begin with `start` and contain `part`."""
        return sorted(name for name in self.texts if name.startswith(start) and part in name)

    def get(self, name: str) -> str:
        """Return the text, or "" if there is none."""
        return self.texts.get(name, "")

    def replace(self, name: str, text: str, replaced: list[str]) -> None:
        """Keep the text, and then remove the other names."""
        for old in replaced:
            del self.texts[old]
        self.texts[name] = text
        if self.live and name.startswith("game "):
            tell("record", name=name, record=json.loads(text), replaces=replaced)
        elif self.live:
            tell("setting", name=name, value=text)


class HostedScreen(FullScreen):
    """The game, with nothing that would reach the machine that it runs on."""

    _told: dict[str, Any] | None = None

    def _show(self, frame: bytes) -> None:
        """Follow the frame with what the page must know to reconnect, to copy and to draw keys."""
        app, alphabet = self.app, self.app.session.words.alphabet
        state = {
            "resume": self.games.bookmark(app.session),
            "share": app.share() if app.finished else None,
            "keyboard": alphabet.keyboard(app.settings["layout"]),
        }
        super()._show(frame + (b"" if state == self._told else _framed("state", state)))
        self._told = state

    def _perform(self, effect: Effect) -> None:
        if effect[0] == effects.COPY:
            tell("copy", text=effect[1])
        elif effect[0] != effects.SUSPEND:
            super()._perform(effect)


def tell(kind: str, **fields: object) -> None:
    """Send the page a message."""
    data = _framed(kind, fields)
    while data:
        data = data[os.write(1, data) :]


def _framed(kind: str, fields: dict[str, Any]) -> bytes:
    return b"\0" + json.dumps({"type": kind, **fields}).encode() + b"\0"


def warm_up() -> dict[int, Dictionary]:
    """Load the packs, and play a little so that each player inherits code that is warm."""
    import signal  # noqa: F401

    packs = {length: Dictionary.builtin(length) for length in LENGTHS}
    for _ in range(20):
        games = Games(Shelf(Mirror()), VisitorsClock(None, 0), packs[5])
        app = App(games.practice("normal"), with_defaults({}))
        screen = Screen(app, TRUE_COLOUR, 80, 24)
        for key in screen.decoder.feed(b"aahed\r"):
            for effect in app.press(key):
                games.perform(app, effect)
            screen.render()
        games.stats_of(app.session)
    return packs


def play(terminal: int, greeting: int, packs: dict[int, Dictionary]) -> int:
    """Become a player on this terminal, and return the exit status. Errors go to the log."""
    try:
        _confine(terminal)
        mirror = Mirror()
        with open(greeting, "rb") as lines:
            hello = json.loads(lines.readline() or "null")
            if hello is None or not _load(mirror, hello, lines):
                return 1
        clock = VisitorsClock(hello["date"], hello["minutes_east"])
        games = Games(Shelf(mirror, shared=False), clock, packs[5])
        settings = with_defaults(games.settings())
        session, notice = _open(games, hello, settings["mode"], packs)
        if HostedScreen(games, session, settings, TRUE_COLOUR).run(notice) in (0, INTERRUPTED):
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


def _load(mirror: Mirror, hello: dict[str, Any], records: Iterable[bytes]) -> bool:
    """Check the browser's history as an import would be, a game at a time to keep memory low."""
    place = None
    try:
        for place, line in enumerate(records):  # noqa: B007  The error names it.
            text = line.decode()
            mirror.texts[name_of(read_record(json.loads(text)))] = text
        place = None
        rest = {"format": FORMAT, "version": VERSION, "games": [], **hello["kept"]}
        Shelf(mirror).merge(read_history(rest, "", 0))
    except ValueError as error:
        where = "" if place is None else f"in game {place + 1}, "
        tell("error", message=f"Your saved games were refused: {where}{error}.", record=place)
        return False
    mirror.live = True
    return True


def _open(
    games: Games, hello: dict[str, Any], mode: str, packs: dict[int, Dictionary]
) -> tuple[Session, str]:
    """Return the game to begin with, and what to say if it is not the one asked for."""
    resume = hello["resume"]
    try:
        if hello["code"]:
            puzzle, list_id, list_name = codes.decode(hello["code"])
            if list_id != ENGLISH or len(puzzle.answer) not in packs:
                raise ValueError(f"This challenge needs the word list '{list_name}'.")
            puzzle.answer = spelled(puzzle.answer, packs[len(puzzle.answer)])
            games.words = packs[len(puzzle.answer)]
            return games.return_to(resume, mode, puzzle), ""
        return games.return_to(resume, mode), ""
    except ValueError as error:
        notice = str(error)
    try:
        return games.current(mode), notice
    except ValueError as error:  # The visitor's clock is before the first daily.
        return games.practice(mode), str(error)
