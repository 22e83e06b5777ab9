"""The definitions of the built-in English words."""

import os

from ..core.game.meanings import meaning_in
from .builtin import PACKS


def meaning_of(word: str) -> str:
    """Return the definition of a lower-case word, or "" if there is none."""
    path = os.path.join(PACKS, f"en-{len(word)}.meanings")
    if not os.path.exists(path):
        return ""
    with open(path, encoding="utf-8") as lines:
        return meaning_in(lines, word)
