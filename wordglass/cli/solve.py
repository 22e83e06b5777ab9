"""`wordglass solve`"""

import dataclasses
import json
import re
import sys
import textwrap

from ..coach import Effort, Strategy
from ..coach.advice import WIDER, Adviser, Contradiction
from ..coach.requests import strategy_data
from ..core.game.clues import candidates_after
from ..core.game.dictionary import Dictionary
from ..core.game.scoring import CORRECT
from ..core.game.state import TURNS
from ..core.types import Row
from ..core.ui.report import advice, figure
from ..hosts.terminal.streams import read_line, warn
from . import coaching
from .arguments import Arguments, Failure, UsageError
from .choices import chosen_words

HELP = """\
Examples:
  wordglass solve crane:01002
  wordglass solve crane:bybbg moist:..y.. --hard
  wordglass solve

Usage: wordglass solve [GUESS:MARKS ...] [OPTIONS]

Finds the best next guess in a game played elsewhere. Marks are digits (0 absent,
1 present, 2 correct), letters (g, y, and b, x or . for absent) or pasted emoji.
On a terminal with no guesses given, it asks turn by turn.
"""
OPTIONS = coaching.OPTIONS
MARKS = {it: mark for mark, signs in enumerate(("0bx.⬛⬜", "1y🟨🟦+", "2g🟩🟧#")) for it in signs}
OTHERS = 4
LISTED = 60


def run(arguments: Arguments) -> int:
    """Advise once, or turn by turn."""
    texts = arguments.operands
    if len(texts) % 2 == 0 and not any(":" in text for text in texts):  # as in: crane 01002
        texts = [f"{guess}:{marks}" for guess, marks in zip(texts[::2], texts[1::2], strict=True)]
    words = chosen_words(arguments, texts[0].partition(":")[0] if texts else None)
    rows = [_row(text, words) for text in texts]
    for number, (_, marks) in enumerate(rows[:-1], 1):
        if set(marks) == {CORRECT}:
            raise Failure(
                f"Row {number} wins, so there can be no row {number + 1}. Check the marks."
            )
    if rows or arguments.json or not (sys.stdin.isatty() and sys.stdout.isatty()):
        return _advise(arguments, words, rows)[1]
    print("After each guess, enter it and its marks, as in 'crane 01002'. For the")
    print("suggested word the marks alone will do. 'undo' takes a row back.\n")
    suggested, status = _advise(arguments, words, rows)
    while suggested and not status:
        print(f"\nGuess {len(rows) + 1}: ", end="", flush=True)
        if (line := read_line()) is None:
            print()
            break
        try:
            text = line if re.search(r"[:\s]", line) else f"{suggested}:{line}"
            tried = rows[:-1] if line.lower() == "undo" else [*rows, _row(text, words)]
            suggested, status = _advise(arguments, words, tried)
            rows = tried
        except Failure as failure:
            warn(str(failure))
    return status


def _row(text: str, words: Dictionary) -> Row:
    guess, *rest = re.split(r"[:\s]+", text.strip(), maxsplit=1)
    signs = re.sub("[\\s\ufe0e\ufe0f]", "", "".join(rest)).lower()
    if len(signs) != words.length or not all(sign in MARKS for sign in signs):
        raise UsageError(
            f"'{text[:40]}' needs a guess and its {words.length} marks, as in crane:01002. "
            "Use 0, 1 and 2, or b, y and g, or the emoji."
        )
    return coaching.as_guess(guess, words), tuple(MARKS[sign] for sign in signs)


def _advise(arguments: Arguments, words: Dictionary, rows: list[Row]) -> tuple[str | None, int]:
    """Print the advice. Return the suggested guess, if the game goes on, and the exit status."""
    turns = arguments.turns or TURNS
    try:
        adviser = Adviser(words, arguments.mode or "normal", turns, rows, WIDER)
    except Contradiction as error:
        raise Failure(str(error)) from None
    coaching.note_widening(adviser)
    left = candidates_after(adviser.coach.answers, rows)
    if rows and set(rows[-1][1]) == {CORRECT}:
        solved = {"candidates": 1, "guess": left[0], "total": 0, "mean": 0, "proven": True}
        print(json.dumps(solved) if arguments.json else f"Solved in {len(rows)}.")
        return None, 0
    if len(rows) >= turns:
        raise Failure(f"All {turns} turns are used, with {len(left)} words left. See --turns N.")
    with coaching.chosen_effort(arguments) as effort:
        best = adviser.best(rows, effort.share(0.85))
        # The runners-up are a courtesy, and --exact proves only the best.
        aside = Effort(seconds=min(effort.seconds * 0.15, 1))
        tried = _others(adviser, rows, best, aside) if rows and len(left) > 2 else []
    first, *others = sorted([best, *tried], key=lambda it: it.cost)
    # A runner-up's proof is only of what follows it, not that no other guess is better.
    best = first if first is best else dataclasses.replace(first, proven=False)
    if arguments.json:
        extra = {"others": list(map(strategy_data, others)), "words": left}
        print(json.dumps({**strategy_data(best), **extra}))
    else:
        _print(words, best, others, left)
    return best.guess, coaching.status_of(adviser.coach)


def _others(adviser: Adviser, rows: list[Row], best: Strategy, effort: Effort) -> list[Strategy]:
    share = effort.share(1 / (OTHERS + 1))
    guesses = [it for it in adviser.coach.promising(OTHERS + 1, rows, share) if it != best.guess]
    return [adviser.coach.after(guess, rows, share) for guess in guesses[:OTHERS]]


def _print(words: Dictionary, best: Strategy, others: list[Strategy], left: list[str]) -> None:
    upper = words.alphabet.upper
    print(advice(strategy_data(best), words.alphabet))
    for other in others:
        risk = f", but loses for {other.lost}" if other.lost else ""
        print(f"  or {upper(other.guess)}  {figure(other.mean, other.proven):>5}{risk}")
    if not all(it.proven for it in others) or not (best.proven or best.lost):
        print("A figure after ~ is achievable, but not proven to be the least.")
    if len(left) > 1:
        more = f" and {len(left) - LISTED:,} more" if len(left) > LISTED else ""
        print(textwrap.fill(f"{len(left):,} words fit: {' '.join(left[:LISTED])}{more}.", 79))
