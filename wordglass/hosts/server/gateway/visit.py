"""One connection: a hello, then bytes carried between a WebSocket and a player's PTY.

Neither direction queues. Each waits for its own peer, so a slow one delays nobody else.
"""

import asyncio
import contextlib
import json
import os
from dataclasses import dataclass

from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from ....core.types import Data
from .. import limits
from ..framing import Splitter, framed, framed_text
from ..player import jobs
from ..protocol import Greeting, Malformed, message_of, size_in, texts_in
from .admission import Places
from .coaches import Coaches
from .connection import FULL, IDLE, TAKEN_OVER, Allowance, Ended, Peer
from .lobby import Doorway
from .pty import Pty
from .queue import Crowded
from .spawner import Spawner


@dataclass(frozen=True)
class House:
    """What all visits share."""

    spawner: Spawner
    doorway: Doorway
    places: Places
    coaches: Coaches
    idle_seconds: float


class Visit:
    """Call `run` once. The `address` is what takes turns, and the `seat` is the page's own."""

    def __init__(self, peer: Peer, house: House, address: str, seat: str) -> None:
        self.peer = peer
        self.house = house
        self.address = address
        self.seat = seat
        self.loop = asyncio.get_running_loop()
        self._leaving = contextlib.AsyncExitStack()
        self._evicted: asyncio.Future[None] = self.loop.create_future()
        self._coaching: asyncio.Task[None] | None = None
        self._is_looking_up = False

    async def run(self) -> Ended:
        """Carry the game to its end, and return why it ended."""
        may_return = True
        try:
            async with self._leaving:
                await self._begin()
                await self._carry()
        except Ended as ended:
            may_return = ended.code not in (CloseCode.NORMAL_CLOSURE, IDLE)
            return ended
        except Malformed as error:
            return Ended(CloseCode.POLICY_VIOLATION, str(error))
        except ConnectionClosed as closed:
            frame = closed.sent if closed.sent and not closed.rcvd_then_sent else closed.rcvd
            return Ended(frame.code if frame else CloseCode.ABNORMAL_CLOSURE, "closed")
        except Crowded:
            return Ended(CloseCode.TRY_AGAIN_LATER, "too many long hellos are waiting")
        except OSError:
            return Ended(CloseCode.TRY_AGAIN_LATER, "the server is out of resources")
        finally:
            self.house.places.leave(self._evict, self.address, may_return)
        return Ended(CloseCode.INTERNAL_ERROR, "the game ended unexpectedly")

    async def _begin(self) -> None:
        if not self.house.places.has_room(self.seat):
            raise Ended(CloseCode.TRY_AGAIN_LATER, FULL)
        async with self.house.doorway.greeting(self.peer, self.address) as greeting:
            if not self.house.places.take(self.seat, self._evict):
                raise Ended(CloseCode.TRY_AGAIN_LATER, FULL)
            await self._start_player(greeting)

    async def _start_player(self, greeting: Greeting) -> None:
        size, lines = greeting
        self.pty = Pty(size)
        self._leaving.callback(self.pty.close)
        try:
            player = await self.house.spawner.start(jobs.PLAYER, self.pty.far_end)
        finally:
            os.close(self.pty.far_end)
        with player, contextlib.suppress(ConnectionError):  # It says on the terminal why it left.
            await self.loop.sock_sendall(player, lines)

    def _evict(self) -> None:
        self._evicted.set_result(None)

    async def _carry(self) -> None:
        self._last_key = self.loop.time()
        ways = (self._output(), self._input(), self._idle(), self.peer.watch())
        tasks = [self.loop.create_task(it) for it in ways]
        try:
            done, _ = await asyncio.wait([*tasks, self._evicted], return_when="FIRST_COMPLETED")
            if self._evicted.done():
                raise Ended(TAKEN_OVER, "its place went to a newer connection")
            done.pop().result()
        finally:
            tasks += [self._coaching] if self._coaching else []
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _output(self) -> None:
        """Send terminal bytes as binary frames, and messages as text frames."""
        splitter = Splitter()
        while data := await self.pty.read():
            for piece in splitter.feed(data):
                await (self._pass_on(piece) if isinstance(piece, str) else self.peer.send(piece))

    async def _pass_on(self, text: str) -> None:
        message = json.loads(text)
        if message["type"] == "bye":
            raise Ended(CloseCode.NORMAL_CLOSURE, "quit")
        if message["type"] == "ask":
            self._ask(message)
            return
        self._is_looking_up |= message["type"] == "lookup"
        await self.peer.send(text)
        if message["type"] == "error":
            raise Ended(CloseCode.POLICY_VIOLATION, "the records were refused")

    def _ask(self, message: Data) -> None:
        """Put a player's question to a coach, in place of any other. It may be none."""

        def tell(kind: str, **fields: object) -> None:
            self.pty.write(framed(kind, number=message["number"], **fields))

        async def ask() -> None:
            reply = await self.house.coaches.answer(
                message["request"], self.address, lambda ahead: tell("waiting", ahead=ahead)
            )
            tell("advice", reply=reply)

        if self._coaching:
            self._coaching.cancel()
        self._coaching = self.loop.create_task(ask()) if message["request"] else None

    async def _input(self) -> None:
        typing = Allowance(limits.FRAME_BYTES, limits.INPUT_BYTES_PER_SECOND)
        finding = Allowance(limits.FOUND_BURST, limits.FOUND_BYTES_PER_SECOND)
        while True:
            frame = await self.peer.recv()
            if len(frame) > limits.FRAME_BYTES:  # It came on the heels of the hello.
                raise Ended(CloseCode.MESSAGE_TOO_BIG, "a frame was too large")
            if self._is_looking_up and isinstance(frame, str) and frame.startswith("["):
                self._is_looking_up = frame != "[]"
                await finding.spend(max(len(frame), limits.FOUND_COST))
                self.pty.write(framed_text(frame))  # Games are for the player's process to parse.
            else:
                await typing.spend(max(len(frame), limits.FRAME_COST))
                self._take(frame)
            await self.pty.drain()

    def _take(self, frame: str | bytes) -> None:
        if isinstance(frame, bytes):
            self._last_key = self.loop.time()
            self.pty.write(frame.replace(b"\0", b""))  # It is no key, and begins a message.
        elif (message := message_of(frame, "resize", "stored"))["type"] == "resize":
            self.pty.resize(size_in(message))
        else:
            self.pty.write(framed("stored", storage=texts_in(message)))

    async def _idle(self) -> None:
        while (left := self._last_key + self.house.idle_seconds - self.loop.time()) > 0:
            await asyncio.sleep(left)
        raise Ended(IDLE, "idle")
