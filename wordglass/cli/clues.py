"""Read the guesses and marks of a game played elsewhere, as people type and paste them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from ..core.game.dictionary import Dictionary
from ..core.game.scoring import CORRECT
from ..core.game.state import TURNS
from ..core.types import Marks, Row
from .arguments import Failure, UsageError
from .coaching import as_guess

MARKS = {
    it: mark for mark, signs in enumerate(("0bwx.-_⬛⬜", "1y🟨🟦+", "2g🟩🟧#")) for it in signs
}
COLOURS = {
    "black": "⬛",
    "white": "⬜",
    "yellow": "🟨",
    "blue": "🟦",
    "green": "🟩",
    "orange": "🟧",
}
SQUARES = "".join(COLOURS.values())
SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(COLOURS)})_(?:large_)?square:")
# A shared result's first line, a link, and what chats add to emoji.
TRIMMINGS = re.compile(
    r"(?i)\bword(?:le|glass)\b.{0,60}?\s[\dX]+/\d+\*?(?: with hints)?(?: \(\S*\))?"
    r"|https?://\S+|[\ufe0e\ufe0f]"
)
TOKEN = re.compile(rf"[{SQUARES}]|[^\s,;:={SQUARES}]+")


@dataclass(frozen=True)
class Clues:
    """Guesses and marks may come in any order. The first of each make the first row, and so on."""

    words: Dictionary
    guesses: tuple[str, ...] = ()
    marks: tuple[Marks, ...] = ()

    @property
    def rows(self) -> list[Row]:
        """The guesses that have their marks."""
        return list(zip(self.guesses, self.marks, strict=False))

    @property
    def is_whole(self) -> bool:
        """Whether no guess waits for its marks, and no marks for their guess."""
        return len(self.guesses) == len(self.marks)

    def after(self, text: str) -> "Clues":
        """Return these clues and those in the text, or raise Failure."""
        guesses, marks, signs, tokens = [*self.guesses], [*self.marks], "", tokens_in(text)
        for at, token in enumerate(tokens, 1):
            are_marks_due = len(guesses) > len(marks)
            # XXXXX:00000 has a guess that is made of signs.
            if _is_signs(token) and (are_marks_due or not token.isalpha() or at == len(tokens)):
                signs += token.lower()
            elif signs or (are_marks_due and token not in self.words):
                raise self._bad_marks(signs or token)
            else:
                guesses.append(as_guess(token, self.words))
            if len(signs) == self.words.length:
                marks, signs = [*marks, tuple(MARKS[it] for it in signs)], ""
        if signs:
            raise self._bad_marks(signs)
        for number, row in enumerate(marks[: max(len(marks), len(guesses)) - 1], 1):
            if set(row) == {CORRECT}:
                raise Failure(
                    f"Row {number} wins, so there can be no row {number + 1}. Check the marks."
                )
        return replace(self, guesses=tuple(guesses), marks=tuple(marks))

    def undone(self) -> "Clues":
        """Return the clues without what is unpaired, or else without the last row."""
        kept = max(0, len(self.rows) - self.is_whole)
        return replace(self, guesses=self.guesses[:kept], marks=self.marks[:kept])

    def completed(self, warn: Callable[[str], None]) -> "Clues":
        """Return whole rows. A shared game may go on beyond its words; else raise UsageError."""
        at, length = len(self.rows), self.words.length
        if self.guesses[at:]:
            guess = self.words.alphabet.upper(self.guesses[at])
            raise UsageError(f"{guess} needs its {length} marks, as in crane:01002.")
        if self.marks[at:]:
            if not at or (set(self.marks[-1]) != {CORRECT} and len(self.marks) < TURNS):
                raise UsageError(f"Row {at + 1} has marks but no guess. Give a word for each row.")
            warn(f"The game goes on after row {at}, but the words end there. So does the advice.")
        return replace(self, marks=self.marks[:at])

    def _bad_marks(self, text: str) -> UsageError:
        return UsageError(
            f"'{text[:40]}' is not {self.words.length} marks, as in crane:01002. "
            "Use 0, 1 and 2, or b, y and g, or the emoji, and leave out other text."
        )


def tokens_in(text: str) -> list[str]:
    """Return the words and the runs of signs in a text. Each square is one of its own."""
    return TOKEN.findall(TRIMMINGS.sub(" ", SHORTCODE.sub(lambda it: COLOURS[it[1]], text)))


def first_guess(text: str) -> str | None:
    """Return the word that tells the game's length, if there is one."""
    tokens = tokens_in(text)
    return next((it for it in tokens if it.isalpha() or not _is_signs(it)), None)


def _is_signs(token: str) -> bool:
    return all(it in MARKS for it in token.lower())
