"""Read all that can still be read of a damaged database."""

import contextlib
import json
import sqlite3
from pathlib import Path
from urllib.parse import quote

from ..core.records.history import History, read_balance
from .schema import FIELDS, balance_in_row, game_data

LEAST_ROW_BYTES = 150  # with its entries in the indexes
# The table and two indexes each list every row, so whichever is whole says how many there were.
LISTINGS = ("NOT INDEXED", "INDEXED BY games_by_key", "INDEXED BY games_in_order")
unreadable = contextlib.suppress(sqlite3.Error, ValueError, TypeError)


def salvage(path: str) -> tuple[History, int | None]:
    """Return what a file still holds, and how many games are lost, if that can be known."""
    found, rowids, total = History([], {}, None, []), set[int](), None
    file = Path(path).absolute()
    # Not `as_uri`, which makes the server of a Windows share an authority. SQLite refuses those.
    uri = f"file:{quote(bytes(file), safe='')}?mode=ro&immutable=1"
    with unreadable, contextlib.closing(sqlite3.connect(uri, uri=True)) as db:
        db.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that was cut short
        for listing in LISTINGS:
            with unreadable:
                listed = [rowid for [rowid] in db.execute(f"SELECT rowid FROM games {listing}")]
                rowids.update(listed)
                total = max(total or 0, len(listed))
        if total is None:
            rowids.update(range(1, file.stat().st_size // LEAST_ROW_BYTES))
            with unreadable:  # Rewriting games can have raised the rowids far above their number.
                [[last]] = db.execute("SELECT max(rowid) FROM games")
                rowids.update(range(1, min(last, file.stat().st_size) + 1))
        for rowid in sorted(rowids):  # A scan would stop at the first bad page.
            with unreadable:
                for row in db.execute(f"SELECT {FIELDS} FROM games WHERE rowid = ?", (rowid,)):
                    found.add(game_data(row))
        total = total and total - found.size
        with unreadable:
            for [text] in db.execute("SELECT * FROM unknown"):
                with unreadable:
                    found.add(json.loads(text))
        with unreadable:
            [row] = db.execute("SELECT * FROM balance")
            found.balance = read_balance(balance_in_row(row))
        with unreadable:
            for name, choice in db.execute("SELECT * FROM settings"):
                found.settings[str(name)] = str(choice)
    return found, total
