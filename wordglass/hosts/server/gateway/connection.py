"""A visitor's connection, and how it ends."""

import asyncio
import copy
import math

from websockets.asyncio.server import ServerConnection
from websockets.frames import CloseCode, Frame
from websockets.protocol import Event

from .. import limits

# Close codes of our own. After either, the page waits for a key before it reconnects.
IDLE, TAKEN_OVER = 4000, 4001
FULL = "the server is full"
CLOSE_SECONDS = 2


class Ended(Exception):
    """The visit is over, for a reason that the page and the log can both be told."""

    def __init__(self, code: int, reason: str) -> None:
        self.code = code
        self.reason = reason


class Peer(ServerConnection):
    """A connection that counts what it receives, and can stop at a count."""

    received = 0
    _last: float = math.inf  # the count after which what comes is dropped
    _stop: tuple[int, asyncio.Future[None]] | None = None

    def data_received(self, data: bytes) -> None:
        """Count the bytes, and pass them on."""
        self.received += len(data)
        if self.received <= self._last:
            super().data_received(data)
        if self._stop and self.received > self._stop[0] and not self._stop[1].done():
            self.transport.pause_reading()
            self._stop[1].set_result(None)

    def process_event(self, event: Event) -> None:
        """Empty the parser's own frame, which it keeps until the next. A hello may be megabytes."""
        if isinstance(event, Frame) and len(event.data) > limits.FRAME_BYTES:
            parsed, event = event, copy.copy(event)
            parsed.data = b""
        super().process_event(event)

    def stop_after(self, count: int) -> asyncio.Future[None]:
        """Return a future that is done when so many bytes have come, and reading has stopped."""
        self._stop = (count, self.loop.create_future())
        return self._stop[1]

    def read_on(self) -> None:
        """Undo `stop_after`."""
        stop, self._stop = self._stop, None
        if stop and stop[1].done() and not self.recv_messages.paused:  # That resumes by itself.
            self.transport.resume_reading()

    async def watch(self) -> None:
        """Raise Ended once it has fallen silent. Any byte will do: a pong may be behind others."""
        while True:
            before = self.received
            await asyncio.sleep(2 * limits.PING_SECONDS)
            if self.received == before and self.transport.is_reading():
                raise Ended(CloseCode.INTERNAL_ERROR, "no answer to a ping")

    async def end(self, ended: Ended) -> None:
        """Close politely if the peer is listening, and regardless if it is not."""
        self._last = self.received + limits.FRAME_BYTES  # A long hello may be on its way.
        try:
            async with asyncio.timeout(CLOSE_SECONDS):
                await self.close(ended.code, ended.reason)
        except TimeoutError:
            self.transport.abort()


class Allowance:
    """Bytes that come free up to a burst, and after it at a rate."""

    def __init__(self, burst: int, per_second: int) -> None:
        self._burst_seconds = burst / per_second
        self._per_second = per_second
        self._paid_until = float("-inf")

    async def spend(self, count: int) -> None:
        """Wait until so many bytes are allowed."""
        now = asyncio.get_running_loop().time()
        self._paid_until = max(self._paid_until, now - self._burst_seconds)
        self._paid_until += count / self._per_second
        if self._paid_until > now:
            await asyncio.sleep(self._paid_until - now)
