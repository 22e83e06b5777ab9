"""The built-in English word packs, and lists that a program gives."""

import os

from ..core.game import dictionary
from ..core.types import Iterable

LENGTHS = (4, 5, 6, 7, 8)


class Dictionary(dictionary.Dictionary):
    """The core's dictionary, able to read a built-in pack from disk or to make one."""

    @classmethod
    def builtin(cls, length: int = 5) -> "Dictionary":
        """Return the English words of the given length."""
        if not isinstance(length, int):
            raise TypeError(f"The length is a number, as in Dictionary.builtin(5), not {length!r}.")
        if length not in LENGTHS:
            raise ValueError(
                f"The built-in words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}."
            )
        with open(
            os.path.join(os.path.dirname(__file__), "packs", f"en-{length}.pack"), "rb"
        ) as file:
            return cls(file.read())

    @classmethod
    def from_words(cls, words: Iterable[str], answers: Iterable[str] | None = None) -> "Dictionary":
        """Return a list of these words, of one length. Any can be the secret, or only `answers`."""
        from .given import pack_of

        return cls(pack_of(words, answers))
