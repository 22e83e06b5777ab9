"""Find the entries of a word list among its titles, numbers, columns and comments.

Whether an entry is a playable word is for `lists` to say. The rules are in docs/lists.md.
"""

from dataclasses import dataclass, field, replace

from . import UnusableFile, columns, definitions, headings, tables
from .arrays import array_entries
from .decoding import Decoder
from .hunspell import declared_encoding
from .rows import SAMPLE_ROWS, Row, mostly, rows_of
from .text import Note, lines_of, name_of, read_bytes

HEAD_LINES = 2 * SAMPLE_ROWS


@dataclass
class Entries:
    """What may be words, in the file's order, and the titles and headers that are not."""

    texts: list[str]
    titles: list[str] = field(default_factory=list)


def read_entries(path: str, decoder: Decoder, column: str | None, note: Note) -> Entries:
    """Return the entries of a file, or raise UnusableFile if its layout is ambiguous."""
    name, data = name_of(path), read_bytes(path)
    if tables.is_workbook(data):
        return _entries(
            _sheet(tables.workbook_sheets(data, name), column, name, note), column, name, note
        )
    decoder = replace(decoder, named=decoder.named or declared_encoding(path))
    lines = lines_of(decoder.decode(data, name, note))
    if lines[0].startswith(("{\\rtf", "%PDF")):
        raise UnusableFile(f"{name} is a formatted document. Save it as plain text or CSV.")
    # Below its head, a large plain list has nothing to parse.
    head, plain = lines[:HEAD_LINES], lines[HEAD_LINES:]
    if not "".join(head[SAMPLE_ROWS:] + plain).isalpha() or any(it in "".join(head) for it in '"`'):
        head, plain = lines, []
    text = "\n".join(head)
    if (texts := array_entries(text, column, name, note)) is not None:
        return Entries(texts)
    entries = _entries(rows_of(tables.text_records(text, name)), column, name, note)
    entries.texts += filter(None, plain)
    return entries


def _sheet(
    sheets: dict[str, list[tables.Record]], asked: str | None, name: str, note: Note
) -> list[Row]:
    """Return the rows of the first sheet whose header names the words, or else of the first."""
    if not sheets:
        return []
    tops = {title: rows_of(records[:SAMPLE_ROWS]) for title, records in sheets.items()}
    title = min(sheets, key=lambda it: columns.find_header(tops[it], asked) is None)
    if len(sheets) > 1:
        note(f"{name}: read only the sheet '{title}'. For another, save it as a file of its own.")
    return rows_of(sheets[title])


def _entries(rows: list[Row], asked: str | None, name: str, note: Note) -> Entries:
    header = columns.find_header(rows, asked)
    if header is None:
        return _without_header(rows, asked, name, note)
    titles, rows, header_row = rows[: header + 1], rows[header + 1 :], rows[header]
    titles += [row for row in rows if row.record == header_row.record]  # of joined files
    rows = [row for row in rows if row.record != header_row.record]
    skipped, rows = headings.split_headings(rows, has_title=True)
    names, table = columns.names_in(header_row), columns.columns_of(rows)
    if asked == columns.ALL:
        column = None
    elif asked:
        column = columns.asked_column(asked, names, table, name)
    else:
        column = columns.named_column(header_row.cells, table, name, note)
    return Entries(
        _words(_cells(rows, column, name, note), None, name, note), list(map(str, titles + skipped))
    )


def _without_header(rows: list[Row], asked: str | None, name: str, note: Note) -> Entries:
    labels = []
    if not asked or not mostly(len(row.texts) > 1 for row in rows[:SAMPLE_ROWS]):
        definitions.cut_flags(rows)
    if not asked or definitions.have_parts(rows[:SAMPLE_ROWS]):
        labels, asked = definitions.cut_parts(rows, asked, name, note), None
    count = headings.count_titles(rows)
    titles, (skipped, rows) = rows[:count], headings.split_headings(rows[count:], count > 0)
    if not titles and headings.might_be_title(rows):
        note(f"{name}: took '{str(rows[0])[:20]}' for a word. If it is a title, put # before it.")
    table = columns.columns_of(rows)
    names = columns.names_in(titles[-1]) if titles and len(titles[-1].texts) > 1 else []
    if labels or asked == columns.ALL:
        column = None
    elif asked and len(table) > 1:
        column, asked = columns.asked_column(asked, names, table, name), None
    else:
        column = columns.unnamed_column(rows, names, name, note)
    return Entries(
        _words(_cells(rows, column, name, note), asked, name, note),
        [*map(str, titles + skipped), *labels],
    )


def _cells(rows: list[Row], column: int | None, name: str, note: Note) -> list[str]:
    """Return the texts in one column, or in all."""
    span = slice(None) if column is None else slice(column, column + 1)
    if lacking := [row for row in rows if not any(row.cells[span]) and row.texts]:
        example = str(lacking[0])[:20]
        note(f"{name}: rows with nothing in that column: {len(lacking):,}, such as '{example}'.")
    return [cell for row in rows for cell in row.cells[span] if cell]


def _words(texts: list[str], asked: str | None, name: str, note: Note) -> list[str]:
    """Return the texts less any definitions. If most have spaces, those divide words or columns."""
    texts = [definitions.without_definition(it) if " " in it else it for it in texts]
    if not mostly(" " in text for text in texts):
        if asked not in (None, "1", columns.ALL):
            note(f"{name} has one column, so --column does not apply to it.")
        return texts
    rows = [Row(words, words) for words in map(str.split, texts)]
    if asked and asked != columns.ALL:
        column = columns.asked_column(asked, (), columns.columns_of(rows), name)
        return _cells(rows, column, name, note)
    words = _cells(rows, None, name, note)
    if asked or len(texts) == 1 or len(set(map(len, words))) == 1:
        return words
    example = " ".join(next(text for text in texts if " " in text).split())
    raise UnusableFile(
        f"{name} has several words on a line ({example[:60]}), which may be phrases or "
        "definitions. Put one word on each line, or choose among them with --column."
    )
