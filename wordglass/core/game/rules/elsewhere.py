"""A game played elsewhere. The player gives each guess with the marks that it got there."""

from ...sentences import N_, tr
from ...types import Data, Marks, Move
from ..candidates import UNLIKELY, WIDER, candidates
from ..checks import InvalidGuess
from ..dictionary import Dictionary
from ..hints import BEST, WORDS
from ..scoring import ABSENT, CORRECT, score
from .marked import Marked

# What may be typed for absent, present and correct.
SIGNS = {sign: mark for mark, signs in enumerate(("0bwx.-_", "1y+", "2g#")) for sign in signs}
SQUARES = {"⬛": "0", "⬜": "0", "🟨": "1", "🟩": "2"}
ALL_CORRECT = "="
SEPARATORS = " \t,\ufe0f"  # Chats add the last to emoji.


class Elsewhere(Marked):
    """A guess is a word and its marks, as in "crane 01002". The word need not be in our list."""

    takes_marks = True
    hint_steps = (BEST, WORDS)

    @classmethod
    def label(cls) -> str:
        return tr("Played elsewhere")

    @classmethod
    def about(cls) -> str:
        return tr(
            "Type each word that you play in another game, and give its marks. Hints can help."
        )

    @property
    def origin(self) -> None:
        return None

    def check(self, text: str, words: Dictionary) -> str:
        typed, signs = parted(text)
        word = super().check(typed, words)
        if min(marks_in(signs, len(word))) == CORRECT:
            self._check_answer(word, words)
        return word

    def unmarked(self, text: str, words: Dictionary) -> str:
        typed, signs = parted(text)
        try:
            return "" if signs else super().check(typed, words)
        except InvalidGuess:
            return ""

    def detail_of(self, text: str, words: Dictionary) -> Data | None:
        return {"marks": list(marks_in(parted(text)[1], words.length))} if text else None

    def text_of(self, guess: Move) -> str:
        return guess[2] + " " + digits_of((guess[3] or {})["marks"])

    def remark(self, words: Dictionary) -> str:
        tier, left = candidates(words, self.rows, WIDER)
        if not left:
            return tr("No word in the list fits. Check the marks, and take back a wrong row.")
        return tr("No likely word fits. Check the marks.") if tier in UNLIKELY else ""

    def known_marks(self, word: str) -> Marks:
        """Return the marks to begin with: green where an earlier row had that letter green."""
        marks = [ABSENT] * len(word)
        for guess, given in self.rows:
            for place, letter in enumerate(word):
                if guess[place] == letter and given[place] == CORRECT:
                    marks[place] = CORRECT
        return tuple(marks)

    def _check_answer(self, word: str, words: Dictionary) -> None:
        for number, (guess, marks) in enumerate(self.rows, 1):
            if score(word, guess) != marks:
                why = N_("{word} does not fit row {number} ({guess}). Check that row's marks.")
                names = {"word": words.written(word), "guess": words.written(guess)}
                raise InvalidGuess("marks", tr(why, number=number, **names))


def parted(text: str) -> tuple[str, str]:
    """Return a guess's word, and whatever follows it."""
    text = text.strip()
    for at, character in enumerate(text):
        if character in ":012" + ALL_CORRECT + SEPARATORS or character in SQUARES:
            return text[:at], text[at + (character == ":") :]
    return text, ""


def marks_in(text: str, length: int) -> Marks:
    """Return the marks that a player has typed or pasted, or raise InvalidGuess."""
    signs = [SQUARES.get(sign, sign) for sign in text.lower() if sign not in SEPARATORS]
    if signs == [ALL_CORRECT]:
        return (CORRECT,) * length
    if len(signs) == length and all(sign in SIGNS for sign in signs):
        return tuple([SIGNS[sign] for sign in signs])
    how = N_("Give {count} marks: 0 for absent, 1 for elsewhere, 2 for in place. = is a win.")
    raise InvalidGuess("marks", tr(how, count=length))


def unlisted(entered: list[str], words: Dictionary) -> str:
    """Return a warning for each word that the list lacks, or ""."""
    slip = N_("{word} is not in the word list. Check its spelling.")
    return " ".join([tr(slip, word=words.written(word)) for word in entered if word not in words])


def digits_of(marks: Marks) -> str:
    """Return marks as they may be typed."""
    return "".join([str(mark) for mark in marks])
