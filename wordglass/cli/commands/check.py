"""`wordglass check`"""

import json
import os
import textwrap
from collections.abc import Iterator

from ...checking.check import Checker, Report
from ...checking.pairs import SHAPES
from ...core.game.scoring import MARK_NAMES
from ...core.types import Data, Marks
from ...core.ui.themes import styled
from ...core.ui.tiles import chip
from ...hosts.processes import exit_on_signals
from ...hosts.scorers.programs import Command, PythonFile
from ...hosts.terminal.streams import WIDTH, colour_depth, printable
from ...wordlists.builtin import Dictionary
from ..arguments import Arguments, UsageError, quoted
from ..coaching import ProgressBar

HELP = """\
Examples:
  wordglass check scorer.py            the function score(answer, guess)
  wordglass check lab.py:mark          a function of another name
  wordglass check --run ./scorer       a program in any language

Usage: wordglass check FILE.py[:FUNCTION] [OPTIONS]
       wordglass check --run COMMAND [OPTIONS]

Tests your scorer on one pair of five-letter words from each of the 115,975
classes, and shows the simplest that it gets wrong. The words are in capitals.
A program reads lines such as ALLOW LOLLY until its input ends, and writes a
line of marks for each: 0 grey, 1 yellow, 2 green, or G, Y and -. It has 5
seconds for a line. The exit status is 0 if it is right, and 1 if not.
"""
OPTIONS = ("--run", "--timeout", "--json")
TIMEOUT = 5
KEY = "2 or [A] is green, 1 or (A) is yellow, and 0 or -A- is grey."


def run(arguments: Arguments) -> int:
    """Check the scorer, and print the verdict."""
    scorer, checker = _scorer(arguments), Checker(Dictionary.builtin(5).answers)
    exit_on_signals()
    with ProgressBar() as bar:
        report = checker.check(scorer, lambda so_far: bar.show("Checking", so_far.tried, SHAPES))
    print(json.dumps(_data(report)) if arguments.json else "\n".join(_text(report)))
    return 0 if report.is_right else 1


def _scorer(arguments: Arguments) -> Command:
    timeout = arguments.timeout or TIMEOUT
    given = arguments.expect((0 if arguments.run else 1,), "either a Python file or --run COMMAND")
    if arguments.run:
        return Command(arguments.run, timeout)
    path, colon, name = given[0].rpartition(":")
    if not (colon and name.isidentifier()):  # A path on Windows has a colon too.
        path, name = given[0], "score"
    if not os.path.isfile(path):
        raise UsageError(f"There is no file {quoted(path)}. Check the path.")
    if not path.lower().endswith(".py"):
        remedy = "Compile it if need be, and give the command that runs it, as in --run ./scorer."
        raise UsageError(f"{quoted(path)} is no Python file. {remedy}")
    return PythonFile(path, name, timeout)


def _data(report: Report) -> Data:
    data: Data = {"right": report.is_right, "tried": report.tried, "wrong": report.wrong}
    if report.is_right:
        return data
    answer, guess = report.pair or (None, None)
    marks = {"expected": report.expected, "got": report.got, "mistake": report.mistake}
    error = report.trouble and report.trouble.message
    return {
        **data,
        "answer": answer,
        "guess": guess,
        **marks,
        "error": error,
        "notes": report.notes,
    }


def _text(report: Report) -> Iterator[str]:
    if report.pair and report.expected and report.got:
        answer, guess = report.pair
        yield f"{report.headline}\nThe simplest is the answer {answer} with the guess {guess}:\n"
        yield f"  answer   {'   '.join(answer)}"
        yield f"  right   {_row(guess, report.expected)}"
        yield f"  yours   {_row(guess, report.got)}"
        yield f"\n{KEY}"
    else:
        yield report.headline
    for note in report.notes:
        first, *quotation = map(printable, note.split("\n"))
        yield "\n".join(["", textwrap.fill(first, WIDTH, break_on_hyphens=False), *quotation])
    if report.trace_command:
        part = "" if report.mistake else ", and read its part 4"
        yield f"\nTo watch our code mark this pair, run this{part}:\n  {report.trace_command}"


def _row(guess: str, marks: Marks) -> str:
    tiles = [chip(letter, MARK_NAMES[mark]) for letter, mark in zip(guess, marks, strict=True)]
    shown = " ".join(styled([tile], "default", colour_depth()) for tile in tiles)
    return f"{shown}   {' '.join(map(str, marks))}"
