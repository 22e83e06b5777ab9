"""A real `wordglass serve`, and a client that reads its frames through a terminal emulator."""

import json
import subprocess
import tempfile
import time
from pathlib import Path

import pyte
from support import PATIENCE, WORDGLASS, board, environment
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


def eventually(holds):
    deadline = time.monotonic() + PATIENCE
    while not (result := holds()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def children(pid):
    try:
        return [int(it) for it in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
    except OSError:
        return []


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class Server:
    def __init__(self, *arguments, port=0, wrapper=(), **env):
        self.log_file = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*wrapper, *WORDGLASS, "serve", "--port", str(port), *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=self.log_file,
            env=environment(**env),
            text=True,
        )
        self.url = self.process.stdout.readline().split()[-1]
        self.port = int(self.url.rpartition(":")[2].strip("/"))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        log = self.log
        self.log_file.close()
        assert "Traceback" not in log, log

    @property
    def log(self):
        self.log_file.seek(0)
        return self.log_file.read()

    @property
    def players(self):
        return [pid for warm in children(self.process.pid) for pid in children(warm)]

    def dial(self, **options):
        return connect(
            f"ws://127.0.0.1:{self.port}/ws", proxy=None, close_timeout=1, legacy=True, **options
        )

    def join(self, **hello):
        return Client(self.dial(), hello)


class Client:
    def __init__(self, socket, hello=None):
        self.socket = socket
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.messages = []
        if hello is not None:
            socket.send(json.dumps({"type": "hello", "cols": 80, "rows": 24, **hello}))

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

    def receive(self):
        frame = self.socket.recv(PATIENCE)
        self.stream.feed(frame) if isinstance(frame, bytes) else self.messages.append(
            json.loads(frame)
        )

    def wait(self, condition):
        holds = condition if callable(condition) else lambda: condition in self.text
        while not holds():
            self.receive()
        return self

    def close_code(self):
        try:
            self.wait(lambda: False)
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code
