"""How long a search may go on."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

DEFAULT_SECONDS = 2.0
EXHAUSTIVE = 1 << 30


@dataclass(frozen=True)
class Effort:
    """A limit in seconds, in steps of work (which is deterministic), or neither: to the proof.

    `progress` is called with how much of the proof is done, from 0 to 1. `breadth` limits the
    guesses tried in each position. `grace` is the seconds more that finishing roughly may take.
    """

    seconds: float = math.inf
    work: float = math.inf
    progress: Callable[[float], None] | None = None
    breadth: int = EXHAUSTIVE
    grace: float = 0.6

    def share(self, fraction: float) -> "Effort":
        """Return a part of this effort."""
        seconds, work, grace = (limit * fraction for limit in (self.seconds, self.work, self.grace))
        return replace(self, seconds=seconds, work=work, grace=grace)


DEFAULT = Effort(seconds=DEFAULT_SECONDS)
EXACT = Effort()


class Spent(Exception):
    """The effort has run out."""


class Meter:
    """Counts an effort down from now."""

    def __init__(self, effort: Effort) -> None:
        self.deadline = time.monotonic() + effort.seconds
        self.work = effort.work
        self.grace = effort.grace
        self.progress = effort.progress or (lambda done: None)

    def spend(self, work: int) -> None:
        """Count work about to be done, or raise Spent. A step is about one answer scored."""
        self.work -= work
        if self.work < 0 or time.monotonic() > self.deadline:
            raise Spent

    def stop(self) -> None:
        """Bring the deadline forward to now."""
        self.deadline = min(self.deadline, time.monotonic())

    def has_used(self, share_of_grace: float) -> bool:
        """Return whether so much of the grace has gone."""
        return time.monotonic() > self.deadline + share_of_grace * self.grace
