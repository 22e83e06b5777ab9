"""Tell a list's titles and headings from its words. Each rule here is a line of docs/lists.md."""

from itertools import pairwise

from .columns import NAMES, TOP_ROWS
from .rows import SAMPLE_ROWS, Row, mostly


def count_titles(rows: list[Row]) -> int:
    """Return how many rows at the top are titles. A column's name is the last of them."""
    for at, row in enumerate(rows[: min(TOP_ROWS, len(rows) - 1)]):
        if not _is_title(row, rows[at + 1 : SAMPLE_ROWS]):
            return at
        if _is_column_name(row):
            return at + 1
    return max(min(TOP_ROWS, len(rows) - 1), 0)


def split_headings(rows: list[Row], has_title: bool) -> tuple[list[Row], list[Row]]:
    """Return the headings among the rows below the titles, and the other rows."""
    are_counted = mostly(row.counted for row in rows[:SAMPLE_ROWS])
    blocks = _block_headings(rows[:SAMPLE_ROWS])
    headings: list[Row] = []
    body: list[Row] = []
    for at, row in enumerate(rows):
        is_heading = (
            (row.underlined and row is not rows[-1])
            or (row.counted and not are_counted and "".join(row.texts)[:1].isupper())  # "Week 2"
            or (at in blocks and (has_title or len(blocks) > 1))
        )
        (headings if is_heading else body).append(row)
    has_sum = len(body) > 1 and body[-1].numbered and body[-1].texts in (["Total"], ["TOTAL"])
    if has_sum and "".join(body[-2].texts).islower():
        headings.append(body.pop())
    return headings, body


def might_be_title(rows: list[Row]) -> bool:
    """Return whether the first row stands out, though not enough to be left out."""
    if len(rows) < 3:
        return False
    in_capitals = ["".join(row.texts).isupper() for row in rows[:SAMPLE_ROWS]]
    return _stands_alone(rows[0], rows[1:SAMPLE_ROWS]) or (in_capitals[0] and sum(in_capitals) == 1)


def _is_title(row: Row, below: list[Row]) -> bool:
    if not row.texts:
        return False
    if mostly(it.numbered for it in below):
        return not row.numbered
    is_marked = row.underlined or row.texts[0].endswith(":") or _is_column_name(row)
    return is_marked or _differs_in_shape(row, below) or _differs_in_case(row, below)


def _is_column_name(row: Row) -> bool:
    return len(row.texts) == 1 and row.texts[0].lower() in NAMES and not row.defined


def _differs_in_shape(row: Row, below: list[Row]) -> bool:
    """Return whether it lacks the others' counts, or has a number or a phrase where they do not."""
    if row.counted != mostly(it.counted for it in below):
        return row.counted or len(below) > 1
    if row.defined and not mostly(it.defined for it in below):
        return True
    are_phrases = mostly(" " in text for it in below for text in it.texts)
    is_phrase = any(" " in text for text in row.texts) and not are_phrases
    return is_phrase and (len(row.texts) == 1 or mostly(len(it.texts) == 1 for it in below))


def _differs_in_case(row: Row, below: list[Row]) -> bool:
    """Return whether it has a capital, and stands alone or above words all in one case."""
    rest = [text for it in below for text in it.texts]
    if row.texts[0].islower() or len(rest) < 2:
        return False
    if len(row.texts) == 1 and _stands_alone(row, below):
        return True
    inside_blocks = (it for above, it in pairwise([row, *below]) if not above.set_off)
    words = [text for it in inside_blocks for text in it.texts if text.lower() not in NAMES] or rest
    in_one_case = all(map(str.islower, words)) or all(map(str.isupper, words))
    return in_one_case and all(it[0].isupper() and not it.isupper() for it in row.texts)


def _stands_alone(row: Row, below: list[Row]) -> bool:
    """Return whether the list's only blank line comes after this row."""
    return row.set_off and not any(it.set_off for it in below[:-1])


def _block_headings(rows: list[Row]) -> set[int]:
    """Return where capitalised words head blocks of lower-case ones."""
    starts = {0} | {at + 1 for at, row in enumerate(rows) if row.set_off}
    others = ["".join(row.texts) for at, row in enumerate(rows) if at not in starts]
    if not others or not all(map(str.islower, others)):
        return set()
    return {
        at
        for at, row in enumerate(rows[:-1])
        if at in starts and len(row.texts) == 1 and row.texts[0][0].isupper()
        if not row.set_off and not row.numbered
    }
