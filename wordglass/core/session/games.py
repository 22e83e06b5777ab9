"""A player's games, for a run that must go on even if the store fails."""

from ..game.puzzles import COUNTED
from ..records.record import Record, in_order
from ..records.store import Store
from ..types import TYPE_CHECKING, Series

if TYPE_CHECKING:
    from ..records.stats import Stats, Totals

PAGE = 20  # games of history


class Games:
    """Those in the store, and those that it has failed to take. No method raises OSError."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.unsaved: dict[str, Record] = {}  # by key

    @property
    def is_failing(self) -> bool:
        """Whether the store has failed since its last save."""
        return self._store.failing

    def take_notices(self) -> list[str]:
        """Return what the player has yet to be told about the store."""
        return self._store.take_notices()

    def changed(self) -> bool:
        """Return whether anything was written since this was last asked. It is quick."""
        return self._store.backend.changed()

    def is_empty(self) -> bool:
        """Return whether the player has never made a move."""
        return not self.unsaved and not self._store.safely(self._store.has_games)

    def find(self, key: str) -> Record | None:
        """Return the game with this key, if there is one."""
        return self.unsaved.get(key) or self.stored(key)

    def stored(self, key: str) -> Record | None:
        """Return the same as every other window sees it."""
        return self._store.safely(self._store.find, key)

    def find_all(self, keys: list[str]) -> list[Record | None]:
        """Return the game under each key, if there is one."""
        found = self._store.safely(self._store.find_all, keys) or {}
        return [self.unsaved.get(key) or found.get(key) for key in keys]

    def like(self, fresh: Record, unfinished: bool) -> list[Record]:
        """Return the games of the same source and series, the latest first."""
        source = fresh.puzzle.source
        stored = self._store.safely(self._store.latest, (source,), unfinished) or []
        records = list(self.unsaved.values())
        records += [record for record in stored if record.key not in self.unsaved]
        return [
            record
            for record in records
            if (record.puzzle.source, record.series) == (source, fresh.series)
            and (record.under_way or not unfinished)
        ]

    def of_list(self, list_id: str) -> list[Record]:
        """Return the games of one quiz's list, the last begun first."""
        stored = self._store.safely(self._store.of_list, list_id) or []
        records = [record for record in self.unsaved.values() if record.list_id == list_id]
        records += [record for record in stored if record.key not in self.unsaved]
        records = [record for record in records if record.puzzle.quiz]
        return in_order(records, [(-record.begun, record.id) for record in records])

    def last(self, source: str) -> Record | None:
        """Return the game of a source that was played last, if there is one."""
        found = self._store.safely(self._store.latest, (source,), False, range(1))
        return found[0] if found else None

    def claim(self, record: Record) -> bool:
        """Take an unfinished game for this window, unless another has it to itself."""
        return self._store.backend.claim(record.id)

    def history(self, page: int, pages: int = 1) -> list[Record]:
        """Return pages of past games, from 0, the last played first."""
        wanted = range(page * PAGE, (page + pages) * PAGE)
        return self._store.safely(lambda: self._store.latest(page=wanted)) or []

    def series(self) -> list[tuple[Series, str, str]]:
        """Return each series that has figures, with their source and the list's name."""
        return self._store.safely(self._store.series) or []

    def stats(self, series: Series, today: str) -> "Stats | None":
        """Return the figures of a series, if they can be read."""
        return self._store.safely(self._store.stats, series, today)

    def skills(self, totals: "Totals") -> list[int]:
        """Return the skill in each of the recent games that has had a review."""
        return self._store.safely(self._store.skills, totals) or []

    def totals_of(self, record: Record, today: str) -> "Totals | None":
        """Return the figures that a game counts towards, if it counts and has been saved."""
        source = record.puzzle.source
        stats = (
            None if source not in COUNTED or self.is_failing else self.stats(record.series, today)
        )
        return stats.of(source) if stats else None

    def save(self, record: Record) -> Record | None:
        """Keep a game if it follows from the stored one. If it does not, return that one."""
        self.unsaved.pop(record.key, None)
        rival = self._store.safely(self._store.save, record)
        if self.is_failing:
            self.unsaved[record.key] = record
        elif rival is None:
            self.save_unsaved()
        return rival

    def save_unsaved(self) -> None:
        """Try again to keep the unsaved games, each beside any stored one that differs."""
        self._store.safely(self._save_copies)

    def _save_copies(self) -> None:
        for key, record in list(self.unsaved.items()):
            self._store.save_copy(record)
            self.unsaved.pop(key)
