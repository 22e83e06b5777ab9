"""Parse delimited text or a workbook into records of cells. A plain list has one cell in each."""

import csv
import io
import re
import warnings

from . import UnusableFile
from .text import MAX_BYTES

Record = list[str]

DELIMITERS = "\t;,|"
ANY_DELIMITER = re.compile(f"[{DELIMITERS}]")
# A # that is a cell of its own, above a number, is the name of a column.
COMMENT_LINE = r"^[ \t]*(?:#(?![\t;,|].*\n\W*\d)|//|;[ \t]|```|sep=.$).*\n?"
CELL_START = rf"(?:^|(?<=[{DELIMITERS}])) *"
QUOTED = rf'{CELL_START}(?:"(?:[^"]++|"")*+"(?= *(?:[{DELIMITERS}]|$))|"[^"\n]*")'
# Comments, and quotes that are never closed, in which csv would lose the rest of the file.
NOISE = re.compile(rf'({QUOTED})|{COMMENT_LINE}|[ \t](?:#(?![\t;,|])|//).*|{CELL_START}"', re.M)
PUNCTUATION = re.compile(r"[;,|] |(?<=\d),(?=\d)")
SAMPLE_CHARACTERS = 100_000


def text_records(text: str, name: str) -> list[Record]:
    """Return the records of a text, less its comments."""
    if any(mark in text for mark in ('"', "#", "//", ";", "`", "sep=")):
        text = NOISE.sub(lambda found: found[1] or "", text)
    delimiter = _delimiter(text[:SAMPLE_CHARACTERS])
    csv.field_size_limit(MAX_BYTES)
    try:
        records = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise UnusableFile(f"{name} is a damaged table: {error}. Save it again as CSV.") from None
    if '"' not in text and any(it in text for it in DELIMITERS.replace(delimiter, "")):
        # A list that was typed can have commas on one line and semicolons on the next.
        return [ANY_DELIMITER.split(it[0]) if len(it) == 1 else it for it in records]
    return records


def _delimiter(sample: str) -> str:
    """Return the one on most lines. Where it can be punctuation, it only breaks a tie."""
    lines = [line.strip() for line in re.sub(QUOTED, "_", sample, flags=re.M).split("\n")]
    bare = [PUNCTUATION.sub("", line) for line in lines]

    def count(delimiter: str) -> tuple[int, int, bool]:
        sure, possible = (sum(delimiter in it for it in its) for its in (bare, lines))
        return sure if 2 * sure >= possible else 0, possible, delimiter in sample

    return max(DELIMITERS, key=count)


def is_workbook(data: bytes) -> bool:
    """Return whether the bytes are an .xlsx file, whatever it is called."""
    return data.startswith(b"PK\3\4") and b"xl/workbook.xml" in data


def workbook_sheets(data: bytes, name: str) -> dict[str, list[Record]]:
    """Return the records of each visible sheet that holds anything, by its title."""
    try:
        return _sheets(data, name)
    except ImportError:
        raise UnusableFile(
            f"{name} is a workbook. Save it as CSV, or run: python3 -m pip install openpyxl"
        ) from None
    except (UnusableFile, MemoryError):
        raise
    except Exception:  # openpyxl passes on whatever its ZIP and XML parsers raise.
        raise UnusableFile(f"{name} is a damaged workbook. Save it again, or as CSV.") from None


def _sheets(data: bytes, name: str) -> dict[str, list[Record]]:
    import zipfile

    import openpyxl

    if sum(it.file_size for it in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_BYTES:
        raise UnusableFile(f"{name} is over 100 MB unpacked. Save its words as CSV.")
    sheets = {}
    with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it drops
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        for sheet in (it for it in book.worksheets if it.sheet_state == "visible"):
            sheet.reset_dimensions()  # Some programs write a wrong size.
            rows = sheet.iter_rows(values_only=True)
            records = [[_cell_text(value) for value in row] for row in rows]
            if any(map(any, records)):
                sheets[sheet.title] = records
    return sheets


def _cell_text(value: object) -> str:
    if isinstance(value, bool):  # A spreadsheet makes one of the word "false".
        return str(value).lower()
    return "" if value is None else str(value)
