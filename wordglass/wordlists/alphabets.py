"""Work out from Unicode what a pack must say about its letters."""

import unicodedata
from collections.abc import Iterable

from ..core.game import keyboards
from ..core.quiz.spelling import NOT_LETTERS

LOOSE_ACCENT = "in a spelling whose accents or stress marks join no letter"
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


def is_turkic(texts: list[str]) -> bool:
    """Return whether a list tells dotted from dotless I, however its accents are written."""
    text = unicodedata.normalize("NFC", "\n".join(texts))
    return ("ı" in text or "İ" in text) and keyboards.is_turkic(text.split("\n"))


def lower(text: str, turkic: bool = False) -> str:
    """Return the text in the form that packs store: composed, lower case, σ for ς.

    In a Turkic list I pairs with ı and İ with i.
    """
    text = unicodedata.normalize("NFC", text).replace("İ", "i")
    if turkic:
        text = text.replace("I", "ı")
    return unicodedata.normalize("NFC", text.lower()).replace("ς", "σ")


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
