"""Split a word list's lines into cells, without their comments, numbers and decoration."""

import csv
import re
from dataclasses import dataclass

COMMENT = re.compile(r"^\s*(#|//|;\s|```|sep=.$).*|\s(#|//).*")
RULE = re.compile(r"[-=_*~]{3,}")
MARKER = re.compile(
    r"\(?\d+\s*[.):-]\s*(?=[^\W\d])|\(?\d+[.):]?\s+(?:[-–]\s+)?|\(?[a-z][.)]\s+|[-*•·–☐□▪◦]\s+"
)
NEXT_MARKER = re.compile(r"\s+(?=\d+[.)]\s+[^\W\d])")  # as in "1. apple    4. lemon"
NUMBER = re.compile(r"[-+(]?\d[\d.,'’ \xa0\u202f]*(?:[eE][-+]?\d+)?[%.)]?|[\d/:T .-]{8,}")
FREQUENCY = re.compile(r":?\s+\(?\d[\d.,]*(?:[eE][-+]?\d+)?[%)]?$")
LABEL = re.compile(r"([^,;:]+):\s+((?:\w+[,;]\s*)+(?:and )?\w+\.?)\s*")  # "Monday: cat, dog"
HUNSPELL_FLAGS = re.compile(r"(?<=[^\W\d])/\S*(\s.*)?$")
DECORATED = re.compile(r"(?:and )?[*'“‘]*(\w+)[*'”’.]*(?:\s+\(.*\))?")  # "**cat** (noun)"
LETTER = re.compile(r"[^\W\d_]")
DELIMITERS = "\t;,|"


@dataclass(slots=True)
class Row:
    """A line that holds something. A cell that held only a number is ""."""

    line: int
    cells: list[str]
    label: str = ""
    numbered: bool = False  # It began with a number or a bullet, or had a number in a column.
    counted: bool = False  # Its text ended in a number: "crane 120", but also "Week 2".
    set_off: bool = False  # A blank line follows.
    underlined: bool = False

    @property
    def texts(self) -> list[str]:
        """The cells that hold text."""
        return [cell for cell in self.cells if cell]


def split_rows(lines: list[str]) -> list[Row]:
    """Return a row for each line that has a letter outside a comment."""
    rows: list[Row] = []
    for number, line in enumerate(lines, 1):
        if line.isalpha():  # nearly every line of a large list
            rows.append(Row(number, [line]))
            continue
        if COMMENT.match(line):
            continue
        line = COMMENT.sub("", line)
        if not any(delimiter in line.partition("/")[0] for delimiter in DELIMITERS):
            line = HUNSPELL_FLAGS.sub("", line)
        if LETTER.search(line):
            rows.append(_row(number, line))
        elif rows and rows[-1].line == number - 1:
            rows[-1].underlined = bool(RULE.fullmatch(line.strip()))
            rows[-1].set_off = not line.strip(" " + DELIMITERS)
    return rows


def _row(number: int, line: str) -> Row:
    row = Row(number, [])
    if (labelled := LABEL.fullmatch(line)) and not labelled[1].islower():
        row.label, line = labelled.groups()
    line = NEXT_MARKER.sub("\t", line.lstrip(" "))
    delimiter = next((it for it in DELIMITERS if it in line), ",")
    try:
        [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    except csv.Error:
        cells = [line]
    for cell in (cell.strip() for cell in cells):
        if NUMBER.fullmatch(cell):
            row.numbered, cell = True, ""
        if marker := MARKER.match(cell):
            row.numbered, cell = True, cell[marker.end() :]
        if frequency := FREQUENCY.search(cell):
            row.counted, cell = True, cell[: frequency.start()]
        decorated = DECORATED.fullmatch(cell)
        row.cells.append(decorated[1] if decorated else cell)
    return row
