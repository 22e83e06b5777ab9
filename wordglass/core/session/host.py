"""What a host lends the mid end: a clock and a library."""

from ..game.dictionary import Dictionary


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
    """Word lists and their meanings. This one has a single list; a host brings one with more."""

    def __init__(self, only: Dictionary) -> None:
        self._only = only

    def words(self, list_id: str | None, length: int | None) -> Dictionary | None:
        """Return the words with an identity and a length, if any. None means the player's own."""
        only = self._only
        return only if list_id in (None, only.identity) and length in (None, only.length) else None

    def lengths(self) -> list[int]:
        """Return the lengths of the player's own list."""
        return [self._only.length]

    def meaning(self, word: str) -> str:
        """Return what an English word means, or ""."""
        return ""
