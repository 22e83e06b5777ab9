"""`wordglass solve --boards N`: the best next guess on several boards."""

import json
import sys
from collections.abc import Callable

from ..coach.boards.advice import BoardsAdviser
from ..coach.boards.candidates import Lefts, clashing
from ..coach.boards.requests import advice_data, left_data
from ..coach.boards.views import View
from ..coach.replies import LISTED
from ..core.game.candidates import UNLIKELY, WIDER
from ..core.game.clues import candidates_after
from ..core.game.dictionary import Dictionary
from ..core.game.rules.index import rules_named
from ..core.types import Data
from ..core.ui.advice import ONLY_RUDE, fitting
from ..core.ui.coach_boards import advice
from ..core.ui.several import on_board
from ..hosts.terminal.streams import INTERRUPTED, has_input, read_line, warn
from . import coaching
from .arguments import Arguments, Failure, UsageError
from .choices import chosen_words
from .solve_input.boards import entries_in, view_from

ESTIMATE = "This is an estimate: a better guess may exist."
NO_PROOF = "Too many words are left to search for a proof."


def run(arguments: Arguments, rules: str) -> int:
    """Print the advice after the guesses and marks that the command line, or a pipe, gives."""
    if arguments.colours:
        raise UsageError("--colours is for a shared result of one board. Leave it out.")
    game, entries = rules_named(rules), entries_in(_given(arguments))
    words = chosen_words(arguments, entries[0].word if entries else None)
    view = view_from(entries, words, game.answer_count, game.in_sequence)
    turns = arguments.turns or game.usual_turns
    adviser = BoardsAdviser(
        words, turns, WIDER, played=view.guesses, equal=arguments.equal, very_best=arguments.exact
    )
    coaching.warn_of_unlisted(view.guesses, words)
    lefts = adviser.candidates.of(view)
    _check(view, lefts, words, turns)
    if lefts:
        with coaching.chosen_effort(arguments) as effort:
            reply = advice_data(adviser, view, lefts, effort)
    else:  # As in a classic game, `guess` is the word that won.
        reply = {"guess": view.guesses[-1], "expected": 0, "chance": 1, "proven": True, "tests": []}
    most = None if arguments.json else LISTED
    boards = [_board(number, adviser, view, lefts, most) for number in range(game.answer_count)]
    if arguments.json:
        figures = {name: reply[name] for name in ("guess", "expected", "chance", "proven", "tests")}
        print(json.dumps({**figures, "board": reply.get("board"), "boards": boards}))
    elif lefts:
        is_beyond = arguments.exact and not adviser.interrupted
        _print(reply, boards if view.guesses else [], words, is_beyond)
    else:
        print(f"Solved in {len(view.guesses)}.")
    return INTERRUPTED if adviser.interrupted else 0


def _given(arguments: Arguments) -> str:
    """Return the operands. With none, a pipe is read, and `-` waits for it as long as it takes."""
    if arguments.operands not in ([], ["-"]):
        return " ".join(arguments.operands)
    lines: list[str] = []
    if arguments.operands or (not sys.stdin.isatty() and has_input(coaching.PIPE_WAIT)):
        while (line := read_line()) is not None:
            lines.append(line)
            if len(lines) > coaching.MAX_PIPED:
                raise UsageError("The input is too long for one game. Give a row a line.")
    return "\n".join(lines)


def _check(view: View, lefts: Lefts, words: Dictionary, turns: int) -> None:
    """Raise Failure if there is nothing to advise, and warn of what looks like a slip."""
    for number, left in lefts.items():
        if not left.weights:
            raise Failure(_no_fit(view, number, words))
    if clash := [str(number + 1) for number in clashing(lefts)]:
        raise Failure(
            f"Too few words fit boards {', '.join(clash[:-1])} and {clash[-1]} for each to have "
            "its own. Check their marks."
        )
    if lefts and len(view.guesses) >= turns:
        raise Failure(f"All {turns} turns are used; see --turns N.")
    for number, left in lefts.items():
        if left.tier in UNLIKELY:
            warn(f"No likely word fits board {number + 1}, only rarer ones. Check its marks.")


def _no_fit(view: View, number: int, words: Dictionary) -> str:
    rows = view.open[number].rows
    left, count = [word for word in words.pack.words if word not in view.guesses], 0
    while left and count < len(rows):
        left, count = candidates_after(left, [rows[count]]), count + 1
    at = len(view.guesses) - len(rows) + count  # A board that was hidden may lack its first rows.
    others = " together with the rows before it" if count > 1 else ""
    row = f"row {at} ({words.written(view.guesses[at - 1])})"
    return f"No word fits board {number + 1} in {row}{others}. Check its marks."


def _board(number: int, adviser: BoardsAdviser, view: View, lefts: Lefts, most: int | None) -> Data:
    if number in lefts:
        return {"state": "open", **left_data(adviser, view.open[number], lefts[number], most)}
    is_hidden = view.hidden and number > max(lefts)
    return {"state": "hidden" if is_hidden else "solved", "candidates": 0, "words": []}


def _print(reply: Data, boards: list[Data], words: Dictionary, is_beyond_proof: bool) -> None:
    is_rude = words.is_rude(reply["guess"])
    print(coaching.filled(ONLY_RUDE if is_rude else advice(reply, words.written)))
    if not (reply["proven"] or is_rude or reply["candidates"] == 1):
        print(coaching.filled(f"{ESTIMATE} {NO_PROOF}" if is_beyond_proof else ESTIMATE))
    for number, board in enumerate(boards, 1):
        print(coaching.filled(on_board(number, _of_a_board(board, words.written)), indent="  "))


def _of_a_board(board: Data, written: Callable[[str], str]) -> str:
    return " ".join(fitting(board, written)) if board["state"] == "open" else f"{board['state']}."
