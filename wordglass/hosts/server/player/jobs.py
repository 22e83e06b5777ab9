"""Work too heavy for the server's loop. The fork server forks a process for each piece.

These stay in the server's session. Linux shares the CPU among sessions first, so a niceness counts
for nothing in a session of its own, such as each player has.
"""

import json
import os
import socket
import traceback

from ....core.game.dictionary import Dictionary
from ....core.session.host import Library
from .. import limits
from ..protocol import Malformed, greeting_of
from .confinement import limit_resources

PLAYER, HELLO, COACH = b"p", b"h", b"c"  # what the fork server can be asked for


def work(job: bytes, descriptor: int, library: Library) -> int:
    """Read a length and so many bytes from a socket, and write the reply. Return the status."""
    try:
        os.nice(limits.NICENESS)
        limit_resources(limits.JOB_CPU_SECONDS)
        server = socket.socket(fileno=descriptor)
        with server.makefile("rb") as file:
            given = file.read(int(file.readline() or 0))
        _end_with(server)
        server.sendall(_read_hello(given) if job == HELLO else _advise(given, library))
    except (OSError, MemoryError):
        return 1  # The server takes no reply for a failure.
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


def _end_with(server: socket.socket) -> None:
    """End this process as soon as the server closes the socket, having lost interest or died."""
    import threading

    def wait() -> None:
        try:
            server.recv(1)
        finally:
            os._exit(1)

    threading.Thread(target=wait).start()


def _read_hello(frame: bytes) -> bytes:
    """Return a line with the terminal's size and then the greeting, or a line with the fault."""
    try:
        size, greeting = greeting_of(frame.decode(errors="replace"))
    except Malformed as error:
        return json.dumps(str(error)).encode() + b"\n"
    return json.dumps(size).encode() + b"\n" + greeting


def _advise(request: bytes, library: Library) -> bytes:
    from ....coach.requests import answer

    def words(list_id: str, length: int) -> Dictionary:
        found = library.words(list_id, length)
        assert found is not None  # The player has a game of it open.
        return found

    return json.dumps(answer(json.loads(request), words)).encode() if request else b""
