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
from ..protocol import (
    HELLO_ADVICE,
    IDLE,
    PLAYER,
    TAKEN_OVER,
    Malformed,
    Outdated,
    hello_of,
    message_of,
    size_in,
    texts_in,
)
from .admission import Admission
from .coaches import Coaches
from .connection import Connection, Ended
from .lobby import Lobby
from .pty import Pty
from .rate_limit import RateLimit
from .spawner import Spawner


@dataclass(frozen=True)
class Services:
    """What all visits share."""

    spawner: Spawner
    lobby: Lobby
    admission: Admission
    coaches: Coaches
    idle_seconds: float


class Visit:
    """Call `run` once. The `address` queues for the coach, and the `seat` is the page's own."""

    def __init__(self, connection: Connection, services: Services, address: str, seat: str) -> None:
        self.connection = connection
        self.services = services
        self.address = address
        self.seat = seat
        self.loop = asyncio.get_running_loop()
        self._cleanup = contextlib.AsyncExitStack()
        self._evicted: asyncio.Future[None] = self.loop.create_future()
        self._coaching: asyncio.Task[None] | None = None
        self._is_looking_up = False

    async def run(self) -> Ended:
        """Carry the game to its end, and return why it ended."""
        may_return = True
        try:
            async with self._cleanup:
                await self._begin()
                await self._carry()
        except Ended as ended:
            may_return = ended.code not in (CloseCode.NORMAL_CLOSURE, IDLE)
            return ended
        except Outdated as error:
            advice = f"This server has been updated. {HELLO_ADVICE}"
            return Ended(CloseCode.POLICY_VIOLATION, str(error), advice)
        except Malformed as error:
            return Ended(CloseCode.POLICY_VIOLATION, str(error))
        except ConnectionClosed as closed:
            frame = closed.sent if closed.sent and not closed.rcvd_then_sent else closed.rcvd
            return Ended(frame.code if frame else CloseCode.ABNORMAL_CLOSURE, "closed")
        except OSError:
            return Ended(CloseCode.TRY_AGAIN_LATER, "the server is out of resources")
        finally:
            self.services.admission.leave(self._evict, self.address, may_return)
        return Ended(CloseCode.INTERNAL_ERROR, "the game ended unexpectedly")

    async def _begin(self) -> None:
        admission = self.services.admission
        if admission.has_room(self.seat):  # If not, say so without waiting for a hello.
            hello = hello_of(await self.services.lobby.first_frame(self.connection))
            self.connection.size_limit.awaits_hello = False
            if admission.admit(self.seat, self._evict):
                await self._start_player(hello)
                return
        raise Ended(CloseCode.TRY_AGAIN_LATER, "the server is full", "The server is full.")

    async def _start_player(self, hello: Data) -> None:
        self.pty = Pty(hello["size"])
        self._cleanup.callback(self.pty.close)
        try:
            player = await self.services.spawner.start(PLAYER, self.pty.far_end)
        finally:
            os.close(self.pty.far_end)
        with player, contextlib.suppress(ConnectionError):  # `_output` will find that it ended.
            await self.loop.sock_sendall(player, json.dumps(hello).encode())

    def _evict(self) -> None:
        self._evicted.set_result(None)

    async def _carry(self) -> None:
        self._last_key = self.loop.time()
        duties = (self._output(), self._input(), self._idle(), self.connection.watch())
        tasks = [self.loop.create_task(duty) for duty in duties]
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
                if isinstance(piece, str):
                    await self._pass_on(piece)
                else:
                    await self.connection.send(piece)

    async def _pass_on(self, text: str) -> None:
        message = json.loads(text)
        if message["type"] == "bye":
            raise Ended(CloseCode.NORMAL_CLOSURE, "quit")
        if message["type"] == "ask":
            self._ask(message)
            return
        self._is_looking_up |= message["type"] == "lookup"
        await self.connection.send(text)
        if message["type"] == "error":
            raise Ended(CloseCode.POLICY_VIOLATION, "a lookup was answered wrongly")

    def _ask(self, message: Data) -> None:
        """Pass a player's request to a coach in place of any other. None only withdraws that."""

        def tell(kind: str, **fields: object) -> None:
            self.pty.write(framed(kind, number=message["number"], **fields))

        async def ask() -> None:
            reply = await self.services.coaches.answer(
                message["request"], self.address, lambda ahead: tell("waiting", ahead=ahead)
            )
            tell("advice", reply=reply)

        if self._coaching:
            self._coaching.cancel()
        self._coaching = self.loop.create_task(ask()) if message["request"] else None

    async def _input(self) -> None:
        typing = RateLimit(limits.FRAME_BYTES, limits.INPUT_BYTES_PER_SECOND)
        lookups = RateLimit(limits.LOOKUP_BURST, limits.LOOKUP_BYTES_PER_SECOND)
        while True:
            frame = await self.connection.recv()
            if self._is_looking_up and isinstance(frame, str) and frame.startswith("["):
                self._is_looking_up = frame != "[]"
                await lookups.spend(max(len(frame), limits.LOOKUP_FRAME_COST))
                self.pty.write(framed_text(frame))  # Games are for the player's process to parse.
            else:
                await typing.spend(max(len(frame), limits.FRAME_COST))
                self._take(frame)
            await self.pty.drain()

    def _take(self, frame: str | bytes) -> None:
        if isinstance(frame, bytes):
            self._last_key = self.loop.time()
            self.pty.write(frame.replace(b"\0", b""))  # A NUL would begin a message.
        elif (message := message_of(frame, "resize", "stored"))["type"] == "resize":
            self.pty.resize(size_in(message))
        else:
            self.pty.write(framed("stored", storage=texts_in(message)))

    async def _idle(self) -> None:
        while (left := self._last_key + self.services.idle_seconds - self.loop.time()) > 0:
            await asyncio.sleep(left)
        raise Ended(IDLE, "idle")
