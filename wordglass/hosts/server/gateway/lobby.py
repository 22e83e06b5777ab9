"""From a new connection to its hello, read. A long one waits its turn, and is parsed elsewhere."""

import asyncio
import contextlib
import json
from collections.abc import AsyncIterator
from typing import Any

from websockets.frames import CloseCode

from .. import limits
from ..player import jobs
from ..protocol import Greeting, Malformed, greeting_of
from .connection import Ended, Peer
from .queue import Line
from .spawner import Spawner

Frame = str | bytes


class Doorway:
    """Shared by all visitors. It bounds the memory and the time that their hellos take."""

    def __init__(self, spawner: Spawner, hello_seconds: float) -> None:
        self._spawner = spawner
        self._seconds = hello_seconds
        self._lobby: list[asyncio.Future[None]] = []  # Setting one turns its visitor away.
        self._arriving = Line(limits.ARRIVING, limits.WAITING)
        self._loading = Line(1, limits.ARRIVING)

    @contextlib.asynccontextmanager
    async def greeting(self, peer: Peer, address: str) -> AsyncIterator[Greeting]:
        """Wait for a hello. If it is long, no other long one is loaded until the block ends."""
        try:
            frame = await self._short_frame(peer)
            if frame is not None and len(frame) <= limits.FRAME_BYTES:
                peer.read_on()
                yield greeting_of(frame)
                return
            async with self._arriving.turn(address):
                peer.read_on()
                frame = frame or await self._frame(peer)
                async with self._loading.turn(address):
                    yield await self._read(frame)
        finally:
            peer.read_on()

    async def _short_frame(self, peer: Peer) -> Frame | None:
        """Return the first frame, or None if reading has stopped because it is long."""
        is_long, crowded_out = peer.stop_after(limits.FRAME_BYTES), peer.loop.create_future()
        self._lobby.append(crowded_out)
        if len(self._lobby) > limits.LOBBY:
            self._lobby.pop(0).set_result(None)  # A page says hello at once, so the oldest is none.
        try:
            frame = await self._frame(peer, is_long, crowded_out)
        finally:
            if not crowded_out.done():
                self._lobby.remove(crowded_out)
        if frame is None and not is_long.done():
            raise Ended(CloseCode.TRY_AGAIN_LATER, "no hello, and others were waiting")
        return frame

    async def _frame(self, peer: Peer, *others: asyncio.Future[Any]) -> Frame | None:
        """Return the first frame, or None once another is done. Wait as long as it keeps coming."""
        frame = asyncio.ensure_future(peer.recv())
        try:
            for _ in range(limits.HELLO_EXTENSIONS):
                before = peer.received
                done = await self._period([frame, *others])
                if done or peer.received - before < limits.HELLO_PROGRESS_BYTES:
                    break
        finally:
            was_waiting = frame.cancel()  # What has come of it is kept for the next call.
        if not was_waiting:
            peer.protocol.max_message_size = limits.FRAME_BYTES
            return frame.result()
        await asyncio.wait([frame])
        if not done:
            raise Ended(CloseCode.POLICY_VIOLATION, "no hello in time")
        return None

    async def _period(self, ways: list[asyncio.Future[Any]]) -> set[asyncio.Future[Any]]:
        return (await asyncio.wait(ways, timeout=self._seconds, return_when="FIRST_COMPLETED"))[0]

    async def _read(self, frame: Frame | None) -> Greeting:
        given = frame.encode() if isinstance(frame, str) else b""
        reply = await self._spawner.run(jobs.HELLO, given)
        end = reply.find(b"\n")
        outcome = json.loads(reply[:end]) if end > 0 else "the hello could not be read"
        if isinstance(outcome, str):
            raise Malformed(outcome)
        return (outcome[0], outcome[1]), memoryview(reply)[end + 1 :]
