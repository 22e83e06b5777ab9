"""`wordglass solve`"""

import json
import sys
from dataclasses import replace

from ...coach.advice import Adviser, Contradiction
from ...coach.requests import advice_data, left_data
from ...core.game.candidates import UNLIKELY, WIDER
from ...core.game.clues import candidates_after
from ...core.game.limits import TURNS
from ...core.game.puzzles import CLASSIC
from ...core.types import Callable, Data, Row
from ...core.ui.advice import ONLY_RUDE, advice, figure, fitting, percent, rival
from ...hosts.terminal.streams import INTERRUPTED, has_input, read_line, warn
from .. import coaching, solve_adversary, solve_boards
from ..arguments import Arguments, Failure, UsageError
from ..choices import chosen_words
from ..solve_input.clues import AMBIGUOUS, Clues
from ..solve_input.colours import SQUARES, Palette, named_palette
from ..solve_input.entries import QUIT, after_lines, entries_in, in_operands
from ..solve_input.shares import is_shared, sample_word
from ..solve_input.tokens import tokens_in
from ..variants import VARIANTS, rules_of

HELP = """\
Examples:
  wordglass solve crane:01002
  wordglass solve crane:bybbg moist:..y.. --hard
  wordglass solve crane moist < grid.txt
  wordglass solve
  wordglass solve --boards 2 crane:01002/00000 moist:-/02010
  wordglass solve --adversary terns

Usage: wordglass solve [GUESS:MARKS ...] [OPTIONS]

Finds the best next guess in a game played elsewhere. Marks are digits (0 absent,
1 present, 2 correct), letters (g, y, and b, x, - or . for absent) or pasted
emoji. With no guesses given it reads them from a pipe, or asks turn by turn.
The title and chatter around a shared grid are skipped, and its winning row
shows what its colours mean. With --boards, put / between the boards' marks, and
- for a board that is solved or hidden. Against the --adversary, give only words.
"""
OPTIONS = (*coaching.OPTIONS, *VARIANTS, "--equal", "--colours")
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
PASTE_GAP = 0.05  # seconds: lines that come closer together than this were pasted


def run(arguments: Arguments) -> int:
    """Advise once, or turn by turn."""
    if (rules := rules_of(arguments)) != CLASSIC:
        return (
            solve_adversary.run(arguments)
            if arguments.adversary
            else solve_boards.run(arguments, rules)
        )
    operands = [] if arguments.operands == ["-"] else list(arguments.operands)
    palette = named_palette(arguments.colours) if arguments.colours else None
    if operands:
        clues = in_operands(arguments, palette)
        if not clues.is_whole:
            clues = after_lines(clues, _piped())
    else:
        if arguments.json and not arguments.operands and _is_silent():
            warn("Nothing came from the pipe, so this is the first guess. 'solve -' waits for it.")
            lines = []
        else:
            lines = _piped()
        clues = after_lines(
            Clues(chosen_words(arguments, sample_word("\n".join(lines))), palette), lines
        )
    solver = Solver(arguments, clues)
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty() and not arguments.json
    if is_terminal and not (operands and clues.is_whole):
        print("Enter each word that you play, and then its marks. '?' explains how.\n")
        solver.converse()
    elif is_terminal and clues.is_ambiguous:
        solver.converse(is_once=True)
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

    def converse(self, is_once: bool = False) -> None:
        """Ask for each guess and its marks, and advise after each, or after the first only."""
        if self.clues.is_whole and not self.clues.is_ambiguous:
            self.advise(self.clues)
        while self.suggested is not None and not self.adviser.interrupted:
            if is_once and self._advised:
                return
            print(self._prompt(), end=" ", flush=True)
            lines = _pasted()
            if not lines:
                print()
                return
            for entry in entries_in(lines):
                if entry[0].lower() in QUIT or self.suggested is None:
                    return
                try:
                    self._take(entry)
                except Failure as failure:
                    warn(str(failure))

    def advise(self, clues: Clues) -> None:
        """Print the advice, or raise Failure if the clues leave nothing to advise."""
        rows, adviser = clues.rows, self.adviser
        coaching.warn_of_unlisted([guess for guess, _ in rows[len(self._advised) :]], clues.words)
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
            left = " ".join(fitting(left_data(adviser, rows, LISTED), clues.words.written))
            raise Failure(
                coaching.filled(f"All {adviser.turns} turns are used; see --turns N. {left}")
            )
        if reply["tier"] in UNLIKELY:
            warn("No likely word fits, so the rarer ones are candidates. Check the marks.")
        with coaching.chosen_effort(self.arguments) as effort:
            reply |= advice_data(adviser, rows, effort)
        self.suggested = reply["guess"] if reply["words"] else ""
        if self.arguments.json:
            print(json.dumps(reply))
        else:
            _print(reply, clues.words.written, has_rows=bool(rows))

    def _prompt(self) -> str:
        clues = self.clues
        at = len(clues.rows)
        if clues.guesses[at:]:
            return f"Marks for {clues.words.written(clues.guesses[at])}:"
        if self._is_asking_colours():
            choices = [f"  {n}  {palette.meaning}" for n, palette in enumerate(clues.palettes, 1)]
            return "\n".join([AMBIGUOUS, *choices, "Which is it?"])
        return f"Word for row {at + 1}:" if clues.marks[at:] else f"\nGuess {at + 1}:"

    def _is_asking_colours(self) -> bool:
        return self.clues.is_ambiguous and bool(self.clues.guesses) and not self.clues.waiting

    def _take(self, entry: list[str]) -> None:
        before, line = self.clues, entry[0].lower()
        if line in ("?", "help"):
            print(HOW)
            return
        if self._is_asking_colours() and line != "undo" and not is_shared("\n".join(entry)):
            clues = replace(before, palette=_chosen(before.palettes, line))
        else:
            clues = after_lines(before, entry)
        # Pasted squares are more likely from a whole game than about the suggested word.
        is_typed = len(entry) == 1 and not set("".join(tokens_in(line))) & set(SQUARES)
        if before.is_whole and len(clues.signs) == len(clues.guesses) + 1 and is_typed:
            clues = clues.after(self.suggested or "")
        is_new = clues.rows != before.rows or before.is_ambiguous
        # A shared grid may have more rows than words. Wait while its words are still arriving.
        is_ready = clues.is_whole or (clues.guesses == before.guesses and not clues.waiting)
        if is_new and is_ready and not clues.is_ambiguous and (clues.rows or clues.is_whole):
            self.advise(clues)
        elif line == "undo" and clues == before:
            print("There is nothing to take back.")
        self.clues = clues


def _chosen(palettes: list[Palette], reply: str) -> Palette:
    """Return the palette that a reply names, by its number or its colour for the right place."""
    named = [palette for palette in palettes if palette.correct == reply]
    named += [palette for number, palette in enumerate(palettes, 1) if str(number) == reply]
    if len(named) != 1:
        raise UsageError(f"Enter a number from 1 to {len(palettes)}, or 'undo'.")
    return named[0]


def _is_silent() -> bool:
    """Return whether the input is a pipe that stays empty, as one that a program leaves open."""
    return not sys.stdin.isatty() and not has_input(coaching.PIPE_WAIT)


def _pasted() -> list[str]:
    """Return the terminal's next line and any that were pasted with it; none at its end."""
    lines: list[str] = []
    while (not lines or has_input(PASTE_GAP)) and len(lines) < coaching.MAX_PIPED:
        line = read_line()
        if line is None:
            return [*lines, "quit"] if lines else []
        lines.append(line)
    return lines


def _piped() -> list[str]:
    lines: list[str] = []
    while not sys.stdin.isatty() and (line := read_line()) is not None:
        if line.lower() in QUIT:
            break
        lines.append(line)
        if len(lines) > coaching.MAX_PIPED:
            raise UsageError(
                "The input is too long for one game. Give a guess and its marks a line."
            )
    return lines


def _print(reply: Data, written: Callable[[str], str], has_rows: bool) -> None:
    if not reply["words"]:
        print(ONLY_RUDE)
        return
    print(coaching.filled(advice(reply, written)))
    for other in reply["others"]:
        risk = f", but it loses {percent(1 - other['chance'])} of the time" if other["lost"] else ""
        mean = figure(other["expected"], other["proven"])
        print(f"  or {written(other['guess'])}  {mean:>5}{risk}")
    sentences = [rival(reply, written)]
    is_estimate = not (reply["proven"] or reply["lost"] or reply["rough"])
    if is_estimate or not all(other["proven"] for other in reply["others"]):
        sentences.append(KEY)
    if has_rows and reply["candidates"] + reply["rarer_count"] > 1:
        sentences += fitting(reply, written)
    for sentence in filter(None, sentences):
        print(coaching.filled(sentence))
