"""Find what stands beside a list's words, for a quiz to give as their clues."""

from .characters import lower
from .columns import as_headings, question
from .names import CLUE_HEADINGS
from .reading import NONE, NOTE, OTHER_COLUMN, TITLE, Question, Reading


def clue_column(reading: Reading, asked: str | None) -> int | None:
    """Return the column of clues, from 0, or None. Raises Question if the one asked for is not.

    Unasked, it takes a plain sign: a heading such as "clue", or lines such as "apple - a fruit".
    """
    headings = as_headings(reading.headings)
    others = reading.other_columns()
    if asked is None:
        named = [at for at in others if headings[at] in CLUE_HEADINGS]
        return ((others if reading.is_in_parts else named) + [None])[0]
    for at in others:
        if lower(asked) in (headings[at], str(at + 1)):
            return at
    if asked == NONE:
        return None
    samples = [reading.column(at) if at in others else [] for at in range(len(headings))]
    cause = f"has no column of clues '{asked[:40]}'"
    options = question(cause, reading.headings, samples).options
    raise Question(cause, options[: len(others)], "clues")


def with_clues(reading: Reading, column: int | None) -> list[tuple[str, str]]:
    """Return each entry with its text in that column, or with ""."""
    pairs = []
    repeats: dict[str, int] = {}
    for entry in reading.entries:
        repeats[entry] = repeats.get(entry, -1) + 1
        pairs.append((entry, reading.beside(entry, column, repeats[entry])))
    return pairs


def left_out_beside(reading: Reading, column: int | None) -> dict[str, list[str]]:
    """Return what is left out, by reason, once that column gives the clues."""
    left_out = {reason: list(texts) for reason, texts in reading.left_out.items()}
    if column is not None:
        left_out.pop(NOTE if reading.is_in_parts else OTHER_COLUMN, None)
        clues = set(reading.column(column))  # A first part that is not played counts as a title.
        if titles := [text for text in left_out.pop(TITLE, []) if text not in clues]:
            left_out[TITLE] = titles
        for at in reading.other_texts():
            if at != column:
                left_out.setdefault(OTHER_COLUMN, []).extend(reading.column(at))
    return left_out
