"""When the backup is renewed: after a write, once it is an hour old, while the player thinks."""

import os
import sqlite3
import time

from ..core.types import TYPE_CHECKING, Callable
from .files import BACKUP, Damaged, is_damage

if TYPE_CHECKING:
    from threading import Thread

INTERVAL_SECONDS = 3600


class BackupSchedule:
    """A backup that fails is tried again after the next write."""

    def __init__(self, database_path: str) -> None:
        self.is_behind = False  # whether this process has written since it last began a backup
        self.is_urgent = False  # whether that was too much to leave for an hour
        self.damaged_inode = 0  # of the database, if a backup has found it damaged
        self._path = database_path
        self._thread: Thread | None = None

    def start_if_due(self) -> None:
        """Begin a backup in the background, if it is time for one."""
        if not self._is_due() or (self._thread and self._thread.is_alive()):
            return
        import threading

        # Not imported in the thread: the coach's process could be forked in mid-import.
        from .backup import back_up

        self.is_behind = self.is_urgent = False
        self._thread = threading.Thread(target=self._run, args=[back_up], daemon=True)
        try:
            self._thread.start()
        except RuntimeError:  # The system has no thread to spare, so `finish` must do it.
            self._thread, self.is_behind = None, True

    def finish(self) -> None:
        """Wait for a backup that is under way, and make one that is due."""
        if self._thread:
            self._thread.join()
        if self._is_due():
            from .backup import back_up

            self.is_behind = self.is_urgent = False
            self._run(back_up)

    def _is_due(self) -> bool:
        if not self.is_behind:
            return False
        try:
            age = time.time() - os.path.getmtime(self._path + BACKUP)
        except OSError:
            return True
        return self.is_urgent or abs(age) >= INTERVAL_SECONDS  # The clock may have been put back.

    def _run(self, back_up: Callable[[str], None]) -> None:
        try:
            inode = os.stat(self._path).st_ino
            back_up(self._path)
        except (sqlite3.Error, Damaged, OSError, UnicodeDecodeError) as error:
            if is_damage(error):
                self.damaged_inode = inode
