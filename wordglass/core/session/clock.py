"""The date, the time and chance, which the core may not read for itself."""


class Clock:
    """This one has stopped, so the same keys always do the same. A host brings one that runs."""

    def today(self) -> str:
        """Return the player's date."""
        return "2026-01-01"

    def now(self) -> int:
        """Return the milliseconds since 1970 UTC."""
        return 0

    def entropy(self) -> int:
        """Return 64 random bits."""
        return 0
