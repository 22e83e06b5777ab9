"""How a quiz's words are written: their letters, and the signs that stand between those."""

from ..game.alphabet import MAX_LENGTH, MIN_LENGTH, is_accent
from ..types import Data, Protocol

SIGNS = "'- "  # They take no tile, and typing them is optional.
LOOK_ALIKES = {"’": "'", "‘": "'", "´": "'", "ʼ": "'", "‐": "-", "‑": "-"}
LOOSE_PAIRS = ("''", "--", "  ", "- ", " -")
MOST_SIGNS = 4
MOST_SPACES = 3
# The letters that take one code point and one cell, and are read from the left: more Latin, Greek,
# Cyrillic, Armenian, Georgian, Ethiopic and Cherokee.
LETTERS = "ß-ö ø-ˁ Ḁ-ỿ ΐ-ϡ ἀ-ᾼ ῂ-ῌ ῐ-ῗ ῠ-Ῥ ῲ-ῼ а-ҁ ҋ-ԯ ա-և ა-ჺ ሀ-ፚ ᏸ-ᏽ ꭰ-ꮿ".split()  # noqa: SIM905

# Why an entry cannot be a word of a quiz. Each follows a count, as in "2 repeated".
NOT_LETTERS = "with something other than letters"
UNFIT = f"of under {MIN_LENGTH} or over {MAX_LENGTH} letters"
TOO_MANY_PARTS = "in too many parts"
REPEATED = "repeated"


class Writing(Protocol):
    """What a host knows of letters and languages. MicroPython has no Unicode tables."""

    def capital(self, letter: str) -> str:
        """Return a letter's capital."""

    def small(self, text: str) -> str:
        """Return a text in lower case."""

    def normalized(self, form: str, text: str) -> str:
        """Return a text with its accents composed ("NFC") or decomposed ("NFD")."""

    def orthographies(self) -> dict[str, Data]:
        """Return the `keyboard`, the further `accents` and the `ligatures` of each language."""


def is_tile(character: str) -> bool:
    """Return whether a lower-case character is a letter that a tile can show."""
    return "a" <= character <= "z" or any(span[0] <= character <= span[2] for span in LETTERS)


def as_written(text: str, writing: Writing, is_turkic: bool = False) -> str:
    """Return a word as a quiz holds it: composed, in lower case, and with plain signs.

    An accent that joins no letter, such as a Russian stress mark, goes.
    """
    text = writing.normalized("NFC", text).replace("İ", "i")
    text = writing.normalized("NFC", writing.small(text.replace("I", "ı") if is_turkic else text))
    return "".join([LOOK_ALIKES.get(sign, sign) for sign in text if not is_accent(sign)])


def fault_of(word: str) -> str:
    """Return why a quiz cannot ask a word that is `as_written`, or "" if it can."""
    letters = [character for character in word if character not in SIGNS]
    is_loose = word != word.strip("- ") or any(pair in word for pair in LOOSE_PAIRS)
    if is_loose or not all(map(is_tile, letters)):
        return NOT_LETTERS
    if not MIN_LENGTH <= len(letters) <= MAX_LENGTH:
        return UNFIT
    has_too_many = len(word) - len(letters) > MOST_SIGNS or word.count(" ") > MOST_SPACES
    return TOO_MANY_PARTS if has_too_many else ""
