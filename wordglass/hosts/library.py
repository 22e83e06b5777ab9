"""The built-in words and languages, as the mid end's library."""

from ..core.game.dictionary import ENGLISH, Dictionary
from ..core.session.host import Library
from ..core.types import Data
from ..wordlists import builtin


class BuiltIn(Library):
    """Reads each pack when it is first asked for."""

    def __init__(self, length: int = 5) -> None:
        self._length = length  # the player's own, in a language that has it
        self._packs: dict[tuple[str, int], Dictionary] = {}

    def words(self, list_id: str | None, length: int | None) -> Dictionary | None:
        language = list_id or self.language or ENGLISH
        lengths = builtin.lengths_in(language)
        which = language, length or (self._length if self._length in lengths else lengths[0])
        if which not in self._packs:
            if which[1] not in lengths or (
                language != ENGLISH and language not in self.languages()
            ):
                return None
            self._packs[which] = builtin.Dictionary.builtin(which[1], language)
        return self._packs[which]

    def lengths(self) -> list[int]:
        return list(builtin.lengths_in(self.language or ENGLISH))

    def meaning(self, word: str) -> str:
        from ..wordlists.meanings import meaning_of

        return meaning_of(word)

    def normalized(self, form: str, text: str) -> str:
        import unicodedata

        return unicodedata.normalize("NFC" if form == "NFC" else "NFD", text)

    def orthographies(self) -> dict[str, Data]:
        from ..wordlists.language import orthographies

        return orthographies()

    def rude_words(self, language: str) -> str:
        return builtin.rude_words(language) if language in self.languages() else ""

    def languages(self) -> list[str]:
        return builtin.languages()

    def name_of(self, language: str) -> str:
        words = BuiltIn.words(self, language, 5)
        return words.name if words else language

    def catalogue(self, language: str) -> str:
        from ..translations import catalogue_of

        return catalogue_of(language)

    def invitation(self, language: str) -> str:
        from ..translations import INVITATION, translated

        return INVITATION if language == ENGLISH else translated(INVITATION, language)
