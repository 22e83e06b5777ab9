"""The database's tables, and their rows as the data of an export."""

import sqlite3

from ..core.records.record import Record
from ..core.types import Any, Move
from .files import Damaged

VERSION = 2
MAX_VERSION = 99  # No release will get so far: a higher one is damage to the header.
APPLICATION_ID = 0x57474C53  # "WGLS"
SCHEMA = (
    """CREATE TABLE games (
        id TEXT NOT NULL, rules TEXT NOT NULL, mode TEXT NOT NULL, turns INTEGER NOT NULL,
        source TEXT NOT NULL, date TEXT, quiz TEXT,
        list_id TEXT NOT NULL, list_name TEXT NOT NULL,
        length INTEGER NOT NULL, answers TEXT NOT NULL,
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
UNKNOWN = "CREATE TABLE IF NOT EXISTS unknown (data TEXT NOT NULL)"  # made when first needed
TOTALS = ("gamesPlayed", "gamesWon", "currentStreak", "maxStreak")
FIELDS = (
    "id, rules, mode, turns, source, date, quiz, "
    "list_id, list_name, length, answers, begun, begun_on, moved, moves"
)
INSERT_GAME = f"INSERT INTO games VALUES ({', '.join('?' * 20)})"
INSERT_BALANCE = "INSERT INTO balance VALUES (?, ?, ?, ?, ?, ?, ?)"


def create_tables(db: sqlite3.Connection) -> None:
    """Make an empty database one of ours."""
    for statement in SCHEMA:
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {VERSION}")


def version_of(db: sqlite3.Connection) -> int:
    """Return the version of the database's format, or raise Damaged if no release wrote it."""
    [[version]] = db.execute("PRAGMA user_version")
    if not 1 <= version <= MAX_VERSION:
        raise Damaged("it is empty, or some other database")
    return int(version)


def is_old(db: sqlite3.Connection) -> bool:
    """Return whether the database has yet to be migrated."""
    return version_of(db) < VERSION


def game_data(row: Any) -> dict[str, Any]:
    """Return the data of a row of FIELDS, whatever is in it."""
    data = dict(zip(FIELDS.split(", "), row, strict=True))
    data["list"] = [data.pop("list_id"), data.pop("list_name")]
    data["quiz"] = data["quiz"] and _parsed(data["quiz"])
    data["answers"] = str(data["answers"]).split()
    data["moves"] = [_move_in(line) for line in str(data["moves"]).split("\n")]
    return {name: value for name, value in data.items() if value is not None}


def game_rows(copies: list[Record], counted: Record) -> list[tuple[Any, ...]]:
    """Return the rows of the copies of one game, of which one is `counted`."""
    from ..core.records.stats import timing_of

    return [
        (*_fields_of(copy), copy.key, copy is counted, copy.outcome, *timing_of(copy))
        for copy in copies
    ]


def _fields_of(record: Record) -> tuple[Any, ...]:
    puzzle, quiz = record.puzzle, record.puzzle.quiz
    return (
        *(record.id, puzzle.rules, puzzle.mode, puzzle.turns, puzzle.source, puzzle.date),
        quiz and _json(quiz),
        *(record.list_id, record.list_name, puzzle.length, " ".join(puzzle.answers)),
        *(record.begun, record.begun_on, record.moved, "\n".join(map(_line_of, record.moves))),
    )


def _line_of(move: Move) -> str:
    return " ".join(move[:3] if move[3] is None else [*move[:3], _json(move[3])])


def _move_in(line: str) -> list[Any] | None:
    fields = line.split(" ", 3)
    if len(fields) < 4:
        return fields
    detail = _parsed(fields[3])
    return None if detail is None else [*fields[:3], detail]


def _json(data: object) -> str:
    """Only a quiz and a move's detail are JSON, which a launch would be slow to import."""
    import json

    return json.dumps(data, separators=(",", ":"))


def _parsed(text: object) -> Any:
    import json

    try:
        return json.loads(str(text))
    except (ValueError, RecursionError):
        return None


def balance_in_row(row: Any) -> dict[str, Any]:
    """Return the data of the balance's row, whatever is in it."""
    totals = dict(zip(TOTALS, row[2:6], strict=True))
    wins = [int(count) if count.isdecimal() else None for count in str(row[6]).split()]
    totals["guesses"] = {str(guesses): count for guesses, count in enumerate(wins, 1)}
    return {"date": row[0], "at": row[1], "totals": totals}


def balance_row(data: Any) -> tuple[Any, ...]:
    """Return the row of a balance's data."""
    totals = data["totals"]
    wins = " ".join(str(count) for name, count in totals["guesses"].items() if name != "fail")
    return (data["date"], data["at"], *(totals[name] for name in TOTALS), wins)
