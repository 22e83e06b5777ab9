"""The few processes that search for all the players, and the queue for them."""

import asyncio
import json
from collections.abc import Callable

from ....coach.workers import cores
from ....core.sentences import N_
from ....core.types import CoachRequest, Data
from .. import limits
from ..protocol import COACH
from .queue import FairQueue, QueueFull
from .spawner import Spawner


class Coaches:
    """Runs so many searches at once. By default they leave a core for everybody's typing."""

    def __init__(self, spawner: Spawner, count: int | None) -> None:
        self._spawner = spawner
        count = count or max(1, min(cores() - 1, limits.MOST_COACHES))
        self._queue = FairQueue(count, limits.COACH_QUEUE)

    async def answer(
        self, request: CoachRequest, address: str, waiting: Callable[[int], None]
    ) -> Data:
        """Return the reply. `waiting` hears how many are ahead, and 0 when the work begins."""
        try:
            async with self._queue.turn(address, waiting):
                waiting(0)
                return await self._search(request)
        except QueueFull:
            return {"error": "busy", "message": N_("The coach is busy. Try again in a minute.")}
        except (OSError, ValueError):
            return {"error": "its process ended without a reply"}

    async def _search(self, request: CoachRequest) -> Data:
        """Have a process forked for the request. To cancel this ends that process."""
        loop, reply = asyncio.get_running_loop(), b""
        with await self._spawner.start(COACH) as coach:
            await loop.sock_sendall(coach, json.dumps(request).encode() + b"\n")
            while data := await loop.sock_recv(coach, 1 << 16):
                reply += data
        return dict(json.loads(reply))
