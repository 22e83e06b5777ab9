"""Which letters a list of one's own is played with, and the keys that offer them."""

from ..types import Sequence
from .alphabet import LAYOUTS

LATIN = "abcdefghijklmnopqrstuvwxyz"
RUSSIAN = ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю")
GREEK = ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ")
CONSONANTS = "бвгджзклмнпрстфхцчшщ"  # Bulgarian has no letter of its own, but has ъ before these.
TURKIC = frozenset("ıİğĞşŞ")
KEYS_PER_ROW = 10


def alphabet_of(text: str) -> set[str]:
    """Return the letters of some words. A Latin, Russian or Greek alphabet is made whole."""
    letters = set(text) - {" "}
    greek = {letter for letter in letters if "ΐ" <= letter <= "ώ" or "ἀ" <= letter <= "ῷ"}
    cyrillic = {letter for letter in letters if "Ѐ" <= letter <= "ԯ"}
    russian = set("".join(RUSSIAN))
    if _is_most_of(text, greek):
        letters.update("".join(GREEK))
    if _is_most_of(text, cyrillic) and cyrillic <= russian | {"ё"}:
        is_bulgarian = cyrillic.isdisjoint("ыэё") and _has_bulgarian_vowel(text)
        letters.update(() if is_bulgarian else russian)
    if not letters.isdisjoint(LATIN):
        letters.update(LATIN)
    return letters


def is_turkic(texts: Sequence[str]) -> bool:
    """Return whether composed words tell dotted from dotless I. One İzmir does not show that."""
    if not any("ı" in text or "İ" in text for text in texts):
        return False
    marked = list({text for text in texts if not TURKIC.isdisjoint(text)})
    if len(marked) > 1:
        return 20 * len(marked) >= len(texts)
    rest = marked[0][1:] if marked[0].startswith("İ") else marked[0]
    return len(texts) <= 3 and not TURKIC.isdisjoint(rest)


def usual_rows(letters: list[str]) -> list[str]:
    """Return the rows of keys of each alphabet that the letters hold whole."""
    layouts = (LAYOUTS["qwerty"], RUSSIAN, GREEK)
    return [row for layout in layouts if set("".join(layout)) <= set(letters) for row in layout]


def other_rows(rows: list[str], letters: list[str]) -> list[str]:
    """Return the letters that these rows lack, in as few even rows as they fit."""
    keys = [letter for letter in letters if letter not in "".join(rows)]
    count = -(-len(keys) // KEYS_PER_ROW)
    ends = [-(-len(keys) * row // count) for row in range(1, count + 1)]
    return ["".join(keys[start:end]) for start, end in zip([0] + ends, ends)]


def _is_most_of(text: str, letters: set[str]) -> bool:
    return 2 * sum(map(text.count, letters)) > len(text) - text.count(" ")


def _has_bulgarian_vowel(text: str) -> bool:
    return any("ъ" + consonant in text for consonant in CONSONANTS)
