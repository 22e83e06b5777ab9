"""What a language's words are built from: the `words` table of its file."""

import tomllib
from dataclasses import dataclass

from wordglass.wordlists.language import FOLDER, Language, language_of

from ..packages import BuildError, Package

LENGTH = 5


@dataclass(frozen=True)
class Recipe:
    language: Language
    licence: str
    """The pack's, as an SPDX identifier."""
    dictionaries: dict[Package, str]
    """Hunspell dictionaries, and the licence under which each is taken."""
    capital_nouns: bool = False
    """Whether a word with a capital may be a noun, and not only a name."""
    most_guesses: int | None = None

    def fits(self, spelling: str) -> bool:
        """Whether this is a lower-case word that fills a row with the language's letters."""
        tiles = self.language.fold(spelling)
        is_lower = spelling == spelling.lower()
        return len(tiles) == LENGTH and is_lower and set(tiles).issubset(self.language.letters)


def read_recipe(code: str) -> Recipe:
    path = FOLDER / f"{code}.toml"
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8"))["words"]
        dictionaries = {
            Package("npm", entry["package"], entry["version"], entry["sha256"]): entry["licence"]
            for entry in table.pop("dictionaries")
        }
        return Recipe(language_of(code), dictionaries=dictionaries, **table)
    except KeyError as error:
        raise BuildError(f"{path.name} lacks {error}") from None
    except (tomllib.TOMLDecodeError, TypeError) as error:
        raise BuildError(f"{path.name}: {error}") from None
