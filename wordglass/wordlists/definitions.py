"""Lines in two parts: "apple - a crisp fruit" has its word first, "Week 1: cat, dog" last."""

import re
from dataclasses import dataclass

from . import columns
from .rows import Row, mostly, row_of
from .text import Note

SEPARATOR = re.compile(r"((?<!\s)\s+[-–—=]|:)\s+(?=\S)")
FLAGS = re.compile(r"([^/]*[^\W\d])/")  # Hunspell's "apple/SM"


@dataclass(slots=True)
class Parts:
    """A row, the text before its separator, and the cells after it."""

    row: Row
    head: str
    separator: str
    rest: list[str]

    @property
    def has_list(self) -> bool:
        """Whether several words follow the separator, rather than a phrase."""
        return len(self.rest) > 1 and mostly(" " not in it for it in self.rest)

    @property
    def has_label(self) -> bool:
        """Whether the head is plainly no word to play: "Week 1", "Hard words", "Monday"."""
        is_phrase = " " in self.head and "(" not in self.head and not self.head.islower()
        return is_phrase or columns.is_label(self.head) or self.head.lower() == "words"


def cut_flags(rows: list[Row]) -> None:
    """Leave only the stem in each row that has Hunspell's flags."""
    for row in rows:
        if "/" in row.cells[0] and (stem := FLAGS.match(row.cells[0])):
            row.cells, row.numbered, row.counted = [stem[1]], False, False


def without_definition(text: str) -> str:
    """Return what stands before a separator."""
    return SEPARATOR.split(text, maxsplit=1)[0]


def cut_parts(rows: list[Row], asked: str | None, name: str, note: Note) -> list[str]:
    """Leave only the words in each row of two parts, and return the labels that were cut off."""
    found = [parts for row in rows if " " in row.cells[0] and (parts := _parts(row))]
    if not found:
        return []
    if not asked:
        are_labelled = _are_labelled(found, name)
    else:
        are_labelled = (
            asked == columns.ALL or columns.asked_column(asked, (), _both(found), name) > 0
        )
    doubtful = [it for it in found if it.has_list and it.separator == ":"]
    if doubtful and not (asked or are_labelled) and 2 * len(found) <= len(rows):
        note(
            f"{name}: took '{doubtful[0].head[:20]}' for a word, and what follows for its meaning."
        )
    labels = []
    for it in found:
        is_word = it.has_label and it.rest[0].islower()
        if are_labelled and (asked or it.has_list or is_word):
            labels.append(it.head)
            it.row.cells, it.row.counted = it.rest, False
        else:
            head = row_of([it.head])
            it.row.cells, it.row.counted, it.row.defined = head.cells, head.counted, True
    return labels


def have_parts(rows: list[Row]) -> bool:
    """Return whether most rows are in two parts."""
    return mostly(_parts(row) is not None for row in rows)


def _parts(row: Row) -> Parts | None:
    first, *others = row.cells
    split = SEPARATOR.split(first, maxsplit=1)
    if len(split) == 1 or (others and all(map(SEPARATOR.search, others))):
        return None
    head, separator, start = split
    return Parts(row, head, separator, row_of([start, *others]).texts or [start])


def _are_labelled(found: list[Parts], name: str) -> bool:
    """Return whether the words follow labels. "Brave: bold, daring" could be read either way."""
    lists = [it for it in found if it.has_list]
    if lists and not mostly(not it.has_label for it in lists):
        return True
    if not mostly(it.has_list and it.separator == ":" for it in found):
        return False
    if len(found) > 1:
        raise columns.unclear(name, (), _both(found))
    return not found[0].head.islower()


def _both(found: list[Parts]) -> list[list[str]]:
    return [[it.head for it in found], [text for it in found for text in it.rest]]
