"""The data folder: where it is, and which of its games a window has open."""

import errno
import os
import sys

from ..core.game.puzzles import scramble

CLAIMS_FILE = "open-games.lock"


def data_folder(for_programs: bool = False) -> str:
    """Return $WORDGLASS_HOME, or else wordglass's folder among the platform's user data.

    Programs have a folder inside the latter, so that their games are not the person's.
    """
    if chosen := os.environ.get("WORDGLASS_HOME"):
        return os.path.abspath(os.path.expanduser(chosen))
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or os.path.expanduser(r"~\AppData\Local")
    elif sys.platform == "darwin":
        base = os.path.expanduser("~/Library/Application Support")
    else:
        base = os.environ.get("XDG_DATA_HOME", "")
        if not os.path.isabs(base):  # The XDG specification says to ignore a relative path.
            base = os.path.expanduser("~/.local/share")
    folder = os.path.join(base, "wordglass")
    return os.path.join(folder, "programs") if for_programs else folder


class Claims:
    """Marks games as open in this process, so that a second window starts one of its own.

    A claim is a lock on one byte of an empty file. The system drops it however the process ends.
    """

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._file: int | None = None

    def claim(self, game_id: str) -> bool:
        """Claim a game, or return False if another process has it. Without locks none has."""
        if not hasattr(os, "lockf"):
            return True
        try:
            if self._file is None:
                path = os.path.join(self._folder, CLAIMS_FILE)
                self._file = os.open(path, os.O_WRONLY | os.O_CREAT, 0o666)
        except OSError:
            return True
        try:
            os.lseek(self._file, scramble(game_id.encode()) >> 2, os.SEEK_SET)
            os.lockf(self._file, os.F_TLOCK, 1)
        except OSError as error:
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        return True
