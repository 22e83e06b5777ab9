"""A player's figures as lines of text."""

from ..game.limits import MAX_SCORE
from ..types import Figures, Line
from .text import flowed, padded

EIGHTHS = " ▁▂▃▄▅▆▇█"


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
    indent = max([len(label) for label, _, _ in bars]) + 1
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


def sparkline(scores: list[int]) -> list[Line]:
    """Return a column for each score, two lines high at the most. The last stands out."""
    heights = [max(1, (16 * score + MAX_SCORE // 2) // MAX_SCORE) for score in scores]
    lines: list[Line] = []
    for floor in (8, 0):
        columns = [EIGHTHS[max(0, min(height - floor, 8))] for height in heights]
        earlier = "".join([column + " " for column in columns[:-1]])
        lines.append([(earlier, "muted"), (columns[-1], "correct-glass")])
    return lines
