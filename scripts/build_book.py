#!/usr/bin/env python3
"""Rebuild the coach's opening book. Run it after the word packs change; it takes some minutes.

Effort is counted in work rather than in seconds, so every machine writes the same book.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from wordglass.coach import EXACT, Effort
from wordglass.coach.advice import Adviser
from wordglass.coach.book import BOOK, HEADER, line_of
from wordglass.core.game.candidates import ANSWERS, WIDER
from wordglass.core.game.limits import MODES, TURNS
from wordglass.wordlists.builtin import Dictionary, languages, lengths_in

GAMES = ((ANSWERS, True), (WIDER, False), (WIDER, True))  # a tier, and whether weights are equal
# Each round thinks longer about fewer openers: how many, and the work for each.
ROUNDS = ((8, 500_000), (2, 3_000_000))


def openings(code: str, length: int, tier: str, equal: bool) -> list[str]:
    """Return the book's line for each mode."""
    words, lines = Dictionary.builtin(length, code), []
    promising: list[str] = []
    for mode in MODES:
        adviser = Adviser(words, mode, TURNS, tier, equal=equal)
        coach = adviser.coach([], avoids_obscure=True)
        openers = promising = promising or coach.promising(ROUNDS[0][0], effort=EXACT)
        for how_many, work in ROUNDS:
            found = [coach.after(opener, effort=Effort(work=work)) for opener in openers[:how_many]]
            found.sort(key=lambda strategy: strategy.cost)
            openers = [strategy.guess for strategy in found]
        lines.append(line_of(adviser.book_key(), found[0]))
        print(lines[-1], end="", flush=True)
    return lines


def kept(code: str, length: int, tier: str, equal: bool) -> list[str]:
    """Return the lines that the book has already, unless the words have changed since."""
    words = Dictionary.builtin(length, code)
    keys = tuple(Adviser(words, mode, TURNS, tier, equal=equal).book_key() for mode in MODES)
    return [
        line for line in BOOK.read_text("utf-8").splitlines(keepends=True) if line.startswith(keys)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="search only for these languages")
    codes = parser.parse_args().codes or languages()
    if unknown := set(codes) - set(languages()):
        parser.error(f"not a built-in language: {', '.join(sorted(unknown))}")
    with ProcessPoolExecutor() as pool:
        jobs = [
            pool.submit(openings if code in codes else kept, code, length, *game)
            for code in languages()
            for length in lengths_in(code)
            for game in GAMES
        ]
        lines = [line for job in jobs for line in job.result()]
    BOOK.write_text(HEADER + "".join(lines), "utf-8")


if __name__ == "__main__":
    main()
