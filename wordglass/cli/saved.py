"""What the commands on a player's record share: the store, and reading an export."""

import contextlib
import json
from collections.abc import Iterator

from ..core.records.history import History, read_history
from ..core.records.store import Store
from ..hosts.clock import SystemClock
from ..hosts.terminal.streams import warn
from ..storage.backend import open_store
from ..storage.database import StorageError
from .arguments import Failure


@contextlib.contextmanager
def players_store(otherwise: str = "Cannot read your games") -> Iterator[Store]:
    """Give the store, and afterwards tell the player of any trouble with it."""
    store = open_store()
    try:
        yield store
    except StorageError as error:
        raise Failure(f"{otherwise}: {error}.") from None
    finally:
        for notice in store.take_notices():
            warn(notice)


def history_in(text: str) -> History:
    """Return the history in a file's text, or raise ValueError with the reason."""
    if text.startswith("'"):  # A browser's console shows a stored text in single quotes.
        text = text.strip().strip("'")
    try:
        return read_history(json.loads(text), SystemClock().today(), SystemClock().now())
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"it is not whole JSON ({error.msg} at {where})") from None
    except RecursionError:
        raise ValueError("it is nested too deeply to be an export") from None
