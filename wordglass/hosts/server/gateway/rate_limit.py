"""Slow a sender down without losing anything that it sends."""

import asyncio


class RateLimit:
    """A token bucket: bytes pass at once up to a burst, and after it at a steady rate."""

    def __init__(self, burst: int, per_second: int) -> None:
        self._burst_seconds = burst / per_second
        self._per_second = per_second
        self._paid_until = float("-inf")

    async def spend(self, count: int) -> None:
        """Wait until so many bytes are allowed."""
        now = asyncio.get_running_loop().time()
        self._paid_until = max(self._paid_until, now - self._burst_seconds)
        self._paid_until += count / self._per_second
        if self._paid_until > now:
            await asyncio.sleep(self._paid_until - now)
