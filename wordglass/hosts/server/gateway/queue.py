"""A bounded queue in which addresses take turns, so that a greedy one delays chiefly itself."""

import asyncio
import bisect
import contextlib
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field


class QueueFull(Exception):
    """There is no room in the queue, or a fairer claim has taken the last place."""


@dataclass(eq=False)
class _Ticket:
    address: str
    round: int
    moved: asyncio.Event = field(default_factory=asyncio.Event)


class FairQueue:
    """`width` are served at once, and `length` more may wait."""

    def __init__(self, width: int, length: int) -> None:
        self.width = width
        self.length = length
        self._tickets: list[_Ticket] = []  # those being served, then the rest in their order

    @contextlib.asynccontextmanager
    async def turn(self, address: str, waiting: Callable[[int], None]) -> AsyncIterator[None]:
        """Wait to be served, or raise QueueFull. `waiting` hears how many are still ahead."""
        ticket, reported = self._join(address), None
        try:
            while ticket not in self._tickets[: self.width]:
                if ticket not in self._tickets:
                    raise QueueFull
                ahead = self._tickets.index(ticket) - self.width + 1
                if ahead != reported:
                    waiting(reported := ahead)
                ticket.moved.clear()
                await ticket.moved.wait()
            yield
        finally:
            if ticket in self._tickets:
                self._tickets.remove(ticket)
                self._wake()

    def _join(self, address: str) -> _Ticket:
        """Go in the round after the present one, and after any that this address is in already."""
        served = self._tickets[: self.width]
        own = [other for other in self._tickets if other.address == address]
        ticket = _Ticket(address, 1 + max((other.round for other in served + own), default=0))
        bisect.insort(self._tickets, ticket, len(served), key=lambda other: other.round)
        self._wake()
        del self._tickets[self.width + self.length :]  # This drops the greediest address's last.
        return ticket

    def _wake(self) -> None:
        for ticket in self._tickets:
            ticket.moved.set()
