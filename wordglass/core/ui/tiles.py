"""How a tile looks in each state: solid, or with brackets that tell its mark without colour."""

from ..types import Line, Looks, Tile
from ..vt.frame import Frame, celled

MARKS = ("correct", "present", "absent")
BRACKETS: Looks = {
    "correct": ("[{}]", "correct"),
    "present": ("({})", "present"),
    "absent": ("-{}-", "absent"),
    "untried": (" {} ", "plain"),
    "typed": (" {} ", "strong"),
    "blank": (" {} ", "strong"),
    "cursor": (" • ", "accent"),
    "empty": (" · ", "muted"),
    "sign": (" {} ", "strong"),
}
SOLID = dict(BRACKETS, **{mark: (" {} ", mark) for mark in MARKS})
RIMS = {
    "untried": "muted",
    "typed": "plain",
    "blank": "muted",
    "cursor": "accent",
    "empty": "faint",
}
# The left, middle and right of a rim's top, sides and bottom. Both run through the cells' centres.
GLASS = ("▗▄▖", "▐ ▌", "▝▀▘")
RING = ("╭─╮", "│ │", "╰─╯")


def chip(text: str, state: str, is_solid: bool = False) -> tuple[str, str]:
    """Return some text as a small tile shows it, and its role."""
    pattern, role = (SOLID if is_solid else BRACKETS)[state]
    return pattern.format(text), role


class Tiles:
    """Puts rows of tiles on frames. A tile is drawn in layers, each so far down and along."""

    def __init__(self, styles: dict[str, str], is_solid: bool) -> None:
        self.styles = styles
        self.is_solid = is_solid
        self._layers: dict[tuple[int, int], list[tuple[int, int, Looks]]] = {}

    def put(self, frame: Frame, tiles: list[Tile], x: int, y: int, size: tuple[int, int]) -> None:
        """Draw a row. A size is the columns and lines from one tile to the next."""
        if size not in self._layers:
            self._layers[size] = self._large(*size) if size[1] >= 3 else self._small(size[0])
        for down, along, looks in self._layers[size]:
            left = x + along
            spans = [
                (left + at * size[0], looks[state][0].format(letter), self.styles[looks[state][1]])
                for at, (letter, state) in enumerate(tiles)
                if state in looks
            ]
            frame.put(y + down, spans)

    def put_line(self, frame: Frame, line: Line, x: int, y: int) -> None:
        """Draw some text in the same styles."""
        pieces = []
        for text, role in line:
            text = celled(text)
            pieces.append((x, text, self.styles[role]))
            x += len(text)
        frame.put(y, pieces)

    def _small(self, pitch: int) -> list[tuple[int, int, Looks]]:
        if pitch == 1:
            return [(0, 0, {state: (face.strip(), role) for state, (face, role) in SOLID.items()})]
        if not self.is_solid or pitch > 3:
            return [(0, 0, SOLID if self.is_solid else BRACKETS)]
        # With no column to spare between two tiles, each gives up half of one.
        sides = dict(SOLID, **{mark: (GLASS[1], mark + "-glass") for mark in MARKS})
        return [(0, 0, sides), (0, 1, {mark: ("{}", mark) for mark in MARKS})]

    def _large(self, pitch: int, height: int) -> list[tuple[int, int, Looks]]:
        inner, filled = pitch - 3, MARKS if self.is_solid else MARKS[:1]
        roles = dict(RIMS, **{mark: mark + "-glass" for mark in MARKS})
        layers = []
        for down in range(height):
            part, rims = 0 if down == 0 else 2 if down == height - 1 else 1, {}
            for state, role in roles.items():
                rim = (GLASS if state in filled else RING)[part]
                rims[state] = (rim[0] + rim[1] * inner + rim[2], role)
            layers.append((down, 0, rims))
            if part == 1:
                layers.append((down, 1, {mark: (" " * inner, mark) for mark in filled}))
        faces = dict(SOLID if self.is_solid else BRACKETS)
        faces.pop("cursor")
        faces.pop("empty")
        return layers + [(height // 2, pitch // 2 - 2, faces)]
