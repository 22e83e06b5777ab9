"""One search by the coach, in a process that is forked for it.

It stays in the gateway's session. Linux shares the CPU among sessions first, so a niceness counts
for nothing in a session of its own, such as each player has.
"""

import json
import os
import socket
import traceback

from ....core.session.host import Library
from .. import limits
from .confinement import limit_resources


def advise(descriptor: int, library: Library) -> int:
    """Read a line with a request from a socket, and write the reply. Return the exit status."""
    try:
        os.nice(limits.COACH_NICENESS)
        limit_resources(limits.COACH_CPU_SECONDS)
        gateway = socket.socket(fileno=descriptor)
        with gateway.makefile("rb") as file:
            request = file.readline()
        if request.endswith(b"\n"):  # Otherwise it was withdrawn on its way.
            _end_with(gateway)
            gateway.sendall(_reply(request, library))
    except (OSError, MemoryError):
        return 1  # The gateway treats a missing reply as a failure.
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


def _end_with(gateway: socket.socket) -> None:
    """End this process as soon as the gateway closes the socket, having lost interest or died."""
    import threading

    def wait() -> None:
        try:
            gateway.recv(1)
        finally:
            os._exit(1)

    threading.Thread(target=wait).start()


def _reply(request: bytes, library: Library) -> bytes:
    from ....coach.requests import answer

    return json.dumps(answer(json.loads(request), library.needed)).encode()
