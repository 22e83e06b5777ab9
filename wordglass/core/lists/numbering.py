"""Recognise the numbers, bullets and blanks around a cell's text."""

from .characters import has_digit, has_letter, is_letter, trimmed

BLANKS = ("__", "....", "……")
OPENINGS = "([*`'\"‘’“”„«‹"  # These belong to the word that follows.
COUNT = "0123456789.,%#:=- "  # the characters of a count, and of the signs before it
FIGURE = "0123456789.,:+-/ eET"  # as in 1e-5 and 2026-03-14T09:00
FIRST_BULLET = "•"  # The signs from here on are bullets, arrows, ticks and pictures.


def without_blanks(text: str) -> str:
    """Return the text without the lines that a pupil writes on."""
    for blank in BLANKS:
        if blank in text:
            pieces = [trimmed(piece, blank + " ", blank + " ") for piece in text.split(blank)]
            text = " ".join([piece for piece in pieces if piece])
    return text


def without_pictures(text: str) -> str:
    """Return the text without the ticks, boxes or pictures that follow it."""
    if text[-1:] < FIRST_BULLET:
        return text
    signs = [sign for sign in set(text) if sign >= FIRST_BULLET and not is_letter(sign)]
    return trimmed(text, "", "".join(signs) + " ") or text


def is_number(text: str) -> bool:
    """Return whether a cell is a figure, a date or a bullet."""
    is_figure = text[:1].isdigit() and text[-1].isdigit() and not text.strip(FIGURE)
    return is_figure or not has_letter(text)


def is_ordinal(text: str) -> bool:
    """Return whether the text is like "3." or "3)"."""
    return text[-1:] in (".", ")") and text[:-1].isdigit()


def marker_of(text: str) -> str:
    """Return the number or bullet that the text begins with, or ""."""
    end = 0
    for character in text:
        if is_letter(character):
            break
        end += 1
    marker = trimmed(text[:end], "", OPENINGS)
    first, space, _ = text[len(marker) :].partition(" ")
    if space and is_lettering(first):
        return marker + first + space
    last = marker[-1:]
    is_joined = (last in ".):" and has_digit(marker)) or last in "-–·" or last >= FIRST_BULLET
    return marker if (last == " " or is_joined) and "©" not in marker else ""


def is_doubtful(marker: str) -> bool:
    """Return whether a marker could be part of the text, as in "3 March" or "-ing"."""
    last = marker.rstrip()[-1:]
    return marker == "-" or has_digit(last) or last in ("º", "ª", "°")


def without_count(text: str) -> str:
    """Return the text without a number that follows it, as in "crane 120"."""
    rest, _, last = text.rpartition(" ")
    if rest and has_digit(last[:2]) and is_number(last):
        return rest.rstrip(COUNT)
    return text


def is_lettering(text: str) -> bool:
    """Return whether the text is like "a)", "B." or "iv."."""
    if not text.endswith((".", ")", "]")):
        return False
    letters = text.lstrip("([")[:-1].lower()
    is_roman = 0 < len(letters) < 5 and not letters.strip("ivx")
    return is_roman or (len(letters) == 1 and is_letter(letters))
