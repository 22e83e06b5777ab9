"""A word list's letters: their cases, their accents and their keyboard.

MicroPython knows no Unicode tables, so a pack brings the few facts it needs.
"""

USUAL = "usual"  # the layout of the list itself
LAYOUTS = {
    "qwerty": ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    "azerty": ["azertyuiop", "qsdfghjklm", "wxcvbn"],
    "qwertz": ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
}
# What a language may leave off its tiles, each with its capital.
IGNORED = dict(zip("àáâãäåæçèéêëìíîïñòóôõöùúûüýÿĳœё", "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸĲŒЁ"))
STRUCK = {"ł": "l", "ø": "o", "đ": "d"}  # Unicode takes none of these apart.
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
# Controls, line breaks, changes of direction and surrogates.
CONTROLS = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


def is_token(text: object) -> bool:
    """Return whether this is a short text, without spaces, that is safe to print."""
    if not isinstance(text, str) or not 0 < len(text) <= MAX_TOKEN:
        return False
    if not text.strip(PLAIN):
        return True
    return not any(low <= ord(char) <= high for char in text for low, high in UNSAFE)


def is_printable(text: object) -> bool:
    """Return whether this is one line of text, with nothing that a terminal would obey."""
    if not isinstance(text, str):
        return False
    unusual = [ord(char) for char in text if not " " <= char <= "~"]
    return not any(low <= code <= high for code in unusual for low, high in CONTROLS)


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

    def capital(self, character: str) -> str:
        """Return the capital of a letter, or of one with an ignored accent, such as é."""
        return self._capitals.get(character) or IGNORED.get(character, character)

    def keyboard(self, layout: str = USUAL) -> list[str]:
        """Return the rows of keys. Another layout rearranges A to Z, where the list has them."""
        if layout == USUAL or "a" not in self:
            return self._keyboard
        others = ["".join([key for key in row if key > "z"]) for row in self._keyboard]
        rest = [row for row in others if row]
        return LAYOUTS[layout] + (["".join(rest)] if 0 < len("".join(rest)) <= 10 else rest)

    def latin_key(self, character: str) -> str:
        """Return the letter that shares its key on a keyboard without A to Z, or else itself."""
        letter = self.fold(character)
        for row, latin in zip([] if "a" in self else self._keyboard, LAYOUTS["qwerty"]):
            if letter in list(row)[: len(latin)]:
                return latin[row.index(letter)]
        return character

    def bare(self, word: str) -> str:
        """Return the word without its accents."""
        plain = self._plain_letters()
        return "".join([plain.get(letter, letter) for letter in word])

    def with_an_accent(self, words: set[str]) -> set[str]:
        """Return each way to add one accent to one of the words."""
        return {
            word[:at] + accented + word[at + 1 :]
            for accented, plain in self._plain_letters().items()
            for word in words
            for at, letter in enumerate(word)
            if letter == plain
        }

    def _plain_letters(self) -> dict[str, str]:
        steps = self._spellings.items()
        plain = {letter: step[0] for step, letter in steps if len(step) == 2 and letter != step[0]}
        plain.update({letter: STRUCK[letter] for letter in STRUCK if letter in self._capitals})
        return plain
