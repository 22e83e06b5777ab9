"""What the commands on a player's record share: the store, and reading an export."""

import contextlib
import json
from collections.abc import Iterator
from typing import Any

from ..core.records.history import History, read_history
from ..core.records.store import Store
from ..hosts.clock import SystemClock
from ..hosts.terminal.streams import warn
from ..storage.backend import open_store
from ..storage.database import StorageError
from ..wordlists.text import read_bytes
from .arguments import Failure

TOO_DEEP = "it is nested too deeply to be an export"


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


def json_in(path: str) -> Any:
    """Return the JSON in a file, or raise ValueError with the reason."""
    try:
        return json.loads(read_bytes(path), cls=_UnquotingDecoder)
    except UnicodeDecodeError:
        raise ValueError("it is not Unicode text (if you edited it, save it as UTF-8)") from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"it is not whole JSON ({error.msg} at {where})") from None
    except RecursionError:
        raise ValueError(TOO_DEEP) from None


def history_in(data: Any) -> History:
    """Return the history in a file's JSON, or raise ValueError with the reason."""
    clock = SystemClock()
    try:
        return read_history(data, clock.today(), clock.now())
    except RecursionError:  # Totals may be quoted in a string, which is parsed only now.
        raise ValueError(TOO_DEEP) from None


class _UnquotingDecoder(json.JSONDecoder):
    """Also reads JSON in single quotes, which is how a browser's console shows a stored text."""

    def decode(self, s: str, *_: Any, **__: Any) -> Any:
        return super().decode(s.strip().strip("'") if s.startswith("'") else s)
