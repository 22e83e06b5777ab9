"""Launch time, memory and key latency: `python -m benchmarks.footprint`."""

import argparse
import os
import select
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from harness.processes import PATIENCE, figure
from harness.terminal import Pty

from .bench import Report, environment, install, interleaved
from .history import write_history

PEER = "wordle-pycli==0.0.3"
MOST_LAUNCH, MOST_RSS = 2.8, 1.7  # times those of a bare interpreter
FIRST_FRAME = b"quit"  # the last word of the screen
A_LOST_GAME = b"aahed\raalii\raargh\rabaca\rabaci\rabaft\r"  # words, but never secrets
SHORT, LONG, LONGER = 100, 10_000, 100_000
# Runs the command line, then waits, so that its peak memory can be read.
HELD = "import sys; from wordglass.cli import main; main(sys.argv[1:]); input('held')"

Launch = tuple[list[str], dict[str, str], bytes]  # a command, its environment, its ready sign


def main() -> int:
    """Measure everything, and return 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="launches of each program")
    rounds = parser.parse_args().rounds
    report = Report()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        programs = install(folder, PEER)
        os.chdir(folder)  # The peer keeps its stats in the working directory.
        homes = {games: _home(programs, folder, games) for games in (0, SHORT, LONG, LONGER)}
        homes[-1] = _home(programs, folder / "resumed", LONG)
        play = [str(programs / "wordglass"), "play", "--json"]
        subprocess.run(play, input=b"aahed\n", env=homes[-1], capture_output=True, check=True)
        _launches(report, programs, homes, rounds)
        _keys(report, programs, homes[LONG])
        _history(report, programs, homes, max(5, rounds // 10))
        _stats(report, programs, homes, max(5, rounds // 10))
    return 1 if report.missed else 0


def _home(programs: Path, folder: Path, games: int) -> dict[str, str]:
    home = folder / f"home-{games}"
    home.mkdir(parents=True)
    env = environment(home)
    if games:
        write_history(home / "export.json", games)
        command = [str(programs / "wordglass"), "import", str(home / "export.json")]
        subprocess.run(command, env=env, check=True, stdout=subprocess.DEVNULL)
    return env


def _launches(
    report: Report, programs: Path, homes: dict[int, dict[str, str]], rounds: int
) -> None:
    python, game = str(programs / "python"), [str(programs / "wordglass")]
    launches: dict[str, Launch] = {
        "wordle-pycli": ([str(programs / "wordle-pycli")], homes[0], b"Enter your guess"),
        "wordglass, first run": (game, homes[0], FIRST_FRAME),
        f"wordglass, {LONG:,} games": (game, homes[LONG], FIRST_FRAME),
        f"wordglass, {LONG:,} games, resuming": (game, homes[-1], FIRST_FRAME),
        f"wordglass, {LONGER:,} games": (game, homes[LONGER], FIRST_FRAME),
    }
    with_flags = ([*game, "play", "--random"], homes[LONG], FIRST_FRAME)
    launches["play --random, with argparse"] = with_flags
    trials = {name: partial(_ms_to_ready, *launch) for name, launch in launches.items()}
    times = interleaved(
        {"": partial(_ms_to_exit, [python, "-c", "pass"], homes[0]), **trials}, rounds
    )
    report.add("python -c pass", times[""], "ms")
    for name in launches:
        most = MOST_LAUNCH if name.startswith("wordglass") else None
        report.add(f"first frame: {name}", times[name], "ms", times[""], most)

    bare = _peak_rss([python, "-c", "input('held')"], homes[0], b"held")
    report.add("peak RSS: bare interpreter", bare, "MB")
    for name, launch in launches.items():
        most = MOST_RSS if name.startswith("wordglass") else None
        report.add(f"peak RSS: {name}", _peak_rss(*launch), "MB", bare, most)
    for games in (LONG, LONGER):
        with Pty([*game, "play", "--random"], homes[games]) as program:
            _read_until(program, FIRST_FRAME).send(A_LOST_GAME)
            peak = _megabytes(_read_until(program, b"average"))
            report.add(f"peak RSS: end screen, {games:,} games", peak, "MB", bare, MOST_RSS)


def _keys(report: Report, programs: Path, env: dict[str, str]) -> None:
    delays = []
    with Pty([programs / "wordglass"], env) as program:
        _read_until(program, FIRST_FRAME)
        for key in (b"crane" + b"\x7f" * 5) * 100:
            time.sleep(0.002)  # Let it go back to sleep, as it would between a person's keys.
            pressed = time.perf_counter()
            os.write(program.fd, bytes([key]))
            assert program.read(PATIENCE)
            delays.append(time.perf_counter() - pressed)
    report.add("keystroke to output", statistics.median(delays) * 1000, "ms", most=1)


def _history(report: Report, programs: Path, homes: dict[int, dict[str, str]], rounds: int) -> None:
    game = [str(programs / "wordglass")]
    trials = {games: partial(_ms_to_history, game, homes[games]) for games in (SHORT, LONG, LONGER)}
    times = interleaved(trials, rounds)
    report.add(f"opening history, {SHORT:,} games", times[SHORT], "ms")
    for games in (LONG, LONGER):
        most = 2 if games == LONG else None
        report.add(f"opening history, {games:,} games", times[games], "ms", times[SHORT], most)


def _ms_to_history(command: list[str], env: dict[str, str]) -> float:
    with Pty(command, env) as program:
        _read_until(program, FIRST_FRAME).send(b"\x1b")
        _read_until(program, b"choose")
        pressed = time.perf_counter()
        program.send(b"h")
        _read_until(program, b"copy")
        return (time.perf_counter() - pressed) * 1000


def _stats(report: Report, programs: Path, homes: dict[int, dict[str, str]], rounds: int) -> None:
    python, stats = str(programs / "python"), [str(programs / "wordglass"), "stats"]
    trials = {games: partial(_ms_to_exit, stats, homes[games]) for games in (LONG, LONGER)}
    times = interleaved(
        {0: partial(_ms_to_exit, [python, "-c", "pass"], homes[0]), **trials}, rounds
    )
    report.add(f"stats, {LONG:,} games, against python -c pass", times[LONG], "ms", times[0], 10)
    growth = LONGER / LONG
    report.add(
        f"stats, {LONGER:,} games, against {LONG:,}", times[LONGER], "ms", times[LONG], growth
    )
    long, longer = (
        _peak_rss([python, "-c", HELD, "stats"], homes[games], b"held") for games in (LONG, LONGER)
    )
    report.add(f"stats' RSS, {LONGER:,} games, against {LONG:,}", longer, "MB", long, growth)


def _ms_to_exit(command: list[str], env: dict[str, str]) -> float:
    with (
        Pty(command, env, timed=True) as program,
        open(os.pidfd_open(program.process.pid)) as ended,
    ):
        assert select.select([ended], [], [], PATIENCE)[0]
        return (time.perf_counter() - program.started) * 1000


def _ms_to_ready(command: list[str], env: dict[str, str], sign: bytes) -> float:
    with Pty(command, env, timed=True) as program:
        _read_until(program, sign)
        return (time.perf_counter() - program.started) * 1000


def _peak_rss(command: list[str], env: dict[str, str], sign: bytes) -> float:
    with Pty(command, env) as program:
        return _megabytes(_read_until(program, sign))


def _read_until(program: Pty, sign: bytes) -> Pty:
    return program.wait(lambda: sign in program.output)


def _megabytes(program: Pty) -> float:
    return figure(program.process.pid, "status", "VmHWM") * 1024 / 1e6


if __name__ == "__main__":
    sys.exit(main())
