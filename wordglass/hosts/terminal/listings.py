"""Each shape of a screen as lines to print, for line mode and the command line."""

from ...core.sentences import tr
from ...core.types import Block, CalendarShape, Day, Field, Figures, Item, ListShape, Shape
from ...core.ui.blocks import block_lines
from ...core.ui.themes import styled
from .streams import WIDTH

LISTED = 10  # games


def shape_lines(shape: Shape, changed: str = "") -> list[str]:
    """Return a screen, in a form that suits a screen reader. Of a form, only a `changed` field."""
    blocks = [line for block in shape["blocks"] for line in block_texts(block)]
    if shape["shape"] == "list":
        return _list(shape) + blocks
    if shape["shape"] == "calendar":
        return _calendar(shape) + blocks
    if shape["shape"] == "row":  # Its marks are given on a line.
        return blocks
    if shape["shape"] == "text":
        return [page.replace(" · ", ", ") for page in shape["pages"][shape["page"] :][:1]] + blocks
    fields = [field for field in shape["fields"] if field["choices"]]
    if len(fields) < len(shape["fields"]):
        return blocks  # Its text was given on the line, so only what came of it is news.
    named = [field for field in fields if field["name"] == changed]
    return [_choices(field) for field in named or fields] + blocks


def stats_sentence(figures: Figures) -> str:
    """Return the figures as a screen reader can speak them."""
    text = ", ".join(f"{name} {number}" for number, name in figures["numbers"])
    return f"{text[0].upper()}{text[1:]}."


def game_line(item: Item) -> str:
    """Return an entry of the history."""
    game = item["game"]
    parts = f"{game['date']}  {item['label']:<9}  {item['detail']:<9}  {game['answer']}"
    return f"{parts}  {game['words']}".rstrip()


def block_texts(block: Block) -> list[str]:
    """Return a block as plain lines."""
    if block["kind"] == "chart":
        counts = ", ".join(f"{label}: {count}" for label, count, _ in block["figures"]["bars"])
        return [stats_sentence(block["figures"]), tr("By guesses: {counts}.", counts=counts)]
    if block["kind"] == "trend":
        scores = block["scores"]  # The text has the latest.
        return [block["text"], *([", ".join(map(str, scores))] if len(scores) > 1 else [])]
    if block["kind"] == "link":
        return [block["address"]]
    lines = [styled(line, "mono", 0) for line in block_lines([block], WIDTH)]
    return [*lines, ""] if block["kind"] == "scored" else lines


def _list(shape: ListShape) -> list[str]:
    items, first = shape["items"], shape["cursor"]
    if not items or "game" not in items[0]:
        names = [(item.get("language", item["key"]), item["label"]) for item in items]
        return [", ".join(f"{name} ({label})" for name, label in names)] if names else []
    numbered = enumerate(items[first : first + LISTED], first + 1)
    lines = [f"{number:>3}  {game_line(item)}" for number, item in numbered]
    if len(items) <= first + LISTED:
        return [*lines, tr("Enter :game N for one.")]
    more = tr("Enter :game N for one, or :history {next} for more.", next=first + LISTED + 1)
    return [*lines, more]


def _choices(field: Field) -> str:
    return f"{field['name']}: {field['value']} ({', '.join(dict(field['choices']))})"


def _calendar(shape: CalendarShape) -> list[str]:
    """Return a month, with the guesses of a win, X or a + after each day that has a game."""
    lines = [f"{shape['month']}, {shape['series']}"]
    lines.append("".join(f"{name:<6}" for name in shape["weekdays"]))
    lines += ["".join(f"{_day(day):<6}" for day in week) for week in shape["weeks"]]
    return [
        *(line.rstrip() for line in lines if line.strip()),
        tr("After a day: the guesses of a win, X for a loss, + for a game under way."),
        tr("To play one, enter :day and its date, as in :day {date}.", date=shape["date"]),
    ]


def _day(day: Day | None) -> str:
    if day is None or not day["is_open"]:
        return ""
    sign, state = day["standing"]
    return f"{day['number']}{':' if sign else ''}{'+' if state == 'present' else sign}"
