"""Parse delimited text, whose cells may be in quotes, into records of cells."""

import csv
import io
import re

from ..core.lists.cells import DELIMITERS, delimiter_of
from ..core.lists.characters import cleaned
from ..core.lists.reader import is_typed, read_records
from ..core.lists.reading import Reading
from . import UnusableFile
from .text import MAX_BYTES

CELL_START = rf"(?:^|(?<=[{DELIMITERS}])) *+"
QUOTED = rf'{CELL_START}(?:"(?:[^"]++|"")*+"(?= *+(?:[{DELIMITERS}]|$))|"[^"\n]*+")'
# After a quote that is never closed, csv would lose the rest of the file.
QUOTED_OR_STRAY = re.compile(rf'({QUOTED})|{CELL_START}"', re.M)


def read_table(
    text: str, asked: str | None, name: str, is_csv: bool, is_quiz: bool = False
) -> Reading:
    """Return what the text holds, or raise Question. `is_csv` is what its extension says."""
    text = QUOTED_OR_STRAY.sub(lambda found: found[1] or "", cleaned(text))
    unquoted = re.sub(QUOTED, "_", text, flags=re.M).split("\n")
    delimiter = delimiter_of(unquoted)
    csv.field_size_limit(MAX_BYTES)
    try:
        records = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise UnusableFile(f"{name} is a damaged table: {error}. Save it again as CSV.") from None
    return read_records(records, asked, is_typed(unquoted, delimiter, is_csv), is_quiz)
