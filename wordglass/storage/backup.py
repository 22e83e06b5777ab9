"""Copy the database to its backup. The backup is always sound, and never loses a game.

This runs in a thread beside the game, so the work is all in SQL: SQLite lets go of
the interpreter's lock, where a loop in Python would hold up the keys.
"""

import contextlib
import os
import sqlite3
import time

from ..core.records.balance import read_balance
from .files import (
    BACKUP,
    CACHE_KB,
    LOCK_WAIT_SECONDS,
    Damaged,
    connect,
    is_damage,
    uri_of,
    with_lock,
    write_database,
)
from .schema import FIELDS, UNKNOWN, balance_in_row, is_old, version_of

PAGES_AT_A_TIME = 32  # A move waits for at most so many to be copied.
SAME_GAME = " AND ".join(f"new.{field} IS old.{field}" for field in FIELDS.split(", "))
PLAYED_ON = """old.outcome IS NULL AND new.id = old.id AND new.answers = old.answers
    AND new.moved > old.moved AND substr(new.moves, 1, length(old.moves)) = old.moves"""
# A second copy of a game must not be marked as the one that counts.
KEEP_GAMES = f"""INSERT OR IGNORE INTO main.games
    SELECT {FIELDS}, key, counts AND NOT EXISTS (SELECT 1 FROM main.games WHERE key = old.key),
        outcome, day, timing
    FROM earlier.games AS old WHERE NOT EXISTS (
        SELECT 1 FROM main.games AS new INDEXED BY games_by_key
        WHERE new.key = old.key AND ({SAME_GAME} OR {PLAYED_ON})
    )"""
KEEP_SETTINGS = "INSERT OR IGNORE INTO main.settings SELECT * FROM earlier.settings"
KEEP_BALANCE = """INSERT OR IGNORE INTO main.balance
    SELECT * FROM earlier.balance WHERE NOT EXISTS (SELECT 1 FROM main.balance)"""
KEEP_UNKNOWN = """INSERT OR IGNORE INTO main.unknown
    SELECT * FROM earlier.unknown EXCEPT SELECT * FROM main.unknown"""


def back_up(path: str) -> None:
    """Renew the backup of the database at this path. If anything is raised, it has lost nothing."""

    def fill(copy: sqlite3.Connection) -> None:
        _copy(path, copy)
        _verify(copy)
        if os.path.exists(path + BACKUP):
            _keep_what_is_missing(copy, path + BACKUP)

    def renew() -> None:
        if os.path.exists(path + BACKUP):
            _migrate_if_old(path + BACKUP)
        write_database(path + BACKUP, fill, os.stat(path).st_mode)

    with_lock(path, renew)


def _copy(path: str, copy: sqlite3.Connection) -> None:
    deadline = time.monotonic() + LOCK_WAIT_SECONDS

    def give_up_in_time(*_: int) -> None:  # SQLite starts again after each write by anyone else.
        if time.monotonic() > deadline:
            raise TimeoutError

    source = connect(path, "rw")  # It may have a killed writer's journal to roll back.
    try:
        source.execute(f"PRAGMA cache_size = -{CACHE_KB}")
        source.backup(copy, pages=PAGES_AT_A_TIME, progress=give_up_in_time)
    finally:
        source.close()


def _verify(copy: sqlite3.Connection) -> None:
    version_of(copy)
    if copy.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged("it fails SQLite's check")
    # The earlier backup's games are kept beside garbled ones, but there is only one balance.
    try:
        for row in copy.execute("SELECT * FROM balance").fetchall():
            read_balance(balance_in_row(row))
    except (ValueError, TypeError, IndexError) as error:
        raise Damaged("its balance is unreadable") from error


def _keep_what_is_missing(copy: sqlite3.Connection, backup_path: str) -> None:
    """Add what only the earlier backup has: all that the database has lost, or had garbled."""
    copy.execute("PRAGMA journal_mode = MEMORY")  # so that a statement that fails is undone
    try:
        copy.execute("ATTACH ? AS earlier", (uri_of(backup_path, "ro"),))
        copy.execute(f"PRAGMA earlier.cache_size = -{CACHE_KB}")
        for statement in (KEEP_GAMES, KEEP_SETTINGS, KEEP_BALANCE):
            copy.execute(statement)
        if copy.execute("SELECT 1 FROM earlier.sqlite_master WHERE name = 'unknown'").fetchall():
            copy.execute(UNKNOWN)
            copy.execute(KEEP_UNKNOWN)
    except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message may quote bad bytes.
        if not is_damage(error):  # A damaged backup is best replaced.
            raise


def _migrate_if_old(backup_path: str) -> None:
    try:
        with contextlib.closing(connect(backup_path, "ro")) as earlier:
            was_old = is_old(earlier)
        if was_old:
            from .migration import migrate_backup

            migrate_backup(backup_path, os.stat(backup_path).st_mode)
    except (sqlite3.Error, Damaged, UnicodeDecodeError) as error:
        if not is_damage(error):
            raise
