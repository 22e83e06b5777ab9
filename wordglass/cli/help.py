"""The help pages, and "did you mean"."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .options import Options


def overview() -> str:
    """Return the page of `wordglass --help`."""
    return """\
Examples:
  wordglass                         today's puzzle, then practice games
  wordglass play --random --hard    a practice game in hard mode
  wordglass play --length 6         today's six-letter puzzle
  wordglass play --words list.txt   play on your own word list
  wordglass play --plain            a line at a time, for screen readers
  wordglass challenge crane         a code for a friend to open with --code
  wordglass compare ALLOW LOLLY     how a guess is marked
  wordglass solve crane:01002       the provably best next guess
  wordglass web                     watch each keystroke pass through the code

wordglass is a word-guessing game for the terminal.

Usage: wordglass [COMMAND] [OPTIONS]

Commands:
  play        play a game (the default)
  challenge   print a code that holds a word and its rules
  compare     mark a guess against an answer
  stats       show your totals and streaks
  export      write your whole history as JSON
  import      merge an export, or your New York Times totals
  solve       find the best next guess in a game played elsewhere
  review      go through a game, move by move
  tree        work out a whole strategy
  trace       show what the real code does with a guess
  web         open the game and its inspector in your browser
  site        write them as a site for any static host
  serve       host the terminal game for browsers

'wordglass COMMAND --help' lists a command's options; --version prints the version.
Your games are kept in $WORDGLASS_HOME, or else in your user data folder."""


def command_help(text: str, options: Options) -> str:
    """Return a command's own text, followed by its options."""
    rows = {f"{flag} {value}".strip(): does for flag, (value, does) in options.items()}
    rows["--help"] = "show this page"
    width = max(map(len, rows))
    return "\n".join([text, "Options:", *(f"  {it:{width}}  {does}" for it, does in rows.items())])


def suggestion(wrong: str, choices: Iterable[str]) -> str:
    """Return "Did you mean ...?" for the closest choice, or "" if none is close."""
    close = difflib.get_close_matches(wrong, list(choices), n=1, cutoff=0.75)
    return f"Did you mean {close[0]}?" if close else ""
