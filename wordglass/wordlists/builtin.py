"""The built-in English word packs."""

import os

from ..core.game import dictionary

LENGTHS = (4, 5, 6, 7, 8)


class Dictionary(dictionary.Dictionary):
    """The core's dictionary, able to read a built-in pack from disk."""

    @classmethod
    def builtin(cls, length: int = 5) -> "Dictionary":
        """Return the English words of the given length."""
        if length not in LENGTHS:
            raise ValueError(
                f"The built-in words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}."
            )
        with open(
            os.path.join(os.path.dirname(__file__), "packs", f"en-{length}.pack"), "rb"
        ) as file:
            return cls(file.read())
