"""Find the clues in a shared result, and skip its title and chatter.

Chatter is known by its shape, never by what it says, so it may be in any language. Where it could
be taken for guesses, the text is refused. The rules are under "A shared result" in
docs/reference/coach.md.
"""

import re
from statistics import mode
from typing import NamedTuple

from ...core.game.checks import InvalidGuess, spelled
from ...core.game.dictionary import Dictionary
from ..arguments import UsageError
from .colours import SQUARES, with_squares
from .tokens import TITLE_OR_LINK, first_guess, tokens_in

SQUARE = f"[{SQUARES}]"
RUN = re.compile(f"({SQUARE}+)")
GRID_ROW = re.compile(rf"(?<![^\W\d]:)(?<!{SQUARE}){SQUARE}{{3,}}")  # but not crane:⬛🟨⬛⬛🟩
SPACED_SQUARE = re.compile(f"(?<!{SQUARE})({SQUARE}) +(?={SQUARE}(?!{SQUARE}))")
TYPED_MARKS = re.compile(r"(?i)(?![._-]+$)[012bygwx._-]+")  # but not a ruled line
TEXT_ROW = re.compile(r"(?<!\S)[.+#]{4,}(?!\S)")
TEXT_AS_SQUARES = str.maketrans(".+#", "⬛🟨🟩")


class SharedLine(NamedTuple):
    """What a line of a shared result holds besides chatter."""

    words: list[str]  # that could be guesses
    rows: list[str]
    is_typed: bool = False  # as in crane:01002, which is never chatter
    is_exclamation: bool = False  # one capitalised word, as in "Great"


def is_shared(text: str) -> bool:
    """Return whether the text has a grid. One line with a single row is typed, not shared."""
    rows = GRID_ROW.findall(_plain(text))
    return len(rows) > 1 or (len(rows) == 1 and "\n" in text.strip())


def sample_word(text: str) -> str | None:
    """Return a word as long as those of the game in this text, if anything tells."""
    if not is_shared(text):
        return first_guess(text)
    rows = GRID_ROW.findall(_plain(text))
    if len(rows) == 1:  # It may be several rows that have lost their line ends.
        for line in TITLE_OR_LINK.sub("\n", text).splitlines():
            if "".join(tokens_in(line)).isalpha():
                return first_guess(line)
    return "x" * mode(map(len, rows))


def lines_in(text: str, words: Dictionary) -> list[SharedLine]:
    """Return what each line holds, leaving out the blank ones."""
    text = TITLE_OR_LINK.sub("\n\\g<0>\n", _plain(text))
    return [_read(line.strip(), words) for line in text.splitlines() if line.strip()]


def guesses_in(lines: list[SharedLine]) -> list[str]:
    """Return the words of the lines, or raise UsageError if some of them could be chatter."""
    words = [word for line in lines for word in line.words]
    if words and not (_is_beside_each_row(lines) or _is_one_block(lines)):
        raise UsageError(
            f"Some of these words could be chatter, not guesses: {', '.join(words)}. "
            "Give your guesses as arguments, or at the prompt before you paste the result."
        )
    return words


def _is_beside_each_row(lines: list[SharedLine]) -> bool:
    """The last row may go without its word, as that is the answer."""
    lines = [line for line in lines if line.words or line.rows]
    if not lines[-1].words and lines[-2].rows:
        lines.pop()
    counts = [(len(line.words), len(line.rows)) for line in lines]
    is_above_each = counts == [(1, 0), (0, 1)] * (len(counts) // 2)
    return is_above_each or all(words == rows for words, rows in counts)


def _is_one_block(lines: list[SharedLine]) -> bool:
    """Return whether the words are on consecutive lines of their own, and each has a row."""
    places = [at for at, line in enumerate(lines) if line.words]
    block = lines[places[0] : places[-1] + 1]
    has_rows = sum(len(line.words) for line in block) <= sum(len(line.rows) for line in lines)
    if len(block) == 1 and block[0].is_exclamation and len(block[0].words) == 1:
        return False
    return has_rows and all(line.words and not line.rows for line in block)


def _read(line: str, words: Dictionary) -> SharedLine:
    """Marks that are nearly right are kept, so that a slip is refused rather than skipped."""
    length = words.length
    if typed := _typed(line, length):
        return typed
    runs = [run for run in RUN.findall(line) if len(run) >= max(3, length - 1)]
    rows = [run[at : at + length] for run in runs for at in range(0, len(run), length)]
    tokens = [token for token in tokens_in(line) if not RUN.match(token)]
    try:
        return SharedLine(
            [spelled(token, words) for token in tokens], rows, is_exclamation=line.istitle()
        )
    except InvalidGuess:
        return SharedLine([], rows)


def _typed(line: str, length: int) -> SharedLine | None:
    """Return the clues of a line that is a row of typed marks, or guesses each with its marks."""

    def is_row(token: str) -> bool:
        return len(token) == length and bool(TYPED_MARKS.fullmatch(token))

    if is_row(line):
        return SharedLine([], [line], is_typed=True)
    tokens = tokens_in(line)
    guesses, rows = tokens[::2], tokens[1::2]
    is_pair = re.fullmatch(rf"\w{{{length}}}:[012bygwx._-]{{3}}\S*", line, re.IGNORECASE)
    if is_pair or (rows and len(guesses) == len(rows) and all(map(is_row, rows))):
        return SharedLine(guesses, rows, is_typed=True)
    return None


def _plain(text: str) -> str:
    """Return the text with each row as an unbroken run of squares."""
    text = SPACED_SQUARE.sub(r"\1", with_squares(text))
    if "wordglass" in text and not GRID_ROW.search(text):
        return TEXT_ROW.sub(lambda row: row[0].translate(TEXT_AS_SQUARES), text)
    return text
