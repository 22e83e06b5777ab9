"""Read a text as a page is given it. A page has no `csv` for the cells that are in quotes."""

from ..types import Iterator
from .cells import DELIMITERS, delimiter_of
from .characters import cleaned
from .reader import is_typed, read_records, read_text
from .reading import Reading


def is_table(text: str, is_csv: bool) -> bool:
    """Return whether a text is to be parsed as CSV. `is_csv` is what a file's extension says."""
    return '"' in text or (is_csv and any(sign in text for sign in ",;"))


def read_paste(text: str, asked: str | None, is_csv: bool) -> Reading:
    """Return what the text holds for a quiz, as `wordlists.tables` would. Raises Question."""
    if not is_table(text, is_csv):
        return read_text(text, asked, True)
    outline, quoted = _lift_quoted(cleaned(text))
    *before, last = outline.split("\0")
    lines = "_".join([piece.rstrip(" ") for piece in before] + [last]).split("\n")
    delimiter = delimiter_of(lines)
    cells = iter(quoted)
    records = [
        [_filled(cell, cells) for cell in line.split(delimiter)] for line in outline.split("\n")
    ]
    return read_records(records, asked, is_typed(lines, delimiter, is_csv), True)


def _filled(cell: str, quoted: Iterator[str]) -> str:
    """Put back what was lifted from a cell. Only quotes that begin it are no part of its text."""
    start, *rest = cell.lstrip(" ").split("\0")
    for after in rest:
        text = next(quoted)
        start += ('"' + text.replace('"', '""') + '"' if start else text) + after
    return start


def _lift_quoted(text: str) -> tuple[str, list[str]]:
    """Return the text with a NUL for each quoted cell, and what those cells hold."""
    pieces = text.replace("\0", " ").split('"')
    outline, quoted, at = [pieces[0]], [], 1
    while at < len(pieces):
        before = outline[-1].rstrip(" ")
        if not ((before and before[-1] in DELIMITERS + "\n") or (at == 1 and not before)):
            outline.append('"' + pieces[at])  # It stands inside a cell.
            at += 1
            continue
        last = at
        while last + 2 < len(pieces) and not pieces[last + 1]:  # Two quotes stand for one.
            last += 2
        cell = '"'.join([pieces[place] for place in range(at, last + 1, 2)])
        after = pieces[last + 1] if last + 1 < len(pieces) else None
        if after is None or ("\n" in cell and after.lstrip(" ")[:1] not in DELIMITERS + "\n"):
            outline.append(pieces[at])  # It is never closed.
            at += 1
        else:
            quoted.append(cell)
            outline.append("\0" + after)
            at = last + 2
    return "".join(outline), quoted
