"""The SQLite file: opening it, and what to do when it is damaged, older, newer or unwritable.

It keeps SQLite's rollback journal rather than a write-ahead log, so that the history is
one file that can be copied, read from a read-only disk or kept on a network share.
"""

import atexit
import os
import sqlite3
import time

from ..core.sentences import N_, tr
from ..core.types import Any, Callable, Iterable, T
from .backup_schedule import BackupSchedule
from .files import (
    BACKUP,
    CACHE_KB,
    Damaged,
    connect,
    has_bad_write_version,
    is_damage,
    sync_fully,
    with_lock,
    write_database,
)
from .schema import VERSION, create_tables, is_old, version_of

FILE_NAME = "wordglass.db"
UNRECOVERED = ".unrecovered"  # ends the name of a damaged file until its games have been copied


class StorageError(OSError):
    """The database cannot be used just now. The message says why."""


class Database:
    """The file in a data folder. It is not created until something is written.

    It appears with its tables already in it, so an empty file has been damaged.
    """

    def __init__(self, folder: str, restore: Callable[[Any], object]) -> None:
        """`restore` puts back the history that is salvaged from a damaged file."""
        self.folder = folder
        self.path = os.path.join(folder, FILE_NAME)
        self.notices: list[str] = []  # for the player, who must hear of each once
        self.backups = BackupSchedule(self.path)
        self._restore = restore
        self._is_restoring = False
        self._connection: sqlite3.Connection | None = None
        self._tables: sqlite3.Connection | None = None  # what a transaction's statements go to
        self._inode = 0
        self._cannot_migrate = False
        self._seen = self._signature()
        atexit.register(self._leave)

    def changed(self) -> bool:
        """Return whether anything was written since this was last asked. It waits for no lock."""
        before, self._seen = self._seen, self._signature()
        return before != self._seen

    def transaction(self, work: Callable[[], T], writes: bool = False) -> T:
        """Do the work whole or not at all, and return its result once that is on the disk."""
        self._heed_backup()
        try:
            return self._run_once(work, writes)
        except Damaged:
            self._set_aside(self._inode)
        try:
            return self._run_once(work, writes)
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

    def _leave(self) -> None:
        try:
            self.backups.finish()
            self._heed_backup()
        except (StorageError, KeyboardInterrupt):
            pass  # The next run that writes will try again.
        self.close()

    def _heed_backup(self) -> None:
        """A backup reads every page, so it can find damage before any game does."""
        if inode := self.backups.damaged_inode:
            self.backups.damaged_inode = 0
            self._set_aside(inode)

    def _run_once(self, work: Callable[[], T], writes: bool) -> T:
        self._recover()
        if not writes and not self._signature()[0]:
            self.close()
            return work()
        try:
            if is_old(self._connect()):
                self._migrate(writes)
            db = self._connect()
            if writes:
                sync_fully(db)
            with db:
                db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                self._tables = self._tables_in(db, writes)
                result = work()
        except StorageError:
            raise
        except (sqlite3.Error, Damaged, OSError, UnicodeDecodeError) as error:
            self.close()
            was_moved = self._inode != self._signature()[0]  # by a window that found it damaged
            if was_moved or is_damage(error) or has_bad_write_version(error, self.path):
                raise Damaged(error) from error
            raise self._unusable(error) from error
        if writes:
            self.backups.is_behind = True
        return result

    def _migrate(self, writes: bool) -> None:
        """If the disk is full or read-only, only a write fails, and only a write tries again."""
        from .migration import migrate

        if self._cannot_migrate and not writes:
            return
        try:
            migrate(self._connect())
        except sqlite3.Error as error:
            if writes or is_damage(error):
                raise
            self._cannot_migrate = True
            self.close()

    def _tables_in(self, db: sqlite3.Connection, writes: bool) -> sqlite3.Connection:
        """Return the file, or to be read, the converted copy of one that could not be migrated."""
        version = version_of(db)
        if version > VERSION:
            newer = N_("{path} is from a newer wordglass; upgrade to use it")
            raise StorageError(tr(newer, path=self.path))
        if version == VERSION or writes:
            return db
        from .migration import converted_copy

        return converted_copy(db)

    def _connect(self) -> sqlite3.Connection:
        inode = self._signature()[0]
        if self._connection and self._inode == inode:
            return self._connection
        self.close()  # Another window may have set the file aside and begun a new one.
        self._inode = inode
        if not inode:
            os.makedirs(self.folder, exist_ok=True)
            self._inode = with_lock(self.path, self._create)
        db = self._connection = connect(self.path, "rw")
        db.execute(f"PRAGMA cache_size = -{CACHE_KB}")
        return db

    def _create(self) -> int:
        """Make the file, unless another window has been quicker, and return its inode."""
        try:
            return os.stat(self.path).st_ino
        except FileNotFoundError:
            write_database(self.path, create_tables)
            return os.stat(self.path).st_ino

    def _signature(self) -> tuple[int, int, int]:
        """Return the file's inode, size and time, which change when it does; zeros if absent."""
        try:
            status = os.stat(self.path)
        except OSError:
            return (0, 0, 0)
        return (status.st_ino, status.st_size, status.st_mtime_ns)

    def _set_aside(self, inode: int) -> None:
        def rename() -> None:
            # Of two windows that find the same damage, the second sees by the inode
            # that the first has dealt with it, and spares the new file.
            if not inode or self._signature()[0] != inode:
                return
            aside = _unused(f"{self.path}.damaged-{time.strftime('%Y-%m-%d')}-{inode}")
            os.rename(self.path, aside + UNRECOVERED)
            os.rename(self.path + "-journal", aside + "-journal")

        self.close()
        try:
            with_lock(self.path, rename)
        except FileNotFoundError:
            return
        except (sqlite3.Error, OSError) as error:
            reason = tr("{path} is damaged, and cannot be moved aside", path=self.path)
            raise StorageError(reason) from error

    def _recover(self) -> None:
        """Copy the games of each file that was set aside. Until that works, nothing else does."""
        try:
            names = [] if self._is_restoring else os.listdir(self.folder)
            if _was_deleted(names):
                with_lock(self.path, self._retire_backup)
        except FileNotFoundError:
            return
        except (sqlite3.Error, OSError) as error:
            raise self._unusable(error) from error
        for name in filter(_is_unrecovered, names):
            self._recover_from(os.path.join(self.folder, name))

    def _retire_backup(self) -> None:
        """Whoever deletes the database wants a fresh start, or else will want the backup."""
        if _was_deleted(os.listdir(self.folder)):  # Another window may have been quicker.
            kept = _unused(f"{self.path}.deleted-{time.strftime('%Y-%m-%d')}")
            os.rename(self.path + BACKUP, kept)
            afresh = N_(
                "{name} was deleted, so your record starts afresh. "
                "To go back to its backup, rename {path} to {name}."
            )
            self.notices.append(tr(afresh, name=FILE_NAME, path=kept))

    def _recover_from(self, path: str) -> None:
        from .salvage import salvage

        self._is_restoring, aside = True, path.removesuffix(UNRECOVERED)
        try:
            was_emptied = not os.path.getsize(path)
            history, lost = salvage(path, self.path + BACKUP)
            self._restore(history)
            self.backups.is_urgent = True
            os.rename(path, aside)
        except (sqlite3.Error, OSError) as error:
            if not os.path.lexists(path):
                return  # Another window has been quicker.
            later = N_(
                "{reason}; your damaged games, in {path}, will be recovered when that is mended"
            )
            raise StorageError(tr(later, path=path, reason=error)) from error
        finally:
            self._is_restoring = False
        if was_emptied and not history.size:
            empty = N_("{path} is empty. If it held games, import a backup.")
            self.notices.append(tr(empty, path=self.path))
        else:
            self.notices.append(_recovery_notice(history.size, lost, aside))

    def _unusable(self, error: Exception) -> StorageError:
        why = error.strerror if isinstance(error, OSError) else str(error)
        return StorageError(tr("{path} cannot be used ({reason})", path=self.path, reason=why))


def _recovery_notice(found: int, lost: int | None, path: str) -> str:
    if lost is None:
        outcome = N_("Games recovered: {found:,}; there may have been more.")
    else:
        outcome = N_("Games recovered: {found:,}; lost: {lost:,}.")
    sentences = [tr("Your saved games were damaged."), tr(outcome, found=found, lost=lost)]
    return " ".join([*sentences, tr("The file is kept as {path}", path=path)])


def _is_unrecovered(name: str) -> bool:
    return name.startswith(FILE_NAME) and name.endswith(UNRECOVERED)


def _was_deleted(names: list[str]) -> bool:
    """Return whether a folder with these files has a backup, and no database even set aside."""
    is_missing = FILE_NAME not in names and not any(map(_is_unrecovered, names))
    return is_missing and FILE_NAME + BACKUP in names


def _unused(path: str) -> str:
    while os.path.lexists(path) or os.path.lexists(path + UNRECOVERED):
        path += "+"
    return path
