"""Lines that pair a word with a sentence, and have no dash or column between the two."""

from .cells import is_word
from .characters import has_capital, lower
from .names import ARTICLES
from .numbering import marker_of
from .parts import halves
from .reading import ODD_LINE, TITLE, Reading
from .rows import ListRow

GAP = "__"
SAMPLE = 30  # rows


def are_exercises(rows: list[ListRow], is_typed: bool) -> bool:
    """Return whether at least half of the rows are such lines."""
    sample = rows[:SAMPLE]
    plain = [row for row in sample if _pair_in(row, is_typed) and not _may_be_columns(row)]
    return 2 * len(plain) >= max(1, len(sample))


def read_exercises(rows: list[ListRow], is_typed: bool, reading: Reading) -> list[str]:
    """Return the words, and keep each sentence beside its own. Lines above them are titles."""
    entries: list[str] = []
    reading.is_in_parts, reading.played = True, {0}
    for row in rows:
        pair = _pair_in(row, is_typed)
        if pair:
            reading.keep_row([pair[0]], list(pair))
            entries.append(pair[0])
        elif not (entries or row.is_numbered) and has_capital(row.texts[0]):
            reading.leave_out(TITLE, [str(row)])
        elif row.has_blank or row.texts[0].count(" ") > 1:  # a sentence that lacks its word
            reading.leave_out(ODD_LINE, [str(row)])
        else:
            entries += row.texts
    return entries


def _pair_in(row: ListRow, is_typed: bool) -> tuple[str, str] | None:
    """Return the two, from "My ____ is Sam. (friend)" or from "friend My ____ is Sam.".

    Where a list `is_typed`, a sentence's commas have parted cells. Elsewhere cells are columns.
    """
    if halves(row):
        return None
    line = str(row)
    line = line[len(marker_of(line).partition(GAP)[0]) :].lstrip(", ")
    sentence, _, last = line.rpartition("(")
    if GAP in sentence and last[-1:] == ")" and (has_capital(line) or line.startswith(GAP)):
        is_first = is_typed or GAP in "".join(row.record[: row.cells.index(row.texts[0]) + 1])
        return (last[:-1].strip(), sentence.rstrip(", ")) if is_first else None
    word, _, sentence = line.partition(" ")
    is_sentence = has_capital(sentence) and " " in sentence and sentence[-1] in ".?!"
    is_about_it = lower(word) in lower(sentence) or (GAP in sentence and not has_capital(word))
    is_alone = (is_typed or len(row.texts) == 1) and _stands_alone(lower(word), lower(sentence))
    return (word, sentence) if is_alone and is_sentence and is_about_it else None


def _stands_alone(word: str, sentence: str) -> bool:
    """Return False for the start of a phrase, as in "der Hund Der Hund bellt.", or for a cell."""
    second, _, rest = sentence.partition(" ")
    is_linked = word in ARTICLES or second.endswith(",")
    second = second.rstrip(",")
    is_phrase = is_linked and second != word and second in rest.rstrip(".?!").split(" ")
    return is_word(word) and not (is_phrase or word.endswith(","))


def _may_be_columns(row: ListRow) -> bool:
    """Return whether it is like "Cat, The ____ sat. (noun)", as "Then, Sam ____. (ran)" is too."""
    first, second = (row.texts + [""])[:2]
    return " " not in first and has_capital(second) and not second.startswith("I ")
