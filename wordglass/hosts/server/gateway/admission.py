"""Who may play. A page names its *seat*, by which it gets its own place back after a reload."""

import time
from collections.abc import Callable

from .. import limits

Evict = Callable[[], None]  # ends a visit, and so stands for it


class Places:
    """So many places, each taken by a visit, held for a seat, or free."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._seats: dict[Evict, str] = {}
        self._held: dict[str, tuple[str, float]] = {}  # by which address and until when
        self._crowded_until = 0.0

    def __len__(self) -> int:
        return len(self._seats)

    def __str__(self) -> str:
        self._release()
        return f"{len(self)} playing" + (f", {len(self._held)} held" if self._held else "")

    def has_room(self, seat: str) -> bool:
        """Return whether this seat would get a place. "" is no seat."""
        return not self._is_full() or seat in self._held or self._sitter(seat) is not None

    def take(self, seat: str, evict: Evict) -> bool:
        """Take a place if there is one. The last resort is that of an older visit in this seat."""
        if not self.has_room(seat):
            return False
        self._held.pop(seat, None)
        if self._is_full() and (sitter := self._sitter(seat)):
            del self._seats[sitter]
            sitter()
        self._seats[evict] = seat
        return True

    def leave(self, evict: Evict, address: str, may_return: bool) -> None:
        """Give up any place. It is held only if somebody else is likely to want it."""
        is_crowded = self._is_full() or time.monotonic() < self._crowded_until
        seat = self._seats.pop(evict, "")
        if seat and may_return and is_crowded:
            self._held[seat] = (address, time.monotonic() + limits.HELD_SECONDS)
            own = [it for it, (holder, _) in self._held.items() if holder == address]
            for older in own[: -limits.HELD_PER_ADDRESS]:
                del self._held[older]

    def _release(self) -> None:
        now = time.monotonic()
        self._held = {seat: hold for seat, hold in self._held.items() if hold[1] > now}

    def _is_full(self) -> bool:
        self._release()
        if len(self._seats) + len(self._held) < self.count:
            return False
        self._crowded_until = time.monotonic() + limits.CROWDED_SECONDS
        return True

    def _sitter(self, seat: str) -> Evict | None:
        return next((evict for evict, its in self._seats.items() if seat and its == seat), None)
