"""Find the entries of a word list among its titles, numbers, columns and comments.

Whether an entry is a playable word is for `files.lists` to say.
"""

import csv
import json
import re
from collections import Counter
from dataclasses import dataclass, field

from .text import UnreadableFile

# Column names. As the first line of a file each is a header; further down it is a word.
HEADERS = frozenset(
    """word words wordlist answer answers guess guesses term terms lemma token entry entries
    spelling spellings vocabulary palabra palabras wort wörter mot mots ord parola parole woord
    woorden palavra palavras kelime λέξη слово""".split()  # noqa: SIM905
)
COMMENT = re.compile(r"^\s*(#|//|;\s|```|sep=.$).*|\s(#|//).*")
RULE = re.compile(r"[-=_*~]{3,}")
MARKER = re.compile(r"\(?\d+\s*[.):]\s*(?=[^\W\d])|\(?\d+[.):]?\s+(?:[-–]\s+)?|[-*•·–]\s+")
NUMBER = re.compile(r"[-+(]?\d[\d.,'’ \xa0\u202f]*(?:[eE][-+]?\d+)?[%.)]?|[\d/:T .-]{8,}")
FREQUENCY = re.compile(r":?\s+\(?\d[\d.,]*(?:[eE][-+]?\d+)?[%)]?$")
DEFINITION = re.compile(r"(?:\s+[-–—=]|:)\s+\S.*")
HUNSPELL_FLAGS = re.compile(r"(?<=[^\W\d])/\S*(\s.*)?$")
LETTER = re.compile(r"[^\W\d_]")
DELIMITERS = "\t;,|"
MAX_TITLE_ROWS = 5


@dataclass(slots=True)
class Row:
    """A line that holds something. A cell that held only a number is ""."""

    line: int
    cells: list[str]
    numbered: bool = False  # It began with a number or a bullet, or had a number in a column.
    counted: bool = False  # Its text ended in a number: "crane 120", but also "Week 2".
    set_off: bool = False  # A blank line follows.
    underlined: bool = False

    @property
    def texts(self) -> list[str]:
        """The cells that hold text."""
        return [cell for cell in self.cells if cell]


@dataclass
class Entries:
    """What may be words, and the titles and headers that are not."""

    texts: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)


def find_entries(lines: list[str], name: str) -> Entries:
    """Return the entries of a list, or raise UnreadableFile if its layout is ambiguous."""
    start = next((line.strip() for line in lines if line.strip() and not COMMENT.match(line)), "")
    if re.match(r'\[\s*(["\[\]{]|$)|\{', start):
        text = "\n".join("" if COMMENT.match(line) else line for line in lines)
        return Entries(_json_texts(text, name))
    rows = _rows(lines)
    column = _named_column(rows)
    titles, rows = _split_titles(rows, column)
    texts = _cells(rows, name) if column is None else _column(rows, column[1])
    return Entries(_split_spaces(texts, name), [lines[row.line - 1].strip() for row in titles])


def _json_texts(text: str, name: str) -> list[str]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UnreadableFile(f"{name} looks like JSON but is not whole: {error}.") from None
    if isinstance(data, dict):
        lists = [key for key, value in data.items() if isinstance(value, list)]
        if len(lists) > 1:
            raise UnreadableFile(
                f"{name} holds several lists ({', '.join(lists[:5])}). Keep one array of words."
            )
        data = data[lists[0]] if lists else list(data)
    texts = []
    for item in data:
        if isinstance(item, dict):
            item = [value for key, value in item.items() if key.lower() in HEADERS]
        if isinstance(item, list):
            item = next((it for it in item if isinstance(it, str)), None)
        texts.append(item.strip() if isinstance(item, str) else f"<{json.dumps(item)}>")
    return texts


def _rows(lines: list[str]) -> list[Row]:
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
        row.cells.append(cell[1:-1] if cell[:1] + cell[-1:] in ("''", "“”", "‘’") else cell)
    return row


def _named_column(rows: list[Row]) -> tuple[int, int] | None:
    """Return where a table's header is, and which column it names as the words."""
    for at, row in enumerate(rows[:MAX_TITLE_ROWS]):
        names = [cell.lower() for cell in row.cells]
        named = [column for column, cell in enumerate(names) if cell in HEADERS]
        if named and len(names) > 1 and not row.numbered:
            # In "crane, words, slate" it is a word like its neighbours.
            alike = len({len(text) for it in rows[at : at + 2] for text in it.texts}) == 1
            is_list = alike or (len(rows) == 1 and len(row.texts) > 2)
            return None if is_list and len(row.texts) > 1 else (at, named[0])
        if len(row.texts) > 1:
            break
    return None


def _split_titles(rows: list[Row], column: tuple[int, int] | None) -> tuple[list[Row], list[Row]]:
    """Return the titles, headers and headings, and the other rows."""
    sample = rows[:2000]
    first = column[0] + 1 if column else 0
    while not column and first < min(MAX_TITLE_ROWS, len(rows) - 1):
        if not _is_title(rows[first], sample[first + 1 :]):
            break
        first += 1
    mostly_counted = _mostly([row.counted for row in sample[first:]])
    titles = rows[:first]
    body: list[Row] = []
    for row in rows[first:]:
        is_heading = (row.underlined and row is not rows[-1]) or (
            row.counted and not mostly_counted and row.texts[0][:1].isupper()
        )
        (titles if is_heading else body).append(row)
    has_sum = len(body) > 1 and body[-1].numbered and body[-1].texts in (["Total"], ["TOTAL"])
    if has_sum and "".join(body[-2].texts).islower():
        titles.append(body.pop())
    return titles, body


def _is_title(row: Row, below: list[Row]) -> bool:
    """Return whether a row at the top of a list stands apart from those below it."""
    if row.numbered or not row.texts:
        return False
    text = row.texts[0]
    if row.underlined or text.endswith(":") or (text.lower() in HEADERS and len(row.texts) == 1):
        return True
    if _mostly([it.numbered for it in below]):
        return True
    if _mostly([it.counted for it in below]) != row.counted:
        return len(below) > 1 or row.counted
    rest = [text for it in below for text in it.texts]
    if " " in text and not _mostly([" " in it for it in rest]):
        return len(row.texts) == 1
    if text.islower() or len(row.texts) > 1 or len(rest) < 2:
        return False
    stands_alone = row.set_off and not any(it.set_off for it in below[:-1])
    unlike_the_rest = (
        text[:1].isupper()
        and not text.isupper()
        and (
            all(it.islower() or it.lower() in HEADERS for it in rest)
            or all(it.isupper() for it in rest)
        )
    )
    return stands_alone or unlike_the_rest


def _column(rows: list[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows if column < len(row.cells) and row.cells[column]]


def _cells(rows: list[Row], name: str) -> list[str]:
    """Return the words of rows that have no header: every cell, or the one column of words."""
    table = [row.texts for row in rows if row.texts]
    texts = [text for texts in table for text in texts]
    widths = Counter(map(len, table))
    if len(table) < 2 or len(widths) > 1 or widths[1] or len(set(map(len, texts))) == 1:
        return texts
    # Phrases or repeats give away a column of definitions or parts of speech.
    columns = [
        column
        for column in zip(*table, strict=True)
        if not _mostly([" " in text for text in column]) and 2 * len(set(column)) > len(column)
    ]
    if len(columns) == 1:
        return list(columns[0])
    if len(columns) == len(table[0]) > 2:
        return texts
    raise UnreadableFile(
        f"{name} has {len(table[0])} columns of text (line {rows[0].line}: "
        f"{', '.join(table[0])[:60]}), and which holds the words is unclear. "
        "Head that column 'word', or put one word on each line."
    )


def _split_spaces(texts: list[str], name: str) -> list[str]:
    """Return the words of entries that mostly have spaces: definitions, or words side by side."""
    texts = [DEFINITION.sub("", text) if " " in text else text for text in texts]
    if not _mostly([" " in text for text in texts]):
        return texts
    words = [word for text in texts for word in text.split()]
    if len(texts) == 1 or len(set(map(len, words))) == 1:
        return words
    example = next(text for text in texts if " " in text)
    raise UnreadableFile(
        f"{name} has several words on a line ({example[:60]}), which may be phrases or "
        "definitions. Put one word on each line, or commas between the words."
    )


def _mostly(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)
