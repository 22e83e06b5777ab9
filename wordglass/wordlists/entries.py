"""Find the entries of a word list among its titles, numbers, columns and comments.

Whether an entry is a playable word is for `lists` to say.
"""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from . import UnusableFile
from .rows import COMMENT, Row, split_rows
from .text import Note

# Column names. As the first line of a file each is a header; further down it is a word.
HEADERS = frozenset(
    """word words wordlist list answer answers guess guesses term terms lemma token entry entries
    spelling spellings vocabulary liste lista palabra palabras wort wörter mot mots ord parola
    parole woord woorden palavra palavras kelime λέξη слово""".split()  # noqa: SIM905
)
DEFINITION = re.compile(r"(?:\s+[-–—=]|:)\s+\S.*")
MAX_TITLE_ROWS = 5


@dataclass
class Entries:
    """What may be words, and the titles and headers that are not."""

    texts: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)


def find_entries(lines: list[str], name: str, note: Note) -> Entries:
    """Return the entries of a list, or raise UnusableFile if its layout is ambiguous."""
    start = next((line.strip() for line in lines if line.strip() and not COMMENT.match(line)), "")
    if re.match(r'\[\s*(["\[\]{]|$)|\{', start):
        text = "\n".join("" if COMMENT.match(line) else line for line in lines)
        return Entries(_json_texts(text, name))
    rows = split_rows(lines)
    column = _named_column(rows)
    titles, rows = _split_titles(rows, column)
    texts = _cells(rows, name) if column is None else _column(rows, column[1])
    if not titles and len(rows) > 2 and _might_be_title(rows[0], rows[1:2000]):
        note(f"{name}: took '{start[:20]}' for a word. If it is a title, put # before it.")
    skipped = [lines[row.line - 1].strip() for row in titles]
    return Entries(_split_spaces(texts, name), skipped + [row.label for row in rows if row.label])


def _json_texts(text: str, name: str) -> list[str]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UnusableFile(f"{name} looks like JSON but is not whole: {error}.") from None
    if isinstance(data, dict):
        lists = [key for key, value in data.items() if isinstance(value, list)]
        if len(lists) > 1:
            raise UnusableFile(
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


def _named_column(rows: list[Row]) -> tuple[int, int] | None:
    """Return where a table's header is, and which column it names as the words."""
    for at, row in enumerate(rows[:MAX_TITLE_ROWS]):
        names = [cell.lower() for cell in row.cells]
        named = [column for column, cell in enumerate(names) if cell in HEADERS]
        if named and len(names) > 1 and not row.numbered:
            return None if _is_one_list(rows[at:], names[named[0]]) else (at, named[0])
        if len(row.texts) > 1:
            break
    return None


def _is_one_list(rows: list[Row], name: str) -> bool:
    """Return whether the name is a word like its neighbours, as in "because, answer, friend"."""
    texts = [text for row in rows[:200] for text in row.texts]
    if len(rows[0].texts) < 2 or any(row.numbered for row in rows[:200]):
        return False
    if len(set(map(len, texts))) == 1 or (len(rows) == 1 and len(texts) > 2):
        return True
    unrepeated_words = len(set(texts)) == len(texts) and all(text.isalpha() for text in texts)
    return unrepeated_words and len(rows[0].texts) > 2 and name != "word"


def _split_titles(rows: list[Row], column: tuple[int, int] | None) -> tuple[list[Row], list[Row]]:
    """Return the titles, headers and headings, and the other rows."""
    sample = rows[:2000]
    first = column[0] + 1 if column else 0
    while not column and first < min(MAX_TITLE_ROWS, len(rows) - 1):
        if not _is_title(rows[first], sample[first + 1 :]):
            break
        first += 1
        if "".join(rows[first - 1].texts).lower() in HEADERS:  # The words begin under the header.
            break
    mostly_counted = _mostly([row.counted for row in sample[first:]])
    headings = _block_headings(sample[first:], after_title=first > 0)
    titles = rows[:first]
    body: list[Row] = []
    for row in rows[first:]:
        is_week_2 = row.counted and not mostly_counted and row.texts[0][:1].isupper()
        is_heading = is_week_2 or row.line in headings or (row.underlined and row is not rows[-1])
        (titles if is_heading else body).append(row)
    has_sum = len(body) > 1 and body[-1].numbered and body[-1].texts in (["Total"], ["TOTAL"])
    if has_sum and "".join(body[-2].texts).islower():
        titles.append(body.pop())
    return titles, body


def _is_title(row: Row, below: list[Row]) -> bool:
    """Return whether a row at the top of a list stands apart from those below it."""
    if row.label or not row.texts:
        return False
    text, alone = row.texts[0], len(row.texts) == 1
    if _mostly([it.numbered for it in below]):
        return not row.numbered
    if row.underlined or text.endswith(":") or (text.lower() in HEADERS and alone):
        return True
    if _mostly([it.counted for it in below]) != row.counted:
        return len(below) > 1 or row.counted
    rest = [text for it in below for text in it.texts]
    if not _mostly([" " in it for it in rest]) and any(" " in it for it in row.texts):
        return alone or _mostly([len(it.texts) == 1 for it in below])
    if text.islower() or len(rest) < 2:
        return False
    if alone and _stands_alone(row, below):
        return True
    # A capital where the words have none, or lower case where they are all capitals.
    words = [
        text for above, it in pairwise([row, *below]) if not above.set_off for text in it.texts
    ]
    words = [word for word in words if word.lower() not in HEADERS] or rest
    uniform = all(word.islower() for word in words) or all(word.isupper() for word in words)
    return uniform and all(it[:1].isupper() and not it.isupper() for it in row.texts)


def _might_be_title(row: Row, below: list[Row]) -> bool:
    in_capitals = ["".join(it.texts).isupper() for it in (row, *below)]
    return _stands_alone(row, below) or (in_capitals[0] and not any(in_capitals[1:]))


def _stands_alone(row: Row, below: list[Row]) -> bool:
    """Return whether the list's only blank line comes after this row."""
    return row.set_off and not any(it.set_off for it in below[:-1])


def _block_headings(rows: list[Row], after_title: bool) -> set[int]:
    """Return the lines of the capitalised words that head blocks of lower-case ones."""
    starts = {row.line for above, row in pairwise(rows) if above.set_off}
    starts |= {row.line for row in rows[:1]}
    others = ["".join(row.texts) for row in rows if row.line not in starts]
    if not others or not all(text.islower() for text in others):
        return set()
    headings = {
        row.line
        for row in rows[:-1]
        if row.line in starts and len(row.texts) == 1 and not row.set_off
        if row.texts[0][:1].isupper() and not row.numbered
    }
    return headings if after_title or len(headings) > 1 else set()


def _column(rows: list[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows if column < len(row.cells) and row.cells[column]]


def _cells(rows: list[Row], name: str) -> list[str]:
    """Return the words of rows that have no header: every cell, or the one column of words."""
    table = [row.texts for row in rows if row.texts]
    texts = [text for texts in table for text in texts]
    widths = Counter(map(len, table))
    is_list = len(table) < 2 or any(row.label for row in rows)
    if is_list or len(widths) > 1 or widths[1] or len(set(map(len, texts))) == 1:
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
    raise UnusableFile(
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
    raise UnusableFile(
        f"{name} has several words on a line ({example[:60]}), which may be phrases or "
        "definitions. Put one word on each line, or commas between the words."
    )


def _mostly(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)
