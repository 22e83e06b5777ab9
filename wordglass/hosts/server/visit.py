"""One connection: a hello, then bytes carried between a WebSocket and a player's PTY.

Neither direction queues. Each waits for its own peer, so a slow one delays nobody else.
"""

import asyncio
import contextlib
import json
import os
import socket
import termios
import tty
from collections.abc import Callable

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from . import limits
from .framing import Splitter, framed
from .hello import Malformed, greeting_of, message_of, size_in, texts_in
from .spawner import Spawner

IDLE = 4000  # a close code of our own: the page waits for a key before it reconnects


class Ended(Exception):
    """The visit is over, for a reason that the page and the log can both be told."""

    def __init__(self, code: int, reason: str) -> None:
        self.code = code
        self.reason = reason


class Peer(ServerConnection):
    """A connection that counts what it has received."""

    received = 0

    def data_received(self, data: bytes) -> None:
        """Count the bytes, and pass them on."""
        self.received += len(data)
        super().data_received(data)


class Visit:
    """Call `run` once."""

    def __init__(self, peer: Peer, spawner: Spawner, chosen: limits.Limits) -> None:
        self.peer = peer
        self.spawner = spawner
        self.limits = chosen
        self.loop = asyncio.get_running_loop()
        self.terminal = -1
        self.last_key = self.loop.time()
        self.farewell = Ended(CloseCode.INTERNAL_ERROR, "the game ended unexpectedly")

    async def run(self) -> Ended:
        """Carry the game to its end, and return why it ended."""
        tasks: list[asyncio.Task[None]] = []
        try:
            await self._begin()
            tasks = [
                self.loop.create_task(it) for it in (self._output(), self._input(), self._idle())
            ]
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
            return self.farewell
        except Ended as ended:
            return ended
        except Malformed as error:
            return Ended(CloseCode.POLICY_VIOLATION, str(error))
        except ConnectionClosed as closed:
            frame = closed.sent if closed.sent and not closed.rcvd_then_sent else closed.rcvd
            return Ended(frame.code if frame else CloseCode.ABNORMAL_CLOSURE, "closed")
        except OSError:
            return Ended(CloseCode.TRY_AGAIN_LATER, "the server is out of resources")
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            if self.terminal >= 0:
                os.close(self.terminal)  # The player gets SIGHUP.

    async def _begin(self) -> None:
        hello = message_of(await self._first_frame(), "hello")
        self.peer.protocol.max_message_size = limits.FRAME_BYTES
        size, greeting = size_in(hello), greeting_of(hello)
        del hello
        self.terminal, far_end = os.openpty()
        try:
            ours, theirs = socket.socketpair()
            with ours, theirs:
                tty.setraw(far_end)  # Not even the first byte may echo or raise a signal.
                termios.tcsetwinsize(self.terminal, size)
                os.set_blocking(self.terminal, False)
                ours.setblocking(False)
                await self.spawner.start_player(far_end, theirs.fileno())
                theirs.close()
                with contextlib.suppress(ConnectionError):  # It says on the terminal why it left.
                    await self.loop.sock_sendall(ours, greeting)
        finally:
            os.close(far_end)

    async def _first_frame(self) -> str | bytes:
        """Wait for it, and go on waiting while a long history is arriving over a slow link."""
        for _ in range(limits.HELLO_EXTENSIONS):
            before = self.peer.received
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self.limits.hello_seconds):
                    return await self.peer.recv()
            if self.peer.received - before < limits.HELLO_PROGRESS_BYTES:
                break
        raise Ended(CloseCode.POLICY_VIOLATION, "no hello in time")

    async def _output(self) -> None:
        """Send terminal bytes as binary frames, and messages as text frames."""
        splitter = Splitter()
        while data := await self._read():
            for piece in splitter.feed(data):
                await (self._pass_on(piece) if isinstance(piece, str) else self.peer.send(piece))

    async def _pass_on(self, message: str) -> None:
        kind = json.loads(message)["type"]
        if kind == "bye":
            self.farewell = Ended(CloseCode.NORMAL_CLOSURE, "quit")
            return
        if kind == "error":
            self.farewell = Ended(CloseCode.POLICY_VIOLATION, "the records were refused")
        await self.peer.send(message)

    async def _input(self) -> None:
        rate = limits.INPUT_BYTES_PER_SECOND
        paid_until = 0.0  # Input is free until this falls a full frame's worth behind the clock.
        while True:
            frame = await self.peer.recv()
            if len(frame) > limits.FRAME_BYTES:  # It came on the heels of the hello.
                raise Ended(CloseCode.MESSAGE_TOO_BIG, "a frame was too large")
            now = self.loop.time()
            paid_until = max(paid_until, now - limits.FRAME_BYTES / rate)
            paid_until += max(len(frame), limits.FRAME_COST) / rate
            if paid_until > now:
                await asyncio.sleep(paid_until - now)
            if isinstance(frame, bytes):
                self.last_key = now
                await self._write(frame.replace(b"\0", b""))  # It is no key, and begins a message.
            elif (message := message_of(frame, "resize", "stored"))["type"] == "resize":
                termios.tcsetwinsize(self.terminal, size_in(message))
            else:
                await self._write(framed("stored", storage=texts_in(message)))

    async def _idle(self) -> None:
        while (left := self.last_key + self.limits.idle_seconds - self.loop.time()) > 0:
            await asyncio.sleep(left)
        raise Ended(IDLE, "idle")

    async def _read(self) -> bytes:
        """Return the player's next output, or b"" once it has exited."""
        while True:
            await self._ready(self.loop.add_reader, self.loop.remove_reader)
            try:
                return os.read(self.terminal, 16384)
            except BlockingIOError:
                continue
            except OSError:
                return b""

    async def _write(self, data: bytes) -> None:
        while data:
            try:
                data = data[os.write(self.terminal, data) :]
            except BlockingIOError:
                await self._ready(self.loop.add_writer, self.loop.remove_writer)
            except OSError:
                return  # It has exited, and `_output` is about to find that out.

    async def _ready(self, watch: Callable[..., None], unwatch: Callable[[int], bool]) -> None:
        ready = asyncio.Event()
        watch(self.terminal, ready.set)
        try:
            await ready.wait()
        finally:
            unwatch(self.terminal)
