"""A player's figures as lines of text."""

from ..types import Figures, Line
from .text import flowed, padded


def headline(figures: Figures, width: int) -> list[Line]:
    """Return the numbers over their names, or where those do not fit across, after them."""
    numbers = figures["numbers"]
    widths = [max(len(number), len(name)) + 2 for number, name in numbers]
    if sum(widths) - 2 > width:
        items = [[(name + " ", "muted"), (number, "strong")] for number, name in numbers]
        return flowed(items[:3], width, "  ") + flowed(items[3:], width, "  ")
    return [
        [("".join([padded(pair[row], room) for pair, room in zip(numbers, widths)]).rstrip(), role)]
        for row, role in enumerate(("strong", "muted"))
    ]


def chart(figures: Figures, width: int, glyphs: str = "│▇") -> list[Line]:
    """Return a bar for each number of guesses and one for the losses."""
    bars = figures["bars"]
    most = max([count for _, count, _ in bars] + [1])
    indent = len(bars[-2][0]) + 1
    room = width - indent - len(str(most)) - 2
    lines = []
    for label, count, is_latest in bars:
        line = [(padded(label, indent) + glyphs[0], "muted")]
        if count:
            role = "muted" if not is_latest else "refusal" if label == "X" else "correct-glass"
            line.append((glyphs[1] * max(1, count * room // most), role))
            line.append((f" {count}", "strong" if is_latest else "plain"))
        lines.append(line)
    return lines
