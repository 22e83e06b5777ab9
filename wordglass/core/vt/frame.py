"""A screenful of styled text, and the bytes that turn one screenful into the next."""

from ..types import Span
from .style import RESET

# The alternate screen, no cursor, no wrapping (the last cell would scroll the screen),
# bracketed paste and focus reports; then their undoing. The game is rubbed out first, because
# a terminal with no alternate screen would leave it under whatever is printed next.
ENTER = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1004h"
LEAVE = b"\x1b[0m\x1b[H\x1b[J\x1b[?1004l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"
CLEAR = RESET + "\x1b[2J"
BLANK = (" ", RESET)
FILLER = "\0"  # It holds the second cell of a wide character, and is never sent.
# Korean, Chinese and Japanese, their full-width forms, and pictures.
WIDE = ((0x1100, 0x115F), (0x2E80, 0xD7A3), (0xF900, 0xFAFF), (0xFF00, 0xFF60), (0x1F300, 0x3FFFF))


class Frame:
    """What the screen should show. Whatever falls outside it is clipped."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.lines: list[list[Span]] = [[] for _ in range(height)]

    def put(self, y: int, spans: list[Span]) -> None:
        """Write on line y, over whatever is there."""
        if 0 <= y < self.height:
            self.lines[y] += spans

    def cells(self, y: int) -> list[tuple[str, str]]:
        """Return the character and style of each cell of a line."""
        cells = [BLANK] * self.width
        for x, text, style in self.lines[y]:
            for column, character in enumerate(text, x):
                if 0 <= column < self.width:
                    cells[column] = (character, style)
        return cells


def celled(text: str) -> str:
    """Return a text with a character for each cell that it takes."""
    if FILLER in text or max(text + " ") < chr(WIDE[0][0]):
        return text
    are_wide = [any(low <= ord(character) <= high for low, high in WIDE) for character in text]
    return "".join([sign + FILLER if is_wide else sign for sign, is_wide in zip(text, are_wide)])


def diff(old: Frame | None, new: Frame) -> bytes:
    """Return the bytes that make a screen showing `old` show `new`: none if they are alike.

    With no old frame, or one of another size, the screen is cleared first.
    """
    out = []
    if old is None or (old.width, old.height) != (new.width, new.height):
        old = Frame(new.width, new.height)
        out.append(CLEAR)
    pen = RESET
    for y in [y for y in range(new.height) if old.lines[y] != new.lines[y]]:
        before, after = old.cells(y), new.cells(y)
        cursor = -1
        for x in [x for x in range(new.width) if before[x] != after[x]]:
            character, style = after[x]
            if x != cursor:
                out.append(f"\x1b[{y + 1};{x + 1}H")
            if style != pen:
                pen = style
                out.append(pen)
            out.append(character)
            cursor = x + 1
    if pen != RESET:
        out.append(RESET)
    return "".join(out).replace(FILLER, "").encode()
