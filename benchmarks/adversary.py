"""The adversary's speed and its coach's: `python -m benchmarks.adversary LISTS`."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from harness.processes import PATIENCE
from harness.terminal import Pty
from wordglass import Dictionary
from wordglass.coach.adversary.planner import played
from wordglass.coach.adversary.requests import answer
from wordglass.core.game.limits import MAX_TURNS, USUAL_LENGTH
from wordglass.core.game.puzzles import ADVERSARY, PRACTICE
from wordglass.core.game.rules.adversary import reply
from wordglass.core.types import CoachRequest
from wordglass.wordlists.builtin import lengths_in

from .bench import Report, childrens_seconds, environment, install, interleaved

SHORTEST = 4  # guesses, on the original lists
MOST_SECONDS, MOST_MS = 60, 30  # for the proof, and for the marks of a guess
FIRST_FRAME = b"quit"  # the last word of the screen
SUSPECTS, FINALISTS = 300, 10  # guesses
GAMES = ("crane moist bulky fudgy", "fuzzy mamma vivid queue arose", "adieu story")


class Bench:
    """An installed wordglass."""

    def __init__(self, scratch: Path, rounds: int) -> None:
        self.scratch, self.rounds = scratch, rounds
        self.game = str(install(scratch) / "wordglass")
        self.report = Report()

    def proof(self, lists: Path) -> None:
        """Find a win in four on the original lists, and prove that there is none in three."""
        guesses, answers = lists / "original-guesses.txt", lists / "original-answers.txt"
        command = [self.game, "solve", "--adversary", "--exact", "--json"]
        command += ["--words", str(guesses), "--answers", str(answers)]

        def prove(*flags: str) -> float:
            before, env = childrens_seconds(), environment(self.scratch)
            done = subprocess.run([*command, *flags], env=env, capture_output=True, check=True)
            win = json.loads(done.stdout)
            assert len(win["line"]) == SHORTEST and win["proven"] and not win["familiar"], win
            assert not played(answers.read_text().split(), win["line"])[1][-1], win
            return childrens_seconds() - before

        trials = {"prove four": partial(prove), "prove four, hard": partial(prove, "--hard")}
        for name, seconds in interleaved(trials, self.rounds).items():
            self.report.add(name, seconds, "s", most=MOST_SECONDS)

    def marks(self, is_thorough: bool) -> None:
        """Time the slowest first guess of each length, from Enter to the terminal's next output.

        That includes saving the game, so the same guess in a classic game is timed beside it.
        """
        for length in lengths_in("en"):
            words = Dictionary.builtin(length)
            guess = _slowest(words, list(words) if is_thorough else _suspects(words))
            left = f"{len(reply(words.answers, guess)[1]):,}"
            ours, classic = [], []
            for _ in range(3 * self.rounds):
                ours.append(self._enter(guess, "--adversary", left))
                classic.append(self._enter(guess, "--random"))
            name = f"marks for {words.censored(guess)}"
            most = MOST_MS if length == USUAL_LENGTH else None
            self.report.add(name, median(wall for wall, _ in ours), "ms", most=most)
            self.report.add(f"{name}: CPU", median(cpu for _, cpu in ours), "ms", most=most)
            self.report.add(f"{name}: a classic game", median(wall for wall, _ in classic), "ms")

    def advice(self) -> None:
        """Time the first hint of each length, and some reviews."""
        for length in lengths_in("en"):
            seconds = _seconds_to_coach(Dictionary.builtin(length), "best", [])
            self.report.add(f"the first hint, {length} letters", seconds, "s")
        words = Dictionary.builtin(USUAL_LENGTH)
        slowest = max(_seconds_to_coach(words, "review", game.split()) for game in GAMES)
        self.report.add(f"review, the slowest of {len(GAMES)} games", slowest, "s")

    def _enter(self, guess: str, flag: str, sign: str = "") -> tuple[float, float]:
        """Return the milliseconds that a new player's first guess takes, and those of CPU."""
        command = [self.game, "play", flag, "--length", len(guess)]
        with Pty(command, environment(Path(tempfile.mkdtemp(dir=self.scratch)))) as program:
            program.wait(lambda: FIRST_FRAME in program.output).send(guess)
            while program.read(0.2):  # Let it draw the letters, and go back to sleep.
                pass
            program.output, used, pressed = b"", _cpu_ms(program), time.perf_counter()
            os.write(program.fd, b"\r")
            assert program.read(PATIENCE)
            delay = (time.perf_counter() - pressed) * 1000
            time.sleep(0.005)  # The kernel adds up a process's time when it next sleeps.
            used = _cpu_ms(program) - used
            program.wait(lambda: sign.encode() in program.output)
        return delay, used


def _cpu_ms(program: Pty) -> float:
    return int(Path(f"/proc/{program.process.pid}/schedstat").read_text().split()[0]) / 1e6


def _suspects(words: Dictionary) -> list[str]:
    """Return the guesses whose letters are in the fewest answers, and as many others."""
    having = Counter(letter for word in words.answers for letter in set(word))
    ranked = sorted(words, key=lambda guess: sum(having[letter] for letter in set(guess)))
    return ranked[:SUSPECTS] + ranked[SUSPECTS :: len(ranked) // SUSPECTS]


def _slowest(words: Dictionary, guesses: list[str]) -> str:
    """Return the guess that takes longest to mark. The finalists are timed again, against noise."""
    trials = {guess: partial(_seconds, partial(reply, words.answers, guess)) for guess in guesses}
    finalists = sorted(guesses, key=lambda guess: trials[guess]())[-FINALISTS:]
    times = interleaved({guess: trials[guess] for guess in finalists}, 5)
    return max(finalists, key=times.__getitem__)


def _seconds_to_coach(words: Dictionary, ask: str, guesses: list[str]) -> float:
    request: CoachRequest = {
        "ask": ask,
        "rules": ADVERSARY,
        "kind": PRACTICE,
        "list": words.identity,
        "length": words.length,
        "mode": "normal",
        "turns": MAX_TURNS,
        "rows": [[guess, list(marks)] for guess, marks in played(words.answers, guesses)[0]],
        "told": [],
        "answer": None,
    }
    return _seconds(partial(answer, request, words))


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> int:
    """Measure everything, and return 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    lists = "the folder of original-guesses.txt and original-answers.txt"
    parser.add_argument("lists", type=Path, help=lists)
    parser.add_argument("--rounds", type=int, default=3)
    thorough = "look for the slowest first guess among all words, which takes minutes"
    parser.add_argument("--thorough", action="store_true", help=thorough)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), options.rounds)
        bench.proof(options.lists.resolve())
        bench.marks(options.thorough)
        bench.advice()
    return 1 if bench.report.missed else 0


if __name__ == "__main__":
    sys.exit(main())
