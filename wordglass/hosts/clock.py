"""The date, the time and chance: what the core may not read for itself."""

import os
import time


class Clock:
    """This machine's."""

    def today(self) -> str:
        """Return the local calendar date."""
        year, month, day = time.localtime(self.now() // 1000)[:3]
        return f"{year:04}-{month:02}-{day:02}"

    def now(self) -> int:
        """Return the milliseconds since 1970 UTC."""
        return time.time_ns() // 1_000_000

    def entropy(self) -> int:
        """Return 64 random bits."""
        return int.from_bytes(os.urandom(8), "big")
