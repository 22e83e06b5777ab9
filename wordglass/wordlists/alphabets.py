"""Work out from Unicode what a pack must say about its letters."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from ..core.game.alphabet import LAYOUTS

LATIN = "abcdefghijklmnopqrstuvwxyz"
RUSSIAN = ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю")
GREEK = ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ")
GREEK_LETTER = re.compile("[ΐ-ώἀ-ῷ]")
CYRILLIC_LETTER = re.compile("[Ѐ-ԯ]")
BULGARIAN_VOWEL = re.compile("ъ[бвгджзклмнпрстфхцчшщ]")  # Bulgarian has no letter of its own.
TURKIC_WORD = re.compile("^.*[ıİğĞşŞ].*$", re.MULTILINE)
KEYS_PER_ROW = 10
PUNCTUATION = "'’-"  # It takes no tile in a quiz, and typing it is optional.
LOOSE_ACCENT = "in a spelling whose accents or stress marks join no letter"
NOT_LETTERS = "with something other than letters"
# Scripts in which an ordinary word has one code point for each letter that a reader sees.
SIMPLE_SCRIPTS = ("Latin", "Greek", "Cyrillic", "Armenian", "Georgian", "Ethiopic", "Cherokee")
SCRIPT_NAMES = {"Cjk": "Chinese (CJK)", "Hangul": "Korean (Hangul)"}


def faults(characters: set[str]) -> dict[str, str]:
    """Return why each of these characters cannot be a tile, for those that cannot."""
    found = {}
    for character in characters:
        script = unicodedata.name(character, "unnamed").replace("-", " ").split()[0].title()
        named = f"in the {SCRIPT_NAMES.get(script, script)} script"
        if script == "Combining":
            found[character] = LOOSE_ACCENT
        elif unicodedata.category(character)[0] not in "LM" or character in "ªº":
            found[character] = NOT_LETTERS
        elif unicodedata.east_asian_width(character) in "WF":
            found[character] = f"{named}, whose letters are two cells wide"
        elif unicodedata.bidirectional(character) in ("R", "AL"):
            found[character] = f"{named}, which runs right to left"
        elif script not in (*SIMPLE_SCRIPTS, "Modifier"):
            found[character] = f"{named}, whose letters can take several code points"
    return found


def is_turkic(texts: Collection[str]) -> bool:
    """Return whether a list tells dotted from dotless I. One İzmir does not show that."""
    text = unicodedata.normalize("NFC", "\n".join(texts))
    if "ı" not in text and "İ" not in text:
        return False
    marked = set(TURKIC_WORD.findall(text))
    if len(marked) > 1:
        return 20 * len(marked) >= len(texts)
    return len(texts) <= 3 and bool(TURKIC_WORD.match(marked.pop().removeprefix("İ")))


def lower(text: str, turkic: bool = False) -> str:
    """Return the text in the form that packs store: composed, lower case, σ for ς.

    In a Turkic list I pairs with ı and İ with i.
    """
    text = unicodedata.normalize("NFC", text).replace("İ", "i")
    if turkic:
        text = text.replace("I", "ı")
    return unicodedata.normalize("NFC", text.lower()).replace("ς", "σ")


def without_punctuation(word: str) -> str:
    """Return the letters of a word such as don't or grand-mère."""
    return word.replace("'", "").replace("-", "")


def letters_of(words: Iterable[str]) -> list[str]:
    """Return the words' alphabet in order. A Latin, Russian or Greek one is made whole."""
    text = " ".join(words)
    letters = set(text) - {" "}
    greek, cyrillic = (
        set(filter(script.match, letters)) for script in (GREEK_LETTER, CYRILLIC_LETTER)
    )
    russian = set("".join(RUSSIAN))
    if _is_most_of(text, greek):
        letters.update(*GREEK)
    if _is_most_of(text, cyrillic) and cyrillic <= russian | {"ё"}:
        is_bulgarian = cyrillic.isdisjoint("ыэё") and BULGARIAN_VOWEL.search(text)
        letters.update(() if is_bulgarian else russian)
    if not letters.isdisjoint(LATIN):
        letters.update(LATIN)
    return in_order(letters)


def _is_most_of(text: str, letters: set[str]) -> bool:
    return 2 * sum(map(text.count, letters)) > len(text) - text.count(" ")


def in_order(letters: Iterable[str]) -> list[str]:
    """Return the letters, each accented one after its plain one."""
    return sorted(letters, key=lambda letter: unicodedata.normalize("NFD", letter))


def capitals(letters: list[str]) -> dict[str, str]:
    """Return each letter's tile: its capital, or itself if that would be SS or another letter's."""
    turkic = "ı" in letters
    tiles = {}
    for letter in letters:
        capital = "İ" if turkic and letter == "i" else letter.upper()
        tiles[letter] = (
            capital if len(capital) == 1 and lower(capital, turkic) == letter else letter
        )
    return tiles


def spellings(letters: list[str]) -> dict[str, str]:
    """Return every other way to type a letter, as the steps that `Alphabet.fold` takes."""
    steps = {}
    for letter, capital in capitals(letters).items():
        steps[capital] = letter
        built, *accents = list(unicodedata.normalize("NFD", letter))
        if accents and len(built.upper()) == 1:
            steps.setdefault(built.upper(), built)
        for accent in accents:
            step, built = built + accent, unicodedata.normalize("NFC", built + accent)
            steps[step] = built
    for variant, letter in (("ς", "σ"), ("ẞ", "ß")):
        if letter in letters:
            steps[variant] = letter
    if "ı" in letters:
        # A decomposed capital starts with I, which has become ı by the time its accent arrives.
        steps.update({"ı" + step[1:]: to for step, to in steps.items() if step[0] == "i"})
        steps.pop("ı", None)
        steps["ı\N{COMBINING DOT ABOVE}"] = "i"
    return {step: letter for step, letter in sorted(steps.items()) if step != letter}


def keyboard(letters: list[str]) -> list[str]:
    """Return rows of keys: the usual ones of each whole alphabet, then even rows of the rest."""
    layouts = (LAYOUTS["qwerty"], RUSSIAN, GREEK)
    rows = [row for layout in layouts if set("".join(layout)) <= set(letters) for row in layout]
    return rows + even_rows("".join(letter for letter in letters if letter not in "".join(rows)))


def even_rows(keys: str) -> list[str]:
    """Return the keys in as few rows as they fit, of much the same length."""
    count = -(-len(keys) // KEYS_PER_ROW)
    ends = [-(-len(keys) * row // count) for row in range(1, count + 1)]
    return [keys[start:end] for start, end in zip([0, *ends], ends, strict=False)]
