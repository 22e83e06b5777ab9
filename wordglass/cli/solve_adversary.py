"""`wordglass solve --adversary`: the shortest win after some guesses."""

import json
from collections.abc import Callable

from ..coach.adversary import Planner, Win
from ..coach.adversary.planner import played, tested_by
from ..coach.adversary.requests import FOR_A_HINT
from ..core.game.checks import InvalidGuess, check_hard, check_strict
from ..core.game.rules.adversary import Adversary
from ..core.game.rules.elsewhere import digits_of
from ..core.types import Data, Row
from ..core.ui.advice import testing, words_left
from ..hosts.terminal.streams import INTERRUPTED
from . import coaching
from .arguments import Arguments, Failure, UsageError
from .choices import chosen_words
from .solve_input.colours import SQUARES

LISTED = 24  # words
IN_MARKS = {*":012", *SQUARES}
UNUSED = {
    "equal": "no word is likelier than another",
    "colours": "it gives the marks itself",
}


def run(arguments: Arguments) -> int:
    """Print the shortest win after the guesses that the command line gives."""
    for flag, why in UNUSED.items():
        if getattr(arguments, flag):
            raise UsageError(f"--{flag} does not apply to the adversary: {why}. Leave it out.")
    given = " ".join(arguments.operands).replace(",", " ").split()
    if any(text == "-" or IN_MARKS.intersection(text) for text in given):
        raise UsageError(
            "The adversary gives the marks itself. Give only your guesses, as arguments: "
            "wordglass solve --adversary terns agile"
        )
    words = chosen_words(arguments, given[0] if given else None)
    mode, turns = arguments.mode or "normal", arguments.turns or Adversary.usual_turns
    planner = Planner(words, mode, turns, very_best=arguments.exact)
    guesses = [coaching.as_guess(text, words) for text in given]
    rows, lefts = played(words.answers, guesses)
    _check(guesses, rows, planner)
    left = lefts[-1]
    if left and len(rows) == turns:
        used = f"All {turns} turns are used; see --turns N."
        raise Failure(coaching.filled(f"{used} {_words_left(left, planner)}"))
    coaching.warn_of_unlisted(guesses, words)
    with coaching.chosen_effort(arguments, FOR_A_HINT) as effort:
        win = planner.shortest(rows, left, effort)
    reply = _data(planner, rows, left, win)
    if arguments.json:
        print(json.dumps(reply))
    else:
        _print(reply, guesses, planner)
    return INTERRUPTED if planner.interrupted else 0


def _check(guesses: list[str], rows: list[Row], planner: Planner) -> None:
    """Raise Failure unless each guess could have been played. The rows stop at a win."""
    words, mode = planner.words, planner.mode
    check = check_hard if mode == "hard" else check_strict
    for at, guess in enumerate(guesses):
        cannot = f"Guess {at + 1} ({words.written(guess)}) cannot have been played."
        if at == len(rows):
            raise Failure(f"{cannot} The guess before it won, so leave it out.")
        if at == planner.turns:
            raise Failure(f"{cannot} All {at} turns are used; see --turns N.")
        try:
            for row in reversed(rows[:at] if mode != "normal" else []):
                check(guess, row, words.alphabet, mode)
        except InvalidGuess as refusal:
            raise Failure(f"{cannot} {refusal.message} Change it, or leave out --{mode}.") from None


def _data(planner: Planner, rows: list[Row], left: list[str], win: Win) -> Data:
    """In a game that is won already, as in a classic one, `guess` is the word that won."""
    fitting = left or [rows[-1][0]]
    return {
        "guess": (win.line or fitting)[0],
        "line": win.line,
        "expected": len(win.line),
        "proven": win.proven,
        "familiar": win.familiar and len(win.line) > 2,  # No rare word can beat two.
        "lost": int(len(rows) + len(win.line) > planner.turns),
        "tests": tested_by(win.line[0], rows, left) if left else [],
        "candidates": len(fitting),
        "words": planner.named(fitting),
        "marks": [marks for _, marks in rows],
    }


def _print(reply: Data, guesses: list[str], planner: Planner) -> None:
    words, line, turn = planner.words, reply["line"], len(guesses)
    rows, lefts = played(words.answers, guesses + line)
    for at in range(turn):
        _print_row(rows[at], lefts[at + 1], words.written)
    if not line:
        print(f"Solved in {turn}.")
        return
    if guesses:
        print(coaching.filled(_words_left(lefts[turn], planner)) + "\n")
    more = ("more " if guesses else "") + ("guess" if len(line) == 1 else "guesses")
    print(f"{'Shortest win' if reply['proven'] else 'Best found'}, in {len(line)} {more}:")
    sentences = []
    for at, guess in enumerate(line, turn):
        _print_row(rows[at], lefts[at + 1], words.censored)
        sentences.append(testing(guess, tested_by(guess, rows[:at], lefts[at]), words.censored))
    sentences.append(_proof(reply, planner))
    if reply["lost"]:
        sentences.append(f"It takes {len(rows)} turns in all, and the game has {planner.turns}.")
    for sentence in filter(None, sentences):
        print(coaching.filled(sentence))


def _print_row(row: Row, left: list[str], written: Callable[[str], str]) -> None:
    guess, marks = row
    outcome = f"leaves {len(left):,}" if left else "wins"
    print(f"  {written(guess)}  {digits_of(marks)}  {outcome}")


def _proof(reply: Data, planner: Planner) -> str:
    """Return what is known of shorter wins."""
    if not reply["proven"]:
        remedy = "" if planner.interrupted else " --exact searches until it has a proof."
        return "Not proven: a shorter win may exist." + remedy
    if reply["familiar"]:
        return "Proven: no win in familiar words is shorter. --exact tries rare words too."
    return "Proven: no win is shorter."


def _words_left(left: list[str], planner: Planner) -> str:
    named = [planner.words.written(word) for word in planner.named(left)[:LISTED]]
    return words_left(named, len(left), 0)
