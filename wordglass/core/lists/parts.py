"""Lines in two parts: "apple - a crisp fruit" has its word first, "Week 1: cat, dog" last."""

from .cells import is_phrase, is_word
from .characters import has_capital, has_digit, has_letter, lower
from .names import TITLES, has_article, is_group
from .reading import ALL, NONE, NOTE, TITLE, Option, Question, Reading, mostly
from .rows import ListRow

SEPARATORS = (": ", " - ", " – ", " — ", " = ")
FIRST, SECOND = "1", "2"
FIRST_PART, SECOND_PART = "the first part", "the second part"


def halves(row: ListRow) -> tuple[str, str, list[str]] | None:
    """Return the first part of a row in two parts, its separator and the cells of the second."""
    first = row.texts[0] + " "
    if first[:-1].isalpha():
        return None
    found = [(first.index(sign), sign) for sign in SEPARATORS if sign in first]
    if not found:
        return None
    at, sign = min(found)
    head, others = first[:at].strip(), row.texts[1:]
    rest = [text for text in [first[at + len(sign) :].strip()] + others if has_letter(text)]
    is_in_brackets = head.count("(") > head.count(")")
    if is_in_brackets or not (head and rest) or (others and all(sign in text for text in others)):
        return None
    return head, sign, rest


def head_of(cell: str) -> str:
    """Return the first part of a cell in two parts, or else all of it."""
    parts = halves(ListRow([cell], [cell])) if cell else None
    return parts[0] if parts else cell


def both_parts(row: ListRow, head: str) -> list[str]:
    """Return both parts of a divided row, with any gaps and numbers that the second has."""
    line = str(row)
    start = max(0, line.find(head))
    first, _, second = (line[start:] + " ").partition(row.separator)
    return [first.strip(), second.strip()]


def divide(rows: list[ListRow]) -> None:
    """Set the second part of each row aside, as its `rest`."""
    for row in rows:
        parts = halves(row)
        if parts:
            row.cells, row.separator, row.rest = [parts[0]], parts[1], parts[2]


def has_label_and_list(row: ListRow) -> bool:
    """Return whether several words follow what is plainly no word: "Hard words: cat, dog"."""
    if not _has_list(row):
        return False
    head = row.cells[0]
    return is_group(head) or lower(head) in TITLES or (is_phrase(head) and has_capital(head))


def keep_words(rows: list[ListRow], asked: str | None, reading: Reading) -> None:
    """Leave in each divided row the part that has its words, or raise Question."""
    divided = [row for row in rows if row.rest]
    if asked not in (None, FIRST, SECOND, ALL, NONE):
        raise _question(f"has no part '{asked}'", divided)
    for row in _labelled(divided, rows):
        _keep(row, SECOND, reading)
    divided = [row for row in divided if row.rest]
    doubtful = _doubtful(divided, rows)
    are_strays = len(divided) == 1 or 3 * len(divided) < len(rows)
    if reading.is_quiz and not asked and all(_is_clued(row, are_strays) for row in doubtful):
        doubtful = []
    if doubtful and not asked:
        line = str(doubtful[0])
        line = line[:57] + "..." if len(line) > 60 else line
        lines = "a line in two parts:" if len(doubtful) == 1 else "lines in two parts, such as"
        rest = ". The other lines are played in any case" if len(doubtful) < len(rows) else ""
        raise _question(f"has {lines} '{line}'{rest}", doubtful)
    if asked:
        for row in doubtful or divided:
            _keep(row, asked, reading)
    for row in divided:
        if row.rest:
            _keep(row, NONE if has_digit(row.cells[0]) else FIRST, reading)


def _labelled(divided: list[ListRow], rows: list[ListRow]) -> list[ListRow]:
    """Return the rows whose words plainly come last."""
    lists = [row for row in divided if _has_list(row)]
    labelled = [row for row in lists if has_label_and_list(row)]
    if len(rows) == 1 and has_capital(rows[0].cells[0]):  # "Fruit: apple, lemon" is the whole list.
        return lists
    if 2 * len(labelled) >= len(lists) and all(row.separator == ": " for row in lists):
        return lists  # "Extra: fox, hen" is like the "Week 1: cat, dog" before it.
    # "Sunday - domingo, dimanche" may be one definition among others.
    others = {row.separator for row in divided if not has_label_and_list(row)}
    return [row for row in labelled if row.separator not in others]


def _doubtful(divided: list[ListRow], rows: list[ListRow]) -> list[ListRow]:
    """Return the rows whose word may not come first."""
    if any(map(has_label_and_list, divided)):
        return [row for row in divided if _has_list(row)]
    if 2 * len(divided) <= len(rows):  # strays, of which "Week 2: Animals" is only a heading
        return [row for row in divided if is_word(row.cells[0]) or _has_small_word(row)]
    if mostly(row.separator == ": " and _has_list(row) for row in divided):
        return divided  # "Brave: bold, daring" is like "Animals: cat, dog".
    if mostly(not is_word(row.cells[0]) and is_word(row.rest[0]) for row in divided):
        return divided
    if mostly(row.is_numbered for row in divided):
        return [row for row in divided if not row.is_numbered]
    return []


def _is_clued(row: ListRow, is_stray: bool) -> bool:
    """Return whether it is plainly like "le chat - cat". A stray needs a gap: "why - Say ____"."""
    head = row.cells[0]
    if has_capital(head) or _has_list(row):
        return False
    is_explained = is_phrase(row.rest[0]) and row.separator != ": "
    is_usual = not is_stray and (has_article(head) or (is_word(head) and is_explained))
    return is_usual or (is_word(head) and row.has_blank)


def _keep(row: ListRow, part: str, reading: Reading) -> None:
    head, rest = row.cells, list(row.rest)
    row.cells = {FIRST: head, SECOND: rest, ALL: head + rest, NONE: []}[part]
    row.rest = ()
    if part == FIRST:
        reading.leave_out(NOTE, [", ".join(rest)])
    elif part != ALL:
        reading.leave_out(TITLE, head if part == SECOND else [str(row)])


def _has_list(row: ListRow) -> bool:
    return len(row.rest) > 1 and mostly(is_word(text) or text[:4] == "and " for text in row.rest)


def _has_small_word(row: ListRow) -> bool:
    return is_word(row.rest[0]) and not has_capital(row.rest[0])


def _question(cause: str, rows: list[ListRow]) -> Question:
    heads, rests = [row.cells[0] for row in rows], [text for row in rows for text in row.rest]
    return Question(
        cause,
        [
            Option(FIRST, FIRST_PART, heads),
            Option(SECOND, SECOND_PART, rests),
            Option(ALL, "both", heads[:1] + rests),
            Option(NONE, "neither", ["(leave it out)"]),
        ],
    )
