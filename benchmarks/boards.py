"""The coach on several boards, its results and its speed: `python -m benchmarks.boards LISTS`."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from wordglass import Dictionary, score
from wordglass.coach.requests import answer
from wordglass.core.game.rules.index import rules_named
from wordglass.core.types import BoardState, CoachRequest, Data

from .bench import Report, childrens_seconds, environment, install

MEANS = {2: 4.77, 4: 6.96, 8: 10.82}  # guesses at most, by the number of boards
SEED = 0
SECRETS = {
    5: "allow shore vivid plant crisp mound fjord eject",
    8: "absolute chairman database election function hospital keyboard language",
}
OPENINGS = {5: ("", "qajaq", "crane", "qajaq xylyl", "crane moist"), 8: ("", "bobbysox")}
GAME = "adieu crane moist bulky plant shore allow vivid crisp mound fjord eject"


class Bench:
    """An installed wordglass, and the published lists."""

    def __init__(self, scratch: Path, lists: Path) -> None:
        guesses, answers = (str(lists / f"original-{name}.txt") for name in ("guesses", "answers"))
        self.evaluate = [str(install(scratch) / "wordglass"), "evaluate", answers, "--json"]
        self.evaluate += ["--words", guesses, "--answers", answers, "--opener", "salet"]
        self.env = environment(scratch)
        self.report = Report()

    def results(self, games: int) -> None:
        """Play so many seeded games on each number of boards."""
        for boards, most in MEANS.items():
            figures = self._played(boards, games)
            lost = figures["played"] - figures["won"]
            self.report.add(f"{boards} boards: games lost", lost, "", most=0)
            hundred = 100 * figures["mean"]
            self.report.add(f"{boards} boards: guesses in 100 wins", hundred, "", most=100 * most)

    def speed(self) -> None:
        """Time a thousand games. Two cores give 240 s of CPU in the two minutes allowed."""
        start, used = time.monotonic(), childrens_seconds()
        self._played(4, 1000)
        self.report.add("1,000 games on 4 boards", time.monotonic() - start, "s", most=120)
        self.report.add("1,000 games on 4 boards: CPU", childrens_seconds() - used, "s", most=240)

    def hints(self) -> None:
        """Time the slowest hint on eight boards, and a review, on the built-in lists."""
        for length, openings in OPENINGS.items():
            slowest = max(
                _seconds(_request("best", rules, kind, length, opening.split()))
                for rules in ("boards-8", "sequence-8")
                for kind in ("daily", "challenge")
                for opening in openings
            )
            self.report.add(f"slowest hint on 8 boards, {length} letters", slowest, "s", most=2)
        review = _request("review", "boards-8", "daily", 5, GAME.split())
        self.report.add("a review on 8 boards", _seconds(review), "s")

    def _played(self, boards: int, games: int) -> Data:
        flags = ["--boards", str(boards), "--games", str(games), "--seed", str(SEED)]
        done = subprocess.run(self.evaluate + flags, env=self.env, capture_output=True, check=True)
        return dict(json.loads(done.stdout))


def _request(ask: str, rules: str, kind: str, length: int, guesses: list[str]) -> CoachRequest:
    boards: list[BoardState] = []
    for secret in SECRETS[length].split():
        played = guesses[: guesses.index(secret) + 1] if secret in guesses else guesses
        rows = [[guess, score(secret, guess)] for guess in played]
        boards.append({"rows": rows, "told": [], "answer": secret if ask == "review" else None})
    return {
        "ask": ask,
        "rules": rules,
        "kind": kind,
        "list": "en",
        "length": length,
        "mode": "normal",
        "turns": rules_named(rules).usual_turns,
        "rows": [],
        "told": [],
        "answer": None,
        "guesses": guesses,
        "boards": boards,
    }


def _seconds(request: CoachRequest) -> float:
    """Return the CPU time of a reply, with the loading of its words."""
    start = time.process_time()
    answer(request, lambda _, length: Dictionary.builtin(length))
    return time.process_time() - start


def main() -> int:
    """Measure everything, and return 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    lists = "the folder of original-guesses.txt and original-answers.txt"
    parser.add_argument("lists", type=Path, help=lists)
    parser.add_argument("--games", type=int, default=2000, help="on each number of boards")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), options.lists.resolve())
        bench.hints()
        bench.speed()
        bench.results(options.games)
    return 1 if bench.report.missed else 0


if __name__ == "__main__":
    sys.exit(main())
