"""A running server, and visitors to it over loopback."""

import asyncio
import contextlib
import os
import random
import time
from dataclasses import dataclass

from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from harness.processes import PATIENCE, family, figure
from harness.server import Listener, free_port

NO_HISTORY = '"records": []'


class Service(Listener):
    """A running server, on a free port that replaces PORT in its command, and how to talk to it."""

    def __init__(self, command: list[str], env: dict[str, str]) -> None:
        port = free_port()
        super().__init__([port if it == "PORT" else it for it in command], port, env)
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
        return sum(len(os.listdir(f"/proc/{it}/fd")) for it in self.processes())

    async def join(self, history: str = NO_HISTORY, code: str = "") -> "Player":
        """Connect, and wait for the first frame of a practice game, or of a challenge."""
        url, protocols = f"ws://127.0.0.1:{self.port}/ws", [Subprotocol("tty")] * self.is_ttyd
        peer = await connect(url, subprotocols=protocols or None, compression=None, proxy=None)
        hello = f'"type": "hello", "cols": 80, "resume": "practice", "code": "{code}", {history}'
        hello += ', "draft": {}'  # As for the page, each key is then answered with a state too.
        await peer.send('{"rows": 24, ' + ('"columns": 80' if self.is_ttyd else hello) + "}")
        player = Player(peer, b"0" * self.is_ttyd)
        await player.read_until(b"quit")
        return player


@dataclass
class Player:
    """A client."""

    peer: ClientConnection
    prefix: bytes  # ttyd begins each frame with its type

    async def read_until(self, text: bytes) -> None:
        """Read terminal output until the text has appeared."""
        seen = b""
        async with asyncio.timeout(PATIENCE):
            while text not in seen:
                frame = await self.peer.recv()
                if isinstance(frame, str) and frame.startswith('{"type": "lookup"'):
                    await self.peer.send("[]")  # No game of its history is unfinished.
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
