"""A running server, and visitors to it over loopback."""

import asyncio
import contextlib
import json
import os
import random
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from harness import lookups
from harness.processes import PATIENCE, family, figure
from harness.server import Listener, free_port
from wordglass.hosts.server.protocol import VERSION

# With a draft, each key is answered with a state too, as it is for the page.
HELLO = {"type": "hello", "protocol": VERSION, "cols": 80, "rows": 24, "draft": {}}


class Service(Listener):
    """A running server, on a free port that replaces PORT in its command, and how to talk to it."""

    def __init__(self, command: list[str], env: dict[str, str]) -> None:
        port = free_port()
        super().__init__([port if word == "PORT" else word for word in command], port, env)
        self.is_ttyd = "serve" not in command

    def processes(self) -> list[int]:
        """Return it and all its descendants."""
        return family(self.process.pid)

    def pss(self) -> float:
        """Return the megabytes that they use, with each shared page divided among its users."""
        kilobytes = 0
        for pid in self.processes():
            with contextlib.suppress(OSError, IndexError):  # It has just ended.
                kilobytes += figure(pid, "smaps_rollup", "Pss")
        return kilobytes * 1024 / 1e6

    def descriptors(self) -> int:
        """Return how many descriptors they hold."""
        return sum(len(os.listdir(f"/proc/{pid}/fd")) for pid in self.processes())

    async def join(self, **hello: Any) -> "Player":
        """Connect, and wait for the first frame."""
        if not self.is_ttyd:
            return await join(self.port, {}, **hello)
        peer = await _connect(self.port, [Subprotocol("tty")])
        await peer.send(json.dumps({"rows": 24, "columns": 80}))
        player = Player(peer, b"0", {})
        await player.read_until(b"quit")
        return player


async def join(port: int, held_back: Mapping[str, str], **hello: object) -> "Player":
    """Open a practice game on our server, or the hello's `code`, and wait for its first frame."""
    peer = await _connect(port)
    await peer.send(json.dumps({**HELLO, "resume": "practice", **hello}))
    player = Player(peer, b"", held_back)
    await player.read_until(b"quit")
    return player


async def _connect(port: int, subprotocols: list[Subprotocol] | None = None) -> ClientConnection:
    url = f"ws://127.0.0.1:{port}/ws"
    return await connect(url, subprotocols=subprotocols, compression=None, proxy=None)


@dataclass
class Player:
    """A client."""

    peer: ClientConnection
    prefix: bytes  # ttyd begins each frame with its type
    held_back: Mapping[str, str]  # the games from which it answers lookups

    async def read_until(self, text: bytes) -> None:
        """Read terminal output until the text has appeared."""
        seen = b""
        async with asyncio.timeout(PATIENCE):
            while text not in seen:
                frame = await self.peer.recv()
                if isinstance(frame, str) and frame.startswith('{"type": "lookup"'):
                    for entries in lookups.answer(self.held_back, json.loads(frame)):
                        await self.peer.send(entries)
                seen += frame[len(self.prefix) :] if isinstance(frame, bytes) else b""

    async def press(self, keys: bytes, echo: bytes) -> float:
        """Type, and return the milliseconds until the echo."""
        began = time.perf_counter()
        await self.peer.send(self.prefix + keys)
        await self.read_until(echo)
        return (time.perf_counter() - began) * 1000

    async def type_for(self, seconds: float, pace: float) -> list[float]:
        """Type and erase a letter by turns. A lost key is a TimeoutError."""
        began, delays = time.perf_counter() + random.random() * pace, []
        for number in range(int(seconds / pace)):
            await asyncio.sleep(began + number * pace - time.perf_counter())
            delays.append(
                await self.press(*((b"\x7f", b"\x1b[0m") if number % 2 else (b"z", b"Z")))
            )
        return delays
