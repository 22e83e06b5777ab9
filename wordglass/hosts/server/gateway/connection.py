"""A visitor's WebSocket, and how it ends."""

import asyncio
import contextlib
import json
from typing import Any

from websockets.asyncio.server import Server, ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.protocol import State
from websockets.server import ServerProtocol

from .. import limits
from ..protocol import HELLO_ADVICE

CLOSE_SECONDS = 2


class Ended(Exception):
    """The visit is over. The `reason` is logged, and any `error` is first sent as a message."""

    def __init__(self, code: int, reason: str, error: str = "") -> None:
        self.code = code
        self.reason = reason
        self.error = error


class SizeLimit(ServerProtocol):
    """Refuses a hello that is too large as it would any other bad hello, and without reading it.

    After the usual code for a large frame, a page of an earlier release would reconnect for ever.
    After this one it stops, and tells the player to reload.
    """

    awaits_hello = True

    def fail(self, code: int, reason: str = "") -> None:
        """Close the connection over a fault in what it has received."""
        if code == CloseCode.MESSAGE_TOO_BIG and self.awaits_hello and self.state is State.OPEN:
            self.send_text(_error(f"The hello is too large. {HELLO_ADVICE}").encode())
            code, reason = CloseCode.POLICY_VIOLATION, "the hello is too large"
        super().fail(code, reason)


class Connection(ServerConnection):
    """A connection that takes no large message, and notices when its peer has gone silent."""

    def __init__(self, default: ServerProtocol, server: Server, **options: Any) -> None:
        self.size_limit = SizeLimit(max_size=limits.FRAME_BYTES, logger=default.logger)
        super().__init__(self.size_limit, server, **options)
        self._received = 0  # bytes

    def data_received(self, data: bytes) -> None:
        """Count the bytes, and pass them on."""
        self._received += len(data)
        super().data_received(data)

    async def watch(self) -> None:
        """Raise Ended once the peer has fallen silent.

        Any byte is a sign of life, since a pong may be stuck behind a long answer to a lookup.
        """
        while True:
            before = self._received
            await asyncio.sleep(2 * limits.PING_SECONDS)
            if self._received == before and self.transport.is_reading():
                raise Ended(CloseCode.INTERNAL_ERROR, "no answer to a ping")

    async def end(self, ended: Ended) -> None:
        """Close politely if the peer is listening, and regardless if it is not."""
        try:
            async with asyncio.timeout(CLOSE_SECONDS):
                if ended.error:
                    with contextlib.suppress(ConnectionClosed):
                        await self.send(_error(ended.error))
                await self.close(ended.code, ended.reason)
        except TimeoutError:
            self.transport.abort()


def _error(message: str) -> str:
    return json.dumps({"type": "error", "message": message})
