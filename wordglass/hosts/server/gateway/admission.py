"""Who may play. A page names its *seat*, by which it gets its own place back after a reload."""

import time
from collections.abc import Callable

from .. import limits

Evict = Callable[[], None]  # ends a visit, and also identifies it


class Admission:
    """So many places, each taken by a visit, held for a seat, or free."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._seats: dict[Evict, str] = {}  # of the visits that are playing
        self._held: dict[str, tuple[str, float]] = {}  # by seat: for which address, and until when
        self._crowded_until = 0.0

    @property
    def playing(self) -> int:
        """How many places are taken."""
        return len(self._seats)

    def __str__(self) -> str:
        self._release_expired()
        return f"{self.playing} playing" + (f", {len(self._held)} held" if self._held else "")

    def has_room(self, seat: str) -> bool:
        """Return whether this seat would get a place. "" is no seat."""
        return not self._is_full() or seat in self._held or self._occupant(seat) is not None

    def admit(self, seat: str, evict: Evict) -> bool:
        """Take a place if there is one. On a full server, evict an older visit in the same seat."""
        if not self.has_room(seat):
            return False
        self._held.pop(seat, None)
        if self._is_full() and (evict_occupant := self._occupant(seat)):
            del self._seats[evict_occupant]
            evict_occupant()
        self._seats[evict] = seat
        return True

    def leave(self, evict: Evict, address: str, may_return: bool) -> None:
        """Give up any place. It is held only if somebody else is likely to want it."""
        is_crowded = self._is_full() or time.monotonic() < self._crowded_until
        seat = self._seats.pop(evict, "")
        if seat and may_return and is_crowded:
            self._held[seat] = (address, time.monotonic() + limits.HELD_SECONDS)
            own = [held for held, (holder, _) in self._held.items() if holder == address]
            for older in own[: -limits.HELD_PER_ADDRESS]:
                del self._held[older]

    def _release_expired(self) -> None:
        now = time.monotonic()
        self._held = {seat: hold for seat, hold in self._held.items() if hold[1] > now}

    def _is_full(self) -> bool:
        self._release_expired()
        if len(self._seats) + len(self._held) < self._places:
            return False
        self._crowded_until = time.monotonic() + limits.CROWDED_SECONDS
        return True

    def _occupant(self, seat: str) -> Evict | None:
        return next((evict for evict, taken in self._seats.items() if seat and taken == seat), None)
