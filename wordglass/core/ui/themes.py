"""The colours of each theme, and the SGR style of everything that is drawn.

The terminal's own background is never painted over, and it may be dark or light.
So a colour either comes with its own ink, or is a mid-tone that shows on both.
"""

from ..types import Colour, Line
from ..vt.style import BOLD, COLOURS_16, FAINT, NO_COLOUR, RESET, REVERSE, sgr

DARK_INK = (0x101418, 0)
LIGHT_INK = (0xFFFFFF, 15)
SLATE = (0x7C8491, 8)
VIOLET = (0x8F7AE5, 5)
ROSE = (0xE5566D, 1)

# The glass and the ink of absent, present and correct. Absent is usually clear: no glass at all.
THEMES: dict[str, tuple[tuple[Colour, Colour] | None, ...]] = {
    "default": (None, ((0xF2B33D, 3), DARK_INK), ((0x1FB58F, 2), DARK_INK)),
    "classic": (((0xC93C3C, 1), LIGHT_INK), ((0xE8C92E, 3), DARK_INK), ((0x3FB950, 2), DARK_INK)),
    "contrast": (None, ((0x6CB6FF, 6), DARK_INK), ((0xF5793A, 3), DARK_INK)),
    "mono": (None, None, None),
}


def palette(theme: str, depth: int) -> dict[str, str]:
    """Return the style of each role. A mark has two: its name, and its name with "-glass"."""
    if theme == "mono":
        depth = NO_COLOUR
    muted = sgr(depth, (FAINT,) if depth == NO_COLOUR else (), SLATE)
    faint = sgr(depth, () if depth == COLOURS_16 else (FAINT,), SLATE)
    strong = sgr(depth, (BOLD,))
    styles = {
        "plain": sgr(depth),
        "strong": strong,
        "muted": muted,
        "faint": faint,
        "accent": sgr(depth, (BOLD,), VIOLET),
        "refusal": sgr(depth, (BOLD,), ROSE),
        "win": strong,
        "loss": strong,
        "absent": muted,
        "absent-glass": faint,
        "present": strong,
        "present-glass": strong,
        "correct": sgr(depth, (BOLD, REVERSE)),
        "correct-glass": sgr(depth),
    }
    for mark, colours in zip(("absent", "present", "correct"), THEMES[theme]):
        if colours and depth != NO_COLOUR:
            glass, ink = colours
            # With 16 colours, bold black is drawn as grey.
            styles[mark] = sgr(depth, (BOLD,) if depth > COLOURS_16 else (), ink, glass)
            styles[mark + "-glass"] = sgr(depth, (), glass)
    return styles


def styled(line: Line, theme: str, depth: int) -> str:
    """Return a line as text to print, with no escape in it if there is no colour."""
    styles = palette(theme, depth)
    return "".join([styles[role] + text + RESET if depth else text for text, role in line]).rstrip()
