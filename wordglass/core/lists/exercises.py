"""Lines that pair a word with a sentence, and have no dash or column between the two."""

from .cells import is_word
from .characters import has_capital, lower
from .names import ARTICLES
from .numbering import marker_of
from .parts import halves
from .reading import NOTE, TITLE, Reading
from .rows import ListRow

GAP = "__"
SAMPLE = 30  # rows


def are_exercises(rows: list[ListRow]) -> bool:
    """Return whether at least half of the rows are such lines."""
    sample = rows[:SAMPLE]
    return 2 * len([row for row in sample if _pair_in(row)]) >= max(1, len(sample))


def read_exercises(rows: list[ListRow], reading: Reading) -> list[str]:
    """Return the words, and keep each sentence beside its own. Lines above them are titles."""
    entries: list[str] = []
    reading.is_in_parts, reading.played = True, {0}
    for row in rows:
        pair = _pair_in(row)
        if pair:
            reading.keep_row([pair[0]], list(pair))
            entries.append(pair[0])
        elif not (entries or row.is_numbered) and has_capital(row.texts[0]):
            reading.leave_out(TITLE, [str(row)])
        elif row.has_blank or row.texts[0].count(" ") > 1:  # a sentence that lacks its word
            reading.leave_out(NOTE, [str(row)])
        else:
            entries += row.texts
    return entries


def _pair_in(row: ListRow) -> tuple[str, str] | None:
    """Return the two, from "My ____ is Sam. (friend)" or from "friend My ____ is Sam."."""
    line = str(row)
    line = line[len(marker_of(line).partition(GAP)[0]) :].lstrip(", ")
    # A sentence's comma parts cells too, but a table's first cell is short or comes again.
    first, _, rest = lower(line).partition(", ")
    if halves(row) or (rest and (first.count(" ") < 2 or first in rest)):
        return None
    sentence, _, last = line.rpartition("(")
    if GAP in sentence and last[-1:] == ")" and (has_capital(line) or line.startswith(GAP)):
        return last[:-1].strip(), sentence.rstrip(", ")
    word, _, sentence = line.partition(" ")
    is_sentence = has_capital(sentence) and " " in sentence and sentence[-1] in ".?!"
    is_about_it = lower(word) in lower(sentence) or (GAP in sentence and not has_capital(word))
    is_whole = is_word(word) and lower(word) not in ARTICLES
    return (word, sentence) if is_whole and is_sentence and is_about_it else None
