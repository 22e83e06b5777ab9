"""`wordglass challenge`"""

import sys

from ..core.game.state import TURNS
from ..core.session.challenges import challenge
from ..hosts.terminal.streams import warn
from ..storage.backend import open_store
from .arguments import Arguments
from .choices import LISTS, SHAPE, as_secret, chosen_words
from .language import speak_players_language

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
    words = chosen_words(arguments, text, speak_players_language(arguments, open_store(), text))
    code, warning = challenge(as_secret(text, words), words, mode, turns)
    if warning:
        warn(warning)
    print(code, flush=True)
    if sys.stdout.isatty():
        given = {flag: getattr(arguments, flag[2:]) for flag in LISTS}
        lists = "".join(f" {flag} {it}" for flag, it in given.items() if it)
        lists = lists if arguments.words or arguments.answers else ""
        warn(f"To play it: wordglass play --code {code}{lists}")
    return 0
