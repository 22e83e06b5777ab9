"""Read a list: clean its rows, leave out its titles, choose its columns and part its entries.

`asked` is the answer to an earlier `Question`: a column's name or number, or "all". Where a list
`is_quiz`, a phrase such as "le chat" is one entry, and what stands beside each entry is kept.
"""

from . import columns, exercises, parts, titles
from .cells import delimiter_of, entries_in, is_phrase, split
from .characters import cleaned, has_letter
from .names import has_article
from .reading import (
    ALL,
    LINES,
    NOTE,
    OTHER_COLUMN,
    SAMPLE_ROWS,
    TITLE,
    Option,
    Question,
    Reading,
    mostly,
)
from .rows import ListRow, rows_of

QUIZ_ROWS = 1000  # A longer list is no quiz, whatever is left out of it.


def read_text(text: str, asked: str | None = None, is_quiz: bool = False) -> Reading:
    """Return what a text holds, or raise Question."""
    lines = cleaned(text).split("\n")
    delimiter = delimiter_of(lines)
    head = lines[:SAMPLE_ROWS]
    is_dictionary = len(lines) > SAMPLE_ROWS and mostly(line.isalpha() for line in head)
    records = [_cells(line, delimiter) for line in (head if is_dictionary else lines)]
    reading = read_records(records, asked, is_typed(head, delimiter), is_quiz)
    # A dictionary may have millions of lines, so those after the sample take a quicker path.
    for line in lines[SAMPLE_ROWS:] if is_dictionary else ():
        if line.isalpha():
            reading.entries.append(line)
            continue
        for row in rows_of([[line]], reading):
            if titles.is_label(row, has_plain_words=True):
                reading.leave_out(TITLE, [str(row)])
            else:
                reading.entries += _entries([row], reading)
    return reading


def is_typed(lines: list[str], delimiter: str, is_csv: bool = False) -> bool:
    """Return whether the lines look like a person's "cat, dog, fox", not a program's table."""
    lines = [line for line in lines[:SAMPLE_ROWS] if line.strip() and line[0] != "#"]
    counts = [line.count(delimiter) for line in lines if delimiter in line]
    is_ragged = len(set(counts)) > 1 or 2 * len(counts) <= len(lines)
    is_spaced = mostly(delimiter + " " in line for line in lines if delimiter in line)
    return delimiter in ",;" and (is_spaced or (is_ragged and not is_csv))


def read_records(
    records: list[list[str]], asked: str | None, is_typed: bool = False, is_quiz: bool = False
) -> Reading:
    """Return what these records of cleaned cells hold, or raise Question."""
    reading = Reading()
    rows = titles.without_labels(rows_of(records, reading), reading)
    header = columns.find_header(rows, asked, is_typed)
    may_be_exercises = is_quiz and header is None and asked in (None, parts.FIRST)
    if may_be_exercises and exercises.are_exercises(rows, is_typed):
        reading.entries = exercises.read_exercises(rows, is_typed, reading)
        return reading
    is_table = header is not None or _is_table(rows, is_typed)
    if not is_table:
        parts.divide(rows)
    count = titles.count_titles(rows, is_typed) if header is None else header + 1
    top, rows = rows[:count], rows[count:]
    names = top[-1].record if top and (header is not None or len(top[-1].texts) > 1) else []
    reading.leave_out(TITLE, [str(row) for row in top])
    # Files that were joined together repeat their header.
    reading.leave_out(TITLE, [str(row) for row in rows if row.record == names])
    rows = titles.without_headings([row for row in rows if row.record != names], reading)
    reading.is_quiz = is_quiz and len(rows) <= QUIZ_ROWS
    if is_table:
        reading.entries = _read_table(rows, names, header is not None, asked, is_typed, reading)
    elif any(row.rest for row in rows):
        reading.entries = _read_parts(rows, asked, reading)
    else:
        reading.entries = _read_lines(rows, asked, reading)
    return reading


def _cells(line: str, delimiter: str) -> list[str]:
    return [line] if line.startswith("; ") else split(line, delimiter)  # "; " begins a comment.


def _is_table(rows: list[ListRow], is_typed: bool) -> bool:
    """Return whether rows have several cells, other than in a second part: "Week 1: cat, dog"."""
    sample = rows[:SAMPLE_ROWS]
    are_divided = [parts.halves(row) is not None for row in sample if len(row.texts) > 1]
    if mostly(are_divided) or not are_divided:
        return False
    whole = [row for row in sample if not parts.halves(row)]
    return len(whole) == len(sample) or not (is_typed and columns.is_one_list(whole, [], True))


def _read_table(
    rows: list[ListRow],
    names: list[str],
    is_headed: bool,
    asked: str | None,
    is_typed: bool,
    reading: Reading,
) -> list[str]:
    if not rows:
        return []
    if not asked and not is_headed and columns.is_one_list(rows, names, is_typed):
        asked = ALL
    chosen = set(columns.choose_columns(names, columns.columns_of(rows, len(names)), asked))
    cells, others = [], []
    for row in rows:
        for at, cell in enumerate(row.cells):
            if cell and (asked == ALL or at in chosen):
                cells.append(ListRow([cell], [cell]))
            elif cell:
                others.append(cell)
    reading.leave_out(OTHER_COLUMN, others)
    parts.divide(cells)
    try:
        parts.keep_words(cells, None, reading)
    except Question as question:  # Offer no options: --column has been spent on the column.
        raise Question(question.cause, []) from None
    if reading.is_quiz:
        reading.headings, reading.played = list(names), chosen
        for row in rows:
            texts = [parts.head_of(cell) for at, cell in enumerate(row.cells) if at in chosen]
            reading.keep_row(_entries([ListRow(texts, texts)], Reading()), row.record)
    return _by_spaces(_entries(cells, reading), reading)


def _read_parts(rows: list[ListRow], asked: str | None, reading: Reading) -> list[str]:
    """Return the entries of lines in two parts."""
    divided = [(row, row.cells, row.rest) for row in rows if row.rest and reading.is_quiz]
    parts.keep_words(rows, asked, reading)
    for row, head, rest in divided:
        if row.cells == head or (row.cells == rest and asked == parts.SECOND):
            reading.is_in_parts = True
            reading.played.add(int(row.cells != head))
            reading.keep_row(_entries([row], Reading()), parts.both_parts(row, head[0]))
    return _by_spaces(_entries(rows, reading), reading)


def _read_lines(rows: list[ListRow], asked: str | None, reading: Reading) -> list[str]:
    """Return the entries of plain lines. If most have spaces, those part words or columns."""
    if reading.is_quiz:  # Markdown has a definition under its word, after a colon.
        notes = [row for row in rows if row.record[0].startswith(": ") and is_phrase(row.texts[0])]
        reading.leave_out(NOTE, [row.texts[0] for row in notes])
        rows = [row for row in rows if row not in notes]
    entries = _entries(rows, reading)
    are_phrases = reading.is_quiz and asked == LINES
    if are_phrases or not _are_spaced(entries, reading.is_quiz and not asked):
        return entries
    table = [
        ListRow(words, words)
        for words in [list(filter(has_letter, entry.split())) for entry in entries]
    ]
    if not asked and not columns.is_one_list(table, [], False):
        example = next(entry for entry in entries if " " in entry)
        cause = f"has several words on a line, as in '{' '.join(example.split())[:60]}'"
        question = columns.question(cause, [""], columns.columns_of(table))
        question.options += [Option(LINES, "whole lines", entries)] if reading.is_quiz else []
        raise question
    return _read_table(table, [""], False, asked, False, reading)


def _by_spaces(entries: list[str], reading: Reading) -> list[str]:
    """Return the entries, parted at their spaces if that gives words of one length."""
    if not _are_spaced(entries, reading.is_quiz):
        return entries
    words = [word for entry in entries for word in entry.split()]
    return words if len({len(word) for word in words}) == 1 else entries


def _are_spaced(entries: list[str], has_phrases: bool) -> bool:
    """Return whether most have spaces that may part words. Articles are a sign of phrases."""
    sample = entries[:SAMPLE_ROWS]
    if has_phrases and not mostly(not has_article(entry) for entry in sample if " " in entry):
        return False
    return mostly(" " in entry for entry in sample)


def _entries(rows: list[ListRow], reading: Reading) -> list[str]:
    return [entry for row in rows for cell in row.texts for entry in entries_in(cell, reading)]
