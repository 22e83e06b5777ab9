"""One player's process: the ordinary full-screen host, with the browser as its storage."""

import fcntl
import heapq  # noqa: F401  Imported here, as the others so marked, it is shared by every player.
import json
import os
import resource
import termios
import traceback
from itertools import islice

from ...core.records import share  # noqa: F401
from ...core.records.format import is_unknown, read_record
from ...core.records.history import FORMAT, VERSION, read_history
from ...core.records.keyvalue import KeyValueBackend, name_of
from ...core.records.store import Store
from ...core.sentences import tr
from ...core.session.host import Library
from ...core.session.midend import MidEnd
from ...core.session.requests import request_in
from ...core.types import Data, Iterator
from ...core.ui import bindings, ending, hints, panel_text  # noqa: F401
from ...core.ui.app import App
from ...core.ui.panels import index  # noqa: F401
from ..terminal.streams import INTERRUPTED
from . import limits
from .clock import VisitorsClock
from .framing import tell
from .mirror import Mirror
from .screen import HostedScreen


def play(terminal: int, greeting: int, library: Library) -> int:
    """Become a player on this terminal, and return the exit status. Errors go to the log."""

    try:
        _confine(terminal)
        mirror = Mirror()
        with open(greeting, "rb") as lines:
            hello = json.loads(lines.readline() or "null")
            if hello is None or not _load(mirror, hello, lines):
                return 1
        clock = VisitorsClock(hello["date"], hello["minutes_east"], hello["seconds_left"])
        midend = MidEnd(Store(KeyValueBackend(mirror)), clock, library)
        request = request_in(hello["resume"], hello["code"])
        opening = midend.resume(request) if hello["reconnect"] else midend.open_anyway(request)
        app = App(midend, opening, has_coach=True, address=hello["address"])
        screen = HostedScreen(app, mirror, hello["own_keys"])
        if hello["draft"] is not None:
            screen.restore(hello["draft"], opening)
        if screen.run() in (0, INTERRUPTED):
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
