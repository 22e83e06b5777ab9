#!/usr/bin/env python3
"""Rebuild the coach's opening book. Run it after the word packs change; it takes some minutes.

Effort is counted in work rather than in seconds, so every machine writes the same book.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from wordglass.coach import EXACT, Effort
from wordglass.coach.advice import Adviser
from wordglass.coach.book import BOOK, HEADER, line_of
from wordglass.core.game.candidates import ANSWERS, WIDER
from wordglass.core.game.state import MODES, TURNS
from wordglass.wordlists.builtin import LENGTHS, Dictionary

GAMES = ((ANSWERS, True), (WIDER, False), (WIDER, True))  # a tier, and whether weights are equal
# Each round thinks longer about fewer openers: how many, and the work for each.
ROUNDS = ((8, 500_000), (2, 3_000_000))


def openings(length: int, tier: str, equal: bool) -> list[str]:
    """Return the book's line for each mode."""
    words, lines = Dictionary.builtin(length), []
    promising: list[str] = []
    for mode in MODES:
        adviser = Adviser(words, mode, TURNS, tier, equal=equal)
        coach = adviser.coach([], is_choosy=True)
        openers = promising = promising or coach.promising(ROUNDS[0][0], effort=EXACT)
        for how_many, work in ROUNDS:
            found = [coach.after(it, effort=Effort(work=work)) for it in openers[:how_many]]
            found.sort(key=lambda it: it.cost)
            openers = [it.guess for it in found]
        lines.append(line_of(adviser.book_key(), found[0]))
        print(lines[-1], end="", flush=True)
    return lines


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(openings, length, *game) for length in LENGTHS for game in GAMES]
        BOOK.write_text(HEADER + "".join(line for job in jobs for line in job.result()), "utf-8")
