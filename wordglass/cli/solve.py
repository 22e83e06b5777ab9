"""`wordglass solve`"""

import json
import select
import sys
import textwrap

from ..coach.advice import Adviser, Contradiction
from ..coach.requests import advice_data, left_data
from ..core.game.alphabet import Alphabet
from ..core.game.candidates import ACCEPTED, WIDER
from ..core.game.clues import candidates_after
from ..core.game.state import MAX_TURNS, TURNS
from ..core.types import Data, Row
from ..core.ui.advice import NO_BREAK, advice, figure, fitting, percent, rival
from ..hosts.terminal.streams import INTERRUPTED, WIDTH, read_line, warn
from . import coaching
from .arguments import Arguments, Failure, UsageError
from .choices import chosen_words
from .clues import SQUARES, Clues, first_guess, tokens_in

HELP = """\
Examples:
  wordglass solve crane:01002
  wordglass solve crane:bybbg moist:..y.. --hard
  wordglass solve crane moist < grid.txt
  wordglass solve

Usage: wordglass solve [GUESS:MARKS ...] [OPTIONS]

Finds the best next guess in a game played elsewhere. Marks are digits (0 absent,
1 present, 2 correct), letters (g, y, and b, x, - or . for absent) or pasted
emoji. With no guesses given it reads them from a pipe, or asks turn by turn.
"""
OPTIONS = (*coaching.OPTIONS, "--equal")
HOW = """\
Enter the word that you played, and then its marks, from left to right:
  0, b or -      grey: not in the word
  1 or y         yellow: elsewhere in the word
  2 or g         green: in the right place
Both fit on a line, as in 'crane 01002'. For the suggested word, marks will do.
To catch up with a game, enter all its words and paste its grid of squares.
'undo' takes a row back, and 'quit' leaves."""
KEY = "A figure after ~ is achievable, but not proven to be the least."
LISTED = 24
PATIENCE = 2  # seconds
QUIT = ("quit", "q")
MAX_PIPED = 10 * MAX_TURNS  # lines


def run(arguments: Arguments) -> int:
    """Advise once, or turn by turn."""
    operands = [it for it in arguments.operands if arguments.operands != ["-"]]
    if arguments.json and not arguments.operands and _is_silent():
        warn("Nothing came from the pipe, so this is the first guess. 'solve -' waits for it.")
        lines = []
    else:
        lines = [" ".join(operands)] if operands else _piped()
    clues = _read(Clues(chosen_words(arguments, first_guess("\n".join(lines)))), lines)
    if operands and not clues.is_whole:
        clues = _read(clues, _piped())
    solver = Solver(arguments, clues)
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty() and not arguments.json
    if is_terminal and not (operands and clues.is_whole):
        solver.converse()
    else:
        solver.advise(clues.completed(warn))
    return INTERRUPTED if solver.adviser.interrupted else 0


class Solver:
    """One game. `suggested` is None once it is over."""

    def __init__(self, arguments: Arguments, clues: Clues) -> None:
        self.arguments = arguments
        self.clues = clues
        self.suggested: str | None = ""
        self._advised: list[Row] = []
        self.adviser = Adviser(
            clues.words,
            arguments.mode or "normal",
            arguments.turns or TURNS,
            WIDER,
            equal=arguments.equal,
            very_best=arguments.exact,
        )

    def converse(self) -> None:
        """Ask for each guess and its marks, and advise after each."""
        print("Enter each word that you play, and then its marks. '?' explains how.\n")
        if self.clues.is_whole:
            self.advise(self.clues)
        while self.suggested is not None and not self.adviser.interrupted:
            print(self._prompt(), end=" ", flush=True)
            line = read_line()
            if line is None or line.lower() in QUIT:
                print(end="\n" if line is None else "")
                return
            try:
                self._take(line)
            except Failure as failure:
                warn(str(failure))

    def advise(self, clues: Clues) -> None:
        """Print the advice, or raise Failure if the clues leave nothing to advise."""
        rows, adviser = clues.rows, self.adviser
        coaching.warn_of_unlisted([it for it, _ in rows[len(self._advised) :]], clues.words)
        self._advised = rows
        if rows and (won := candidates_after([rows[-1][0]], rows)):
            solved = {"candidates": 1, "guess": won[0], "total": 0, "mean": 0, "proven": True}
            solved |= {"expected": 0, "words": won, "rarer": []}
            print(json.dumps(solved) if self.arguments.json else f"Solved in {len(rows)}.")
            self.suggested = None
            return
        try:
            reply = left_data(adviser, rows, None if self.arguments.json else LISTED)
        except Contradiction as error:
            raise Failure(str(error)) from None
        if len(rows) >= adviser.turns:
            left = " ".join(fitting(left_data(adviser, rows, LISTED), clues.words.alphabet))
            raise Failure(_filled(f"All {adviser.turns} turns are used; see --turns N. {left}"))
        if reply["tier"] == ACCEPTED:
            warn("No likely word fits, so every accepted word is a candidate. Check the marks.")
        with coaching.chosen_effort(self.arguments) as effort:
            reply |= advice_data(adviser, rows, effort)
        self.suggested = reply["guess"]
        if self.arguments.json:
            print(json.dumps(reply))
        else:
            _print(reply, clues.words.alphabet, has_rows=bool(rows))

    def _prompt(self) -> str:
        clues, upper = self.clues, self.clues.words.alphabet.upper
        at = len(clues.rows)
        if clues.guesses[at:]:
            return f"Marks for {upper(clues.guesses[at])}:"
        return f"Word for row {at + 1}:" if clues.marks[at:] else f"\nGuess {at + 1}:"

    def _take(self, line: str) -> None:
        if line.lower() in ("?", "help"):
            print(HOW)
            return
        before, clues = self.clues, _read(self.clues, [line])
        # Pasted squares are more likely from a whole game than about the suggested word.
        is_typed = not set(tokens_in(line)) & set(SQUARES)
        if before.is_whole and len(clues.marks) == len(clues.guesses) + 1 and is_typed:
            clues = clues.after(self.suggested or "")
        if clues.is_whole and clues.rows != before.rows:
            self.advise(clues)
        elif line.lower() == "undo" and clues == before:
            print("There is nothing to take back.")
        self.clues = clues


def _is_silent() -> bool:
    """Return whether the input is a pipe that stays empty, as one that a program leaves open."""
    if sys.platform == "win32" or sys.stdin.isatty():
        return False
    return not select.select([sys.stdin], [], [], PATIENCE)[0]


def _piped() -> list[str]:
    lines: list[str] = []
    while not sys.stdin.isatty() and (line := read_line()) is not None:
        if line.lower() in QUIT:
            break
        lines.append(line)
        if len(lines) > MAX_PIPED:
            raise UsageError(
                "The input is too long for one game. Give a guess and its marks a line."
            )
    return lines


def _read(clues: Clues, lines: list[str]) -> Clues:
    for line in lines:
        clues = clues.undone() if line.lower() == "undo" else clues.after(line)
    return clues


def _print(reply: Data, alphabet: Alphabet, has_rows: bool) -> None:
    print(_filled(advice(reply, alphabet)))
    for other in reply["others"]:
        risk = f", but it loses {percent(1 - other['chance'])} of the time" if other["lost"] else ""
        mean = figure(other["expected"], other["proven"])
        print(f"  or {alphabet.upper(other['guess'])}  {mean:>5}{risk}")
    sentences = [rival(reply, alphabet)]
    is_estimate = not (reply["proven"] or reply["lost"] or reply["rough"])
    sentences += [KEY] if is_estimate or not all(it["proven"] for it in reply["others"]) else []
    if has_rows and reply["candidates"] + reply["rarer_count"] > 1:
        sentences += fitting(reply, alphabet)
    for sentence in filter(None, sentences):
        print(_filled(sentence))


def _filled(text: str) -> str:
    return textwrap.fill(text, WIDTH).replace(NO_BREAK, " ")
