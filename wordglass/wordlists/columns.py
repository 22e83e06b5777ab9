"""Find the column of a table that holds the words, or refuse to."""

from collections.abc import Sequence
from itertools import zip_longest

from . import UnusableFile
from .rows import SAMPLE_ROWS, Row, mostly
from .text import Note

# What a column of words is called. At the top of a file each is a header; further down, a word.
NAMES = frozenset(
    """word words wordlist list answer answers guess guesses term terms lemma token entry entries
    spelling spellings vocabulary liste lista palabra palabras wort wörter lernwörter vokabeln mot
    mots vocabulaire vocabulario ord parola parole woord woorden palavra palavras kelime λέξη
    слово""".split()  # noqa: SIM905
)
DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
ALL = "all"
TOP_ROWS = 5  # where titles and a header can be
SHOWN = 8


def find_header(rows: list[Row], asked: str | None) -> int | None:
    """Return which row has the name asked for, or else names one of its cells as the words."""
    if asked and asked != ALL and not asked.isdecimal():
        for at, row in enumerate(rows[: 2 * TOP_ROWS]):
            if asked.casefold() in _lower(names_in(row)) and (len(row.cells) > 1 or at == 0):
                return at
    names = NAMES
    for at, row in enumerate(rows[:TOP_ROWS]):
        named = [cell for cell in _lower(row.cells) if cell in names]
        if named and len(row.cells) > 1 and not row.numbered and ": " not in row.cells[0]:
            return None if _is_grid_of_words(rows[at : at + 200], named[0]) else at
        if len(row.texts) > 1:
            if " " not in row.texts[0] and not row.set_off:
                break
            names = frozenset(["word"])  # That row may have been a title, or the table's first.
    return None


def _is_grid_of_words(rows: list[Row], name: str) -> bool:
    """Return whether the name is a word like its neighbours, as in "because, answer, friend"."""
    texts, width = [text for row in rows for text in row.texts], len(rows[0].texts)
    if width < 2 or any(row.numbered for row in rows):
        return False
    all_words = len(set(texts)) == len(texts) and "".join(texts).isalpha()
    return _one_length(texts) or (width > 2 and (len(rows) == 1 or (all_words and name != "word")))


def names_in(header: Row) -> list[str]:
    """Return the names of a header's columns, as they are written."""
    return [" ".join(cell.split()) for cell in header.record]


def columns_of(rows: list[Row]) -> list[list[str]]:
    """Return the texts in each column of the first rows."""
    cells = zip_longest(*(row.cells for row in rows[:SAMPLE_ROWS]), fillvalue="")
    return [[cell for cell in column if cell] for column in cells]


def asked_column(asked: str, names: Sequence[str], columns: list[list[str]], name: str) -> int:
    """Return the index of the column that --column gives by its name or its number."""
    if asked.casefold() in _lower(names):
        return _lower(names).index(asked.casefold())
    if asked.isdecimal() and len(asked) < 9 and 1 <= int(asked) <= len(columns):
        return int(asked) - 1
    raise refusal(f"{name} has no column '{asked[:40]}'", names, columns)


def named_column(names: Sequence[str], columns: list[list[str]], name: str, note: Note) -> int:
    """Return the index of the first column that has one of the NAMES, and holds words."""
    named = [at for at, it in enumerate(_lower(names)) if it in NAMES]
    fit = [at for at in named or range(len(columns)) if at < len(columns) and _words(columns[at])]
    if not named and len(fit) != 1:
        raise unclear(name, names, columns)
    chosen = (fit or named)[0]
    if len(fit) > 1 or not named:
        note(f"{name}: took the column '{names[chosen]}'. For another, use --column.")
    return chosen


def unnamed_column(rows: list[Row], names: Sequence[str], name: str, note: Note) -> int | None:
    """Return the index of the one column that holds words, or None if every cell is a word."""
    table = [row for row in rows[:SAMPLE_ROWS] if row.texts]
    widths = [len(row.texts) for row in table]
    if not table or max(widths) == 1:
        return None
    columns = columns_of(table)
    # "English, Spanish, French" tell columns apart. "Monday" or "Week 2" only group the words.
    is_headed = len(names) == len(columns) and not any(map(is_label, names))
    if len(table) < 2 and not is_headed:
        return None
    is_ruled = len({len(row.cells) for row in table}) == 1  # as a spreadsheet writes it
    filled = [at for at, it in enumerate(columns) if 2 * len(it) > (0 if is_ruled else len(table))]
    if len(filled) < 2:
        return None
    fit = [at for at in filled if _words(columns[at])]
    are_pairs = len(filled) == 2 and (is_ruled or mostly(width == 2 for width in widths))
    if _one_length([it for column in columns for it in column]) or (
        fit == filled and not are_pairs and not is_headed
    ):
        note(f"{name}: took the words of every column. For one alone, use --column.")
        return None
    # Short phrases before the words may be what is meant, as in "el perro, dog".
    if len(fit) == 1 and not any(_short_phrases(columns[at]) for at in filled if at < fit[0]):
        note(f"{name}: took column {fit[0] + 1} ({columns[fit[0]][0]}). For another, use --column.")
        return fit[0]
    raise unclear(name, names, columns)


def is_label(text: str) -> bool:
    """Return whether a text names a group of words by a weekday or a number."""
    return text.lower() in DAYS or any(map(str.isdigit, text))


def unclear(name: str, names: Sequence[str], columns: list[list[str]]) -> UnusableFile:
    """Return the error for a table that does not show which column holds the words."""
    count = sum(map(bool, columns))
    cause = f"{name} has {count} columns of text, and which holds the words is unclear"
    return refusal(cause, names, columns)


def refusal(cause: str, names: Sequence[str], columns: list[list[str]]) -> UnusableFile:
    """Return an error that shows the columns and names --column."""
    shown = []
    for number, (title, texts) in enumerate(zip_longest(names, columns), 1):
        if texts:
            sample = ", ".join(" ".join(text.split())[:20] for text in texts[:3])
            shown.append(f"{number}{f' {title[:20]}' if title else ''} ({sample})")
    listed = "; ".join(shown[:SHOWN] + ["..."] * (len(shown) > SHOWN)) or "none"
    return UnusableFile(
        f"{cause}. Its columns: {listed}. Choose one with --column NAME or --column NUMBER."
    )


def _words(column: list[str]) -> bool:
    """Return whether a column holds words, not definitions, codes or a few repeated labels."""
    is_word = (text[0].isalpha() and not set(text) & set(" :/0123456789") for text in column)
    return mostly(is_word) and 2 * len(set(column)) > len(column)


def _short_phrases(column: list[str]) -> bool:
    is_short = (len(text.split()) <= 2 and text[-1].isalpha() for text in column)
    return mostly(is_short) and 2 * len(set(column)) > len(column)


def _one_length(texts: list[str]) -> bool:
    return len(set(map(len, texts))) == 1


def _lower(names: Sequence[str]) -> list[str]:
    return [it.casefold() for it in names]
