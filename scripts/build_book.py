#!/usr/bin/env python3
"""Rebuild the coach's opening book. Run it after the word packs change; it takes some minutes.

Effort is counted in work rather than in seconds, so every machine writes the same book.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from wordglass.coach import EXACT, Effort
from wordglass.coach.advice import ANSWERS, BOOK, WIDER, Adviser
from wordglass.core.game.state import MODES, TURNS
from wordglass.wordlists.builtin import LENGTHS, Dictionary

HEADER = "# words\tlength\tcandidates\tmode\tturns\tguess\ttotal\tlost\n"
# Each round thinks longer about fewer openers: how many, and the work for each.
ROUNDS = ((8, 500_000), (2, 4_000_000))


def openings(length: int, tier: str) -> list[str]:
    """Return the book's line for each mode."""
    words, lines = Dictionary.builtin(length), []
    promising: list[str] = []
    for mode in MODES:
        adviser = Adviser(words, mode, TURNS, [], tier)
        openers = promising = promising or adviser.coach.promising(ROUNDS[0][0], effort=EXACT)
        for how_many, work in ROUNDS:
            found = [adviser.coach.after(it, effort=Effort(work=work)) for it in openers[:how_many]]
            found.sort(key=lambda it: it.cost)
            openers = [it.guess for it in found]
        lines.append(f"{adviser.key}{found[0].guess}\t{found[0].total}\t{found[0].lost}\n")
        print(lines[-1], end="", flush=True)
    return lines


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(openings, it, tier) for it in LENGTHS for tier in (ANSWERS, WIDER)]
        BOOK.write_text(HEADER + "".join(line for job in jobs for line in job.result()), "utf-8")
