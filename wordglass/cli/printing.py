"""Print styled lines, in colour if stdout takes it."""

from __future__ import annotations

import sys

from ..core.ui.themes import palette
from ..core.vt.style import NO_COLOUR, RESET
from ..hosts.terminal.colour import colour_depth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.ui.text import Line


def print_lines(lines: list[Line], theme: str = "default") -> None:
    """Print the lines."""
    depth = colour_depth(sys.stdout.isatty(), False)
    styles = palette(theme, depth)
    for line in lines:
        pieces = [
            text if depth == NO_COLOUR else styles[role] + text + RESET for text, role in line
        ]
        print("".join(pieces).rstrip())


def can_print(text: str) -> bool:
    """Return whether stdout's encoding has all these characters."""
    return b"?" not in text.encode(sys.stdout.encoding, "replace")
