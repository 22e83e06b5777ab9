"""What a check asks of a scorer, whether that is a function or a program."""

from collections.abc import Generator, Iterable
from typing import Protocol

from .pairs import Pair

QUOTED = 80  # characters of a student's text


class Trouble(Exception):
    """A scorer gave no marks. The message says why, and `line` where in its source, if known."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.line = line


class Unusable(Trouble):
    """It cannot be loaded or started, so no pair is at fault."""


class Silent(Trouble):
    """It took too long, which may be no fault of any pair."""


class OutOfStep(Trouble):
    """Its lines do not go one to a pair, so the pair at fault may be any that it was given."""


class Scorer(Protocol):
    remedy: str  # for a line that has no marks

    def lines(self, pairs: Iterable[Pair], is_hurried: bool = False) -> Generator[str, None, None]:
        """Start afresh, and yield what it gives for each pair. Raises Trouble.

        A run that `is_hurried` only looks for a fault that is known, and waits less.
        """


def excerpt(text: str) -> str:
    """Return the start of a text, in quotes."""
    return f"'{text[:QUOTED]}{'...' if len(text) > QUOTED else ''}'"
