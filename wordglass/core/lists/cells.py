"""Split lines into cells, and cells into entries."""

from .characters import has_digit, has_letter, is_letter, trimmed
from .names import ARTICLES, has_article
from .reading import NOTE, SAMPLE_ROWS, Reading

DELIMITERS = "\t;|,"
DECORATION = '*`"“”„«»‹› '
GRAMMAR = ("noun", "verb", "adjective", "adverb", "adj", "adv", "v", "pl")  # never an ending
ENDINGS = ("s", "es", "ed", "ing", "ly", "est", "ren", "en", "innen")  # as in walk/ed/ing
# A word's last letters, and endings that replace them, so that baby(ies) is not babyies.
REPLACING = (("y", "ie"), ("f", "v"), ("fe", "v"), ("e", "i"), ("al", "aux"))
QUOTES = "'‘’"


def delimiter_of(lines: list[str]) -> str:
    """Return the delimiter that most lines have. Followed by a space, it may be punctuation."""
    sample = [line.strip(" ") for line in lines[:SAMPLE_ROWS]]

    def score(delimiter: str) -> tuple[int, int]:
        found = [line for line in sample if delimiter in line]
        sure = sum(1 for line in found if delimiter in line.replace(delimiter + " ", ""))
        return len(found) if delimiter == "\t" else sure * (2 * sure >= len(found)), len(found)

    return max(DELIMITERS, key=score)


def split(text: str, delimiter: str) -> list[str]:
    """Return the pieces of a text. A delimiter inside brackets parts nothing."""
    if "(" not in text:
        return text.split(delimiter)
    pieces: list[str] = []
    held: list[str] = []  # since a bracket was opened
    for piece in text.split(delimiter):
        held.append(piece)
        if piece.rfind("(") <= piece.rfind(")") and (")" in piece or len(held) == 1):
            pieces.append(delimiter.join(held))
            held = []
    return pieces + held


def without_note(text: str) -> tuple[str, str]:
    """Return "apple (noun)" as the word and its note, without stars, quotes or a full stop."""
    note = ""
    word, _, inside = text.partition("(")
    if inside[-1:] == ")" and inside[:-1].rstrip(".") in GRAMMAR:
        text, note = word.rstrip(), "(" + inside
    for opening, closing in ((" (", ")"), (" [", "]"), (" /", "/")):
        if opening in text and trimmed(text, "", DECORATION + ".").endswith(closing):
            at = text.index(opening)
            text, note = text[:at], text[at:] + note
    text = trimmed(text, DECORATION, DECORATION + ".:")
    if len(text) > 2 and text[0] in QUOTES and text[-1] in QUOTES:  # One alone is an apostrophe.
        text = text[1:-1]
    return text, note.strip()


def is_phrase(text: str) -> bool:
    """Return whether the text has several words, apart from a note."""
    return " " in text and " " in without_note(text)[0].replace(" / ", "/")


def is_word(text: str) -> bool:
    """Return whether the text looks like a word to play, and no phrase, code or address."""
    if text.isalpha():
        return True
    word = without_note(text)[0].lstrip("(")
    is_plain = not (is_phrase(text) or has_digit(word) or ":" in word)
    return is_plain and word != "" and is_letter(word[0])


def entries_in(cell: str, reading: Reading) -> list[str]:
    """Return a cell's entries. Commas and slashes part them, and "forward(s)" is two."""
    if cell.isalpha():
        return [cell]
    pieces = [cell]
    keeps_slashes = "://" in cell or (" /" in cell and cell[-1] == "/")  # as in "crane /kreɪn/"
    for delimiter in DELIMITERS + "\n" + ("" if keeps_slashes else "/"):
        if delimiter in cell:
            pieces = [part for piece in pieces for part in split(piece, delimiter)]
    entries: list[str] = []
    for piece in pieces:
        text, note = without_note(piece.strip())
        if text.startswith("and ") and not is_phrase(text[4:]):  # the end of "cat, dog, and fox"
            text, note = text[4:], ("and " + note).strip()
        if entries and text in ENDINGS and "/" + text in cell:
            text, note = "", "/" + text
        elif _has_replacing_ending(text):
            text, note = text[: text.index("(")], text[text.index("(") :] + note
        elif entries and entries[-1] in ARTICLES and has_article(text) and "/" + text in cell:
            entries[-1] += text[text.index(" ") :]  # el/la estudiante
        if has_letter(note):
            reading.leave_out(NOTE, [note])
        if has_letter(text):
            entries += _forms(text)
    return entries


def _has_replacing_ending(text: str) -> bool:
    return text[-1:] == ")" and any(last + "(" + ending in text for last, ending in REPLACING)


def _forms(text: str) -> list[str]:
    """Return a word without and with the letters that it has in brackets."""
    before, _, rest = text.partition("(")
    inside, closing, after = rest.partition(")")
    if closing and before + after and all(map(is_letter, before + inside + after)):
        return [before + after, before + inside + after]
    return [text]
