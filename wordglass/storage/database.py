"""The SQLite file: opening it, and what to do when it is damaged, newer or unwritable.

It keeps SQLite's rollback journal rather than a write-ahead log, so that the history is
one file that can be copied, read from a read-only disk or kept on a network share.
"""

from __future__ import annotations

import atexit
import os
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from sqlite3 import Connection
    from typing import TypeVar

    T = TypeVar("T")

FILE_NAME = "wordglass.db"
VERSION = 1
APPLICATION_ID = 0x57474C53  # "WGLS"
LOCK_WAIT_SECONDS = 10
CACHE_KB = 200  # SQLite's own 2 MB would be a fifth of our memory, and no faster.


class StorageError(OSError):
    """The database cannot be used just now. The message says why."""


class Damaged(Exception):
    """The database holds something that wordglass never wrote."""


class Database:
    """The file in a data folder. Nothing is created, or even imported, until it is needed."""

    def __init__(self, folder: str) -> None:
        self.path = os.path.join(folder, FILE_NAME)
        self.notices: list[str] = []  # for the player, who must hear of each once
        self._connection: Connection | None = None
        self._inode = 0
        atexit.register(self.close)

    def signature(self) -> tuple[int, int, int]:
        """Return the file's inode, size and time, which change when it does; zeros if absent."""
        try:
            status = os.stat(self.path)
        except OSError:
            return (0, 0, 0)
        return (status.st_ino, status.st_size, status.st_mtime_ns)

    def read(self, query: Callable[[Connection], T], nothing: T) -> T:
        """Return what the query finds, or `nothing` if nothing was ever saved."""
        try:
            os.stat(self.path)
        except FileNotFoundError:
            return nothing
        except OSError as error:
            raise self._unusable(error) from error
        return self._run(lambda db: query(db) if _has_schema(db, self.path) else nothing, False)

    def write(self, change: Callable[[Connection], T]) -> T:
        """Make the change whole or not at all, and return its result once it is on the disk."""

        def prepared(db: Connection) -> T:
            if not _has_schema(db, self.path):
                _create(db)
            return change(db)

        return self._run(prepared, True)

    def close(self) -> None:
        """Let go of the file."""
        if self._connection:
            self._connection.close()
        self._connection = None

    def _run(self, work: Callable[[Connection], T], writes: bool, mend: bool = True) -> T:
        import sqlite3

        try:
            db = self._connect()
            if writes:
                db.execute("PRAGMA synchronous = EXTRA")  # A power cut undoes no commit.
            with db:
                db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                return work(db)
        except StorageError:
            raise
        except (sqlite3.Error, Damaged, OSError, UnicodeDecodeError) as error:
            self.close()
            if not (mend and _is_damage(error)):
                raise self._unusable(error) from error
        self._set_aside()
        return self._run(work, writes, mend=False)

    def _connect(self) -> Connection:
        import sqlite3

        if self._connection and self._inode == self.signature()[0]:
            return self._connection
        self.close()  # Another window may have set the file aside and begun a new one.
        if not (inode := self.signature()[0]):
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
        self._connection = sqlite3.connect(
            self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None
        )
        self._inode = inode or self.signature()[0]
        self._connection.execute(f"PRAGMA cache_size = -{CACHE_KB}")
        return self._connection

    def _set_aside(self) -> None:
        from .tables import salvage

        # The inode is in the name so that, of two windows that find the same damage,
        # the second sees that the first has dealt with it and spares the new file.
        aside = f"{self.path}.damaged-{time.strftime('%Y-%m-%d')}-{self._inode}"
        if self.signature()[0] != self._inode:
            return
        while os.path.lexists(aside):
            aside += "+"
        try:
            os.rename(self.path, aside)
            if os.path.exists(self.path + "-journal"):
                os.rename(self.path + "-journal", aside + "-journal")
        except FileNotFoundError:
            return
        except OSError as error:
            raise StorageError(f"{self.path} is damaged, and cannot be moved aside") from error
        self.notices.append(f"Your saved games were damaged. The file is kept as {aside}")
        games = self.write(lambda db: salvage(aside, db))
        if games:
            self.notices[-1] += f" and the games that could be read ({games}) were recovered."

    def _unusable(self, error: Exception) -> StorageError:
        why = error.strerror if isinstance(error, OSError) else str(error)
        return StorageError(f"{self.path} cannot be used ({why})")


def _create(db: Connection) -> None:
    from .tables import SCHEMA

    for statement in SCHEMA:
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {VERSION}")


def _has_schema(db: Connection, path: str) -> bool:
    """Return whether the tables exist, or raise if the file is not ours to use."""
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise StorageError(f"{path} is from a newer wordglass; upgrade to use it")
    if version == VERSION:
        return True
    if db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Damaged("it is some other database")
    return False


def _is_damage(error: Exception) -> bool:
    """Return whether the fault is in the file, rather than in the disk, a lock or a permission."""
    import sqlite3

    if isinstance(error, sqlite3.Error):
        # A missing table is a plain SQLITE_ERROR; text that is not UTF-8 has no code at all.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return not isinstance(error, OSError)
