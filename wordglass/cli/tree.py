"""`wordglass tree`"""

import json

from ..coach import Coach
from ..core.game.pack import RUDE
from ..core.game.state import TURNS
from ..wordlists.text import write_whole
from . import coaching
from .arguments import Arguments, UsageError
from .choices import chosen_words

HELP = """\
Examples:
  wordglass tree --opener salet
  wordglass tree --opener crane --hard --exact --out crane.csv

Usage: wordglass tree --opener WORD [OPTIONS]

Works out a whole strategy: what to guess after the opener, for every answer.
"""
OPTIONS = ("--opener", "--out", *coaching.OPTIONS)


def run(arguments: Arguments) -> int:
    """Print the strategy's figures, and write its lines."""
    arguments.expect((0,), "options only")
    if not arguments.opener:
        raise UsageError("'wordglass tree' needs a first guess: --opener WORD.")
    words = chosen_words(arguments, arguments.opener)
    opener = coaching.as_guess(arguments.opener, words)
    if opener not in words:
        raise UsageError(f"{words.alphabet.upper(opener)} is not in the word list. Choose another.")
    mode, turns = arguments.mode or "normal", arguments.turns or TURNS
    coach = Coach(words, words.answers, mode, turns, words.flagged(RUDE))
    with coaching.chosen_effort(arguments) as effort:
        found = coach.after(opener, effort=effort)
    worst = max(map(len, found.lines.values()))
    if arguments.json:
        figures = {name: getattr(found, name) for name in ("total", "mean", "lost", "proven")}
        print(json.dumps({"opener": opener, "worst": worst, **figures}))
    else:
        print(
            f"{words.alphabet.upper(opener)}: {found.total} guesses for {found.candidates} "
            f"answers, {found.mean:.4f} on average and {worst} at worst."
        )
        if found.lost:
            print(f"It misses {found.lost} of them within {turns} turns.")
        print(
            "Proven optimal." if found.proven else "Not proven optimal: --exact runs to the proof."
        )
    if path := arguments.out:
        # An answer that is not found in time still ends its line, which is then too long.
        lines = (dict.fromkeys([*found.lines[answer], answer]) for answer in coach.answers)
        write_whole(path, "".join(",".join(line) + "\n" for line in lines))
    return coaching.status_of(coach)
