"""`wordglass define`"""

import json

from ...wordlists.builtin import LENGTHS
from ...wordlists.meanings import meaning_of
from ..arguments import Arguments, Failure

HELP = """\
Examples:
  wordglass define crane
  wordglass define geese --json

Usage: wordglass define WORD [OPTIONS]

Prints a short definition of an English word, or exits 1 if there is none.
Most are from WordNet.
"""
OPTIONS = ("--json",)


def run(arguments: Arguments) -> int:
    """Print the word's meaning."""
    [text] = arguments.expect((1,), "one word")
    word = text.strip().lower()
    definition = meaning_of(word)
    if not definition:
        raise Failure(
            f"There is no definition of '{word}'. "
            f"wordglass defines familiar English words of {LENGTHS[0]} to {LENGTHS[-1]} letters, "
            "and common shorter and longer ones."
        )
    if arguments.json:
        print(json.dumps({"word": word, "definition": definition}))
    else:
        print(f"{word.upper()}: {definition}")
    return 0
