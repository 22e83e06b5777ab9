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
GREY_INK = (0xC3C8D2, 7)
STONE = (0x454C5A, 8)

# The glass and the ink of absent, present and correct: dark, light and between the two, so that
# solid tiles differ in greyscale. In brackets, stone is left clear.
THEMES: dict[str, tuple[tuple[Colour, Colour], ...]] = {
    "default": ((STONE, GREY_INK), ((0xF9C859, 3), DARK_INK), ((0x17A37F, 2), DARK_INK)),
    "classic": (((0x9A2626, 1), LIGHT_INK), ((0xF2D640, 3), DARK_INK), ((0x33A344, 2), DARK_INK)),
    "contrast": ((STONE, GREY_INK), ((0xA3D3FF, 6), DARK_INK), ((0xE8692A, 3), DARK_INK)),
    "mono": (),
}


def can_be_solid(theme: str, depth: int) -> bool:
    """Return whether colours alone can tell the marks. The standard 16 may be any shades."""
    return theme != "mono" and depth > COLOURS_16


def palette(theme: str, depth: int, is_solid: bool = False) -> dict[str, str]:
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
        "chosen": sgr(depth, (BOLD, REVERSE), VIOLET),
        "absent": muted,
        "absent-glass": faint,
        "present": strong,
        "present-glass": strong,
        "correct": sgr(depth, (BOLD, REVERSE)),
        "correct-glass": sgr(depth),
    }
    for mark, (glass, ink) in zip(("absent", "present", "correct"), THEMES[theme]):
        if depth != NO_COLOUR and (is_solid or glass != STONE):
            # With 16 colours, bold black is drawn as grey.
            styles[mark] = sgr(depth, (BOLD,) if depth > COLOURS_16 else (), ink, glass)
            styles[mark + "-glass"] = sgr(depth, (), glass)
    return styles


def styled(line: Line, theme: str, depth: int) -> str:
    """Return a line as text to print, with no escape in it if there is no colour."""
    styles = palette(theme, depth)
    return "".join([styles[role] + text + RESET if depth else text for text, role in line]).rstrip()
