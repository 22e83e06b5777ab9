"""`wordglass site`"""

from pathlib import Path

from ..core.game.dictionary import Dictionary
from ..hosts.terminal.streams import printable, warn
from ..site.build import site_files, write_site
from ..site.instrument import Untraceable
from ..site.libraries import NoLibraries
from ..wordlists import builtin
from .arguments import Arguments, Failure
from .choices import LISTS, chosen_words
from .files import own_lists

HELP = """\
Examples:
  wordglass site public
  wordglass site class-4b --answers week-3.txt

Usage: wordglass site FOLDER [OPTIONS]

Writes the game and its inspector as files for any static host. Running it
again replaces the earlier site and leaves the folder's other files alone.
It offers every length that there is, or only --length.
"""
OPTIONS = (*LISTS, "--length")


def run(arguments: Arguments) -> int:
    """Write the site."""
    [folder] = arguments.expect((1,), "one folder")
    files = chosen_site(arguments)
    try:
        write_site(Path(folder), files)
    except OSError as error:
        raise Failure(
            f"Cannot write {error.filename}: {error.strerror}. Choose another folder."
        ) from None
    print(
        f"Wrote the site to {printable(folder)}. It must be served over HTTP, not opened as a file."
    )
    return 0


def chosen_site(arguments: Arguments) -> dict[str, bytes]:
    """Return the files of the site that the options ask for."""
    try:
        return site_files(_lists(arguments))
    except (NoLibraries, Untraceable) as error:
        raise Failure(str(error)) from None


def _lists(arguments: Arguments) -> list[Dictionary]:
    if arguments.length:
        return [chosen_words(arguments)]
    words, answers = arguments.words, arguments.answers
    if not words and not answers:
        return [builtin.Dictionary.builtin(it) for it in dict.fromkeys((5, *builtin.LENGTHS))]
    own = own_lists(words, answers, arguments, warn)
    lengths = sorted(own.lengths)
    own.report(lengths)
    return [Dictionary(own.pack(it)) for it in dict.fromkeys((own.choose_length(None), *lengths))]
