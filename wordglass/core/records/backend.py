"""What the store needs of a place to keep things.

A backend decides nothing. It hands back *data*, as an export holds it, unchecked, with a
*handle* of its own choosing. Any method may raise OSError.
"""

from ..types import Any, Callable, Iterable, Protocol, Summary, T
from .record import Record


class Backend(Protocol):
    """SQLite and browser storage both meet this."""

    notices: list[str]  # for the player

    def changed(self) -> bool:
        """Return whether anything was written since this was last asked. It is quick."""

    def claim(self, game_id: str) -> bool:
        """Mark a game as open here, or return False if another window has it to itself."""

    def transaction(self, work: Callable[[], T], writes: bool = False) -> T:
        """Return the work's result. It may be run again, and the methods below are for it."""

    def games(self, keys: list[str] | None) -> list[tuple[str, Any, Any]]:
        """Return the key, handle and data of each copy with one of these keys, or of all."""

    def keys(self, sources: tuple[str, ...], unfinished: bool) -> Iterable[str]:
        """Return the key of each copy of these sources, the last played first."""

    def keys_in(self, list_id: str) -> Iterable[str]:
        """Return the key of each copy that was played on one list."""

    def results(self, list_id: str, length: int, rules: str) -> tuple[set[str], Iterable[Summary]]:
        """Return the keys with several copies or a strange mode, and summaries, oldest first."""

    def samples(self) -> list[str]:
        """Return the key of one finished game for each series and source."""

    def replace(self, old: dict[Any, Record], new: list[Record], counted: Record) -> None:
        """Put the new copies of one key in place of the old, which are by their handles."""

    def put_unknown(self, data: Any) -> None:
        """Keep a game that this release cannot read, where `games(None)` finds it."""

    def set_aside(self, handle: Any) -> None:
        """Move damage out of the way without losing it, and leave a notice of where it is."""

    def settings(self) -> dict[str, str]:
        """Return the saved settings."""

    def put_setting(self, name: str, choice: str) -> None:
        """Keep one setting."""

    def balance(self) -> list[tuple[Any, Any]]:
        """Return the handle and data of the starting balance, if there is one."""

    def put_balance(self, data: Any) -> None:
        """Keep the starting balance."""
