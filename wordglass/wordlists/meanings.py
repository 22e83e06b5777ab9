"""The definitions of the built-in English words."""

import os

from ..core.game.meanings import meaning_in
from .builtin import LENGTHS


def meaning_of(word: str) -> str:
    """Return the definition of a lower-case word, or "" if there is none."""
    if len(word) not in LENGTHS:
        return ""
    path = os.path.join(os.path.dirname(__file__), "packs", f"en-{len(word)}.meanings")
    with open(path, encoding="utf-8") as lines:
        return meaning_in(lines, word)
