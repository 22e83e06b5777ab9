"""`wordglass export`"""

import json
import os
import sys

from ..core.records.history import History, history_data
from ..storage.database import StorageError
from ..storage.home import data_folder
from ..storage.store import Store
from ..wordlists.text import write_whole
from . import complain
from .options import Failure, Given

HELP = """\
Examples:
  wordglass export games.json
  wordglass export | ssh laptop wordglass import -

Usage: wordglass export [FILE]

Writes your games, settings and starting balance as JSON, to FILE or to stdout.
"""
OPTIONS: dict[str, tuple[str, str]] = {}


def run(given: Given) -> int:
    """Write the export."""
    [path] = given.expect_words((0, 1), "one file at most") or ["-"]
    store = Store(data_folder())
    try:
        history = store.history()
    except StorageError as error:
        raise Failure(f"Cannot read your games: {error}.") from None
    if store.notices:  # What is left must not replace a good backup unasked.
        raise Failure(
            f"{store.notices[0]}\nNothing was exported. Run this again to export the rest."
        )
    if path == "-":
        sys.stdout.write(_text(history))
        return 0
    try:
        if _holds_something_else(path):
            raise Failure(f"{path} exists and is not an export. Choose another name, or delete it.")
        write_whole(path, _text(history))
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}. Choose another place.") from None
    count = len(history.records)
    complain(f"Exported {count} game{'' if count == 1 else 's'} to {path}.")
    return 0


def _holds_something_else(path: str) -> bool:
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        start = b"".join(file.read(100).split())
    return bool(start) and b'"format":"wordglass"' not in start


def _text(history: History) -> str:
    """Return the JSON, with a game on each line so that two exports can be compared."""
    data = history_data(history)
    games = data.pop("games")
    assert isinstance(games, list)
    lines = ",".join("\n" + json.dumps(game, separators=(",", ":")) for game in games)
    return json.dumps(data).removesuffix("}") + f', "games": [{lines}\n]}}\n'
