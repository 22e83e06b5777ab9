"""`wordglass words`"""

from ..core.game.dictionary import ENGLISH
from ..hosts.terminal.streams import warn
from ..wordlists.builtin import Dictionary, lengths_in
from .arguments import Arguments, UsageError
from .choices import LISTS
from .files import own_lists

HELP = """\
Examples:
  wordglass words week-3.xlsx --column Spanish
  wordglass words --language fr --secrets

Usage: wordglass words [FILE] [OPTIONS]

Prints the words that were read from your files, or else the built-in ones: one
a line, as on the tiles, of every length unless --length is given. What was
skipped goes to stderr.
"""
OPTIONS = (*LISTS, "--length", "--secrets")


def run(arguments: Arguments) -> int:
    """Print the words."""
    counts = (0,) if arguments.words else (0, 1)
    if paths := arguments.expect(counts, "one file, or its files after --words and --answers"):
        arguments = arguments.also(words=paths[0])
    has_files = arguments.words or arguments.answers
    print("\n".join(_read(arguments) if has_files else _built_in(arguments)))
    return 0


def _read(arguments: Arguments) -> list[str]:
    own = own_lists(arguments.words, arguments.answers, arguments, warn)
    lists = own.lists[:1] if arguments.secrets else own.lists
    if arguments.length and not any(it.lengths[arguments.length] for it in lists):
        own.choose_length(arguments.length)  # which refuses it, and names the lengths there are
    words: list[str] = []
    for it in lists:
        lengths = [arguments.length] if arguments.length else sorted(it.lengths)
        words += it.take(*lengths)
        it.report(lengths, warn)
    return list(dict.fromkeys(words)) if len(lists) > 1 else words


def _built_in(arguments: Arguments) -> list[str]:
    language = arguments.language or ENGLISH
    lengths = [arguments.length] if arguments.length else lengths_in(language)
    try:
        packs = [Dictionary.builtin(length, language) for length in lengths]
    except ValueError as error:
        raise UsageError(f"{error} For other lengths, bring a list with --words FILE.") from None
    return [word for it in packs for word in (it.answers if arguments.secrets else it)]
