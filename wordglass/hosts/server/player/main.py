"""One player's process: the ordinary full-screen host, with the browser as its storage."""

import fcntl
import heapq  # noqa: F401  Each unused import is made before the fork, so players share it.
import json
import os
import termios
import traceback

from .... import translations  # noqa: F401
from ....core.records import balance, share, stats  # noqa: F401
from ....core.session.bookmarks import request_in
from ....core.session.host import Library
from ....core.session.session import Session
from ....core.types import Data
from ....core.ui import bindings, ending, hints, shapes  # noqa: F401
from ....core.ui.app import App
from ....core.ui.front_end import TERMINAL, FrontEnd
from ....core.ui.screens import index  # noqa: F401
from ....wordlists import meanings  # noqa: F401
from ...terminal.streams import INTERRUPTED, Killed
from .. import limits
from .client import Client, say_last
from .clock import VisitorsClock
from .confinement import limit_resources
from .mirror import Mirror, MirrorStore
from .screen import HostedScreen


def play(gateway: int, terminal: int, library: Library) -> int:
    """Become a player on this terminal, and return the exit status. Errors go to the log."""
    try:
        _confine(terminal)
        with open(gateway, "rb") as file:
            hello = file.read()
        if hello and _screen_for(json.loads(hello), library).run() in (0, INTERRUPTED):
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


def _screen_for(hello: Data, library: Library) -> HostedScreen:
    """Open the game that a hello asks for."""
    client = Client()
    mirror = Mirror(client, hello["storage"], hello["known"])
    store = MirrorStore(mirror)
    clock = VisitorsClock(hello["date"], hello["minutes_east"], hello["seconds_left"])
    session = Session(store, clock, library, locales=hello["locales"])
    request = request_in(hello["resume"], hello["code"])
    opening = session.resume(request) if hello["reconnect"] else session.open_anyway(request)
    app = App(session, opening, FrontEnd(TERMINAL, hello["address"]))
    screen = HostedScreen(app, client, mirror, hello["own_keys"])
    if hello["draft"] is not None:
        screen.restore(hello["draft"])
    return screen
