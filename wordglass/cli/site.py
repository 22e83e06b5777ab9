"""`wordglass site`"""

from pathlib import Path

from ..core.game.alphabet import MAX_LENGTH, MIN_LENGTH
from ..core.game.dictionary import Dictionary
from ..site.build import site_files, write_site
from ..site.instrument import Untraceable
from ..site.libraries import NoLibraries
from ..wordlists import builtin
from ..wordlists.lists import OwnLists
from ..wordlists.text import UnreadableFile
from . import complain, printable
from .choices import chosen_words
from .options import LISTS, Failure, Given

HELP = """\
Examples:
  wordglass site public
  wordglass site class-4b --answers week-3.txt

Usage: wordglass site FOLDER [OPTIONS]

Writes the game and its inspector as files for any static host. Running it
again replaces the earlier site and leaves the folder's other files alone.
"""
OPTIONS = {**LISTS, "--length": ("N", "offer this length only (default: all that there are)")}


def run(given: Given) -> int:
    """Write the site."""
    [folder] = given.expect_words((1,), "one folder")
    files = chosen_site(given)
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


def chosen_site(given: Given) -> dict[str, bytes]:
    """Return the files of the site that the options ask for."""
    try:
        return site_files(_lists(given))
    except (NoLibraries, UnreadableFile, Untraceable) as error:
        raise Failure(str(error)) from None


def _lists(given: Given) -> list[Dictionary]:
    if given.number("--length", MIN_LENGTH, MAX_LENGTH):
        return [chosen_words(given)]
    words, answers = given.flags.get("--words"), given.flags.get("--answers")
    if not words and not answers:
        return [builtin.Dictionary.builtin(it) for it in dict.fromkeys((5, *builtin.LENGTHS))]
    own = OwnLists(words, answers, complain)
    lengths = sorted(own.lengths)
    own.report(lengths)
    return [Dictionary(own.pack(it)) for it in dict.fromkeys((own.choose_length(None), *lengths))]
