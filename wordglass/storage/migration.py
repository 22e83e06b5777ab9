"""Bring a database of version 1 to the current version. It is imported only if there is one."""

import contextlib
import functools
import json
import sqlite3

from ..core.records.balance import balance_data, read_balance
from ..core.records.copies import foremost
from ..core.records.format import need
from ..core.records.history import History
from ..core.records.version1 import KINDS, converted
from ..core.types import Any, Data
from .files import Damaged, connect, sync_fully, write_database
from .schema import (
    INSERT_BALANCE,
    INSERT_GAME,
    UNKNOWN,
    balance_in_row,
    balance_row,
    create_tables,
    game_rows,
    is_old,
)

FIELDS = (
    *("id", "kind", "date", "answer", "mode", "turns", "list_id", "list_name"),
    *("begun", "begun_on", "moved", "moves"),
)
Rows = tuple[Any, ...]


def migrate(db: sqlite3.Connection) -> None:
    """Replace the file's pages with those of its converted copy, in one transaction.

    It stays the same file, so a window of an older release finds the new version in it and says
    that it is not saving. Its tables begin where a new file's do, which salvage relies on.
    If this raises, close the connection: it may hold a lock.
    """
    sync_fully(db)
    db.execute("BEGIN EXCLUSIVE")
    db.execute("PRAGMA locking_mode = EXCLUSIVE")  # SQLite copies pages only between transactions.
    db.execute("COMMIT")
    if is_old(db):  # Another window may have been quicker.
        converted_copy(db).backup(db)
    db.execute("PRAGMA locking_mode = NORMAL")
    db.execute("SELECT * FROM settings").fetchall()  # The lock goes with the next read.
    _copy_of.cache_clear()


def migrate_backup(path: str, mode: int) -> None:
    """Replace a backup with its converted copy, less the garbled rows that a backup can hold."""
    with contextlib.closing(connect(path, "ro")) as db:
        history, _ = _history_in(*_tables_of(db))
    write_database(path, lambda copy: _fill(copy, history), mode)


def converted_copy(db: sqlite3.Connection) -> sqlite3.Connection:
    """Return all that the file holds, as a database of the current version in memory."""
    return _copy_of(*_tables_of(db))


def is_old_row(row: Any) -> bool:
    """Return whether a row is of version 1, by its kind or its turns. One may be garbled."""
    return row[1] in KINDS or isinstance(row[5], int)


def game_in_old_row(row: Any) -> Data:
    """Return the converted data of a row that begins with FIELDS, or raise ValueError."""
    game = dict(zip(FIELDS, row, strict=False))
    game["list"] = [game.pop("list_id"), game.pop("list_name")]
    game["moves"] = [line.split(" ") for line in str(game["moves"]).split("\n")]
    need(not any(isinstance(value, bytes) for value in row), "it holds what is no text")
    return converted(game)


def _tables_of(db: sqlite3.Connection) -> tuple[Rows, Rows, Rows, Rows]:
    has_unknown = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'unknown'").fetchall()
    return (
        tuple(db.execute(f"SELECT {', '.join(FIELDS)} FROM games")),
        tuple(db.execute("SELECT * FROM unknown")) if has_unknown else (),
        tuple(db.execute("SELECT * FROM settings")),
        tuple(db.execute("SELECT * FROM balance")),
    )


@functools.lru_cache(1)  # A file that cannot be written is read through its copy again and again.
def _copy_of(*tables: Rows) -> sqlite3.Connection:
    history, is_whole = _history_in(*tables)
    if not is_whole:
        raise Damaged("a row holds what wordglass never wrote")
    copy = sqlite3.connect(":memory:", isolation_level=None)
    _fill(copy, history)
    return copy


def _history_in(games: Rows, unknown: Rows, settings: Rows, balance: Rows) -> tuple[History, bool]:
    """Return what can be read of these rows, and whether that is all of them."""
    history = History([], {str(name): str(choice) for name, choice in settings}, None, [])
    unreadable = contextlib.suppress(ValueError, TypeError, RecursionError)
    for row in games:
        with unreadable:
            history.add(game_in_old_row(row))
    for [text] in unknown:
        with unreadable:
            history.add(converted(json.loads(text)))
    for row in balance:
        with unreadable:
            history.balance = read_balance(balance_in_row(row))
    has_balance = history.balance or not balance
    return history, bool(has_balance) and history.size == len(games) + len(unknown)


def _fill(db: sqlite3.Connection, history: History) -> None:
    db.execute("BEGIN")
    create_tables(db)
    for copies in history.by_key().values():
        db.executemany(INSERT_GAME, game_rows(copies, foremost(copies)))
    for data in history.unknown:
        db.execute(UNKNOWN)
        db.execute("INSERT INTO unknown VALUES (?)", [json.dumps(data)])
    db.executemany("INSERT INTO settings VALUES (?, ?)", history.settings.items())
    if history.balance:
        db.execute(INSERT_BALANCE, balance_row(balance_data(history.balance)))
    db.execute("COMMIT")
