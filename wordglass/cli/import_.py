"""`wordglass import`"""

import json

from ..core.records.history import History, import_report, read_history
from ..hosts.clock import Clock
from ..storage.database import StorageError
from ..storage.home import data_folder
from ..storage.store import Store
from ..wordlists.text import UnreadableFile, name_of, read_lines
from . import complain
from .options import Failure, Given

HELP = """\
Examples:
  wordglass import games.json
  wordglass import nyt-stats.json

Usage: wordglass import FILE

Merges a file from 'wordglass export' into your games, or takes your totals from
the New York Times as a starting balance. FILE may be - for stdin. Nothing is
written unless the whole file is sound, and importing it again changes nothing.
"""
OPTIONS: dict[str, tuple[str, str]] = {}


def run(given: Given) -> int:
    """Check the file, then merge it."""
    [path] = given.expect_words((1,), "one file")
    history = _read(path)
    store = Store(data_folder())
    try:
        changed, new_balance = store.merge(history)
    except StorageError as error:
        raise Failure(f"Nothing was imported: {error}.") from None
    finally:
        for notice in store.notices:
            complain(notice)
    print("\n".join(import_report(history, changed, new_balance)))
    return 0


def _read(path: str) -> History:
    clock = Clock()
    try:
        data = json.loads("\n".join(read_lines(path, complain)))
        return read_history(data, clock.today(), clock.now())
    except UnreadableFile as error:
        raise Failure(str(error)) from None
    except json.JSONDecodeError as error:
        why = f"it is not whole JSON ({error.msg} at line {error.lineno}, column {error.colno})"
    except RecursionError:
        why = "it is nested too deeply to be an export"
    except ValueError as error:
        why = str(error)
    raise Failure(
        f"Nothing was imported from {name_of(path)}: {why}. "
        "'wordglass import --help' says what it takes."
    )
