"""`wordglass challenge`"""

import sys

from ..core.game.codes import encode
from ..core.game.puzzles import CHALLENGE, Puzzle
from ..core.game.state import TURNS
from . import complain
from .choices import as_secret, chosen_mode, chosen_turns, chosen_words
from .options import LISTS, RULES, SHAPE, Given

HELP = """\
Examples:
  wordglass challenge crane
  wordglass challenge puzzle --hard --turns 7

Usage: wordglass challenge WORD [OPTIONS]

Prints a code that holds the word and its rules without giving the word away.
A friend plays it with 'wordglass play --code CODE'.
"""
OPTIONS = {"--hard": RULES["--hard"], "--strict": RULES["--strict"], **SHAPE, **LISTS}


def run(given: Given) -> int:
    """Print the code."""
    [text] = given.expect_words((1,), "one word")
    mode, turns = chosen_mode(given) or "normal", chosen_turns(given) or TURNS
    words = chosen_words(given, text)
    answer = as_secret(text, words)
    code = encode(Puzzle(CHALLENGE, answer, mode, turns), words.identity, words.name)
    if answer not in words:
        complain(f"{words.alphabet.upper(answer)} is not in the word list, but the code will work.")
    print(code, flush=True)
    if sys.stdout.isatty():
        lists = "".join(f" {flag} {given.flags[flag]}" for flag in LISTS if given.has(flag))
        complain(f"To play it: wordglass play --code {code}{lists}")
    return 0
