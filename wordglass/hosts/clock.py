"""This machine's date, time and chance."""

import os
import time

from ..core.game.dates import date_of, day_number
from ..core.session.host import Clock

DAY = 86_400  # seconds


class SystemClock(Clock):
    def today(self) -> str:
        (year, month, day), days_ahead = self._local_date()
        date = f"{year:04}-{month:02}-{day:02}"
        return date_of(day_number(date) - days_ahead) if days_ahead else date

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def midnight(self) -> int:
        (year, month, day), days_ahead = self._local_date()
        midnight = int(time.mktime((year, month, day + 1, 0, 0, 0, 0, 0, -1)))
        return (midnight - days_ahead * DAY) * 1000

    def entropy(self) -> int:
        return int.from_bytes(os.urandom(8), "big")

    def _local_date(self) -> tuple[tuple[int, ...], int]:
        """Return a local year, month and day, and by how many days that is ahead of today.

        Windows has no local time before 1970, so an earlier clock is moved up by whole days.
        """
        seconds = self.now() // 1000
        days_ahead = max(0, 1 - seconds // DAY)
        return time.localtime(seconds + days_ahead * DAY)[:3], days_ahead
