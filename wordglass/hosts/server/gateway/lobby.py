"""Connections that have yet to say hello. They take no player's place."""

import asyncio

from websockets.frames import CloseCode

from .. import limits
from .connection import Connection, Ended


class Lobby:
    """Bounds how many connections may be silent, and for how long."""

    def __init__(self, hello_seconds: float) -> None:
        self._seconds = hello_seconds
        self._waiting: list[asyncio.Task[str | bytes]] = []  # the oldest first

    async def first_frame(self, connection: Connection) -> str | bytes:
        """Wait for a connection's first frame, or raise Ended."""
        receiving = asyncio.create_task(connection.recv())
        self._waiting.append(receiving)
        if len(self._waiting) > limits.LOBBY:
            # Close the oldest silent connection: a real page sends its hello at once.
            self._waiting.pop(0).cancel()
        await asyncio.wait([receiving], timeout=self._seconds)
        if receiving in self._waiting:
            self._waiting.remove(receiving)
        if receiving.cancelled():
            raise Ended(CloseCode.TRY_AGAIN_LATER, "no hello, and others were waiting")
        if not receiving.done():
            receiving.cancel()
            raise Ended(CloseCode.POLICY_VIOLATION, "no hello in time")
        return receiving.result()
