"""The coach's CPU time and memory: `python -m benchmarks.coach LISTS [--peer PROGRAM]`."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from .bench import Report, environment, install, interleaved

OPTIMUM = 7920
GAMES = ("allow crane moist lolly allow", "shore slate prose shore", "vivid audio viper vivid")
# The least budget that finds the optimum depends on the machine, so work is counted instead.
FIND = """import sys
from wordglass.coach import Coach, Effort
guesses, answers = (open(path).read().split() for path in sys.argv[1:])
assert Coach(guesses, answers).after("salet", effort=Effort(work=%d)).total == %d"""
FIND_WORK = 500_000


def main() -> int:
    """Measure everything, and return 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "lists", type=Path, help="the folder of original-guesses.txt and -answers.txt"
    )
    parser.add_argument("--peer", type=Path, help="Alex Selby's solver, already built")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--long", type=int, default=60, help="seconds for the long search")
    options = parser.parse_args()
    guesses, answers = (
        str(options.lists.resolve() / f"original-{it}.txt") for it in ("guesses", "answers")
    )
    report = Report()
    with tempfile.TemporaryDirectory() as scratch:
        programs, env = install(Path(scratch)), environment(Path(scratch))
        game, lists = str(programs / "wordglass"), ["--words", guesses, "--answers", answers]
        prove = [game, "tree", "--opener", "salet", "--exact", "--json", *lists]
        commands = {
            "find": [str(programs / "python"), "-c", FIND % (FIND_WORK, OPTIMUM), guesses, answers],
            "prove": prove,
        }
        if options.peer:
            peer = [str(options.peer.resolve()), "-a", guesses, "-h", answers, "-w", "salet"]
            commands |= {"peer find": [*peer, "-n10"], "peer prove": peer}
        os.chdir(scratch)
        proof = json.loads(subprocess.run(prove, env=env, capture_output=True, check=True).stdout)
        assert (proof["total"], proof["proven"]) == (OPTIMUM, True)
        trials = {name: partial(_seconds, command, env) for name, command in commands.items()}
        times = interleaved(trials, options.rounds)
        for name, most in (("find", 1.5), ("prove", 3.0)):
            theirs = times.get(f"peer {name}")
            if theirs:
                report.add(f"{name} {OPTIMUM}: the peer", theirs, "s")
            report.add(f"{name} {OPTIMUM}", times[name], "s", theirs, most if theirs else None)
        slowest = max(_seconds([game, "review", *it.split()], env) for it in GAMES)
        report.add(f"review, the slowest of {len(GAMES)} games", slowest, "s", most=3)
        long = ["--budget", str(options.long)]
        for name, command in {
            "the proof": prove,
            "a long search from the start": [game, "solve", *long, *lists],
            "the same in hard mode": [game, "solve", "--hard", *long, *lists],
            "the same on eight letters": [game, "solve", "--length", "8", *long],
        }.items():
            report.add(f"peak RSS: {name}", _usage(command, env)[1], "MB", most=200)
    return 1 if report.missed else 0


def _seconds(command: list[str], env: dict[str, str]) -> float:
    return _usage(command, env)[0]


def _usage(command: list[str], env: dict[str, str]) -> tuple[float, float]:
    """Return a command's CPU seconds and peak megabytes."""
    quiet = [(os.POSIX_SPAWN_OPEN, it, os.devnull, os.O_RDWR, 0) for it in (0, 1, 2)]
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, env, file_actions=quiet), 0)
    assert status == 0, command
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


if __name__ == "__main__":
    sys.exit(main())
