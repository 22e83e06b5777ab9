"""Read a file by its format, and put the rules' questions to whoever named the file.

Whether an entry is a playable word is for `words` to say. The rules are in
docs/reference/word-lists.md.
"""

import os
from collections.abc import Callable
from functools import partial

from ..core.lists.reader import read_text
from ..core.lists.reading import Question, Reading
from . import UnusableFile, arrays, hunspell, tables, workbooks
from .decoding import Decoder, Note
from .limits import check_size
from .text import name_of, read_bytes

Answers = dict[str, str | None]  # for the "column" and the "sheet"
Ask = Callable[[str, Question], str]  # It is given the file's name, and may raise UnusableFile.

CODE = (".json", ".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py")
CSV = (".csv", ".tsv")


def read_file(path: str, decoder: Decoder, answers: Answers, ask: Ask, note: Note) -> Reading:
    """Return what a file holds. Each reply that `ask` gets is added to the answers."""
    read = _reader(path, decoder, note)
    while True:
        try:
            return read(answers)
        except Question as question:
            answers[question.subject] = ask(name_of(path), question)


def _reader(path: str, decoder: Decoder, note: Note) -> Callable[[Answers], Reading]:
    name, data = name_of(path), read_bytes(path)
    if workbooks.is_workbook(data):
        sheets = workbooks.sheets_in(data, name)
        return lambda chosen: workbooks.read_sheets(sheets, chosen["sheet"], chosen["column"], name)
    check_size(data, name)
    read = _text_reader(decoder.decode(data, name, note), name, note)
    return lambda chosen: read(chosen["column"])


def _text_reader(text: str, name: str, note: Note) -> Callable[[str | None], Reading]:
    extension = os.path.splitext(name)[1].lower()
    if text.startswith(("{\\rtf", "%PDF")):
        raise UnusableFile(f"{name} is a formatted document. Save it as plain text or CSV.")
    if extension in CODE or arrays.is_code(text.lstrip("\ufeff")):
        return partial(arrays.read_code, text, name=name)
    if "/" in text and (extension == ".dic" or _is_counted(text)):
        note(f"{name}: no .aff file is beside it, so its words have no plurals or other forms.")
        return partial(read_text, hunspell.without_flags(text))
    if '"' in text or (extension in CSV and any(sign in text for sign in ",;")):
        return partial(tables.read_table, text, name=name, is_csv=extension in CSV)
    return partial(read_text, text)


def _is_counted(text: str) -> bool:
    """Return whether the first line is the number of the others, as in a Hunspell dictionary."""
    count, _, stems = text.strip("\ufeff \r\n").partition("\n")
    return count.strip() == str(stems.count("\n") + 1)
