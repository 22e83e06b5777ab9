"""Tell a list's titles from its words. Each takes a plain sign, and a capital alone is none."""

from .cells import is_phrase, is_word, without_note
from .characters import has_capital, has_digit, has_letter, lower
from .names import FIELDS, TITLES
from .parts import has_label_and_list
from .reading import SAMPLE_ROWS, TITLE, Reading, mostly
from .rows import ListRow

TOP_ROWS = 10  # where titles and a header can be


def without_labels(rows: list[ListRow], reading: Reading) -> list[ListRow]:
    """Leave out lines that end in a colon, and a worksheet's fields, such as "Score: ____"."""
    sample = rows[:SAMPLE_ROWS]
    has_plain_words = len([row for row in sample if not row.has_blank and _is_one_word(row)]) > 1
    are_to_copy = not has_plain_words and mostly(row.has_blank for row in sample)
    are_labels = [
        is_label(row, has_plain_words)
        and not (are_to_copy and row.has_blank and not has_capital(row.texts[0]))  # "because: ____"
        for row in rows
    ]
    return _without(rows, are_labels, reading)


def is_label(row: ListRow, has_plain_words: bool) -> bool:
    """Return whether the row is such a line. Beside plain words, so is "Name ____"."""
    if row.has_blank and row.is_numbered:  # a word, with room to copy it
        return False
    if all(":" in text and not has_letter(text[text.rindex(":") :]) for text in row.texts):
        return True
    is_field = row.has_blank and len(row.texts) == 1 and has_capital(row.texts[0])
    return is_field and (has_plain_words or lower(row.texts[0]) in FIELDS)


def count_titles(rows: list[ListRow], is_typed: bool) -> int:
    """Return how many rows at the top are titles."""
    for at, row in enumerate(rows[:TOP_ROWS]):
        # "Vocabulary - Unit 2" is one title, and no word with its definition.
        is_whole = not row.rest or (has_capital(row.texts[0]) and has_digit(row.rest[0][-1]))
        if len(row.texts) == 1 and is_whole and not row.is_numbered and _is_named(row):
            return at + 1
        if at + 1 == len(rows) or not _is_title(row, rows[at + 1 : SAMPLE_ROWS], is_typed):
            return at
    return min(len(rows), TOP_ROWS)


def without_headings(rows: list[ListRow], reading: Reading) -> list[ListRow]:
    """Leave out the titles further down, each of which heads a part of the list."""
    sample = rows[:SAMPLE_ROWS]
    are_numbered = mostly(row.is_numbered for row in sample)
    are_words = mostly(map(_is_one_word, sample))
    are_headings = [False] * len(rows)
    for at in range(1, len(rows) - 1):
        above, row, below = rows[at - 1 : at + 2]
        if row.rest or row.is_numbered:
            continue
        if row.is_underlined and not (above.is_underlined or below.is_underlined):
            # A rule may also just divide two runs of words.
            is_unlike = has_capital(row.texts[0]) and not has_capital(above.texts[0])
            are_headings[at] = above.is_set_off or is_unlike
        elif are_numbered and below.is_numbered:
            are_headings[at] = len(row.texts) == 1 and has_capital(row.texts[0])
        elif are_words and above.is_set_off:
            are_headings[at] = is_phrase(row.texts[0])
    if len(rows) > 1:
        are_headings[-1] = _is_sum(rows[-1], rows[-2])
    return _without(rows, are_headings, reading)


def _is_named(row: ListRow) -> bool:
    return lower(without_note(row.texts[0])[0]) in TITLES


def _is_title(row: ListRow, below: list[ListRow], is_typed: bool) -> bool:
    if row.is_numbered or has_label_and_list(row):
        return False
    entries = [other for other in below if other.has_number or not is_phrase(other.texts[0])]
    return (
        _lacks_number(row, entries)
        or (row.is_underlined and not below[0].is_underlined)
        or _is_phrase_above_words(row, below, entries)
        or _stands_alone(row, below)
        or _names_columns(row, below, is_typed)
    )


def _lacks_number(row: ListRow, entries: list[ListRow]) -> bool:
    if row.has_number or not mostly(other.has_number for other in entries):
        return False
    # In a table of words and counts, a word's count may be missing.
    has_empty_cell = row.cells[1:] == [""] and not entries[0].is_numbered
    return not has_empty_cell or has_capital(row.cells[0])


def _is_phrase_above_words(row: ListRow, below: list[ListRow], entries: list[ListRow]) -> bool:
    """The `entries` are the rows below, less any further phrases."""
    if not any(map(is_phrase, row.texts)):
        return False
    if len(row.texts) == 1 and has_digit(row.texts[0]):  # "Week 1", above anything but "Week 2"
        return not mostly(has_digit(other.texts[0]) for other in below)
    if len(row.texts) == 1 and not (has_capital(row.texts[0]) or row.is_set_off):  # "le chat"
        return False
    # Where most lines are phrases, they are the list itself, unless a blank line ends them.
    has_words = 2 * len(entries) >= len(below) or (bool(entries) and _gaps(below) == 1)
    return has_words and (len(row.texts) == 1 or mostly(map(_is_one_word, entries)))


def _stands_alone(row: ListRow, below: list[ListRow]) -> bool:
    """Return whether the list's only blank line follows this one. A word in lower case stays."""
    is_alone = row.is_set_off and len(below) > 1 and not _gaps(below)
    return is_alone and len(row.texts) == 1 and lower(row.texts[0]) != row.texts[0]


def _gaps(rows: list[ListRow]) -> int:
    return sum(1 for row in rows[:-1] if row.is_set_off)


def _names_columns(row: ListRow, below: list[ListRow], is_typed: bool) -> bool:
    """Return whether a table's first row is capitalised throughout, and no cell below it is."""
    if len(row.texts) < 2 or (is_typed and len(below[0].texts) < 2):
        return False
    cells = [text for other in below for text in other.texts]
    return all(map(_is_capitalised, row.texts)) and not any(map(_is_capitalised, cells))


def _is_capitalised(text: str) -> bool:
    return has_capital(text) and not has_capital(text[1:])


def _is_sum(row: ListRow, above: ListRow) -> bool:
    """Return whether this is the "Total" that a spreadsheet has below a column of figures."""
    is_total = row.texts in (["Total"], ["TOTAL"]) and row.has_number and not row.is_numbered
    return is_total and not has_capital(above.texts[0])


def _is_one_word(row: ListRow) -> bool:
    return len(row.texts) == 1 and is_word(row.texts[0])


def _without(rows: list[ListRow], are_titles: list[bool], reading: Reading) -> list[ListRow]:
    reading.leave_out(TITLE, [str(row) for row, is_title in zip(rows, are_titles) if is_title])
    return [row for row, is_title in zip(rows, are_titles) if not is_title]
