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


def prose(text: str, width: int, role: str = "plain") -> list[Line]:
    """Return the same as lines of one role."""
    return [[(line, role)] for line in wrapped(text, width)]


def table_lines(rows: list[list[str]]) -> list[str]:
    """Return rows of cells, in columns."""
    widths = [max(map(len, column)) + (2 if at else 1) for at, column in enumerate(zip(*rows))]
    return ["".join(map(padded, row, widths)).rstrip() for row in rows]


def shortened(text: str, width: int) -> str:
    """Return the text, or as much of it as fits with an ellipsis."""
    return text if len(text) <= width else text[: max(0, width - 1)].rstrip() + "…"


def flowed(items: list[Line], width: int, gap: str) -> list[Line]:
    """Return the items side by side, on as many lines as they need."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of(lines[-1] + item) + len(gap) <= width:
            lines[-1] = lines[-1] + [(gap, "muted")] + item
        else:
            lines.append(item)
    return lines
