"""`wordglass site`"""

from pathlib import Path

from ...core.game.dictionary import Dictionary
from ...core.game.limits import MAX_QUIZ_WORDS
from ...hosts.terminal.streams import printable, warn
from ...site.build import site_files
from ...site.bytecode import Uncompilable
from ...site.instrument import Untraceable
from ...site.libraries import NoLibraries
from ...site.scripts import BrokenScript
from ...site.words import SiteQuiz
from ...site.writing import ForeignSite, free_subfolder, write_site
from ...wordlists import builtin
from ..arguments import Arguments, Failure, UsageError
from ..choices import LISTS, chosen_words
from ..files import own_lists
from ..quizzes import MAKING, MadeQuiz, is_short

HELP = """\
Examples:
  wordglass site public
  wordglass site class-4b --answers week-3.txt

Usage: wordglass site FOLDER [OPTIONS]

Writes the game and its inspector as files for any static host. Running it
again replaces the earlier site and leaves the folder's other files alone.
It refuses a folder that holds another site: give it a subfolder there.
It offers every language and length that there is, or only --length. Teachers
make their quizzes on it, as links. Given a list of up to 500 words, the site
opens at a quiz on those.
"""
OPTIONS = (*LISTS, "--length", *MAKING, "--no-quiz")


def run(arguments: Arguments) -> int:
    """Write the site."""
    [folder] = arguments.expect((1,), "one folder")
    files = chosen_site(arguments)
    try:
        write_site(Path(folder), files)
    except ForeignSite as error:
        subfolder = printable(str(free_subfolder(Path(folder), files)))
        raise Failure(
            f"{printable(str(error.path))} is not from a wordglass site, so nothing was written. "
            f"Give the game a subfolder of its own, such as {subfolder}."
        ) from None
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
        return site_files(*_offered(arguments), arguments.language or "")
    except (BrokenScript, NoLibraries, Uncompilable, Untraceable) as error:
        raise Failure(str(error)) from None


def _offered(arguments: Arguments) -> tuple[list[Dictionary], SiteQuiz]:
    """Return the lists, with the one to begin with first, and any quiz."""
    if not arguments.words and not arguments.answers:
        _refuse_making(arguments, "needs a list of words. Give it with --answers FILE")
        return _built_in(arguments), SiteQuiz()
    own = own_lists(arguments.words, arguments.answers, arguments, warn, not arguments.no_quiz)
    length = own.choose_length(arguments.length)
    lengths = [length] if arguments.length else sorted(own.lengths)
    lists = [Dictionary(own.pack(size)) for size in dict.fromkeys((length, *lengths))]
    if arguments.no_quiz or not is_short(own, arguments.length):
        _refuse_making(arguments, f"is for a quiz, of up to {MAX_QUIZ_WORDS} words. Leave it out")
        for account in own.accounts(lengths):
            warn(account.remark())
        own.note_free_lengths(lengths)
        return lists, SiteQuiz()
    quiz = MadeQuiz(own, arguments)
    if quiz.account.left_out:
        warn(quiz.account.remark())
    # Daily and Practice must not give the words away. The list stays for challenges on it.
    usual = _built_in(arguments.also(words=None, answers=None, length=None))
    dictionaries = [(words.length, words.identity) for words in quiz.dictionaries]
    return usual + lists, SiteQuiz(quiz.code, dictionaries)


def _built_in(arguments: Arguments) -> list[Dictionary]:
    first = chosen_words(arguments)
    which = [(size, code) for code in builtin.languages() for size in builtin.lengths_in(code)]
    which.remove((first.length, first.identity))
    which = [pack for pack in which if arguments.length in (None, pack[0])]
    which.sort(key=lambda pack: pack[0] != first.length)  # A language opens at its first.
    return [first] + [builtin.Dictionary.builtin(*pack) for pack in which]


def _refuse_making(arguments: Arguments, why: str) -> None:
    if flags := arguments.given([flag for flag in MAKING if flag != "--shuffle"]):
        raise UsageError(f"{flags[0]} {why}.")
