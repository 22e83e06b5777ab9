"""`wordglass quiz`"""

from ...core.game.dictionary import ENGLISH
from ...core.game.puzzles import QUIZ, scramble
from ...core.session.host import MAX_QUIZ_WORDS, Quiz
from ...wordlists.lists import OwnLists
from ...wordlists.packing import identity_of
from ..arguments import Arguments, Failure
from ..choices import READING, Library
from .play import play

HELP = """\
Examples:
  wordglass quiz week-3.txt
  wordglass quiz week-3.txt --shuffle --turns 4
  wordglass quiz vocabulary.xlsx --column French --language fr

Usage: wordglass quiz FILE [OPTIONS]

Plays each word of FILE once, at its own length, and ends with a summary to hand
in. A quiz left unfinished is resumed. For pupils without a terminal, see
'wordglass site --help'.
"""
RULES = ("--hard", "--strict", "--normal", "--length", "--turns")
OPTIONS = ("--shuffle", *RULES, "--words", *READING, "--plain", "--json", "--as-player", "--theme")


def run(arguments: Arguments) -> int:
    """Play the quiz."""
    [path] = arguments.expect((1,), "one file of words")
    arguments = arguments.also(answers=path)
    if path == "-":
        raise Failure("A quiz reads its guesses from stdin, so its words must be in a file.")
    library = Library(arguments)
    files = library.files()
    lengths = [files.choose_length(arguments.length)] if arguments.length else sorted(files.lengths)
    library.quiz = quiz_of(files, lengths, arguments)
    if library.quiz is None:
        raise Failure(
            f"{path} has over {MAX_QUIZ_WORDS} words, which is too many for a quiz. "
            "Split it, or play it with 'wordglass play --answers FILE'."
        )
    library.report(lengths)
    return play(arguments, library, {"source": QUIZ, "again": arguments.json})


def quiz_of(files: OwnLists, lengths: list[int], arguments: Arguments) -> Quiz | None:
    """Return the quiz on the secrets of these lengths, unless there are too many."""
    words = files.secrets.playable(*lengths)
    if len(words) > MAX_QUIZ_WORDS:
        return None
    # A game is saved with its list's identity, so whatever changes that makes another quiz.
    dictionary = files.lists[-1].words if arguments.words else ["+built-in"]
    identity = identity_of(words, [arguments.language or ENGLISH, *dictionary])
    if arguments.shuffle:  # The same for every pupil, and on every day.
        words.sort(key=lambda word: scramble((identity + word).encode()))
    free = [length for length in lengths if not files.is_dictionary(length)]
    return Quiz(identity, files.list_name, words, free)
