"""The fork server: it imports the game once, then forks a copy for each player or search.

It is a fresh interpreter with no asyncio in it, so a copy is small, and it never holds
one player's descriptors while it forks for another.
"""

import gc
import os
import signal
import socket
import sys

from ....wordlists.builtin import lengths_in
from ...library import BuiltIn
from ..protocol import PLAYER
from .coach import advise
from .main import play


def main() -> None:
    """Fork for each request that arrives on stdin, until the gateway goes away."""
    requests = socket.socket(fileno=os.dup(0))
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # The kernel reaps the players.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the gateway's to handle.
    library = BuiltIn()
    for language in library.languages():
        for length in lengths_in(language):
            library.words(language, length)
    gc.freeze()  # The collector would otherwise touch, and so copy, every shared page.
    while True:
        role, descriptors, _, _ = socket.recv_fds(requests, 1, 2)
        if not role:
            break
        try:
            if len(descriptors) == (2 if role == PLAYER else 1):
                os.write(descriptors[0], role)  # the receipt
                if os.fork() == 0:
                    requests.close()
                    os._exit(_become(role, descriptors, library))
        except ConnectionError:
            pass  # It is no longer wanted.
        except OSError as error:
            print(f"Could not start a process: {error}.", file=sys.stderr)
        for descriptor in descriptors:
            os.close(descriptor)
    requests.close()
    try:
        os.wait()  # With SIGCHLD ignored, this waits for all of them and then fails.
    except ChildProcessError:
        pass


def _become(role: bytes, descriptors: list[int], library: BuiltIn) -> int:
    if role == PLAYER:
        return play(descriptors[0], descriptors[1], library)
    return advise(descriptors[0], library)
