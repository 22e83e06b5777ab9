"""A word list's letters: their cases, their accents and their keyboard.

MicroPython knows no Unicode tables, so a pack brings the few facts it needs.
"""

LAYOUTS = {
    "qwerty": ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    "azerty": ["azertyuiop", "qsdfghjklm", "wxcvbn"],
    "qwertz": ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
}
MIN_LENGTH, MAX_LENGTH = 2, 20  # of a word
MAX_TOKEN = 64
PLAIN = "0123456789Eabcdefghijklmnopqrstuvwxyz"  # all that the usual token is made of
# Controls, spaces, invisible formatting and surrogates, as ranges of code points.
UNSAFE = (
    (0, 0x20),
    (0x7F, 0xA0),
    (0x1680, 0x1680),
    (0x2000, 0x206F),
    (0x3000, 0x3000),
    (0xD800, 0xDFFF),
)


def is_token(text: object) -> bool:
    """Return whether this is a short text, without spaces, that is safe to print."""
    if not isinstance(text, str) or not 0 < len(text) <= MAX_TOKEN:
        return False
    if not text.strip(PLAIN):
        return True
    return not any(low <= ord(it) <= high for it in text for low, high in UNSAFE)


def is_accent(character: str) -> bool:
    """Return whether the character is a combining accent, which takes no tile."""
    return 0x300 <= ord(character) <= 0x36F


def tile_count(word: str) -> int:
    """Return how many tiles a word takes: an accent shares its letter's."""
    return len([character for character in word if not is_accent(character)])


def is_narrow(character: str) -> bool:
    """Return whether the character surely prints as one cell: Latin, Greek or Cyrillic."""
    code = ord(character)
    return 0x20 < code < 0x7F or 0xAD < code < 0x2B0 or 0x386 <= code < 0x483


class Alphabet:
    """The letters of a list, each one code point and one terminal cell."""

    def __init__(
        self, capitals: dict[str, str], spellings: dict[str, str], keyboard: list[str]
    ) -> None:
        self._capitals = capitals  # each letter, to the form that its tile shows
        self._spellings = spellings  # a capital, a variant or a letter and accent, to its letter
        self._keyboard = keyboard

    def __contains__(self, character: str) -> bool:
        return character in self._capitals

    def fold(self, text: str) -> str:
        """Return the text in lower case with its accents composed. Foreign characters stay."""
        letters: list[str] = []
        for character in text:
            if letters and letters[-1] + character in self._spellings:
                letters[-1] = self._spellings[letters[-1] + character]
            else:
                letters.append(self._spellings.get(character, character))
        return "".join(letters)

    def upper(self, word: str) -> str:
        """Return the word as its tiles show it."""
        return "".join([self._capitals.get(letter, letter) for letter in word])

    def keyboard(self, layout: str = "qwerty") -> list[str]:
        """Return the rows of keys. The layout rearranges A to Z, where the list has them."""
        if self._keyboard[:3] == LAYOUTS["qwerty"]:
            return LAYOUTS[layout] + self._keyboard[3:]
        return self._keyboard
