"""Read all that can still be read of a damaged database, and of its backup, in either version."""

import contextlib
import json
import sqlite3
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from ..core.records.balance import read_balance
from ..core.records.format import is_unknown
from ..core.records.history import History, later_balance
from ..core.records.version1 import converted
from ..core.types import Any
from .files import uri_of, write_database
from .migration import FIELDS as OLD_FIELDS
from .migration import game_in_old_row, is_old_row
from .schema import FIELDS, balance_in_row, create_tables, game_data

LEAST_ROW_BYTES = 150  # with its entries in the indexes
HEADER_BYTES = 100
PAGE_SIZE, PAGE_COUNT = slice(16, 18), slice(28, 32)  # fields of the header
# The table and two indexes each list every row, so whichever is whole says which games there were.
LISTINGS = (
    ("key", "INDEXED BY games_by_key"),
    ("id", "NOT INDEXED"),
    ("id", "INDEXED BY games_in_order"),
)
unreadable = contextlib.suppress(sqlite3.Error, ValueError, TypeError, RecursionError)


@dataclass
class Remains:
    """What one file still holds. `unread` has the id or key of each other game, if it lists all."""

    history: History = field(default_factory=lambda: History([], {}, None, []))
    unread: list[str] | None = None
    old_names: set[str] = field(default_factory=set)  # the ids and keys before a conversion

    def add(self, row: Any) -> None:
        """Add the game in a row, or raise ValueError."""
        if is_old_row(row):
            self.history.add(game_in_old_row(row))
            self.old_names |= {row[0], row[len(OLD_FIELDS)]}  # The key follows the fields.
        else:
            self.history.add(game_data(row))


def salvage(path: str, backup_path: str) -> tuple[History, int | None]:
    """Return all that the two files hold, and how many games are lost, if that can be known."""
    damaged = _remains_of(Path(path).read_bytes())
    try:
        backup_bytes = Path(backup_path).read_bytes()
    except OSError:
        backup_bytes = b""
    backup = _remains_of(backup_bytes)
    history = _union(damaged.history, backup.history)
    if damaged.unread is None:
        return history, None
    backed_up = {name for record in backup.history.records for name in (record.id, record.key)}
    backed_up |= backup.old_names
    return history, sum(name not in backed_up for name in damaged.unread)


def _union(newer: History, older: History) -> History:
    union = History(
        newer.records + older.records,
        older.settings | newer.settings,
        later_balance(newer.balance, older.balance),
        newer.unknown + older.unknown_besides(newer.unknown),
    )
    union.drop_beginnings()
    return union


def _remains_of(content: bytes) -> Remains:
    """Read a scratch copy with a sound header, or if that finds no game, a sound first page.

    The first page says where each table begins, which is the same in every file that we make.
    """
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder, "scratch.db")
        write_database(str(scratch), create_tables)
        model = bytearray(scratch.read_bytes())
        page_size = int.from_bytes(model[PAGE_SIZE])
        model[PAGE_COUNT] = bytes(4)  # SQLite then goes by the file's size.
        header = model[:HEADER_BYTES]
        if int.from_bytes(content[PAGE_SIZE]) * int.from_bytes(content[PAGE_COUNT]) == len(content):
            header[PAGE_SIZE] = content[PAGE_SIZE]
        attempts = []
        for start in (header, model[:page_size]):
            scratch.write_bytes(start + content[len(start) :])
            remains = _read(scratch)
            # A page cut short may list too few, and our own first page lacks the table `unknown`.
            if len(content) % int.from_bytes(start[PAGE_SIZE]) or start is not header:
                remains.unread = None
            if remains.history.size:
                return remains
            attempts.append(remains)
    return attempts[0]


def _read(file: Path) -> Remains:
    remains = Remains()
    found = remains.history
    uri = uri_of(str(file), "ro") + "&immutable=1"
    with unreadable, contextlib.closing(sqlite3.connect(uri, uri=True)) as db:
        db.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that was cut short
        names = _listed_games(db)
        unread = dict(names or {})
        # Under another version's first page, the columns have other names but the same places.
        columns = [column[1] for column in db.execute("PRAGMA table_info(games)")]
        query = f"SELECT {', '.join(columns[: len(FIELDS.split())])} FROM games WHERE rowid = ?"
        for rowid in _possible_rowids(db, file) if names is None else sorted(names):
            with unreadable:  # A scan would stop at the first bad page.
                for row in db.execute(query, (rowid,)):
                    remains.add(row)
                    unread.pop(rowid, None)
        remains.unread = None if names is None else list(unread.values())
        with unreadable:
            for [text] in db.execute("SELECT * FROM unknown"):
                with unreadable:
                    data = json.loads(text)
                    found.add(data if is_unknown(data) else converted(data))
        with unreadable:
            [row] = db.execute("SELECT * FROM balance")
            found.balance = read_balance(balance_in_row(row))
        with unreadable:
            for name, choice in db.execute("SELECT * FROM settings"):
                found.settings[str(name)] = str(choice)
    return remains


def _listed_games(db: sqlite3.Connection) -> dict[int, str] | None:
    """Return each row's id, or failing that its key, by rowid; None if no listing is whole."""
    names = None
    for column, listing in LISTINGS:
        with unreadable:
            rows = db.execute(f"SELECT rowid, CAST({column} AS BLOB) FROM games {listing}")
            listed = {rowid: (name or b"").decode(errors="replace") for rowid, name in rows}
            names = (names or {}) | listed
    return names


def _possible_rowids(db: sqlite3.Connection, file: Path) -> range:
    size = file.stat().st_size
    most = size // LEAST_ROW_BYTES
    with unreadable:  # Rewriting games can have raised the rowids far above their number.
        [[last]] = db.execute("SELECT max(rowid) FROM games")
        most = max(most, min(last, size))
    return range(1, most + 1)
