"""`wordglass challenge`"""

import sys

from ..core.game.state import TURNS
from ..core.session.challenges import challenge
from ..hosts.terminal.streams import warn
from .arguments import Arguments
from .choices import FILES, LISTS, SHAPE, as_secret, chosen_words

HELP = """\
Examples:
  wordglass challenge crane
  wordglass challenge puzzle --hard --turns 7

Usage: wordglass challenge WORD [OPTIONS]

Prints a code that holds the word and its rules without giving the word away.
A friend plays it with 'wordglass play --code CODE'.
"""
OPTIONS = ("--hard", "--strict", *SHAPE, *LISTS)


def run(arguments: Arguments) -> int:
    """Print the code."""
    [text] = arguments.expect((1,), "one word")
    mode, turns = arguments.mode or "normal", arguments.turns or TURNS
    words = chosen_words(arguments, text)
    code, warning = challenge(as_secret(text, words), words, mode, turns)
    if warning:
        warn(warning)
    print(code, flush=True)
    if sys.stdout.isatty():
        files = zip(FILES, (arguments.words, arguments.answers), strict=True)
        lists = "".join(f" {flag} {path}" for flag, path in files if path)
        warn(f"To play it: wordglass play --code {code}{lists}")
    return 0
