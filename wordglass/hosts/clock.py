"""This machine's date, time and chance."""

import os
import time

from ..core.session.host import Clock


class SystemClock(Clock):
    def today(self) -> str:
        year, month, day = time.localtime(self.now() // 1000)[:3]
        return f"{year:04}-{month:02}-{day:02}"

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def midnight(self) -> int:
        year, month, day = time.localtime(self.now() // 1000)[:3]
        return int(time.mktime((year, month, day + 1, 0, 0, 0, 0, 0, -1))) * 1000

    def entropy(self) -> int:
        return int.from_bytes(os.urandom(8), "big")
