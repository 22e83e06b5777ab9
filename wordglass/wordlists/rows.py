"""Take the numbers, bullets and decoration off a list's cells, and remember that they had them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from .tables import Record

RULE = re.compile(r"[-=_*~]{3,}")
MARKER = re.compile(
    r"\(?\d+\s*[.):-]\s*(?=[^\W\d])|\(?\d+[.):]?\s+(?:[-–]\s+)?|\(?[a-z][.)]\s+|[-*•·–☐□▪◦]\s+"
)
NUMBERED = re.compile(r"\s*\d+[.)]\s+[^\W\d]")
NEXT_NUMBERED = re.compile(rf"(?<!\s)\s+(?={NUMBERED.pattern})")  # as in "1. apple    4. lemon"
NUMBER = re.compile(r"[-+(]?\d[\d.,'’ \xa0\u202f]*(?:[eE][-+]?\d+)?[%.)]?|[\d/:T .-]{8,}")
LETTERING = re.compile(r"\(?[a-z][.)]")  # in place of a number, and before a tab
COUNT = re.compile(r":?(?<!\s)\s+\(?\d[\d.,]*(?:[eE][-+]?\d+)?[%)]?$")
DECORATED = re.compile(r"(?:and )?[*'“‘]*(\w+)[*'”’.]*(?:\s+\(.*\))?")  # "**cat** (noun)"
LETTER = re.compile(r"[^\W\d_]")
SAMPLE_ROWS = 2000  # A file's layout is that of its first rows.


@dataclass(slots=True)
class Row:
    """A record that has a letter in it. A cell that held only a number is ""."""

    record: Record
    cells: list[str]
    numbered: bool = False  # It began with a number or a bullet, or had a number in a column.
    counted: bool = False  # Its text ended in a number: "crane 120", but also "Week 2".
    defined: bool = False  # A definition was cut off it.
    set_off: bool = False  # A blank line follows.
    underlined: bool = False

    @property
    def texts(self) -> list[str]:
        """The cells that hold text."""
        return [cell for cell in self.cells if cell]

    def __str__(self) -> str:
        return ", ".join(" ".join(cell.split()) for cell in self.record if cell.strip())


def rows_of(records: list[Record]) -> list[Row]:
    """Return the rows of these records. Numbered items that stand side by side get one each."""
    rows: list[Row] = []
    follows_row = False
    for record in records:
        line = "\t".join(record)
        is_row = bool(LETTER.search(line))
        if line.isalpha():  # nearly every line of a large list
            rows.append(Row(record, record))
        elif NUMBERED.match(line) and len(items := NEXT_NUMBERED.split(line.strip())) > 1:
            rows += [row_of(item.split("\t")) for item in items]
        elif is_row:
            rows.append(row_of(record))
        elif follows_row:
            rows[-1].underlined = bool(RULE.fullmatch(line.strip()))
            rows[-1].set_off = not line.strip()
        follows_row = is_row
    return rows


def row_of(record: Record) -> Row:
    """Return a record's row."""
    row = Row(record, [])
    for cell in map(str.strip, record):
        if not cell.isalpha():
            if NUMBER.fullmatch(cell) or LETTERING.fullmatch(cell):
                row.numbered, cell = True, ""
            if marker := MARKER.match(cell):
                row.numbered, cell = True, cell[marker.end() :]
            if count := COUNT.search(cell):
                row.counted, cell = True, cell[: count.start()]
            if decorated := DECORATED.fullmatch(cell):
                cell = decorated[1]
        row.cells.append(cell)
    return row


def mostly(facts: Iterable[bool]) -> bool:
    """Return whether more than half are true."""
    return sum(1 if fact else -1 for fact in facts) > 0
