"""Turn a list's records into rows: their cells without comments, numbers, bullets and blanks."""

from ..types import Sequence
from . import numbering
from .characters import has_digit, has_letter, trimmed
from .reading import COMMENT, SAMPLE_ROWS, Reading, mostly

UNDERLINE = "-=_*~—─|: "


class ListRow:
    """A record that has text in it. A cell that held only a number is ""."""

    is_numbered = False  # A number or a bullet stood before its text.
    has_text = False
    has_number = False  # in any cell
    has_blank = False  # a blank to fill in, such as ____
    is_set_off = False  # A blank line follows.
    is_underlined = False
    separator = ""  # Of a line in two parts, `cells` has the first and `rest` the second.
    rest: Sequence[str] = ()

    def __init__(self, record: list[str], cells: list[str]) -> None:
        self.record = record
        self.cells = cells

    @property
    def texts(self) -> list[str]:
        """The cells that hold text."""
        return [cell for cell in self.cells if cell]

    def __str__(self) -> str:
        return _joined(self.record)


def rows_of(records: list[list[str]], reading: Reading) -> list[ListRow]:
    """Return the rows of these records. Numbered items that stand side by side get one each."""
    records = _without_comments(records, reading)
    sample = [[cell for cell in record if has_letter(cell)] for record in records[:SAMPLE_ROWS]]
    sample = [texts for texts in sample if texts]
    # "3 March" and "Week 2" are phrases, unless most lines have such a number.
    are_ranked = mostly(numbering.is_doubtful(numbering.marker_of(texts[0])) for texts in sample)
    are_counted = mostly(numbering.without_count(texts[-1]) != texts[-1] for texts in sample)
    rows: list[ListRow] = []
    above = None  # the row on the line before
    for record in records:
        for item in _side_by_side(record):
            is_in_sequence = above is not None and above.is_numbered
            row = _row(item, are_ranked or is_in_sequence, are_counted)
            if row.has_text:
                rows.append(row)
            elif above:
                signs = "".join(item)
                above.is_underlined = len(signs) > 2 and not trimmed(signs, UNDERLINE, "")
                above.is_set_off = not signs
            above = row if row.has_text else None
    return rows


def _row(record: list[str], is_ranked: bool, is_counted: bool) -> ListRow:
    row = ListRow(record, [])
    has_several = len([cell for cell in record if cell]) > 1
    for cell in record:
        if cell.isdigit() and row.has_text:  # the commonest cell of a long table
            row.has_number, cell = True, ""
        elif has_several and not row.has_text and numbering.is_lettering(cell):
            row.is_numbered, row.has_number, cell = True, True, ""
        elif cell and not cell.isalpha():
            cell = _text(cell, row, is_ranked, is_counted)
        row.cells.append(cell)
        row.has_text = row.has_text or cell != ""
    return row


def _text(cell: str, row: ListRow, is_ranked: bool, is_counted: bool) -> str:
    """Return a cell's text, and note on its row what stood around that."""
    text = numbering.without_blanks(cell)
    row.has_blank = row.has_blank or text != cell
    text = numbering.without_pictures(text)
    marker = text if numbering.is_number(text) else numbering.marker_of(text)
    if marker and (marker == text or is_ranked or not numbering.is_doubtful(marker)):
        is_first = row.is_numbered or not (row.has_text or marker == "#")  # "#" is a heading.
        row.is_numbered = is_first
        row.has_number = row.has_number or is_first or has_digit(marker)
        text = text[len(marker) :].strip()
    uncounted = numbering.without_count(text) if is_counted else text
    row.has_number = row.has_number or uncounted != text
    return uncounted


def _without_comments(records: list[list[str]], reading: Reading) -> list[list[str]]:
    kept = []
    for record in records:
        record = [cell.strip() for cell in record]
        line = "\0".join(record)
        at = _comment_start(line)
        if at == len(line):
            kept.append(record)
            continue
        if has_letter(line[at:]):
            reading.leave_out(COMMENT, [_joined(line[at:].split("\0"))])
        if at:
            kept.append(line[:at].rstrip().split("\0"))
    return kept


def _comment_start(line: str) -> int:
    """Return where a comment begins, or the line's length. A NUL stands between its cells."""
    if line.startswith(("//", "; ", "```", "sep=")):
        return 0
    if "#" not in line and "//" not in line:
        return len(line)
    starts = [len(line), line.find(" //"), line.find("\0//"), line.find("\0# ")]
    at = 0
    for piece in (" " + line).split(" #"):
        if at and piece[:1] not in "\0" + "0123456789":  # "#" and "#3" stand for numbers.
            starts.append(at - 2)
        at += len(piece) + 2
    return min(start for start in starts if start >= 0)


def _side_by_side(record: list[str]) -> list[list[str]]:
    """Return "1. apple    4. lemon" as a record for each item."""
    if not record or not numbering.is_ordinal(record[0].partition(" ")[0]):
        return [record]
    items: list[list[list[str]]] = []  # the words of each cell of each item
    for cell in record:
        if items:
            items[-1].append([])
        for word in cell.split(" "):
            if numbering.is_ordinal(word) and not (items and _is_sentence(items[-1])):
                items.append([[]])
            items[-1][-1].append(word)
    return [[" ".join(words).strip() for words in item] for item in items]


def _is_sentence(item: list[list[str]]) -> bool:
    """Return whether a number that comes next would end a sentence, as in "a shape with 3."."""
    words = item[-1]
    return len(words) > 3 and words[-1] != ""


def _joined(cells: list[str]) -> str:
    return ", ".join([" ".join(cell.split()) for cell in cells if cell])
