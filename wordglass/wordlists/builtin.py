"""The built-in word packs, and lists that a program gives."""

import os

from ..core.game import dictionary
from ..core.game.dictionary import ENGLISH
from ..core.types import Iterable

LENGTHS = (4, 5, 6, 7, 8)  # of the English words
LIGATURES = "œæĳ"  # The built-in languages play each as two letters.
PACKS = os.path.join(os.path.dirname(__file__), "packs")


def languages() -> list[str]:
    """Return the code of each built-in language, English first."""
    files = os.listdir(os.path.join(os.path.dirname(__file__), "languages"))
    codes = [name.removesuffix(".toml") for name in files if name.endswith(".toml")]
    return [ENGLISH, *sorted(codes)]


def lengths_in(language: str) -> tuple[int, ...]:
    """Return the lengths of a built-in language's words."""
    return LENGTHS if language == ENGLISH else (5,)


def ligatures_in(word: str) -> int:
    """Return how many of a lower-case word's letters a built-in language would play as two."""
    return sum(map(word.count, LIGATURES))


def rude_words(language: str) -> str:
    """Return a built-in language's rude words of every length, a line each."""
    with open(os.path.join(PACKS, f"{language}.rude"), encoding="utf-8") as file:
        return file.read()


class Dictionary(dictionary.Dictionary):
    """The core's dictionary, able to read a built-in pack from disk or to make one."""

    @classmethod
    def builtin(cls, length: int = 5, language: str = ENGLISH) -> "Dictionary":
        """Return the words of the given length, in English or another built-in language."""
        if not isinstance(length, int):
            raise TypeError(f"The length is a number, as in Dictionary.builtin(5), not {length!r}.")
        if language != ENGLISH and language not in languages():
            raise ValueError(f"The language is one of {', '.join(languages())}, not {language!r}.")
        if language != ENGLISH and length not in lengths_in(language):
            raise ValueError(f"The built-in words of {language!r} have 5 letters, not {length}.")
        if length not in LENGTHS:
            raise ValueError(
                f"The built-in words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}."
            )
        with open(os.path.join(PACKS, f"{language}-{length}.pack"), "rb") as file:
            return cls(file.read())

    @classmethod
    def from_words(cls, words: Iterable[str], answers: Iterable[str] | None = None) -> "Dictionary":
        """Return a list of these words, of one length. Any can be the secret, or only `answers`."""
        from .given import pack_of

        return cls(pack_of(words, answers))
