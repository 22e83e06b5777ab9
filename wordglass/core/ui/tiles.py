"""How a tile looks in each state. Its shape tells its mark without any colour."""

from ..types import Looks, Span, Tile

SMALL: Looks = {
    "correct": ("[{}]", "correct"),
    "present": ("({})", "present"),
    "absent": ("-{}-", "absent"),
    "untried": (" {} ", "plain"),
    "typed": (" {} ", "strong"),
    "cursor": (" _ ", "accent"),
    "empty": (" · ", "muted"),
}

# A large tile is a rim of three lines with a face inside it. A correct letter fills
# a square of glass, a present one is ringed, and an absent one is struck through.
RIMS = {
    "correct": "correct-glass",
    "present": "present-glass",
    "absent": "absent-glass",
    "typed": "plain",
    "cursor": "accent",
    "empty": "faint",
}
RIM_LINES: list[Looks] = [
    {state: (solid if state == "correct" else ring, role) for state, role in RIMS.items()}
    for solid, ring in (("▗▄▄▄▖", "╭───╮"), ("▐   ▌", "│   │"), ("▝▀▀▀▘", "╰───╯"))
]
FACES = dict(SMALL, correct=(" {} ", "correct"), cursor=("", "plain"), empty=("", "plain"))


def chip(text: str, state: str) -> tuple[str, str]:
    """Return some text as a small tile shows it, and its role."""
    pattern, role = SMALL[state]
    return pattern.format(text), role


def spans(
    tiles: list[Tile], looks: Looks, x: int, pitch: int, styles: dict[str, str]
) -> list[Span]:
    """Return one line of a row of tiles, which start at column x and are `pitch` apart."""
    return [
        (x + place * pitch, looks[state][0].format(letter), styles[looks[state][1]])
        for place, (letter, state) in enumerate(tiles)
    ]
