"""`wordglass challenge`"""

import sys

from ...core.game.limits import TURNS
from ...core.session.challenges import challenge
from ...hosts.terminal.streams import warn
from ..arguments import Arguments
from ..choices import LISTS, SHAPE, as_secret, chosen_words, command_line
from ..language import speak_players_language
from ..saved import players_store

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
    language = ""  # A program gets English, whatever the player chose.
    if sys.stdout.isatty():
        with players_store() as store:
            language = speak_players_language(arguments, store, text)
    words = chosen_words(arguments, text, language)
    code, warning = challenge(as_secret(text, words), words, mode, turns)
    if warning:
        warn(warning)
    print(code, flush=True)
    if sys.stdout.isatty():
        flags = LISTS if arguments.words or arguments.answers else ()
        warn(f"To play it: {command_line(['play', '--code', code], flags, arguments)}")
    return 0
