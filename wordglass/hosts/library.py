"""The built-in words, as the mid end's library."""

from ..core.game.dictionary import ENGLISH, Dictionary
from ..core.session.host import Library
from ..wordlists import builtin


class BuiltIn(Library):
    """Reads each pack when it is first asked for."""

    def __init__(self, length: int = 5) -> None:
        self._length = length  # the player's own
        self._packs: dict[int, Dictionary] = {}

    def words(self, list_id: str | None, length: int | None) -> Dictionary | None:
        length = length or self._length
        if list_id not in (None, ENGLISH) or length not in builtin.LENGTHS:
            return None
        if length not in self._packs:
            self._packs[length] = builtin.Dictionary.builtin(length)
        return self._packs[length]

    def lengths(self) -> list[int]:
        return list(builtin.LENGTHS)

    def meaning(self, word: str) -> str:
        from ..wordlists.meanings import meaning_of

        return meaning_of(word)
