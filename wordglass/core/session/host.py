"""What a host lends the mid end: a clock and a library."""

from ..game.dictionary import Dictionary
from ..types import TYPE_CHECKING

if TYPE_CHECKING:
    from .quiz import Quiz


class Clock:
    """The date, the time and chance. This one has stopped; a host brings one that runs."""

    def today(self) -> str:
        """Return the player's date."""
        return "2026-01-01"

    def now(self) -> int:
        """Return the milliseconds since 1970 UTC."""
        return 0

    def midnight(self) -> int:
        """Return when the player's date next turns, as `now` counts."""
        return 86_400_000

    def entropy(self) -> int:
        """Return 64 random bits."""
        return 0


class Library:
    """Word lists, meanings and languages. This one has a single list; a host brings more."""

    language = ""  # the one that the player has chosen, if any: the mid end keeps it
    quiz: "Quiz | None" = None

    def __init__(self, only: Dictionary) -> None:
        self._only = only

    def words(self, list_id: str | None, length: int | None) -> Dictionary | None:
        """Return the words with an identity and a length, if any. None means the player's own."""
        only = self._only
        return only if list_id in (None, only.identity) and length in (None, only.length) else None

    def own(self, length: int | None = None) -> tuple[str, int, str] | None:
        """Return the identity, length and name of `words(None, length)`, which it need not read."""
        words = self.words(None, length)
        return None if words is None else (words.identity, words.length, words.name)

    def lengths(self) -> list[int]:
        """Return the lengths of the player's own list."""
        return [self._only.length]

    def meaning(self, word: str) -> str:
        """Return what an English word means, or ""."""
        return ""

    def languages(self) -> list[str]:
        """Return the codes of those that a player can choose."""
        return []

    def name_of(self, language: str) -> str:
        """Return what one of those calls itself."""
        return language

    def catalogue(self, language: str) -> str:
        """Return the sentences of one of those, for `speak`."""
        return ""

    def invitation(self, language: str) -> str:
        """Return how one of those offers itself, in its own words."""
        return ""
