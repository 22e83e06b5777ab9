"""Read the guesses and marks of a game played elsewhere, as people type and paste them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from ...core.game.dictionary import Dictionary
from ...core.game.limits import TURNS
from ...core.game.rules.elsewhere import SIGNS
from ...core.game.scoring import CORRECT
from ...core.types import Marks, Row
from ..arguments import Failure, UsageError
from ..coaching import as_guess
from .colours import COLOUR_OF, SQUARES, Palette, possible_palettes
from .tokens import is_signs, tokens_in

AMBIGUOUS = "No winning row shows what the colours mean."


@dataclass(frozen=True)
class Clues:
    """Guesses and marks may come in any order. The first of each make the first row, and so on.

    Marks are kept as they were given, since a later row can show what their colours mean.
    """

    words: Dictionary
    palette: Palette | None = None  # if the player has named one
    guesses: tuple[str, ...] = ()
    signs: tuple[str, ...] = ()

    @cached_property
    def palettes(self) -> list[Palette]:
        """The ways to read the squares. If there are several, the player must choose."""
        if self.palette:
            return [self.palette]
        rows = [tuple(COLOUR_OF[sign] for sign in row if sign in SQUARES) for row in self.signs]
        return possible_palettes(rows)

    @property
    def is_ambiguous(self) -> bool:
        """Whether the colours can be read in several ways, so that `marks` is only one of them."""
        return len(self.palettes) > 1

    @cached_property
    def marks(self) -> tuple[Marks, ...]:
        """Each row of signs, as marks."""
        squares = {square: self.palettes[0].mark(colour) for square, colour in COLOUR_OF.items()}
        mark_of = SIGNS | squares
        return tuple(tuple(mark_of[sign] for sign in row) for row in self.signs)

    @property
    def rows(self) -> list[Row]:
        """The guesses that have their marks."""
        return list(zip(self.guesses, self.marks, strict=False))

    @property
    def is_whole(self) -> bool:
        """Whether no guess waits for its marks, and no marks for their guess."""
        return len(self.guesses) == len(self.signs)

    @property
    def waiting(self) -> int:
        """How many guesses wait for their marks."""
        return len(self.guesses[len(self.signs) :])

    def after(self, *lines: str) -> "Clues":
        """Return these clues and those in the lines, which hold nothing else; or raise Failure."""
        clues = self
        for line in lines:
            clues = clues._after_line(line)
        last = max(len(clues.signs), len(clues.guesses))
        for number, row in enumerate(clues.marks[: last - 1], 1):
            if set(row) == {CORRECT} and not clues.is_ambiguous:
                raise Failure(
                    f"Row {number} wins, so there can be no row {number + 1}. Check the marks."
                )
        return clues

    def _after_line(self, line: str) -> "Clues":
        guesses, rows, signs = [*self.guesses], [*self.signs], ""
        tokens = [part for token in tokens_in(line) for part in _parts_of(token)]
        for at, token in enumerate(tokens, 1):
            are_marks_due = len(guesses) > len(rows)
            # XXXXX:00000 has a guess that is made of signs.
            if is_signs(token) and (are_marks_due or not token.isalpha() or at == len(tokens)):
                signs += token.lower()
            elif signs or (are_marks_due and token not in self.words):
                raise self._bad_marks(signs or token)
            else:
                guesses.append(as_guess(token, self.words))
            if len(signs) == self.words.length:
                rows, signs = [*rows, signs], ""
        if signs:
            raise self._bad_marks(signs)
        return replace(self, guesses=tuple(guesses), signs=tuple(rows))

    def undone(self) -> "Clues":
        """Return the clues without what is unpaired, or else without the last row."""
        kept = max(0, len(self.rows) - self.is_whole)
        return replace(self, guesses=self.guesses[:kept], signs=self.signs[:kept])

    def completed(self, warn: Callable[[str], None]) -> "Clues":
        """Return whole rows. A shared game may go on beyond its words; else raise UsageError."""
        at, length = len(self.rows), self.words.length
        if self.guesses[at:]:
            guess = self.words.written(self.guesses[at])
            raise UsageError(f"{guess} needs its {length} marks, as in crane:01002.")
        if self.is_ambiguous and at:
            choices = [
                f"  --colours {','.join(palette):14} if {palette.meaning}"
                for palette in self.palettes
            ]
            raise UsageError("\n".join([f"{AMBIGUOUS} Add one of:", *choices]))
        if self.marks[at:]:
            if not at or (set(self.marks[-1]) != {CORRECT} and len(self.marks) < TURNS):
                raise UsageError(f"Row {at + 1} has marks but no guess. Give a word for each row.")
            warn(f"The game goes on after row {at}, but the words end there. So does the advice.")
        return replace(self, palette=self.palettes[0], signs=self.signs[:at])

    def _bad_marks(self, text: str) -> UsageError:
        return UsageError(
            f"'{text[:40]}' is not {self.words.length} marks, as in crane:01002. "
            "Use 0, 1 and 2, or b, y and g, or the emoji."
        )


def _parts_of(token: str) -> list[str]:
    """Squares are taken one by one, since a paste can lose the ends of its lines."""
    return list(token) if token[0] in SQUARES else [token]
