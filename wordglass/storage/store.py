"""A player's games, settings and balance, kept in the data folder."""

from __future__ import annotations

from . import summary
from .database import Database

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from sqlite3 import Connection
    from typing import Any, TypeVar

    from ..core.records.history import History
    from ..core.records.record import Record
    from ..core.records.stats import Series, Stats
    from .claims import Claims

    T = TypeVar("T")

NOTHING_SAVED = summary.Summary({}, ("", "~"), [], [])


class Store:
    """Every method that reads or writes raises StorageError if the database cannot be used.

    `tables` is imported where it is used, since a launch seldom needs it.
    """

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.database = Database(folder)
        self.notices = self.database.notices
        self._claims: Claims | None = None
        self._seen = inode, size, _ = self.database.signature()
        if inode and not size and summary.discard(folder):
            self.notices.append(
                f"{self.database.path} has been emptied. Import a backup if you can."
            )

    def changed(self) -> bool:
        """Return whether anything was written since this was last asked. It waits for no lock."""
        before, self._seen = self._seen, self.database.signature()
        return before != self._seen

    def claim(self, game_id: str) -> bool:
        """Mark a game as open here, or return False if another window has it."""
        from .claims import Claims

        self._claims = self._claims or Claims(self.folder)
        return self._claims.claim(game_id)

    def settings(self) -> dict[str, str]:
        """Return the settings that the player has chosen."""
        return self._summary().settings

    def save_setting(self, name: str, choice: str) -> None:
        """Keep one setting."""
        from . import tables

        self._write(lambda db: tables.put_setting(db, name, choice))

    def find(self, game: Record) -> Record | None:
        """Return the stored record that counts for this game or daily, if there is one."""
        known, date = self._summary(), game.puzzle.date
        if date and known.dates[0] <= date < known.dates[1]:
            rows = [row for row in known.dailies if row[0] == game.key]
            return self._records(rows)[0] if rows else None
        from . import tables

        return self.database.read(lambda db: tables.find(db, game.key), None)

    def unfinished(self) -> list[Record]:
        """Return the games that are neither dailies nor over, the latest first."""
        rows = self._summary().unfinished
        if rows is not None:
            return self._records(rows)
        from . import tables

        return self.database.read(tables.unfinished, [])

    def last_finished(self) -> Record | None:
        """Return the finished game, with a guess in it, that ended last."""
        from . import tables

        return self.database.read(tables.last_finished, None)

    def save(self, record: Record) -> Record | None:
        """Keep a game's moves. If another window's came first, return its record instead."""
        from . import tables

        def change(db: Connection) -> Record | None:
            if record.puzzle.date is None:
                self.claim(record.id)  # before any other window can see the game
            return tables.advance(db, record)

        return self._write(change)

    def stats(self, series: Series, today: str) -> Stats:
        """Return the figures for one list, length and turn limit."""
        from ..core.records.stats import Stats
        from . import tables

        return self.database.read(
            lambda db: Stats(series, tables.results(db, series), today, tables.balance(db)),
            Stats(series, [], today, None),
        )

    def history(self) -> History:
        """Return everything."""
        from ..core.records.history import History
        from . import tables

        return self.database.read(tables.history, History([], {}, None))

    def merge(self, history: History) -> tuple[int, bool]:
        """Add a history to ours. Return how many games changed, and whether the balance did."""
        from . import tables

        return self._write(lambda db: tables.merge(db, history))

    def _records(self, rows: list[Any]) -> list[Record]:
        if not rows:
            return []
        from .tables import record_of

        return [record_of(row) for row in rows]

    def _summary(self) -> summary.Summary:
        known = summary.load(self.folder, self.database.signature())
        return known or self.database.read(self._summarise, NOTHING_SAVED)

    def _summarise(self, db: Connection) -> summary.Summary:
        from . import tables

        fresh = tables.summarise(db)
        summary.keep(self.folder, self.database.signature(), fresh)  # The read lock is still held.
        return fresh

    def _write(self, change: Callable[[Connection], T]) -> T:
        def changing(db: Connection) -> T:
            summary.discard(self.folder)  # A file's time can be too coarse to show the change.
            return change(db)

        result = self.database.write(changing)
        try:
            self._summary()
        except OSError:
            pass  # The change is safe; the next launch will make its own summary.
        return result
