"""Read the rows of a game on several boards, as in `crane:01002/00000 moist:-/02010`."""

import re
from typing import NamedTuple

from ...coach.boards.views import Clues, View
from ...core.game.checks import InvalidGuess
from ...core.game.clues import candidates_after
from ...core.game.dictionary import Dictionary
from ...core.game.rules.elsewhere import marks_in
from ...core.game.rules.several import BOARD_COUNTS
from ...core.game.scoring import CORRECT
from ...core.types import Marks, Row
from ...hosts.terminal.streams import warn
from ..arguments import Failure, UsageError
from ..coaching import as_guess
from .colours import with_squares

NO_MARKS = "-"
HOW = (
    "Give each guess with every board's marks, with / between them and - for a board that is "
    "solved or hidden, as in crane:01002/00000."
)
Column = list[Marks | None]  # a board's marks in each row


class Entry(NamedTuple):
    """One row, as it was typed."""

    word: str
    boards: list[str]


def entries_in(text: str) -> list[Entry]:
    """Return the rows in a text, or raise UsageError unless words and marks take turns."""
    tokens = re.findall(r"[^\s,;:]+", re.sub(r"\s*/\s*", "/", with_squares(text)))
    entries = []
    for at in range(0, len(tokens), 2):
        word, marks = tokens[at], tokens[at + 1 : at + 2]
        if "/" in word or word.isdigit():
            raise UsageError(f"The marks '{word[:60]}' have no guess before them. {HOW}")
        if not marks or (marks[0].isalpha() and marks[0].lower().strip("bgwxy")):
            raise UsageError(f"'{word[:40]}' has no marks. {HOW}")
        entries.append(Entry(word, marks[0].split("/")))
    return entries


def view_from(entries: list[Entry], words: Dictionary, count: int, in_sequence: bool) -> View:
    """Return the game that these rows show, or raise Failure if no game could."""
    guesses = [as_guess(entry.word, words) for entry in entries]
    names = [f"row {at} ({words.written(guess)})" for at, guess in enumerate(guesses, 1)]
    rows = [_marks(*named, words.length, count) for named in zip(entries, names, strict=True)]
    columns: list[Column] = [[row[number] for row in rows] for number in range(count)]
    unsolved, found = dict[int, Clues](), list[str]()
    for number, column in enumerate(columns):
        clues = _rows(number, column, guesses, names, in_sequence)
        if in_sequence and unsolved:
            if clues:
                raise UsageError(
                    f"Board {number + 1} is hidden until board {min(unsolved) + 1} is solved. "
                    "Write - for it, or leave out --sequence."
                )
        elif clues and min(clues[-1][1]) == CORRECT:
            found.append(_answer(number, clues, found, words))
        elif not column or column[-1] or (in_sequence and not any(map(any, columns[number:]))):
            unsolved[number] = Clues(tuple(clues))
    hidden = count - 1 - min(unsolved) if in_sequence and unsolved else 0
    if count - len(unsolved) - hidden > len(guesses):
        raise Failure(f"More boards are solved than there are guesses. {HOW}")
    for number, board in unsolved.items():
        if len(board.rows) < len(guesses):
            warn(
                f"Board {number + 1} is shown now. For better advice, give its marks in every row."
            )
    return View(tuple(guesses), unsolved, hidden, tuple(found))


def _marks(entry: Entry, name: str, length: int, count: int) -> Column:
    if (given := len(entry.boards)) != count:
        boards = "1 board" if given == 1 else f"{given} boards"
        remedy = f" Or play with --boards {given}." if given in BOARD_COUNTS else ""
        raise UsageError(
            f"There are {count} boards, but {name} has marks for {boards}. {HOW}{remedy}"
        )
    marks: Column = []
    for number, text in enumerate(entry.boards, 1):
        try:
            marks.append(None if text == NO_MARKS else marks_in(text, length))
        except InvalidGuess:
            raise UsageError(
                f"Board {number} in {name} has '{text[:40]}'. Give {length} marks (0 absent, "
                "1 present, 2 correct), or - if it is solved or hidden."
            ) from None
    return marks


def _rows(
    number: int, column: Column, guesses: list[str], names: list[str], in_sequence: bool
) -> list[Row]:
    """Return a board's rows. They may stop early, and in sequence they may begin late."""
    rows, is_solved = list[Row](), False
    for marks, guess, name in zip(column, guesses, names, strict=True):
        if marks and is_solved:
            raise UsageError(
                f"Board {number + 1} has marks in {name}, but was solved before it. "
                "Write - for it from then on, and its marks until then."
            )
        rows += [(guess, marks)] if marks else []
        is_solved = min(marks) == CORRECT if marks else bool(rows) or not in_sequence
    return rows


def _answer(number: int, rows: list[Row], found: list[str], words: Dictionary) -> str:
    """Return the word that solved a board, if it can have."""
    word = rows[-1][0]
    solved = f"{words.written(word)} cannot have solved board {number + 1}"
    if word in found:
        raise Failure(f"{solved} too: each board has a different word. Check the marks.")
    for row in rows:
        if not candidates_after([word], [row]):
            raise Failure(f"{solved}, given its marks for {words.written(row[0])}. Check them.")
    return word
