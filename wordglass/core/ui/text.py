"""Lines of styled text. Widths count characters: MicroPython's own padding counts bytes."""

from ..types import Line


def width_of(line: Line) -> int:
    """Return how many cells the line takes."""
    return sum([len(text) for text, _ in line])


def padded(text: str, width: int) -> str:
    """Return the text with spaces after it, up to the width."""
    return text + " " * (width - len(text))


def wrapped(text: str, width: int) -> list[str]:
    """Return the text broken into lines at its spaces, or inside a word that is too long."""
    lines = []
    while len(text) > width:
        end = width
        while end and text[end] != " ":
            end -= 1
        lines.append(text[: end or width])
        text = text[end or width :].lstrip()
    return lines + [text] if text else lines
