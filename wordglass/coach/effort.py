"""How long a search may go on."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

DEFAULT_SECONDS = 2.0


@dataclass(frozen=True)
class Effort:
    """A limit in seconds, in steps of work (which is deterministic), or neither: to the proof.

    `progress` is called with how much of the proof is done, from 0 to 1.
    """

    seconds: float = math.inf
    work: float = math.inf
    progress: Callable[[float], None] | None = None

    def share(self, fraction: float) -> "Effort":
        """Return a part of this effort."""
        return Effort(self.seconds * fraction, self.work * fraction, self.progress)


DEFAULT = Effort(seconds=DEFAULT_SECONDS)
EXACT = Effort()


class Spent(Exception):
    """The effort has run out."""


class Meter:
    """Counts an effort down from now."""

    def __init__(self, effort: Effort) -> None:
        self.deadline = time.monotonic() + effort.seconds
        self.work = effort.work
        self.progress = effort.progress or (lambda done: None)

    def spend(self, work: int) -> None:
        """Count work about to be done, or raise Spent. A step is about one answer scored."""
        self.work -= work
        if self.work < 0 or time.monotonic() > self.deadline:
            raise Spent
