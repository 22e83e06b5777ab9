"""Read a file by its format, and put the rules' questions to whoever named the file.

Whether an entry is a playable word is for `words` to say. The rules are in
docs/reference/word-lists.md.
"""

import os
from collections.abc import Callable
from functools import partial

from ..core.lists.pastes import is_table
from ..core.lists.reader import read_text
from ..core.lists.reading import NONE, Question, Reading
from . import UnusableFile, arrays, hunspell, tables, workbooks
from .decoding import Decoder, Note
from .limits import check_size
from .text import name_of, read_bytes

Answers = dict[str, str | None]  # for the "column", the "sheet" and a quiz's "clues"
Ask = Callable[[str, Question], str]  # It is given the file's name, and may raise UnusableFile.

CODE = (".json", ".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py")
CSV = (".csv", ".tsv")


def read_file(
    path: str, decoder: Decoder, answers: Answers, ask: Ask, note: Note, is_quiz: bool
) -> Reading:
    """Return what a file holds. Each reply that `ask` gets is added to the answers."""
    read = _reader(path, decoder, note, is_quiz)
    if answers.get("clues") not in (None, NONE) and not answers["column"]:
        answers["column"] = _beside_clues(read, answers)
    while True:
        try:
            return read(answers)
        except Question as question:
            answers[question.subject] = ask(name_of(path), question)


def _beside_clues(read: Callable[[Answers], Reading], answers: Answers) -> str | None:
    """Return the column that must hold the words, if there is only one besides the clues."""
    try:
        reading = read(answers | {"column": answers["clues"]})
    except Question:
        return None
    others = reading.other_texts()
    return reading.headings[others[0]] or str(others[0] + 1) if len(others) == 1 else None


def _reader(path: str, decoder: Decoder, note: Note, is_quiz: bool) -> Callable[[Answers], Reading]:
    name, data = name_of(path), read_bytes(path)
    if workbooks.is_workbook(data):
        read_sheet = partial(workbooks.read_sheets, workbooks.sheets_in(data, name))
        return lambda chosen: read_sheet(chosen["sheet"], chosen["column"], name, is_quiz)
    check_size(data, name)
    read = _text_reader(decoder.decode(data, name, note), name, note, is_quiz)
    return lambda chosen: read(chosen["column"])


def _text_reader(
    text: str, name: str, note: Note, is_quiz: bool
) -> Callable[[str | None], Reading]:
    extension = os.path.splitext(name)[1].lower()
    if text.startswith(("{\\rtf", "%PDF")):
        raise UnusableFile(f"{name} is a formatted document. Save it as plain text or CSV.")
    if extension in CODE or arrays.is_code(text.lstrip("\ufeff")):
        return partial(arrays.read_code, text, name=name)
    if "/" in text and (extension == ".dic" or _is_counted(text)):
        note(f"{name}: no .aff file is beside it, so its words have no plurals or other forms.")
        return partial(read_text, hunspell.without_flags(text))
    if is_table(text, extension in CSV):
        return partial(tables.read_table, text, name=name, is_csv=extension in CSV, is_quiz=is_quiz)
    return partial(read_text, text, is_quiz=is_quiz)


def _is_counted(text: str) -> bool:
    """Return whether the first line is the number of the others, as in a Hunspell dictionary."""
    count, _, stems = text.strip("\ufeff \r\n").partition("\n")
    return count.strip() == str(stems.count("\n") + 1)
