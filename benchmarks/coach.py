"""The coach's results, CPU time and memory: `python -m benchmarks.coach LISTS [--peer PROGRAM]`."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from wordglass import Dictionary
from wordglass.core.game.candidates import WIDER, tier_words

from .bench import Report, environment, install, interleaved

OPTIMUM, HARD_OPTIMUM = 7920, 8122
OPENERS = {"salet": 7920, "reast": 7923, "crate": 7926, "trace": 7926, "slate": 7928}
OPENERS |= {"crane": 7930, "carle": 7937, "slane": 7943, "carte": 7949, "torse": 7950}
GAMES = ("allow crane moist lolly allow", "shore slate prose shore", "vivid audio viper vivid")
HUGE = 110_000  # words of eight letters


class Bench:
    """An installed wordglass, and the published lists."""

    def __init__(self, scratch: Path, lists: Path) -> None:
        self.game, self.env = str(install(scratch) / "wordglass"), environment(scratch)
        self.report = Report()
        self.guesses, self.answers, self.secrets = (
            str(lists / f"{name}.txt")
            for name in ("original-guesses", "original-answers", "nyt-answers")
        )
        self.lists = ["--words", self.guesses, "--answers", self.answers]
        self.prove = [self.game, "tree", "--opener", "salet", "--exact", "--json", *self.lists]

    def advice(self) -> None:
        """Play the New York Times' answers."""
        command = [self.game, "evaluate", self.secrets, "--opener", "salet", "--json"]
        figures = json.loads(self._output([*command, "--out", "games.csv"]))
        lost = figures["played"] - figures["won"]
        self.report.add("evaluate: games lost", lost, "", most=2)
        self.report.add("evaluate: guesses in 100 wins", 100 * figures["mean"], "", most=352)
        lines = [line.split(",")[:6] for line in Path("games.csv").read_text().split()]
        played, plausible = sum(map(len, lines)), set(tier_words(Dictionary.builtin(5), WIDER))
        odd = sum(word not in plausible for line in lines for word in line[1:])  # SALET was given.
        self.report.add("evaluate: implausible words played", 100 * odd / played, "%", most=1)

    def speed(self, peer: Path | None, rounds: int) -> None:
        """Check the published results, and time them beside the peer."""
        openers = [self.game, "openers", "--top", "10", "--json", *self.lists]
        ranked = map(json.loads, self._output(openers).splitlines())
        assert [(entry["opener"], entry["total"]) for entry in ranked] == list(OPENERS.items())
        for flags, total in (([], OPTIMUM), (["--hard"], HARD_OPTIMUM)):
            proof = json.loads(self._output(self.prove + flags))
            assert (proof["total"], proof["proven"]) == (total, True)
        for name, ours, theirs, most in (
            ("prove SALET", self.prove, ["-w", "salet"], 0.75),
            ("prove SALET, hard", [*self.prove, "--hard"], ["-w", "salet", "-H"], 1),
            ("the ten best openers", openers, ["-n15", "-N100", "-s"], 0.9),
        ):
            commands = {"ours": ours}
            if peer:
                commands["peer"] = [str(peer), "-a", self.guesses, "-h", self.answers, *theirs]
            trials = {who: partial(self._seconds, command) for who, command in commands.items()}
            times = interleaved(trials, rounds)
            if peer:
                self.report.add(f"{name}: the peer", times["peer"], "s")
            self.report.add(name, times["ours"], "s", times.get("peer"), most if peer else None)
        slowest = max(self._seconds([self.game, "review", *game.split()]) for game in GAMES)
        self.report.add(f"review, the slowest of {len(GAMES)} games", slowest, "s", most=3)

    def budget(self, rounds: int) -> None:
        """Time how far a budget is overrun on a huge list, beyond loading it."""
        chance = random.Random(1)
        letters = "".join(Dictionary.builtin(8).answers)
        words = sorted({"".join(chance.choices(letters, k=8)) for _ in range(HUGE)})
        Path("huge.txt").write_text("\n".join(words))
        solve = [self.game, "solve", "--words", "huge.txt"]
        tree = [self.game, "tree", "--words", "huge.txt", "--opener", words[0]]
        openers = [self.game, "openers", "--words", "huge.txt"]
        runs = {
            f"{command[1]} --budget {seconds}": (command, seconds)
            for command in (solve, tree, openers)
            for seconds in (0.1, 5)
        }
        commands = {
            name: [*command, "--budget", str(seconds)] for name, (command, seconds) in runs.items()
        }
        commands["load"] = [*solve, f"{words[0]}:22222222"]
        trials = {name: partial(self._wall_seconds, command) for name, command in commands.items()}
        times = interleaved(trials, rounds)
        self.report.add(f"loading {len(words):,} words", times["load"], "s")
        for name, (_, seconds) in runs.items():
            over = times[name] - times["load"] - seconds
            self.report.add(f"{name}, overrun", over, "s", most=max(1, seconds / 4))

    def memory(self, seconds: int) -> None:
        """Measure the peak of long searches."""
        solve = [self.game, "solve", "--budget", str(seconds)]
        for name, command in {
            "the proof": self.prove,
            "a long search from the start": [*solve, *self.lists],
            "the same in hard mode": [*solve, "--hard", *self.lists],
            "the same on eight letters": [*solve, "--length", "8"],
        }.items():
            self.report.add(f"peak RSS: {name}", self._usage(command)[1], "MB", most=200)

    def _output(self, command: list[str]) -> bytes:
        return subprocess.run(command, env=self.env, capture_output=True, check=True).stdout

    def _seconds(self, command: list[str]) -> float:
        return self._usage(command)[0]

    def _wall_seconds(self, command: list[str]) -> float:
        start = time.monotonic()
        self._usage(command)
        return time.monotonic() - start

    def _usage(self, command: list[str]) -> tuple[float, float]:
        """Return a command's CPU seconds, its children's included, and its peak megabytes."""
        quiet = [
            (os.POSIX_SPAWN_OPEN, descriptor, os.devnull, os.O_RDWR, 0) for descriptor in (0, 1, 2)
        ]
        pid = os.posix_spawn(command[0], command, self.env, file_actions=quiet)
        _, status, usage = os.wait4(pid, 0)
        assert status == 0, command
        return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def main() -> int:
    """Measure everything, and return 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    lists = "the folder of original-guesses.txt, original-answers.txt and nyt-answers.txt"
    parser.add_argument("lists", type=Path, help=lists)
    parser.add_argument("--peer", type=Path, help="Alex Selby's solver, already built")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--long", type=int, default=60, help="seconds for the long search")
    options = parser.parse_args()
    peer = options.peer and options.peer.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), options.lists.resolve())
        os.chdir(scratch)
        bench.advice()
        bench.speed(peer, options.rounds)
        bench.budget(options.rounds)
        bench.memory(options.long)
    return 1 if bench.report.missed else 0


if __name__ == "__main__":
    sys.exit(main())
