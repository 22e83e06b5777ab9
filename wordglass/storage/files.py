"""What the database and its backup both need: opening, locking, and telling damage from trouble."""

import os
import sqlite3

from ..core.types import Callable, T

LOCK_WAIT_SECONDS = 10
CACHE_KB = 200  # SQLite's own 2 MB would be a fifth of our memory, and no faster.
WRITE_VERSION = 18  # the place of a byte in SQLite's header, which is 1 or 2
BACKUP = ".backup"  # after the database's name


class Damaged(Exception):
    """The database holds something that wordglass never wrote."""


def is_damage(error: Exception) -> bool:
    """Return whether the fault is in the file, rather than in the disk, a lock or a permission."""
    if isinstance(error, sqlite3.Error):
        # A missing table is a plain SQLITE_ERROR; text that is not UTF-8 has no code at all.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return not isinstance(error, OSError)


def has_bad_write_version(error: Exception, path: str) -> bool:
    """Return whether SQLite calls a file read-only because of a bad byte in its header."""
    if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_READONLY:
        return False
    try:
        with open(path, "rb") as file:
            return file.read(WRITE_VERSION + 1)[WRITE_VERSION:] > b"\2"
    except OSError:
        return False


def uri_of(path: str, mode: str) -> str:
    """Return SQLite's URI for a file. Of its modes, ro, rw and rwc, only the last creates it."""
    # `urllib` is too slow to import at launch, and SQLite refuses `as_uri` of a Windows share.
    return f"file:%{os.fsencode(path).hex('%')}?mode={mode}"


def connect(path: str, mode: str) -> sqlite3.Connection:
    """Open a file in one of SQLite's modes. Transactions are left to the caller."""
    uri = uri_of(path, mode)
    return sqlite3.connect(uri, uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None)


def sync_fully(db: sqlite3.Connection) -> None:
    """Have each commit wait for the disk itself, so that a power cut undoes none."""
    db.execute("PRAGMA synchronous = EXTRA")
    db.execute("PRAGMA fullfsync = ON")  # On macOS, fsync stops at the drive's cache.


def with_lock(database_path: str, work: Callable[[], T]) -> T:
    """Do work that creates, replaces or renames the database or its backup, one process at a time.

    The lock is SQLite's own, on an empty file. It works on every system, and ends with the process.
    """
    path = database_path + ".lock"
    lock = connect(path, "rwc")
    try:
        if os.path.getsize(path):  # SQLite would refuse a file with rubbish in it.
            os.truncate(path, 0)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN IMMEDIATE")
        return work()
    finally:
        lock.close()


def write_database(path: str, fill: Callable[[sqlite3.Connection], None], mode: int = 0) -> None:
    """Make a database under another name, and put it in place once it is whole and on the disk.

    With a `mode`, it gets those permissions.
    """
    path = os.path.realpath(path)
    draft = path + ".new"
    remove_if_present(draft)  # A process may have been killed while it wrote one.
    try:
        db = connect(draft, "rwc")
        try:
            if mode:
                os.chmod(draft, mode | 0o600)
            db.execute(f"PRAGMA cache_size = -{CACHE_KB}")
            db.execute("PRAGMA journal_mode = OFF")
            db.execute("PRAGMA synchronous = OFF")
            fill(db)
        finally:
            db.close()
        with open(draft, "r+b") as file:
            os.fsync(file.fileno())
        remove_if_present(path + "-journal")  # SQLite would apply an earlier file's to this one.
        os.replace(draft, path)
    finally:
        remove_if_present(draft)


def remove_if_present(path: str) -> None:
    """Remove a file, if there is one."""
    try:
        os.remove(path)
    except FileNotFoundError:
        pass
