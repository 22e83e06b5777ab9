"""Migrating a long history from format 1: `python -m benchmarks.migration`."""

import json
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from harness.processes import ROOT
from wordglass.core.records.format import read_record
from wordglass.core.records.keyvalue import name_of
from wordglass.core.records.stats import timing_of
from wordglass.core.types import Data

from .bench import Report, environment, install
from .history import history

GAMES, ROUNDS = 10_000, 5
RELEASED = ROOT / "tests/fixtures/database-1.db"
HINTED = 10  # One game in so many begins with three hints.


def main() -> int:
    """Time the first command after an upgrade, and return 1 if it misses its target."""
    report = Report()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        command = [str(install(folder) / "wordglass"), "stats"]
        write_old_database(folder / "old.db", GAMES)
        times = []
        for _ in range(ROUNDS):
            shutil.copy(folder / "old.db", folder / "wordglass.db")
            start = time.perf_counter()
            subprocess.run(command, env=environment(folder), check=True, stdout=subprocess.DEVNULL)
            times.append(time.perf_counter() - start)
        report.add(f"stats, migrating {GAMES:,} games", statistics.median(times), "s", most=2)
    return 1 if report.missed else 0


def write_old_database(path: Path, games: int) -> None:
    """Write a released database, with so many games in place of its own."""
    shutil.copy(RELEASED, path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM games")
        for number, data in enumerate(history(games)):
            old, record = _old_game(data, number), read_record(data)
            row = [old[name] for name in ("id", "kind", "date", "answer", "mode", "turns")]
            row += [*old["list"], old["begun"], old["begun_on"], old["moved"]]
            row += ["\n".join(map(" ".join, old["moves"])), record.key.removeprefix("classic ")]
            row += [True, record.outcome, *timing_of(record)]
            db.execute(f"INSERT INTO games VALUES ({', '.join('?' * len(row))})", row)


def old_storage(games: int) -> dict[str, str]:
    """Return so many games as a browser kept them in format 1, by their whole keys."""
    texts = {}
    for number, data in enumerate(history(games)):
        key = "wordglass/1/" + name_of(read_record(data)).replace(" classic ", " ")
        texts[key] = json.dumps(_old_game(data, number), separators=(",", ":"))
    return texts


def _old_game(data: Data, number: int) -> Data:
    game = {name: data[name] for name in data.keys() - {"rules", "source", "length", "answers"}}
    hints = [[data["begun_on"], "hint", "count"]] * (0 if number % HINTED else 3)
    changed = {"kind": data["source"], "date": data.get("date"), "answer": data["answers"][0]}
    return game | changed | {"moves": hints + data["moves"]}


if __name__ == "__main__":
    sys.exit(main())
