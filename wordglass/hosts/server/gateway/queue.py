"""A bounded queue in which addresses take turns, so that a greedy one delays chiefly itself."""

import asyncio
import bisect
import contextlib
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field


class Crowded(Exception):
    """There is no room in the line, or no longer."""


@dataclass(eq=False)
class _Ticket:
    address: str
    round: int
    moved: asyncio.Event = field(default_factory=asyncio.Event)


class Line:
    """`width` are served at once, and `length` more may wait."""

    def __init__(self, width: int, length: int) -> None:
        self.width = width
        self.length = length
        self._tickets: list[_Ticket] = []  # those being served, then the rest in their order

    @contextlib.asynccontextmanager
    async def turn(
        self, address: str, waiting: Callable[[int], None] = lambda ahead: None
    ) -> AsyncIterator[None]:
        """Wait to be served, or raise Crowded. `waiting` hears how many are still ahead."""
        ticket, told = self._join(address), None
        try:
            while ticket not in self._tickets[: self.width]:
                if ticket not in self._tickets:
                    raise Crowded
                ahead = self._tickets.index(ticket) - self.width + 1
                if ahead != told:
                    waiting(told := ahead)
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
        own = [it for it in self._tickets if it.address == address]
        ticket = _Ticket(address, 1 + max((it.round for it in served + own), default=0))
        bisect.insort(self._tickets, ticket, len(served), key=lambda it: it.round)
        self._wake()
        del self._tickets[self.width + self.length :]  # The last is of the greediest address.
        return ticket

    def _wake(self) -> None:
        for ticket in self._tickets:
            ticket.moved.set()
