"""The database's tables, and the queries on them. Each runs inside the caller's transaction."""

from __future__ import annotations

from ..core.game.dates import is_date
from ..core.game.puzzles import CHALLENGE
from ..core.records.history import History, later_balance, merged, read_record
from ..core.records.record import foremost, moves_text
from ..core.records.stats import Balance, Totals, timing_of
from .database import Damaged
from .summary import Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from sqlite3 import Connection
    from typing import Any

    from ..core.records.record import Record
    from ..core.records.stats import Result, Series

SCHEMA = (
    """CREATE TABLE games (
        id TEXT NOT NULL, kind TEXT NOT NULL, date TEXT, answer TEXT NOT NULL,
        mode TEXT NOT NULL, turns INTEGER NOT NULL,
        list_id TEXT NOT NULL, list_name TEXT NOT NULL,
        begun INTEGER NOT NULL, begun_on TEXT NOT NULL,
        moved INTEGER NOT NULL, moves TEXT NOT NULL,
        -- Derived from the columns above, so that stats replay nothing.
        key TEXT NOT NULL, counts INTEGER NOT NULL,
        outcome INTEGER, day INTEGER NOT NULL, timing INTEGER NOT NULL
    )""",
    "CREATE INDEX games_by_key ON games (key)",
    "CREATE INDEX games_in_order ON games (moved, id)",
    "CREATE INDEX dailies ON games (date) WHERE date IS NOT NULL",
    "CREATE INDEX unfinished ON games (moved) WHERE outcome IS NULL AND date IS NULL",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    """CREATE TABLE balance (
        date TEXT NOT NULL, at INTEGER NOT NULL, played INTEGER NOT NULL, won INTEGER NOT NULL,
        current_streak INTEGER NOT NULL, max_streak INTEGER NOT NULL, wins TEXT NOT NULL
    )""",
)
FIELDS = (
    "key, date, id, kind, answer, mode, turns, list_id, list_name, begun, begun_on, moved, moves"
)
SELECT = f"SELECT {FIELDS} FROM games"
UNFINISHED = f"{SELECT} WHERE outcome IS NULL AND date IS NULL AND counts ORDER BY moved DESC"
SUMMARY_ROWS = 30


def record_of(row: Any) -> Record:
    """Return the record in a row of FIELDS, checked as an import would be."""
    data = dict(zip(FIELDS.split(", "), row, strict=True))
    data["list"] = [data["list_id"], data["list_name"]]
    data["moves"] = [line.split(" ") for line in str(data["moves"]).split("\n")]
    try:
        return read_record(data)
    except ValueError as error:
        raise Damaged(f"in a saved game, {error}") from error


def find(db: Connection, key: str) -> Record | None:
    """Return the record that counts for a key."""
    copies = _copies(db, key)
    return foremost(copies) if copies else None


def unfinished(db: Connection) -> list[Record]:
    """Return the games that are neither dailies nor over, the latest first."""
    return [record_of(row) for row in db.execute(UNFINISHED)]


def last_finished(db: Connection) -> Record | None:
    """Return the finished game, with a guess in it, that ended last."""
    query = f"{SELECT} WHERE outcome IS NOT NULL AND moves LIKE '% guess %' ORDER BY moved DESC"
    row = db.execute(query + " LIMIT 1").fetchone()
    return None if row is None else record_of(row)


def advance(db: Connection, record: Record) -> Record | None:
    """Store a game that has moved on from the stored one, or else return the stored one."""
    copies = _copies(db, record.key)
    if copies and not foremost(copies).leads_to(record):
        return foremost(copies)
    _replace(db, merged(copies, record))
    return None


def results(db: Connection, series: Series) -> Iterator[Result]:
    """Return the results that count in a series, in the order that the games ended."""
    query = """SELECT kind, outcome, day, timing FROM games
        WHERE list_id = ? AND length(answer) = ? AND turns = ? AND kind != ? AND counts
        AND outcome BETWEEN 0 AND turns AND day BETWEEN 0 AND 3652059
        AND typeof(outcome) = 'integer' AND typeof(day) = 'integer' ORDER BY moved, id"""
    return db.execute(query, (*series, CHALLENGE))


def settings(db: Connection) -> dict[str, str]:
    """Return the saved settings."""
    return {str(name): str(value) for name, value in db.execute("SELECT * FROM settings")}


def put_setting(db: Connection, name: str, choice: str) -> None:
    """Store a setting."""
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, choice))


def balance(db: Connection) -> Balance | None:
    """Return the starting balance, if there is one."""
    row = db.execute("SELECT * FROM balance").fetchone()
    if row is None:
        return None
    totals = Totals(0)
    try:
        at, totals.played, totals.won, totals.current_streak, totals.max_streak = map(int, row[1:6])
        totals.wins = [int(count) for count in row[6].split()]
    except (ValueError, TypeError, AttributeError) as error:
        raise Damaged("the balance is unreadable") from error
    if not is_date(row[0]):
        raise Damaged("the balance has no date")
    return Balance(totals, row[0], at)


def history(db: Connection) -> History:
    """Return everything."""
    records = [record_of(row) for row in db.execute(f"{SELECT} ORDER BY begun, id, moves")]
    return History(records, settings(db), balance(db))


def merge(db: Connection, other: History) -> tuple[int, bool]:
    """Add a history. Return how many games changed, and whether the balance did."""
    changed = 0
    for record in other.records:
        copies = _copies(db, record.key)
        if (union := merged(copies, record)) is not copies:
            _replace(db, union)
            changed += 1
    db.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", other.settings.items())
    ours = balance(db)
    kept = later_balance(ours, other.balance)
    if kept and kept is not ours:
        totals = kept.totals
        figures = (totals.played, totals.won, totals.current_streak, totals.max_streak)
        row = (kept.date, kept.at, *figures, " ".join(map(str, totals.wins)))
        db.execute("DELETE FROM balance")
        db.execute("INSERT INTO balance VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    return changed, kept is not ours


def summarise(db: Connection) -> Summary:
    """Return what a launch needs: the dailies from the last days on, and the unfinished games."""
    [since] = db.execute("SELECT date('now', '-2 days')").fetchone()
    query = f"{SELECT} WHERE date >= ? AND counts ORDER BY date LIMIT {SUMMARY_ROWS}"
    dailies = db.execute(query, (since,)).fetchall()
    others = db.execute(f"{UNFINISHED} LIMIT {SUMMARY_ROWS}").fetchall()
    for row in dailies + others:
        record_of(row)  # Damage is dealt with now, rather than copied.
    until = dailies[-1][1] if len(dailies) == SUMMARY_ROWS else "~"
    return Summary(
        settings(db), (since, until), dailies, others if len(others) < SUMMARY_ROWS else None
    )


def salvage(path: str, db: Connection) -> int:
    """Copy what can still be read of a damaged file, from both ends inwards. Count the games."""
    import contextlib
    import pathlib
    import sqlite3

    found = History([], {}, None)
    unreadable = contextlib.suppress(sqlite3.Error, Damaged, UnicodeDecodeError)
    uri = pathlib.Path(path).absolute().as_uri() + "?immutable=1"
    with unreadable, contextlib.closing(sqlite3.connect(uri, uri=True)) as old:
        old.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that was cut short
        for direction in ("ASC", "DESC"):
            with unreadable:
                for row in old.execute(f"{SELECT} ORDER BY rowid {direction}"):
                    with unreadable:
                        found.records.append(record_of(row))
        with unreadable:
            found.balance = balance(old)
        with unreadable:
            found.settings = settings(old)
    return merge(db, found)[0]


def _copies(db: Connection, key: str) -> list[Record]:
    return [record_of(row) for row in db.execute(f"{SELECT} WHERE key = ?", (key,))]


def _replace(db: Connection, copies: list[Record]) -> None:
    """Make these the only records of their key."""
    counted = foremost(copies)
    db.execute("DELETE FROM games WHERE key = ?", (counted.key,))
    for record in copies:
        puzzle = record.puzzle
        db.execute(
            "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(record.id, puzzle.kind, puzzle.date, puzzle.answer, puzzle.mode, puzzle.turns),
                *(record.list_id, record.list_name, record.begun, record.begun_on),
                *(record.moved, moves_text(record.moves)),
                *(record.key, record is counted, record.outcome, *timing_of(record)),
            ),
        )
