"""The SQLite file: opening it, and what to do when it is damaged, newer or unwritable.

It keeps SQLite's rollback journal rather than a write-ahead log, so that the history is
one file that can be copied, read from a read-only disk or kept on a network share.
"""

import atexit
import os
import sqlite3
import time

from ..core.sentences import N_, tr
from ..core.types import Any, Callable, Iterable, T
from .schema import SCHEMA

FILE_NAME = "wordglass.db"
UNRECOVERED = ".unrecovered"  # ends the name of a damaged file until its games have been copied
VERSION = 1
APPLICATION_ID = 0x57474C53  # "WGLS"
LOCK_WAIT_SECONDS = 10
CACHE_KB = 200  # SQLite's own 2 MB would be a fifth of our memory, and no faster.


class StorageError(OSError):
    """The database cannot be used just now. The message says why."""


class Damaged(Exception):
    """The database holds something that wordglass never wrote."""


class Database:
    """The file in a data folder. It is not created until something is written."""

    def __init__(self, folder: str, restore: Callable[[Any], object]) -> None:
        """`restore` puts back the history that is salvaged from a damaged file."""
        self.folder = folder
        self.path = os.path.join(folder, FILE_NAME)
        self.notices: list[str] = []  # for the player, who must hear of each once
        self._restore = restore
        self._is_restoring = False
        self._connection: sqlite3.Connection | None = None
        self._inode = 0
        self._tables: sqlite3.Connection | None = None  # during a transaction, if there are any
        self._seen = inode, size, _ = self._signature()
        if inode and not size:
            empty = N_("{path} is empty. If it held games, import a backup.")
            self.notices.append(tr(empty, path=self.path))
        atexit.register(self.close)

    def changed(self) -> bool:
        """Return whether anything was written since this was last asked. It waits for no lock."""
        before, self._seen = self._seen, self._signature()
        return before != self._seen

    def transaction(self, work: Callable[[], T], writes: bool = False) -> T:
        """Do the work whole or not at all, and return its result once that is on the disk."""
        try:
            return self._attempt(work, writes)
        except Damaged:
            self._set_aside()
        try:
            return self._attempt(work, writes)
        except Damaged as error:
            raise self._unusable(error) from error

    def execute(self, statement: str, *values: object) -> Iterable[Any]:
        """Run a statement of a transaction. If nothing was ever saved, a query has no rows."""
        return self._tables.execute(statement, values) if self._tables else ()

    def close(self) -> None:
        """Let go of the file."""
        if self._connection:
            self._connection.close()
        self._connection = self._tables = None

    def _attempt(self, work: Callable[[], T], writes: bool) -> T:
        self._recover()
        if not writes and not self._signature()[0]:
            self.close()
            return work()
        try:
            db = self._connect()
            if writes:
                db.execute("PRAGMA synchronous = EXTRA")  # A power cut undoes no commit.
                db.execute("PRAGMA fullfsync = ON")  # On macOS, fsync stops at the drive's cache.
            with db:
                db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                has_schema = _has_schema(db, self.path)
                if writes and not has_schema:
                    _create(db)
                self._tables = db if writes or has_schema else None
                return work()
        except StorageError:
            raise
        except (sqlite3.Error, Damaged, OSError, UnicodeDecodeError) as error:
            self.close()
            raise (Damaged(error) if _is_damage(error) else self._unusable(error)) from error

    def _connect(self) -> sqlite3.Connection:
        if self._connection and self._inode == self._signature()[0]:
            return self._connection
        self.close()  # Another window may have set the file aside and begun a new one.
        if not (inode := self._signature()[0]):
            os.makedirs(self.folder, exist_ok=True)
        db = self._connection = sqlite3.connect(
            self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None
        )
        self._inode = inode or self._signature()[0]
        db.execute(f"PRAGMA cache_size = -{CACHE_KB}")
        return db

    def _signature(self) -> tuple[int, int, int]:
        """Return the file's inode, size and time, which change when it does; zeros if absent."""
        try:
            status = os.stat(self.path)
        except OSError:
            return (0, 0, 0)
        return (status.st_ino, status.st_size, status.st_mtime_ns)

    def _set_aside(self) -> None:
        # Of two windows that find the same damage, the second sees by the inode
        # that the first has dealt with it, and spares the new file.
        if self._signature()[0] != self._inode:
            return
        aside = f"{self.path}.damaged-{time.strftime('%Y-%m-%d')}-{self._inode}"
        while os.path.lexists(aside) or os.path.lexists(aside + UNRECOVERED):
            aside += "+"
        try:
            os.rename(self.path, aside + UNRECOVERED)
            os.rename(self.path + "-journal", aside + "-journal")
        except FileNotFoundError:
            return
        except OSError as error:
            reason = tr("{path} is damaged, and cannot be moved aside", path=self.path)
            raise StorageError(reason) from error

    def _recover(self) -> None:
        """Copy the games of each file that was set aside. Until that works, nothing else does."""
        try:
            names = [] if self._is_restoring else os.listdir(self.folder)
        except FileNotFoundError:
            return
        except OSError as error:
            raise self._unusable(error) from error
        for name in names:
            if name.startswith(FILE_NAME) and name.endswith(UNRECOVERED):
                self._recover_from(os.path.join(self.folder, name))

    def _recover_from(self, path: str) -> None:
        from .salvage import salvage

        self._is_restoring, aside = True, path.removesuffix(UNRECOVERED)
        try:
            history, lost = salvage(path)
            self._restore(history)
            os.rename(path, aside)
        except FileNotFoundError:
            return  # Another window has been quicker.
        except OSError as error:
            later = N_(
                "{reason}; your damaged games, in {path}, will be recovered when that is mended"
            )
            raise StorageError(tr(later, path=path, reason=error)) from error
        finally:
            self._is_restoring = False
        if lost is None:
            outcome = N_("Games recovered: {found:,}; there may have been more.")
        else:
            outcome = N_("Games recovered: {found:,}; lost: {lost:,}.")
        told = [tr("Your saved games were damaged."), tr(outcome, found=history.size, lost=lost)]
        self.notices.append(" ".join([*told, tr("The file is kept as {path}", path=aside)]))

    def _unusable(self, error: Exception) -> StorageError:
        why = error.strerror if isinstance(error, OSError) else str(error)
        return StorageError(tr("{path} cannot be used ({reason})", path=self.path, reason=why))


def _create(db: sqlite3.Connection) -> None:
    for statement in SCHEMA:
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {VERSION}")


def _has_schema(db: sqlite3.Connection, path: str) -> bool:
    """Return whether the tables exist, or raise if the file is not ours to use."""
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise StorageError(tr("{path} is from a newer wordglass; upgrade to use it", path=path))
    if version == VERSION:
        return True
    if db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Damaged("it is some other database")
    return False


def _is_damage(error: Exception) -> bool:
    """Return whether the fault is in the file, rather than in the disk, a lock or a permission."""
    if isinstance(error, sqlite3.Error):
        # A missing table is a plain SQLITE_ERROR; text that is not UTF-8 has no code at all.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return not isinstance(error, OSError)
