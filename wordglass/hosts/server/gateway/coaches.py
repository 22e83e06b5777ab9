"""The few processes that search for all the players, and the line for them."""

import json
from collections.abc import Callable

from ....coach.workers import cores
from ....core.sentences import N_
from ....core.types import Data, Request
from .. import limits
from ..player import jobs
from .queue import Crowded, Line
from .spawner import Spawner


class Coaches:
    """So many at once. By default they leave a core for everybody's typing."""

    def __init__(self, spawner: Spawner, count: int | None) -> None:
        self._spawner = spawner
        self._line = Line(count or max(1, min(cores() - 1, limits.MOST_COACHES)), limits.WAITING)

    async def answer(self, request: Request, address: str, waiting: Callable[[int], None]) -> Data:
        """Return the reply. `waiting` hears how many are ahead, and 0 when the work begins."""
        try:
            async with self._line.turn(address, waiting):
                waiting(0)
                reply = await self._spawner.run(jobs.COACH, json.dumps(request).encode())
                return dict(json.loads(reply))
        except Crowded:
            return {"error": "busy", "message": N_("The coach is busy. Try again in a minute.")}
        except (OSError, ValueError):
            return {"error": "its process ended without a reply"}
