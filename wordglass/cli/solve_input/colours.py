"""The coloured squares of a shared result, and which mark each colour stands for."""

import re
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from ...core.game.scoring import ABSENT, CORRECT, PRESENT
from ..arguments import UsageError

SHAPES = {
    "grey": "⬛⬜⚫⚪◼◻",
    "green": "🟩🟢",
    "yellow": "🟨🟡",
    "orange": "🟧🟠",
    "blue": "🟦🔵",
    "red": "🟥🔴",
    "purple": "🟪🟣",
    "brown": "🟫🟤",
}
COLOUR_OF = {square: colour for colour, squares in SHAPES.items() for square in squares}
SQUARES = "".join(COLOUR_OF)
NAMES = {"black": "grey", "white": "grey"} | {colour: colour for colour in SHAPES}
SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(NAMES)})_(?:large_|medium_)?(?:square|circle):")
USUAL_MARKS = {"grey": ABSENT, "yellow": PRESENT, "green": CORRECT}

Colours = tuple[str, ...]  # of one row


class Palette(NamedTuple):
    """The colours of a correct letter and a present one. Others but green and yellow are absent."""

    correct: str
    present: str

    @property
    def meaning(self) -> str:
        """The same in words."""
        return f"{self.correct} is the right place, and {self.present} is elsewhere in the word"

    def mark(self, colour: str) -> int:
        """Return what a colour stands for."""
        marks = USUAL_MARKS | {self.correct: CORRECT, self.present: PRESENT}
        return marks.get(colour, ABSENT)


# The palettes of well-known games, each with its colour for absent.
KNOWN_PALETTES = (
    (Palette("green", "yellow"), "grey"),
    (Palette("orange", "blue"), "grey"),
    (Palette("blue", "orange"), "grey"),
    (Palette("red", "yellow"), "blue"),
)


def with_squares(text: str) -> str:
    """Return the text with a square for each of a chat's codes, and without emoji modifiers."""
    text = SHORTCODE.sub(lambda code: SHAPES[NAMES[code[1]]][0], text)
    return re.sub("[\ufe0e\ufe0f\u200b\u200e\u200f]", "", text)


def named_palette(text: str) -> Palette:
    """Return the palette that --colours names, or raise UsageError."""
    names, choices = re.split(r"[\s,]+", text.lower().strip()), [*SHAPES][1:]
    if len(names) != 2 or names[0] == names[1] or not set(names) <= set(choices):
        raise UsageError(
            "--colours takes the colour of a letter in the right place, then of one elsewhere, "
            f"as in --colours orange,blue. The colours are {', '.join(choices)}."
        )
    return Palette(*names)


def possible_palettes(rows: Sequence[Colours]) -> list[Palette]:
    """Return a palette for each way to read these rows. A last row all of one colour is a win."""
    seen = sorted({colour for row in rows for colour in row})
    if set(seen) <= set(USUAL_MARKS):
        return [KNOWN_PALETTES[0][0]]
    known = [palette for palette, absent in KNOWN_PALETTES if set(seen) <= {*palette, absent}]
    candidates = dict.fromkeys(["green", "yellow", *seen])
    others = [Palette(*pair) for pair in permutations(candidates, 2) if _is_sensible(*pair)]
    others = [palette for palette in others if _tells_apart(palette, seen)] or others
    if len(set(rows[-1])) == 1 and rows[-1][0] not in ("grey", "yellow"):
        last = rows[-1][0]
        misses = [
            palette for palette, absent in KNOWN_PALETTES if palette in known and absent == last
        ]
        known = [palette for palette in known if palette.correct == last]
        others = [palette for palette in others if palette.correct == last]
        known = (known or others) + misses  # Where blue is absent, a blue row is no win.
    readings: dict[tuple[int, ...], Palette] = {}
    for palette in known or others:
        readings.setdefault(tuple(map(palette.mark, seen)), palette)
    return list(readings.values())


def _is_sensible(correct: str, present: str) -> bool:
    return correct not in ("grey", "yellow") and present not in ("grey", "green")


def _tells_apart(palette: Palette, colours: list[str]) -> bool:
    return len(set(map(palette.mark, colours))) == len(colours)
