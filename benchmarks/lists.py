"""Measure how reading a list, and importing copies of a game, grow with their size."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from .bench import Report, environment, install, interleaved
from .history import history

LETTERS = bytes(ord("a") + byte % 26 for byte in range(256))


def copies(count: int) -> str:
    """Return an export of so many different copies of one daily."""
    [daily] = history(1)
    games = [daily | {"id": f"{number:016x}"} for number in range(count)]
    export = {"format": "wordglass", "version": 1, "settings": {}, "balance": None}
    return json.dumps(export | {"games": games})


# What is measured: its command, its usual size, and its text at any size.
GROWING: dict[str, tuple[str, int, Callable[[int], str]]] = {
    "leading spaces": ("words", 30_000, lambda count: " " * count + "apple\n"),
    "comments never closed": ("words", 15_000, lambda count: 'let a = ["apple"]' + "/* " * count),
    "copies of one daily": ("import", 3000, copies),
}


def run(program: Path, command: str, path: Path) -> tuple[float, float]:
    """Return the seconds and the megabytes that a command takes on a file, in a new record."""
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        quiet, env = subprocess.DEVNULL, environment(Path(home))
        process = subprocess.Popen([program, command, path], env=env, stdout=quiet, stderr=quiet)
        usage = os.wait4(process.pid, 0)[2]
        return time.perf_counter() - start, usage.ru_maxrss / 1000


def seconds_of(program: Path, command: str, path: Path) -> float:
    """Return just the seconds."""
    return run(program, command, path)[0]


def write_huge_list(path: Path) -> None:
    """Write 98 MB of random five-letter words."""
    chance = random.Random(1)
    with path.open("wb") as file:
        for _ in range(98):
            letters = bytearray(chance.randbytes(1_000_002).translate(LETTERS))
            letters[5::6] = b"\n" * (len(letters) // 6)
            file.write(letters)


def main() -> int:
    """Print the figures, and return 1 if any misses its target."""
    report = Report()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        program = install(folder) / "wordglass"
        write_huge_list(folder / "huge.txt")
        seconds, megabytes = run(program, "words", folder / "huge.txt")
        report.add("refusing a list of 98 MB", seconds, "s", most=3)
        report.add("  its peak memory", megabytes, "MB", most=500)
        for what, (command, count, text_of) in GROWING.items():
            trials = {}
            for size in (count, 10 * count):
                (path := folder / f"{size}.txt").write_text(text_of(size))
                trials[size] = partial(seconds_of, program, command, path)
            usual, tenfold = interleaved(trials, 3).values()
            report.add(f"{count:,} {what}", usual, "s")
            report.add("  ten times as many", tenfold, "s", usual, most=12)
    return int(report.missed > 0)


if __name__ == "__main__":
    sys.exit(main())
