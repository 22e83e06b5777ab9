"""Where a player's data lives."""

import os
import sys

from ..core.records.store import Store
from .backend import SqliteBackend


def open_store() -> Store:
    """Return the store in the data folder."""
    return Store(SqliteBackend(data_folder()))


def data_folder() -> str:
    """Return $WORDGLASS_HOME, or else wordglass's folder among the platform's user data."""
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
    return os.path.join(base, "wordglass")
