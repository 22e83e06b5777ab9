"""The store's backend in a data folder: each method of `Backend` as a query."""

from ..core.game.limits import MODES
from ..core.records.record import Record
from ..core.records.store import Store
from ..core.types import TYPE_CHECKING, Any, Iterable, Summary
from .backup_schedule import BackupSchedule
from .database import Database
from .files import Damaged
from .folder import Claims, data_folder
from .schema import (
    FIELDS,
    INSERT_BALANCE,
    INSERT_GAME,
    UNKNOWN,
    balance_in_row,
    balance_row,
    game_data,
    game_rows,
)

if TYPE_CHECKING:
    from ..core.records.history import History

SELECT = f"SELECT key, rowid, {FIELDS} FROM games"


class FolderStore(Store):
    """The store in a data folder, which keeps a backup."""

    def __init__(self, folder: str) -> None:
        backend = SqliteBackend(folder)
        super().__init__(backend)
        self.backups = backend.backups

    def merge(self, history: "History") -> tuple[int, bool]:
        result = super().merge(history)
        self.backups.is_urgent = True  # An import can bring years of games.
        return result


def open_store(for_programs: bool = False) -> FolderStore:
    """Return the store in the data folder."""
    return FolderStore(data_folder(for_programs))


class SqliteBackend:
    """A handle is a rowid."""

    def __init__(self, folder: str) -> None:
        database = Database(folder, restore=Store(self).merge)
        self.notices = database.notices
        self.backups: BackupSchedule = database.backups
        self.changed = database.changed
        self.transaction = database.transaction
        self.claim = Claims(folder).claim
        self._run = database.execute

    def games(self, keys: list[str] | None) -> list[tuple[str, Any, Any]]:
        if keys is not None:
            rows = [row for key in keys for row in self._run(f"{SELECT} WHERE key = ?", key)]
            return [(row[0], row[1], game_data(row[2:])) for row in rows]
        import json

        games = [(row[0], row[1], game_data(row[2:])) for row in self._run(SELECT)]
        if list(self._run("SELECT 1 FROM sqlite_master WHERE name = 'unknown'")):
            try:
                rows = list(self._run("SELECT * FROM unknown"))
                games += [("", None, json.loads(text)) for [text] in rows]
            except (ValueError, TypeError) as error:
                raise Damaged("a saved game is unreadable") from error
        return games

    def keys(self, sources: tuple[str, ...], unfinished: bool) -> Iterable[str]:
        where = "outcome IS NULL AND date IS NULL AND " if unfinished else ""
        where += f"source IN ({', '.join('?' * len(sources))})"
        query = f"SELECT key FROM games WHERE {where} ORDER BY moved DESC"
        return (key for [key] in self._run(query, *sources))

    def keys_in(self, list_id: str) -> Iterable[str]:
        return [key for [key] in self._run("SELECT key FROM games WHERE list_id = ?", list_id)]

    def results(self, list_id: str, length: int, rules: str) -> tuple[set[str], Iterable[Summary]]:
        among = "FROM games WHERE list_id = ? AND length = ? AND rules = ?"
        doubt = f"SELECT key {among} AND (NOT counts OR mode NOT IN {MODES})"
        doubtful = {key for [key] in self._run(doubt, list_id, length, rules)}
        query = f"""SELECT key, moved, source, turns, outcome, day, timing {among}
            AND typeof(outcome) = 'integer' AND typeof(turns) = 'integer'
            AND typeof(day) = 'integer' AND day BETWEEN 0 AND 3652059 ORDER BY moved, id"""
        return doubtful, self._run(query, list_id, length, rules)

    def samples(self) -> list[str]:
        query = """SELECT min(key) FROM games WHERE counts AND outcome IS NOT NULL
            GROUP BY list_id, length, turns, rules, source"""
        return [key for [key] in self._run(query)]

    def replace(self, old: dict[Any, Record], new: list[Record], counted: Record) -> None:
        for rowid in old:
            self._run("DELETE FROM games WHERE rowid = ?", rowid)
        for row in game_rows(new, counted):
            self._run(INSERT_GAME, *row)

    def put_unknown(self, data: Any) -> None:
        import json

        self._run(UNKNOWN)
        self._run("INSERT INTO unknown VALUES (?)", json.dumps(data))

    def set_aside(self, handle: Any) -> None:
        raise Damaged("a row holds what wordglass never wrote")  # The whole file is set aside.

    def settings(self) -> dict[str, str]:
        return {str(name): str(value) for name, value in self._run("SELECT * FROM settings")}

    def put_setting(self, name: str, choice: str) -> None:
        self._run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, choice)

    def balance(self) -> list[tuple[Any, Any]]:
        return [(None, balance_in_row(row)) for row in self._run("SELECT * FROM balance")]

    def put_balance(self, data: Any) -> None:
        self._run("DELETE FROM balance")
        self._run(INSERT_BALANCE, *balance_row(data))
