"""Read the words of an .xlsx workbook, as its sheets show them."""

import io
import re
import warnings
import zipfile
from dataclasses import dataclass, field
from typing import Any

from ..core.lists.characters import cleaned
from ..core.lists.reader import read_records
from ..core.lists.reading import Option, Question, Reading
from . import UnusableFile
from .libraries import require
from .text import MAX_BYTES

HIDDEN_ROW, OTHER_SHEET = "in hidden rows", "on other sheets"
MAX_CELLS = 10_000_000  # counting the empty ones to the left of a text
NO_VALUE = re.compile(r"=[A-Z]+\d+")  # stands for the formula in that cell


@dataclass
class Sheet:
    """The cells of a sheet's rows. One empty record stands for any run of empty rows."""

    title: str
    is_visible: bool
    records: list[list[str]] = field(default_factory=list)
    hidden_rows: list[str] = field(default_factory=list)

    @property
    def texts(self) -> list[str]:
        """All that its visible cells hold."""
        return [cell for record in self.records for cell in record if cell]


def is_workbook(data: bytes) -> bool:
    """Return whether the bytes are an .xlsx file, whatever it is called."""
    return data.startswith(b"PK\3\4") and b"xl/workbook.xml" in data


def sheets_in(data: bytes, name: str) -> list[Sheet]:
    """Return a workbook's sheets, or raise UnusableFile."""
    require("openpyxl", f"The workbook {name}")
    import openpyxl

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_BYTES:
            raise UnusableFile(f"{name} is over 100 MB unpacked. Save its words as CSV.")
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it drops
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
            return [_sheet(worksheet, name) for worksheet in book.worksheets]
    except (UnusableFile, MemoryError):
        raise
    except Exception:  # openpyxl passes on whatever its ZIP and XML parsers raise.
        raise UnusableFile(f"{name} is a damaged workbook. Save it again, or as CSV.") from None


def read_sheets(
    sheets: list[Sheet], sheet: str | None, column: str | None, name: str, is_quiz: bool
) -> Reading:
    """Return what the sheet that is asked for holds, or else the only one with words."""
    chosen = _choose(sheets, sheet)
    reading = read_records(chosen.records, column, is_quiz=is_quiz)
    if formulas := [entry[1:] for entry in reading.entries if NO_VALUE.fullmatch(entry)]:
        have = "formula has" if len(formulas) == 1 else "formulas have"
        raise UnusableFile(
            f"{name}: {len(formulas):,} {have} no saved value ({', '.join(formulas[:5])}). "
            "Open it in a spreadsheet program and save it again, which works them out."
        )
    reading.leave_out(HIDDEN_ROW, chosen.hidden_rows)
    for other in sheets:
        reading.leave_out(OTHER_SHEET, [] if other is chosen else other.texts + other.hidden_rows)
    return reading


def _choose(sheets: list[Sheet], asked: str | None) -> Sheet:
    visible = [sheet for sheet in sheets if sheet.is_visible] or sheets
    numbered = {str(number): sheet for number, sheet in enumerate(visible, 1)}
    titled = {sheet.title.strip().casefold(): sheet for sheet in sheets}
    if asked and (found := (numbered | titled).get(asked.strip().casefold())):
        return found
    fit = [sheet for sheet in visible if not all(map(_is_sentence, sheet.texts))]
    fit = fit or [sheet for sheet in visible if sheet.texts] or visible[:1]
    if len(fit) == 1 and not asked:
        return fit[0]
    options = [
        Option(sheet.title if number in titled else number, sheet.title, sheet.texts)
        for number, sheet in numbered.items()
        if sheet.texts
    ]
    cause = f"has no sheet '{asked[:40]}'" if asked else f"has words on {len(options)} sheets"
    raise Question(cause, options, "sheet")


def _is_sentence(text: str) -> bool:
    """Return whether a cell is a line of a cover sheet, with no word to play in it."""
    words = text.rstrip(".!").split()
    return len(words) > 3 and all(map(str.isalnum, words))


def _sheet(worksheet: Any, name: str) -> Sheet:
    # openpyxl's public rows are padded out to the farthest empty cell, and do not say which are
    # hidden. Its parser gives just the cells that the file has.
    from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

    class Parser(WorkSheetParser):
        def parse_cell(self, element: Any) -> Any:
            cell = super().parse_cell(element)
            # A cell of type "str" with no value was saved, as the empty text.
            is_unsaved = cell["value"] is None and element.get("t") != "str"
            if is_unsaved and element.find(FORMULA_TAG) is not None:
                cell["value"] = f"={element.get('r', 'A0')}"
            return cell

    sheet = Sheet(worksheet.title, worksheet.sheet_state == "visible")
    last, size = 0, 0
    with worksheet._get_source() as source:
        parser = Parser(source, worksheet._shared_strings, data_only=True)
        for number, cells in parser.parse():
            texts = {cell["column"]: text for cell in cells if (text := _text(cell["value"]))}
            if not texts:
                continue
            if number > last + 1:
                sheet.records.append([])
            last, size = number, size + max(texts)
            if size > MAX_CELLS:
                raise UnusableFile(
                    f"{name} has over ten million cells in the sheet '{sheet.title}', out to "
                    f"column {max(texts):,}. Copy its words to a new workbook."
                )
            if parser.row_dimensions.get(str(number), {}).get("hidden") in ("1", "true"):
                sheet.hidden_rows.append(" ".join(texts.values()))
            else:
                sheet.records.append([texts.get(at, "") for at in range(1, max(texts) + 1)])
    return sheet


def _text(value: object) -> str:
    if isinstance(value, bool):  # A spreadsheet makes one of the word "false".
        return str(value).lower()
    return "" if value is None else cleaned(str(value)).strip()
