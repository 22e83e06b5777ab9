"""Split what is given to `solve` into words and marks."""

import re

from ...core.game.rules.elsewhere import SIGNS
from .colours import SQUARES, with_squares

TOKEN = re.compile(rf"[{SQUARES}]+|[^\s,;:=|{SQUARES}]+")
# The title of a result from Wordle or wordglass, or a link. These are skipped even in typed text.
TITLE_OR_LINK = re.compile(
    r"(?i)\bword(?:le|glass)\b.{0,60}?[^\S\n][\dX]+/\d+\*?(?: with hints)?(?: \(\S*\))?|https?://\S+"
)


def tokens_in(text: str) -> list[str]:
    """Return the words and the runs of marks in a text."""
    return TOKEN.findall(with_squares(text))


def is_signs(token: str) -> bool:
    """Return whether a token is all marks, typed or pasted."""
    return all(sign in SIGNS or sign in SQUARES for sign in token.lower())


def first_guess(text: str) -> str | None:
    """Return the first token that is a word, if there is one."""
    tokens = tokens_in(TITLE_OR_LINK.sub(" ", text))
    return next((token for token in tokens if token.isalpha() or not is_signs(token)), None)
