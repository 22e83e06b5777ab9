"""Mark a game as open in this process, so that a second window starts one of its own.

A claim is a lock on one byte of an empty file. The system drops it when the process
ends, however it ends.
"""

import errno
import os

from ..core.game.puzzles import scramble

FILE_NAME = "open-games.lock"


class Claims:
    """This process's claims in one data folder."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._file: int | None = None

    def claim(self, game_id: str) -> bool:
        """Claim a game, or return False if another process has it. Without locks none has."""
        if not hasattr(os, "lockf"):
            return True
        try:
            if self._file is None:
                path = os.path.join(self._folder, FILE_NAME)
                self._file = os.open(path, os.O_WRONLY | os.O_CREAT, 0o666)
        except OSError:
            return True
        try:
            os.lseek(self._file, scramble(game_id.encode()) >> 2, os.SEEK_SET)
            os.lockf(self._file, os.F_TLOCK, 1)
        except OSError as error:
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        return True
