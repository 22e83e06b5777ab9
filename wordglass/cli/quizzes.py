"""Make the quiz that a command line's file and flags describe."""

import os
from collections import Counter

from ..core.game.dictionary import ENGLISH
from ..core.game.limits import MAX_QUIZ_WORDS, MAX_TITLE, MODES, TURNS
from ..core.lists.clues import clue_column, left_out_beside, with_clues
from ..core.lists.reading import Question, Reading
from ..core.quiz import links
from ..core.quiz.letters import QuizAlphabet
from ..core.quiz.making import one_line, sifted
from ..core.quiz.quiz import OPTIONS, REAL_WORDS, Quiz
from ..hosts.library import BuiltIn
from ..wordlists.account import Account
from ..wordlists.lists import OwnLists
from ..wordlists.words import OTHER_LENGTH, HunspellList
from .arguments import Arguments, Failure

MAKING = ("--clues", "--title", "--hints", "--real-words", "--ignore-accents", "--shuffle")
IF_HEADING = "If one is a heading, end it with a colon."


class MadeQuiz:
    """A file's quiz: its `code`, the `dictionaries` of --words, and an `account` of the file."""

    def __init__(self, files: OwnLists, arguments: Arguments) -> None:
        """Raises Failure if the quiz cannot be played."""
        secrets, writing = files.secrets, BuiltIn()
        language = arguments.language or (ENGLISH if files.are_english() else "")
        options = [flag[2:] for flag in arguments.given("--" + name for name in OPTIONS)]
        if REAL_WORDS in options and not (language or arguments.words):
            files.note(
                "No built-in dictionary has most of these words, so any letters are a guess."
            )
        pairs, left_out = _pairs(files, arguments)
        entries = sifted(pairs, writing)
        alphabet = QuizAlphabet(Quiz("", [], language), writing, ignores_accents=False)
        kept, lengths = [], []
        for (text, _), (word, clue, fault) in zip(pairs, entries, strict=True):
            length = len(alphabet.fold(word))
            if fault or arguments.length not in (None, length):
                left_out.setdefault(fault or OTHER_LENGTH, []).append(text)
            else:
                kept.append((word, clue))
                lengths.append(length)
        if 0 < 2 * (phrases := sum(" " in word for word, _ in kept)) < len(kept):
            files.note(f"{secrets.name}: asking phrases too ({phrases}). {IF_HEADING}")
        title = one_line(arguments.title or _stem(secrets.name), writing)
        rules = (arguments.mode or MODES[0], arguments.turns or TURNS)
        try:
            self.code = links.encode(Quiz(title, kept, language, options, *rules))
        except ValueError as error:
            raise Failure(f"{secrets.name}: {error}") from None
        self.account = Account(secrets.name, lengths, Counter(lengths), left_out)
        self.dictionaries = files.dictionaries(sorted(set(lengths)))


def is_short(files: OwnLists, length: int | None) -> bool:
    """Return whether the secrets, or those of one length, are few enough for a quiz."""
    lengths = [files.choose_length(length)] if length else files.lengths
    return sum(files.lengths[size] for size in lengths) <= MAX_QUIZ_WORDS


def _pairs(
    files: OwnLists, arguments: Arguments
) -> tuple[list[tuple[str, str]], dict[str, list[str]]]:
    """Return each entry with its clue, and the texts that are neither."""
    secrets, reading = files.secrets, files.secrets.reading
    if isinstance(secrets, HunspellList):
        forms = secrets.take(*([arguments.length] if arguments.length else files.lengths))
        return [(form, "") for form in forms.values()], left_out_beside(reading, None)
    column = _clue_column(reading, files, arguments.clues)
    if column is None and not arguments.clues and (others := reading.other_texts()):
        files.note(f"To give clues from another column, add --clues {others[0] + 1}.")
    return with_clues(reading, column), left_out_beside(reading, column)


def _clue_column(reading: Reading, files: OwnLists, asked: str | None) -> int | None:
    while True:
        try:
            return clue_column(reading, asked)
        except Question as question:
            if not question.options:
                remedy = "Put each clue beside its word, as in 'apple - a fruit', or in a table."
                raise Failure(f"{files.secrets.name} {question.cause}. {remedy}") from None
            asked = files.sources[0].ask(files.secrets.name, question)


def _stem(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0][:MAX_TITLE]
