"""`wordglass words`"""

from ...core.game.alphabet import MAX_LENGTH, MIN_LENGTH
from ...core.game.dictionary import ENGLISH
from ...hosts.terminal.streams import printable, warn
from ...wordlists.builtin import Dictionary, lengths_in
from ..arguments import Arguments, UsageError
from ..choices import LISTS
from ..files import own_lists

HELP = """\
Examples:
  wordglass words week-3.xlsx --column Spanish
  wordglass words --language fr --secrets

Usage: wordglass words [FILE] [OPTIONS]

Prints the words that were read from your files, or else the built-in ones: one
a line, in lower case, of every length unless --length is given. What was left
out is named on stderr.
"""
OPTIONS = (*LISTS, "--length", "--secrets", "--left-out")
NAMED = 100  # of the texts that are left out for one reason


def run(arguments: Arguments) -> int:
    """Print the words."""
    counts = (0,) if arguments.words else (0, 1)
    if paths := arguments.expect(counts, "one file, or its files after --words and --answers"):
        arguments = arguments.also(words=paths[0])
    has_files = arguments.words or arguments.answers
    if arguments.left_out and not has_files:
        raise UsageError("--left-out needs a file, as in 'wordglass words FILE --left-out'.")
    if lines := _read(arguments) if has_files else _built_in(arguments):
        print("\n".join(lines))
    return 0


def _read(arguments: Arguments) -> list[str]:
    # With --length or --secrets, read the list as `play` does. Otherwise read it as `quiz` does.
    is_quiz = not (arguments.length or arguments.secrets)
    own = own_lists(arguments.words, arguments.answers, arguments, warn, is_quiz)
    lists = [own.secrets] if arguments.secrets else own.lists
    if arguments.length and not any(words.take(arguments.length) for words in lists):
        own.choose_length(arguments.length)  # This raises, naming the lengths that it has.
    lines: list[str] = []
    lengths = [arguments.length] if arguments.length else [*range(MIN_LENGTH, MAX_LENGTH + 1)]
    for words in lists:
        if arguments.left_out:
            for reason, texts in words.unused(lengths).items():
                lines += [f"{printable(' '.join(text.split()))}\t{reason}" for text in texts]
            continue
        lines += words.playable(*lengths)
        if account := words.account(lengths):
            warn(account.remark(NAMED))
    return list(dict.fromkeys(lines)) if len(lists) > 1 else lines


def _built_in(arguments: Arguments) -> list[str]:
    language = arguments.language or ENGLISH
    lengths = [arguments.length] if arguments.length else lengths_in(language)
    try:
        packs = [Dictionary.builtin(length, language) for length in lengths]
    except ValueError as error:
        raise UsageError(f"{error} For other lengths, bring a list with --words FILE.") from None
    return [word for pack in packs for word in (pack.answers if arguments.secrets else pack)]
