"""One player's process: the ordinary full-screen host, with the browser as its storage."""

import fcntl
import heapq  # noqa: F401  Imported here, as the others so marked, it is shared by every player.
import json
import os
import termios
import traceback
from itertools import chain, islice

from ....core.records import share  # noqa: F401
from ....core.records.format import is_unknown, read_record
from ....core.records.history import FORMAT, VERSION, read_history
from ....core.records.keyvalue import KeyValueBackend, name_of
from ....core.records.store import Store
from ....core.session.host import Library
from ....core.session.midend import MidEnd
from ....core.session.requests import request_in
from ....core.types import Data, Iterator
from ....core.ui import bindings, ending, hints, panel_text  # noqa: F401
from ....core.ui.app import App
from ....core.ui.panels import index  # noqa: F401
from ...terminal.streams import INTERRUPTED, Killed
from .. import limits
from ..protocol import ENCODER
from .client import Page, say_last
from .clock import VisitorsClock
from .confinement import limit_resources
from .mirror import Mirror, PartMirror, PartStore
from .screen import HostedScreen


def play(greeting: int, terminal: int, library: Library) -> int:
    """Become a player on this terminal, and return the exit status. Errors go to the log."""
    try:
        _confine(terminal)
        screen = _screen_for(greeting, library)
        if screen and screen.run() in (0, INTERRUPTED):
            say_last("bye")
    except (OSError, Killed):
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
    limit_resources(limits.CPU_SECONDS)


def _screen_for(greeting: int, library: Library) -> HostedScreen | None:
    """Read the greeting, and open its game. If its history is refused, say why."""
    page = Page()
    with open(greeting, "rb") as lines:
        hello = json.loads(lines.readline() or "null")
        if hello is None:
            return None
        is_whole = hello["known"] is None
        mirror = Mirror() if is_whole else PartMirror(page, hello["known"])
        fault = _load(mirror, hello, lines)
    if fault:
        say_last("error", **fault)
        return None
    mirror.live = True
    clock = VisitorsClock(hello["date"], hello["minutes_east"], hello["seconds_left"])
    backend = KeyValueBackend(mirror)
    backend.restore()
    store = (Store if is_whole else PartStore)(backend)
    midend = MidEnd(store, clock, library, locales=hello["locales"])
    request = request_in(hello["resume"], hello["code"])
    opening = midend.resume(request) if hello["reconnect"] else midend.open_anyway(request)
    app = App(midend, opening, has_coach=True, address=hello["address"])
    screen = HostedScreen(app, page, mirror, hello["own_keys"])
    if hello["draft"] is not None:
        screen.restore(hello["draft"], opening)
    return screen


def _load(mirror: Mirror, hello: Data, lines: Iterator[bytes]) -> Data | None:
    """Fill the mirror, a line at a time to keep memory low. Return any fault in its games."""
    for line in islice(lines, hello["batches_of_texts"]):
        mirror.take_in(json.loads(line))
    games, place = chain.from_iterable(map(json.loads, lines)), None
    try:
        for place, data in enumerate(games):  # noqa: B007  The error names it.
            if not is_unknown(data):
                mirror.texts[name_of(read_record(data))] = ENCODER.encode(data)
        place = None
        rest = {"format": FORMAT, "version": VERSION, "games": [], **hello["rest"]}
        Store(KeyValueBackend(mirror)).merge(read_history(rest, "", 0))
    except ValueError as error:
        reason = error if place is None else f"in game {place + 1}, {error}"
        return {"message": f"Your saved games were refused: {reason}.", "record": place}
    return None
