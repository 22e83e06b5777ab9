"""Turn colours and attributes into the SGR sequences that a terminal can show."""

from ..types import Colour

# Colour depths, in bits.
NO_COLOUR = 0
COLOURS_16 = 4
COLOURS_256 = 8
TRUE_COLOUR = 24

BOLD = 1
FAINT = 2
REVERSE = 7

RESET = "\x1b[0m"


def sgr(
    depth: int,
    attributes: tuple[int, ...] = (),
    ink: Colour | None = None,
    paper: Colour | None = None,
) -> str:
    """Return the sequence that sets this style, whatever the style was before."""
    codes = ["0"] + [str(attribute) for attribute in attributes]
    if depth != NO_COLOUR and ink:
        codes.append(_colour_code(depth, ink, 30))
    if depth != NO_COLOUR and paper:
        codes.append(_colour_code(depth, paper, 40))
    return "\x1b[" + ";".join(codes) + "m"


def nearest_256(red: int, green: int, blue: int) -> int:
    """Return xterm's nearest colour: from the grey ramp for a grey, else from the 6×6×6 cube."""
    if max(red, green, blue) - min(red, green, blue) < 24:
        return 232 + max(0, min(23, ((red + green + blue) // 3 - 3) // 10))
    return 16 + 36 * _cube_step(red) + 6 * _cube_step(green) + _cube_step(blue)


def _cube_step(level: int) -> int:
    return 0 if level < 48 else max(1, (level - 35) // 40)


def _colour_code(depth: int, colour: Colour, base: int) -> str:
    rgb, standard = colour
    red, green, blue = rgb >> 16, rgb >> 8 & 255, rgb & 255
    if depth == TRUE_COLOUR:
        return f"{base + 8};2;{red};{green};{blue}"
    if depth == COLOURS_256:
        return f"{base + 8};5;{nearest_256(red, green, blue)}"
    return str(base + standard if standard < 8 else base + 52 + standard)
