"""What the coach's commands share: the effort, the progress bar, guesses and files of games."""

import contextlib
import sys
import textwrap
import time
from collections.abc import Iterable, Iterator, Sequence

from ..coach import DEFAULT, EXACT, Effort
from ..core.game.checks import InvalidGuess, spelled
from ..core.game.dictionary import Dictionary
from ..core.game.limits import MAX_TURNS
from ..core.sentences import NO_BREAK
from ..hosts.terminal.streams import WIDTH, warn
from ..wordlists.text import write_whole
from .arguments import Arguments, UsageError
from .choices import LISTS, SHAPE

OPTIONS = ("--hard", "--strict", *SHAPE, *LISTS, "--budget", "--exact", "--json")
BAR_WIDTH = 30
PIPE_WAIT = 2  # seconds to wait for piped input
MAX_PIPED = 10 * MAX_TURNS  # lines


class ProgressBar:
    """A line on stderr, if that is a terminal, which is rubbed out at the end."""

    def __init__(self) -> None:
        self._drawn = 0.0
        self._line = ""

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *_: object) -> None:
        if self._line:
            print("\r" + " " * (len(self._line) + 2) + "\r", end="", file=sys.stderr, flush=True)

    def show(self, doing: str, done: float, total: int = 1) -> None:
        """Show how much of the total is done."""
        if sys.stderr.isatty() and (time.monotonic() - self._drawn > 0.1 or not done):
            share = min(done / max(total, 1), 1)
            bar = ("#" * round(share * BAR_WIDTH)).ljust(BAR_WIDTH, "-")
            self._line = f"{doing} [{bar}] {share:4.0%}".ljust(len(self._line))
            self._drawn = time.monotonic()
            print("\r" + self._line, end="", file=sys.stderr, flush=True)


def effort_of(arguments: Arguments, default: Effort = DEFAULT) -> Effort:
    """Return the effort that the flags ask for."""
    if arguments.exact:
        return EXACT
    return default if arguments.budget is None else Effort(seconds=arguments.budget)


@contextlib.contextmanager
def chosen_effort(arguments: Arguments, default: Effort = DEFAULT) -> Iterator[Effort]:
    """Give the same, with a progress bar for a proof."""
    with ProgressBar() as bar:
        if arguments.exact and sys.stderr.isatty():
            yield Effort(progress=lambda done: bar.show("Proving", done))
        else:
            yield effort_of(arguments, default)


def as_guess(text: str, words: Dictionary) -> str:
    """Return the text in the list's letters. Another game may accept words that ours does not."""
    try:
        return spelled(text, words)
    except InvalidGuess as refusal:
        raise UsageError(f"'{text[:40]}' cannot be a guess. {refusal.message}") from None


def warn_of_unlisted(given: Iterable[str], words: Dictionary) -> None:
    """Point out what is more likely a slip than a word of another game."""
    for word in dict.fromkeys(given):
        if word not in words:
            warn(f"{words.alphabet.upper(word)} is not in the word list. Check its spelling.")


def as_opener(text: str, words: Dictionary) -> str:
    """Return the text as a word of the list."""
    opener = as_guess(text, words)
    if opener not in words:
        raise UsageError(f"{words.alphabet.upper(opener)} is not in the word list. Choose another.")
    return opener


def filled(text: str, indent: str = "") -> str:
    """Return a text in lines that fit a terminal. All but the first have the indent."""
    return textwrap.fill(text, WIDTH, subsequent_indent=indent).replace(NO_BREAK, " ")


def write_games(path: str, games: Iterable[tuple[str, Sequence[str]]], turns: int) -> None:
    """Write each answer's guesses. One not found ends its line too, which is then too long."""
    lines = []
    for answer, guesses in sorted(games):
        missed = [*[guesses[-1]] * (turns - len(guesses)), answer] if guesses[-1] != answer else []
        lines.append(",".join([*guesses, *missed]) + "\n")
    write_whole(path, "".join(lines))
