"""The blocks of a shape as lines of styled text, for a terminal or a pipe."""

from ..sentences import tr
from ..types import Block, Figures, Line, Scored, Tile
from .charts import chart, headline, sparkline
from .review_parts import FAIR, GOOD
from .text import flowed, prose, table_lines
from .tiles import chip

KEY_WIDTH, TILE_WIDTH = 8, 4


def block_lines(
    blocks: list[Block], width: int, height: int = 0, is_solid: bool = False
) -> list[Line]:
    """Return the blocks with blank lines between. They spread out if there is height."""
    lines: list[Line] = []
    is_airy, last_kind = height > 20, ""
    for block in blocks:
        is_caption = block["kind"] == "prose" and last_kind in ("legend", "link")
        if lines and (is_airy or not is_caption):
            lines.append([])
        last_kind = block["kind"]
        if block["kind"] == "legend":
            lines += _legend(block["rows"], width, is_airy, is_solid)
        elif block["kind"] == "chart":
            lines += _chart(block["figures"], width, height)
        elif block["kind"] == "trend":
            lines += sparkline(block["scores"]) + prose(block["text"], width, "muted")
        elif block["kind"] == "scored":
            lines += _scored(block, width)
        elif block["kind"] == "table":
            lines += _table(block["rows"], width)
        elif block["kind"] == "link":
            lines += prose(block["text"], width, "muted") + prose(block["address"], width, "strong")
        else:
            for text in block["text"].split("\n"):
                lines += prose(text, width, block["tone"]) or [[]]
    return lines


def _legend(rows: list[tuple[Tile, str]], width: int, is_airy: bool, is_solid: bool) -> list[Line]:
    lines: list[Line] = []
    key_width = max([KEY_WIDTH] + [len(face) + 1 for (face, _), _ in rows])
    for (face, state), means in rows:
        is_key = state == "key"
        first = (face, "accent") if is_key else chip(face, state, is_solid)
        indent = key_width if is_key else TILE_WIDTH
        beside = [[(" " * indent, "plain")] + line for line in prose(means, width - indent)]
        beside[0][:1] = [first, (" " * (indent - len(first[0])), "plain")]
        lines += [[]] + beside if lines and is_airy and not is_key else beside
    return lines


def _table(rows: list[list[str]], width: int) -> list[Line]:
    """A last cell that does not fit beside the others goes below them."""
    lines: list[Line] = []
    for row, whole, start in zip(rows, table_lines(rows), table_lines([row[:-1] for row in rows])):
        if len(whole) <= width:
            lines.append([(start, "plain"), (whole[len(start) :], "muted")])
        else:
            lines += prose(start if len(start) <= width else " ".join(row[:-1]), width)
            indent = (" " * TILE_WIDTH, "plain")
            lines += [[indent] + line for line in prose(row[-1], width - TILE_WIDTH, "muted")]
    return lines


def _chart(figures: Figures, width: int, height: int) -> list[Line]:
    gap: list[Line] = [[]] if height >= len(figures["bars"]) + 7 else []
    return headline(figures, width) + gap + chart(figures, width)


def _scored(block: Scored, width: int) -> list[Line]:
    guess, skill, luck = block["word"], block["skill"], block["luck"]
    parts: list[Line] = [[(guess, "strong")]] if guess else []
    if skill is not None:
        role = "correct-glass" if skill >= GOOD else "strong" if skill >= FAIR else "refusal"
        parts.append([(tr("skill") + " ", "muted"), (str(skill), role)])
    if luck is not None:
        parts.append([(tr("luck") + " ", "muted"), (str(luck), "strong")])
    lines = flowed(parts, width, "  ") + prose(block["says"], width)
    return lines + prose(block["left"], width, "muted") + prose(block["figures"], width, "accent")
