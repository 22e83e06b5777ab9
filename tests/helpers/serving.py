"""A real `wordglass serve`, and a client that reads its frames through a terminal emulator."""

import contextlib
import json

import pyte
from support import WORDGLASS, board, environment, hooked
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from harness.processes import children, eventually
from harness.server import Listener

HELLO = {"type": "hello", "protocol": 2, "cols": 80, "rows": 24}


def padded(message, size):
    text = json.dumps(message)
    return text + " " * (size - len(text))


def with_limits(**values):
    """Return the command, with other limits in the server and in its fork server."""
    setting = f"from wordglass.hosts.server import limits; vars(limits).update({values}); "
    return in_the_fork_server(setting, setting)


def in_the_fork_server(statements, in_the_server=""):
    """Return the command, with statements run in the fork server before it begins."""
    launch = (
        f"spawner.LAUNCH.removesuffix('main()') + {chr(10) + statements + chr(10)!r} + 'main()'"
    )
    spawner = "from wordglass.hosts.server.gateway import spawner"
    return hooked(f"{in_the_server}\n{spawner}\nspawner.LAUNCH = {launch}")


class Server(Listener):
    def __init__(self, *arguments, port=0, command=WORDGLASS, **env):
        super().__init__([*command, "serve", "--port", port, *arguments], port, environment(**env))

    @property
    def players(self):
        return [pid for fork_server in children(self.process.pid) for pid in children(fork_server)]

    def dial(self, seat="", forwarded_for=None, **options):
        url = f"ws://127.0.0.1:{self.port}/ws" + (seat and f"?seat={seat}")
        headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
        options |= {"additional_headers": headers, "close_timeout": 1, "legacy": True}
        return connect(url, proxy=None, **options)

    def join(self, seat="", forwarded_for=None, **hello):
        return Client(self.dial(seat, forwarded_for), hello)


class Client:
    def __init__(self, socket, hello=None):
        self.socket = socket
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.messages = []
        if hello is not None:
            socket.send(json.dumps(HELLO | hello))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def board(self):
        return board(self.screen)

    def said(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    def type(self, keys):
        self.socket.send(keys.encode())
        return self

    def receive(self, seconds):
        with contextlib.suppress(TimeoutError):
            frame = self.socket.recv(seconds)
            if isinstance(frame, bytes):
                self.stream.feed(frame)
            else:
                self.messages.append(json.loads(frame))

    def wait(self, condition):
        holds = condition if callable(condition) else lambda: condition in self.text
        eventually(holds, self.receive, lambda: f"never saw {condition!r} on\n{self.text}")
        return self

    def close_code(self):
        try:
            self.wait(lambda: False)
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code
