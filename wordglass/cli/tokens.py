"""Split what is given to `solve` into words and marks."""

import re

from .colours import SQUARES, with_squares

SIGNS = {sign: mark for mark, signs in enumerate(("0bwx.-_", "1y+", "2g#")) for sign in signs}
TOKEN = re.compile(rf"[{SQUARES}]+|[^\s,;:=|{SQUARES}]+")


def tokens_in(text: str) -> list[str]:
    """Return the words and the runs of marks in a text."""
    return TOKEN.findall(with_squares(text))


def is_signs(token: str) -> bool:
    """Return whether a token is all marks, typed or pasted."""
    return all(sign in SIGNS or sign in SQUARES for sign in token.lower())


def first_guess(text: str) -> str | None:
    """Return the first token that is a word, if there is one."""
    words = (token for token in tokens_in(text) if token.isalpha() or not is_signs(token))
    return next(words, None)
