"""Cut a shared result into pieces, and say of each what it looks like.

A piece is known by its shape, never by what it says, so chatter may be in any language.
"""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from ..core.game.checks import InvalidGuess
from ..core.game.dictionary import Dictionary
from ..core.game.state import spelled
from .colours import SQUARES, with_squares
from .tokens import SIGNS, first_guess, is_signs, tokens_in

LEAST_ROW = 3  # Fewer squares together are decoration.
LEAST_WORD = 4
RUN = re.compile(rf"([{SQUARES}](?: *[{SQUARES}])*)")
GRID_ROW = re.compile(rf"(?<!\w:)(?<![{SQUARES}])[{SQUARES}](?: *[{SQUARES}]){{{LEAST_ROW - 1}}}")
TEXT_ROW = re.compile(r"(?<!\S)[.+#]{4,}(?!\S)")  # of wordglass's own result in plain text
SCORE = re.compile(r"(?<![^\s(])[1-9Xx]\d?/[1-9]\d?\b")
LINK = re.compile(r"https?://\S+")
SPACED_SIGN = re.compile(r"(?<!\S)(\S) (?=\S(?!\S))")  # as in 'shout 2 2 2 0 0'


class Kind(Enum):
    """What a piece looks like."""

    ROW = auto()  # marks alone
    PAIRS = auto()  # guesses with their marks, perhaps with a slip
    WORDS = auto()  # guesses, or chatter that happens to have their length
    MISTYPED = auto()  # words or marks of nearly the right length, or else chatter
    CHATTER = auto()


@dataclass(frozen=True, eq=False)
class Piece:
    """A line, or on a line of the grid its squares, or the text on one side of them."""

    kind: Kind
    text: str
    is_beside_row: bool = False


def is_shared(text: str) -> bool:
    """Return whether the text has a grid, a score such as 3/6, or a link."""
    return bool(GRID_ROW.search(with_squares(text)) or SCORE.search(text) or LINK.search(text))


def sample_word(text: str) -> str | None:
    """Return a word as long as those of the game in this text, if anything tells."""
    if not is_shared(text):
        return first_guess(text)
    text = LINK.sub(" ", with_squares(text))
    runs = RUN.findall(text)
    rows = [row for run in runs for row in run.split() if len(row) >= LEAST_ROW]
    rows = rows or [row for run in runs if len(row := run.replace(" ", "")) >= LEAST_ROW]
    rows = rows or TEXT_ROW.findall(text)
    if not rows:
        return first_guess("\n".join(line for line in text.split("\n") if not SCORE.search(line)))
    [(length, count)] = Counter(map(len, rows)).most_common(1)
    words = [token for token in tokens_in(text) if token.isalpha()]
    if count > 1 or length in map(len, words):
        return "x" * length
    # A lone run may be several rows that have lost their line ends, or a row with a slip.
    words = [word for word in words if len(word) >= LEAST_WORD]
    return min(words, key=lambda word: length % len(word) != 0, default=None)


def pieces_of(line: str, words: Dictionary) -> list[Piece]:
    """Return the pieces of a line, without its links and its decorative squares."""
    *parts, rest = RUN.split(LINK.sub(" ", with_squares(line)))
    pieces = []
    has_row = any(_rows_in(run, words.length) for run in parts[1::2])
    for text, run in [*zip(parts[::2], parts[1::2], strict=True), (rest, "")]:
        is_attached = run and text.endswith(":") and not text.istitle()
        if is_attached and kind_of(text + "0" * words.length, words) is Kind.PAIRS:
            pieces.append(Piece(Kind.PAIRS, text + run))
            continue
        if tokens_in(text):
            is_decorated = parts and not has_row
            kind = Kind.CHATTER if is_decorated else kind_of(text, words)
            pieces.append(Piece(kind, text.strip(), has_row))
        pieces += [Piece(Kind.ROW, row) for row in _rows_in(run, words.length)]
    return pieces


def kind_of(text: str, words: Dictionary) -> Kind:
    """Return what a text without squares looks like."""
    tokens, length = tokens_in(SPACED_SIGN.sub(r"\1", text)), words.length
    is_numbered = re.search(r"#\d", text)
    if not tokens or is_numbered or any(abs(len(token) - length) > 1 for token in tokens):
        return Kind.CHATTER
    are_marks = [len(token) == length and is_signs(token) for token in tokens]
    if all(are_marks):
        return Kind.ROW
    if any(are_marks) or any(_is_pair(guess, marks, words) for guess, marks in pairwise(tokens)):
        return Kind.PAIRS
    if all(_can_be_guess(token, words) for token in tokens):
        return Kind.WORDS
    return Kind.MISTYPED if all(map(str.isalnum, tokens)) else Kind.CHATTER


def _rows_in(run: str, length: int) -> list[str]:
    """Return a run's rows. One that has lost or gained a square is kept, to be refused."""
    squares = run.replace(" ", "")
    if len(squares) % length == 0:
        return [squares[at : at + length] for at in range(0, len(squares), length)]
    least = max(LEAST_ROW, length - 1)
    rows = [row for row in run.split() if len(row) >= least]
    return rows or ([squares] if len(squares) >= least else [])


def _can_be_guess(token: str, words: Dictionary) -> bool:
    try:
        return bool(spelled(token, words))
    except InvalidGuess:
        return False


def _is_pair(guess: str, marks: str, words: Dictionary) -> bool:
    """Return whether these are a guess and its marks, with at most one slip between them."""
    slips = sum(sign not in SIGNS for sign in marks.lower()) + abs(len(marks) - words.length)
    return marks not in words and slips + (guess not in words) <= 1
