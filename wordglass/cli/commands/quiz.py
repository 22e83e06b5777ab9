"""`wordglass quiz`"""

import os
import re

from ...core.game.limits import MAX_QUIZ_WORDS
from ...core.game.puzzles import QUIZ
from ...core.quiz import links
from ...core.session.challenges import quiz_in
from ...core.types import Request
from ...hosts.terminal.streams import printable, warn
from ..arguments import Arguments, Failure, UsageError
from ..choices import READING, Library
from ..files import own_lists
from ..quizzes import MAKING, MadeQuiz, is_short
from .play import play

HELP = """\
Examples:
  wordglass quiz week-3.txt
  wordglass quiz vocabulary.xlsx --column French --clues English --language fr
  wordglass quiz week-3.txt --title "Week 3" --link https://example.org/words/
  wordglass quiz 'https://example.org/words/#quiz1-...'

Usage: wordglass quiz FILE|LINK [OPTIONS]

Plays each word once, at its own length, and ends with a summary to hand in.
Any letters are a guess, accents count and hints are off. A quiz that is left
unfinished is resumed by its title. With --link it prints the link that opens
the quiz on a wordglass site, and plays nothing.
"""
OF_A_FILE = (*MAKING, "--length", "--words", *READING)
PLAYING = ("--plain", "--json", "--as-player", "--theme")
OPTIONS = (*OF_A_FILE, "--link", "--hard", "--strict", "--normal", "--turns", *PLAYING)


def run(arguments: Arguments) -> int:
    """Play the quiz, or print its link."""
    [given] = arguments.expect((1,), "one file of words, or a quiz's link")
    address = arguments.link and _address(arguments)
    is_link = not os.path.exists(given) and ("://" in given or "#" in given)
    library = Library(arguments.also(words=None, length=None, language=None))
    library.is_inside = True
    arguments = arguments.also(answers=given)  # Its --language is then not remembered.
    library.quiz = _code_in(given, arguments) if is_link else _code_of(given, arguments, library)
    if address:
        print(f"{address}#{library.quiz}")
        return 0
    keeps_language = not is_link and not arguments.language
    request: Request = {"source": QUIZ, "again": arguments.json}
    return play(arguments, library, request, keeps_language)


def _address(arguments: Arguments) -> str:
    """Return the site of --link, without any fragment."""
    address: str = arguments.link.partition("#")[0]
    if not re.fullmatch(r"https?://[^\s/]\S*", address, re.IGNORECASE):
        raise UsageError(
            "--link takes a wordglass site's address, such as https://example.org/words/."
        )
    if arguments.words:
        raise UsageError("A link cannot hold the dictionary of --words. Try --real-words instead.")
    if flags := arguments.given(PLAYING):
        raise UsageError(f"--link prints a link and plays nothing. Leave out {flags[0]}.")
    return re.sub(r"(maker|inspector)\.html(\?.*)?$", "", address)


def _code_in(link: str, arguments: Arguments) -> str:
    if flags := arguments.given(OF_A_FILE):
        raise UsageError(f"A link holds its whole quiz. Leave out {flags[0]}.")
    code = quiz_in(link)
    if not code:
        raise UsageError(
            "That address holds no quiz. Give the whole link, with what follows its #."
        )
    try:
        return links.encode(links.decode(code))
    except ValueError as error:
        raise UsageError(str(error)) from None


def _code_of(path: str, arguments: Arguments, library: Library) -> str:
    """Return a file's quiz, and lend the library its dictionaries."""
    if path == "-" and not arguments.link:
        raise Failure("A quiz reads its guesses from stdin, so its words must be in a file.")
    files = own_lists(arguments.words, path, arguments, warn, is_quiz=True)
    if not is_short(files, arguments.length):
        raise Failure(
            f"{path} has over {MAX_QUIZ_WORDS} words, which is too many for a quiz. "
            "Split it, or play it with 'wordglass play --answers FILE'."
        )
    quiz = MadeQuiz(files, arguments)
    if quiz.account.left_out:
        warn(quiz.account.remark())
        arguments.remarks.append(printable(quiz.account.remark(named=0)))  # It names no word.
    library.lend_to_quiz(quiz.dictionaries)
    return quiz.code
