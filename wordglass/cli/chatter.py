"""Skip the title and chatter around a shared result.

Rows of marks, and guesses with their marks, are always clues. The doubt is over words alone, since
chatter can be as long as a guess. Whenever that doubt is settled here, the player is told how.
"""

import re
from collections.abc import Callable
from itertools import takewhile

from ..core.game.dictionary import Dictionary
from ..core.game.state import TURNS
from .colours import COLOUR_OF
from .pieces import RUN, Kind, Piece, kind_of, pieces_of
from .tokens import is_signs, tokens_in

RULED_LINE = re.compile(r"([-_.+#])\1+")


def without_chatter(
    lines: list[str], words: Dictionary, given: int, remark: Callable[[str], None]
) -> list[str]:
    """Return the clues in a shared result, for which `given` guesses have come separately."""
    pieces = [piece for line in lines for piece in pieces_of(line, words)]
    if any(RUN.fullmatch(piece.text) for piece in pieces):  # Then ----- is no row of marks.
        pieces = [piece for piece in pieces if not RULED_LINE.fullmatch(piece.text)]
    rows = _of_kind(pieces, Kind.ROW)
    if not given and not _is_over(rows) and _is_typed(lines, words):
        return lines
    if not given:
        guesses = _guesses_in(pieces, words)
    else:  # More are taken only if the rows could not be read without them.
        guesses = _of_kind(pieces, Kind.WORDS)
        if _is_over(rows) or given + len(_words_of(guesses)) != len(rows):
            guesses = []
    slips = [] if given else _slips_in(pieces, guesses, words)
    kept = {*rows, *_of_kind(pieces, Kind.PAIRS), *guesses, *slips}
    skipped = [piece for piece in pieces if piece not in kept]
    if guesses and skipped:
        remark(f"Guesses found in the text: {', '.join(_words_of(guesses))}.")
    for piece in skipped:
        if not given and piece.kind is not Kind.CHATTER:
            remark(f"'{piece.text[:40]}' is skipped as chatter.")
    return [piece.text for piece in pieces if piece in kept]


def split_at_paste(line: str, words: Dictionary) -> list[str]:
    """Return the guesses that a line has before some chatter, and the rest of it."""

    def is_clue(part: str) -> bool:
        return not RUN.fullmatch(part) and kind_of(part, words) not in (Kind.MISTYPED, Kind.CHATTER)

    def begins_title(part: str) -> bool:  # The name of a game can be as long as its words.
        has_other_case = parts[0].islower() and not part.islower()
        return kind_of(part, words) is Kind.WORDS and (part not in words or has_other_case)

    parts = line.split(" ")
    end = len(list(takewhile(is_clue, parts)))
    if end < len(parts) and RUN.search(parts[end]):
        return ["", line]  # No title follows them.
    while 0 < end < len(parts) and begins_title(parts[end - 1]):
        end -= 1
    return [" ".join(parts[:end]), " ".join(parts[end:])]


def _is_typed(lines: list[str], words: Dictionary) -> bool:
    """Return whether this is one line of guesses, whose marks happen to be squares."""
    lines = list(filter(None, lines))
    tokens = tokens_in(" ".join(lines))
    if len(lines) != 1 or not tokens or tokens[0] not in words:
        return False
    return all(is_signs(token) or kind_of(token, words) is not Kind.CHATTER for token in tokens)


def _guesses_in(pieces: list[Piece], words: Dictionary) -> list[Piece]:
    """Return the pieces of words that are guesses."""
    rows, found = _of_kind(pieces, Kind.ROW), _of_kind(pieces, Kind.WORDS)
    beside = [piece for piece in found if piece.is_beside_row]
    apart = [piece for piece in found if not piece.is_beside_row]
    if rows and len(beside) == len(rows):
        is_on_left = pieces.index(beside[0]) < pieces.index(rows[0])
        is_on_right = pieces.index(beside[-1]) > pieces.index(rows[-1])
        if is_on_left != is_on_right:
            return beside
    are_all_needed = len(_words_of(found)) == len(rows) and not _is_over(rows)
    if len(_words_of(apart)) >= len(beside) and not are_all_needed:
        found = apart
    if _is_over(rows):
        before_end = set(pieces[: pieces.index(rows[-1])])
        found = [piece for piece in found if piece in before_end] or found
    if len(_words_of(found)) > len(rows):
        found = [piece for piece in found if _has_listed_word(piece, words)]
    return found


def _slips_in(pieces: list[Piece], guesses: list[Piece], words: Dictionary) -> list[Piece]:
    """Return what was mistyped rather than said: it is among the guesses, or one is lacking."""
    rows = _of_kind(pieces, Kind.ROW)
    if len(_words_of(guesses)) < len(rows) and not _is_over(rows):
        mistyped = _of_kind(pieces, Kind.MISTYPED)
        return [piece for piece in mistyped if guesses or _has_listed_word(piece, words)]
    among = pieces[pieces.index(guesses[0]) : pieces.index(guesses[-1])] if guesses else []
    return [piece for piece in _of_kind(among, Kind.MISTYPED) if not piece.is_beside_row]


def _is_over(rows: list[Piece]) -> bool:
    colours = {COLOUR_OF.get(sign, sign) for row in rows[-1:] for sign in row.text.lower()}
    is_won = len(colours) == 1 and colours <= {*COLOUR_OF.values(), *"2g#"} - {"grey", "yellow"}
    return is_won or len(rows) >= TURNS


def _of_kind(pieces: list[Piece], kind: Kind) -> list[Piece]:
    return [piece for piece in pieces if piece.kind is kind]


def _words_of(pieces: list[Piece]) -> list[str]:
    return [word for piece in pieces for word in tokens_in(piece.text)]


def _has_listed_word(piece: Piece, words: Dictionary) -> bool:
    return any(word in words for word in tokens_in(piece.text))
