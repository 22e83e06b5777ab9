"""A quiz, as a teacher has set it."""

from ..game.alphabet import is_printable
from ..game.dictionary import is_language
from ..game.limits import MAX_QUIZ_WORDS, MAX_TITLE, MAX_TURNS, MODES, TURNS
from ..game.puzzles import scramble
from ..lists.characters import DIGITS, is_letter
from ..sentences import N_, tr
from ..types import Sequence
from .spelling import Writing, as_written, fault_of

MAX_CLUE = 200
# What a teacher can turn on.
HINTS, REAL_WORDS, IGNORE_ACCENTS, SHUFFLE = "hints", "real-words", "ignore-accents", "shuffle"
OPTIONS = (HINTS, REAL_WORDS, IGNORE_ACCENTS, SHUFFLE)


class Quiz:
    """Its `entries` are each a word, as it is written, and a clue or "".

    Its `language` is the code of a built-in one, or "" for any other.
    """

    def __init__(
        self,
        title: str,
        entries: list[tuple[str, str]],
        language: str = "",
        options: Sequence[str] = (),
        mode: str = MODES[0],
        turns: int = TURNS,
    ) -> None:
        self.title = title
        self.entries = entries
        self.language = language
        self.options = [option for option in OPTIONS if option in options]
        self.mode = mode
        self.turns = turns
        self.clues = dict(entries)

    def words(self) -> list[str]:
        """Return the words in the order that they are asked, which is the same for every pupil."""
        words = [word for word, _ in self.entries]
        if SHUFFLE in self.options:
            words.sort(key=lambda word: (scramble((self.title + word).encode()), word))
        return words

    def check(self) -> None:
        """Raise ValueError, with a sentence for the teacher, unless it can be played."""
        if not self.entries:
            raise ValueError(tr("A quiz needs at least one word."))
        if len(self.entries) > MAX_QUIZ_WORDS:
            too_many = N_("That is over {most} words, which is too many for a quiz. Split it.")
            raise ValueError(tr(too_many, most=MAX_QUIZ_WORDS))
        if not 0 < len(self.title) <= MAX_TITLE:
            raise ValueError(tr("Give the quiz a title of up to {most} letters.", most=MAX_TITLE))

    def is_sound(self) -> bool:
        """Return whether wordglass could have made it. One that a link holds may be anybody's."""
        are_words = all(
            not fault_of(word) and len(clue) <= MAX_CLUE and is_printable(clue)
            for word, clue in self.entries
        )
        is_list = 0 < len(self.clues) == len(self.entries) <= MAX_QUIZ_WORDS
        is_titled = 0 < len(self.title) <= MAX_TITLE and is_printable(self.title)
        is_spoken = is_language(self.language) and is_printable(self.language)
        has_rules = self.mode in MODES and 0 < self.turns <= MAX_TURNS
        return are_words and is_list and is_titled and is_spoken and has_rules


def name_of(title: str, writing: Writing) -> str:
    """Return what progress goes by. "Week 3" and "week-3" are the same quiz."""
    text = as_written(title, writing).replace("ς", "σ")
    kept = [sign if is_letter(sign) or sign in DIGITS else " " for sign in text]
    return "-".join("".join(kept).split()) or title
