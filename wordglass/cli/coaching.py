"""What `solve`, `review` and `tree` share: the effort, the progress bar and the guesses."""

import contextlib
import math
import sys
import time
from collections.abc import Iterator

from ..coach import DEFAULT, Coach, Effort
from ..coach.advice import ACCEPTED, Adviser
from ..core.game.checks import InvalidGuess
from ..core.game.dictionary import Dictionary
from ..core.game.state import spelled
from . import INTERRUPTED, complain
from .options import LISTS, RULES, SHAPE, Given, UsageError

OPTIONS = {
    "--hard": RULES["--hard"],
    "--strict": RULES["--strict"],
    **SHAPE,
    **LISTS,
    "--budget": ("SECONDS", f"time to think about a position (default {DEFAULT.seconds:g})"),
    "--exact": ("", "think until it is proven; Ctrl-C gives the best so far"),
    "--json": ("", "write a JSON object"),
}
BAR_WIDTH = 30


@contextlib.contextmanager
def chosen_effort(given: Given) -> Iterator[Effort]:
    """Give the effort that the flags ask for, and clear its progress bar afterwards."""
    if given.one_of("--budget", "--exact") != "--exact":
        yield Effort(seconds=_seconds(given))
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
        complain("No likely secret fits, so every accepted word is taken as a candidate.")


def status_of(coach: Coach) -> int:
    """Return the exit status after the coach's answer has been printed."""
    return INTERRUPTED if coach.interrupted else 0


def _seconds(given: Given) -> float:
    try:
        seconds = float(given.flags.get("--budget", DEFAULT.seconds))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise UsageError("--budget takes a number of seconds, such as 0.5 or 60.")
    return seconds


class _ProgressBar:
    drawn = 0.0

    def __call__(self, done: float) -> None:
        if time.monotonic() - self.drawn > 0.1:
            self.drawn = time.monotonic()
            bar = ("#" * round(min(done, 1) * BAR_WIDTH)).ljust(BAR_WIDTH, "-")
            print(f"\rProving [{bar}] {min(done, 1):4.0%}", end="", file=sys.stderr, flush=True)
