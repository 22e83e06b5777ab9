"""`wordglass challenge`"""

import sys

from ..core.game.codes import encode
from ..core.game.puzzles import CHALLENGE, Puzzle
from ..core.game.state import TURNS
from ..hosts.terminal.streams import warn
from .arguments import Arguments
from .choices import LISTS, SHAPE, as_secret, chosen_words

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
    answer = as_secret(text, words)
    code = encode(Puzzle(CHALLENGE, answer, mode, turns), words.identity, words.name)
    if answer not in words:
        warn(f"{words.alphabet.upper(answer)} is not in the word list, but the code will work.")
    print(code, flush=True)
    if sys.stdout.isatty():
        files = zip(LISTS, (arguments.words, arguments.answers), strict=True)
        lists = "".join(f" {flag} {path}" for flag, path in files if path)
        warn(f"To play it: wordglass play --code {code}{lists}")
    return 0
