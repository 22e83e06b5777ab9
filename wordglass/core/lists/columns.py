"""Find a table's header, and the columns that hold its words."""

from .cells import is_word, without_note
from .characters import is_letter, lower
from .names import HEADINGS, is_group
from .reading import ALL, SAMPLE_ROWS, Option, Question, mostly
from .rows import ListRow
from .titles import TOP_ROWS


def find_header(rows: list[ListRow], asked: str | None, is_typed: bool) -> int | None:
    """Return which row has the name that is asked for, or else names a column of words."""
    top = rows[:TOP_ROWS]
    if asked and asked != ALL and not asked.isdigit():
        for at, row in enumerate(top):
            if lower(asked) in as_headings(row.record) and (len(row.record) > 1 or at == 0):
                return at
    names = HEADINGS
    for at, row in enumerate(top):
        found = [name for name in as_headings(row.cells) if name in names]
        is_over_table = len(row.cells) > 1 and mostly(len(other.texts) > 1 for other in top[at:])
        is_wide = len(row.texts) > 1 or (at == 0 and is_over_table)
        if found and is_wide and not row.has_number and ": " not in row.cells[0]:
            return None if _is_among_words(found[0], rows[at:SAMPLE_ROWS], is_typed) else at
        if len(row.texts) > 1:
            if is_word(row.texts[0]) and not row.is_set_off:
                break
            names = frozenset(["word"])  # After a row of cells, only "word" marks a header.
    return None


def is_one_list(rows: list[ListRow], names: list[str], is_typed: bool) -> bool:
    """Return whether every cell is plainly a word of the same list."""
    rows = rows[:SAMPLE_ROWS]
    widths = [len(row.texts) for row in rows]
    if max(widths + [0]) <= 1 or _has_one_length(rows):
        return True
    if is_typed and not mostly(width > 1 for width in widths):
        return True
    are_words = all(map(holds_words, [column for column in columns_of(rows) if len(column) > 1]))
    if any(names):
        return are_words and all(is_group(name) for name in names if name)
    are_pairs = mostly(width == 2 for width in widths)
    may_be_headed = "word" in as_headings(rows[0].texts)
    return len(rows) == 1 or (is_typed and are_words and not (are_pairs or may_be_headed))


def choose_columns(names: list[str], columns: list[list[str]], asked: str | None) -> list[int]:
    """Return which of these columns to play, or raise Question. Each has its name, or ""."""
    if asked == ALL:
        return list(range(len(columns)))
    headings = as_headings(names)
    if asked:
        if lower(asked) in headings:
            return [at for at, heading in enumerate(headings) if heading == lower(asked)]
        if asked in [str(at + 1) for at in range(len(columns))]:
            return [int(asked) - 1]
        raise question(f"has no column '{asked[:40]}'", names, columns)
    fit = [at for at, column in enumerate(columns) if holds_words(column)]
    named = [at for at, heading in enumerate(headings) if heading in HEADINGS]
    named = [at for at in named if at in fit] or named
    if len({headings[at] for at in named}) == 1:
        return named
    # Short phrases before the words may be what is meant, as in "el perro, dog".
    if not named and len(fit) == 1 and not any(map(_holds_short_phrases, columns[: fit[0]])):
        return fit
    count = len([column for column in columns if column])
    raise question(f"has {count} columns, and which holds the words is unclear", names, columns)


def columns_of(rows: list[ListRow], least: int = 0) -> list[list[str]]:
    """Return the texts of the first rows, by column."""
    rows = rows[:SAMPLE_ROWS]
    columns: list[list[str]] = [[] for _ in range(max([len(row.cells) for row in rows] + [least]))]
    for row in rows:
        for at, cell in enumerate(row.cells):
            if cell:
                columns[at].append(cell)
    return columns


def holds_words(column: list[str]) -> bool:
    """Return whether a column holds words, not definitions, codes or a few repeated labels."""
    return mostly(map(is_word, column)) and _is_varied(column)


def question(cause: str, names: list[str], columns: list[list[str]]) -> Question:
    """Return the question of which column to play."""
    options = [
        Option(str(at + 1), names[at] if at < len(names) else "", column)
        for at, column in enumerate(columns)
        if column
    ]
    if len(options) > 1:
        options.append(Option(ALL, "every one", [option.samples[0] for option in options]))
    asking = Question(cause, options)
    asking.may_have_header = not names
    return asking


def _is_among_words(name: str, rows: list[ListRow], is_typed: bool) -> bool:
    """Return whether a heading may be a word like the others, as in "because, answer, friend"."""
    width = len(rows[0].texts)
    if name == "word" and not (is_typed and width > 2):
        return width > 2 and _has_one_length(rows)
    texts = [text for row in rows for text in row.texts]
    is_grid = width > 2 and len(set(texts)) == len(texts) and all(map(is_word, texts))
    return is_grid or (width > 1 and name != "word" and is_one_list(rows, [], is_typed))


def _holds_short_phrases(column: list[str]) -> bool:
    are_short = mostly(len(text.split()) <= 2 and is_letter(text[-1]) for text in column)
    return are_short and _is_varied(column)


def _is_varied(column: list[str]) -> bool:
    return 2 * len(set(column)) > len(column)


def _has_one_length(rows: list[ListRow]) -> bool:
    return len({len(without_note(text)[0]) for row in rows for text in row.texts}) == 1


def as_headings(names: list[str]) -> list[str]:
    """Return names as they are compared: in small letters, with single spaces."""
    return [lower(" ".join(name.split())) for name in names]
