"""`wordglass challenge`"""

import sys

from ...core.session.challenges import challenge, words_in
from ...hosts.terminal.streams import warn
from ..arguments import Arguments, UsageError
from ..choices import LISTS, SHAPE, as_secret, chosen_words, command_line
from ..language import speak_players_language
from ..saved import players_store
from ..variants import rules_of

HELP = """\
Examples:
  wordglass challenge crane
  wordglass challenge puzzle --hard --turns 7
  wordglass challenge crane,moist,lolly,bugle

Usage: wordglass challenge WORD [OPTIONS]

Prints a code that holds the word and its rules without giving the word away.
A friend plays it with 'wordglass play --code CODE'. Two, four or eight
words with commas between them make a game on as many boards.
"""
OPTIONS = ("--hard", "--strict", *SHAPE, "--boards", "--sequence", *LISTS)


def run(arguments: Arguments) -> int:
    """Print the code."""
    if not all(word.endswith(",") for word in arguments.operands[:-1]) or not arguments.operands:
        arguments.expect((1,), "one word, or several with commas between them")
    texts = words_in("".join(arguments.operands))
    rules_of(arguments, texts)
    language = ""  # A program gets English, whatever the player chose.
    if sys.stdout.isatty():
        with players_store() as store:
            language = speak_players_language(arguments, store, texts[0])
    words = chosen_words(arguments, texts[0], language)
    answers, mode = ",".join(as_secret(text, words) for text in texts), arguments.mode or "normal"
    try:
        code, warning = challenge(answers, words, mode, arguments.turns, bool(arguments.sequence))
    except ValueError as error:
        raise UsageError(str(error)) from None
    if warning:
        warn(warning)
    print(code, flush=True)
    if sys.stdout.isatty():
        flags = LISTS if arguments.words or arguments.answers else ()
        warn(f"To play it: {command_line(['play', '--code', code], flags, arguments)}")
    return 0
