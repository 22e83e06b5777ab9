"""How a built-in language is written, from its file in `languages/`.

See docs/reference/languages.md.
"""

import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from ..core.game.alphabet import IGNORED, Alphabet
from ..core.types import Data
from . import alphabets

FOLDER = Path(__file__).with_name("languages")


@dataclass(frozen=True)
class Language:
    """Its letters are those on its `keyboard`. An accent that makes no such letter is ignored."""

    code: str
    name: str
    keyboard: list[str]
    encodings: list[str]  # the legacy ones in which its files are saved
    ligatures: dict[str, str]  # each takes the tiles of its letters
    accents: str  # the accented letters that only a quiz has keys for

    @cached_property
    def letters(self) -> list[str]:
        """Its alphabet."""
        return alphabets.in_order("".join(self.keyboard))

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Every other way to type its letters, as the steps that `Alphabet.fold` takes."""
        steps = dict(self.ligatures)
        for accented in IGNORED:
            decomposed = unicodedata.normalize("NFD", accented)
            if accented not in self.letters and decomposed[0] in self.letters:
                steps[accented] = steps[decomposed] = decomposed[0]
        capitals = {step.upper(): to for step, to in steps.items() if len(step) == 1}
        return dict(sorted((alphabets.spellings(self.letters) | steps | capitals).items()))

    def fold(self, word: str) -> str:
        """Return a lower-case word as it is played: école is ecole. Foreign letters stay."""
        return self._alphabet.fold(word)

    @cached_property
    def _alphabet(self) -> Alphabet:
        return Alphabet({}, self.spellings, self.keyboard)


@cache
def language_of(code: str) -> Language:
    """Return a built-in language other than English."""
    facts = tomllib.loads((FOLDER / f"{code}.toml").read_text(encoding="utf-8"))
    ligatures, accents = facts.get("ligatures", {}), facts.get("accents", "")
    return Language(code, facts["name"], facts["keyboard"], facts["encodings"], ligatures, accents)


@cache
def orthographies() -> dict[str, Data]:
    """Return what a quiz needs to know of each of those."""
    known = [language_of(path.stem) for path in sorted(FOLDER.glob("*.toml"))]
    return {
        language.code: {
            name: getattr(language, name) for name in ("keyboard", "accents", "ligatures")
        }
        for language in known
    }
