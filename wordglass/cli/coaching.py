"""What `solve`, `review` and `tree` share: the effort, the progress bar and the guesses."""

import contextlib
import sys
import time
from collections.abc import Iterator

from ..coach import DEFAULT, Coach, Effort
from ..coach.advice import ACCEPTED, Adviser
from ..core.game.checks import InvalidGuess
from ..core.game.dictionary import Dictionary
from ..core.game.state import spelled
from ..hosts.terminal.streams import INTERRUPTED, warn
from .arguments import Arguments, UsageError
from .choices import LISTS, SHAPE

OPTIONS = ("--hard", "--strict", *SHAPE, *LISTS, "--budget", "--exact", "--json")
BAR_WIDTH = 30


@contextlib.contextmanager
def chosen_effort(arguments: Arguments) -> Iterator[Effort]:
    """Give the effort that the flags ask for, and clear its progress bar afterwards."""
    if not arguments.exact:
        yield DEFAULT if arguments.budget is None else Effort(seconds=arguments.budget)
    elif not sys.stderr.isatty():
        yield Effort()
    else:
        try:
            yield Effort(progress=_ProgressBar())
        finally:
            print("\r" + " " * (BAR_WIDTH + 20) + "\r", end="", file=sys.stderr, flush=True)


def as_guess(text: str, words: Dictionary) -> str:
    """Return the text in the list's letters. Another game may accept words that ours does not."""
    try:
        return spelled(text, words)
    except InvalidGuess as refusal:
        raise UsageError(f"'{text[:40]}' cannot be a guess. {refusal.message}") from None


def note_widening(adviser: Adviser) -> None:
    """Say so if the candidates had to be widened to every accepted word."""
    if adviser.tier == ACCEPTED:
        warn("No likely secret fits, so every accepted word is taken as a candidate.")


def status_of(coach: Coach) -> int:
    """Return the exit status after the coach's answer has been printed."""
    return INTERRUPTED if coach.interrupted else 0


class _ProgressBar:
    drawn = 0.0

    def __call__(self, done: float) -> None:
        if time.monotonic() - self.drawn > 0.1:
            self.drawn = time.monotonic()
            bar = ("#" * round(min(done, 1) * BAR_WIDTH)).ljust(BAR_WIDTH, "-")
            print(f"\rProving [{bar}] {min(done, 1):4.0%}", end="", file=sys.stderr, flush=True)
