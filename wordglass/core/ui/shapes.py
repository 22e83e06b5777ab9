"""Each shape of a screen as lines of a terminal, for a box at least 30 cells wide."""

from ..game.alphabet import is_narrow
from ..sentences import tr
from ..types import (
    Block,
    CalendarShape,
    Command,
    Day,
    Field,
    FormShape,
    Item,
    Line,
    ListShape,
    PastGame,
    RowShape,
    Shape,
    TextShape,
)
from . import commands as c
from .blocks import TILE_WIDTH, block_lines
from .text import padded, prose, shortened, width_of
from .tiles import chip

LIST_WIDTH = 44  # Any wider, and the eye loses its way from a label to its detail.
LONG_BODY = 12  # lines, beside which a heading gives up its blank line in a short box


class ShapeText:
    """A shape's `lines`. The line numbered `focus`, if any, must be kept in view.

    Each of its `targets` is a line, the columns from one to before another, and a tap's command.
    """

    def __init__(self, shape: Shape, size: tuple[int, int], is_solid: bool) -> None:
        self.width, self.height = size
        self.is_solid = is_solid
        self.lines: list[Line] = []
        self.focus: int | None = None
        self.targets: list[tuple[int, int, int, Command]] = []
        if shape["shape"] == "list":
            self._list(shape)
        elif shape["shape"] == "form":
            self._form(shape)
        elif shape["shape"] == "text":
            self._text(shape)
        elif shape["shape"] == "row":
            self._row(shape)
        else:
            self._calendar(shape)
        if self.focus is not None and len(self.lines) > self.height:
            # Nothing scrolls past the last entry, so what follows it gives up its blank lines.
            end = self.targets[-1][0] + 1
            self.lines = self.lines[:end] + [line for line in self.lines[end:] if line]

    def _list(self, shape: ListShape) -> None:
        items, cursor = shape["items"], shape["cursor"]
        self._heading(shape["title"], min(len(items), LONG_BODY + 2))
        if not items or "game" not in items[0]:
            is_airy = self.height >= 2 * len(items) + 8
            for at, item in enumerate(items):
                self._entry(at == cursor, self._item(item, at == cursor), (c.TAP, at))
                self.lines += [[]] if is_airy and item is not items[-1] else []
            self._below(shape["blocks"])
            return
        if not shape["has_more"]:
            place = tr("{at} of {count}", at=cursor + 1, count=len(items))
            self.lines[0].append(("  " + place, "muted"))
        rows = self.height - len(self.lines) - 2  # Only what is in view is laid out.
        first = max(0, min(cursor - rows // 2, len(items) - rows))
        shown = items[first : first + rows]
        room = min(max([len(item["label"]) + 1 for item in shown] + [10]), self.width // 3 + 1)
        for at, item in enumerate(shown, first):
            line = self._game(item, item["game"], room, "strong" if at == cursor else "plain")
            self._entry(at == cursor, line, (c.TAP, at))

    def _item(self, item: Item, is_chosen: bool) -> Line:
        room = min(self.width, LIST_WIDTH) - 5
        detail = item["detail"] if len(item["label"] + item["detail"]) < room else ""
        label = padded(shortened(item["label"], room + 1), room - len(detail))
        key = (padded(item["key"], 3), "accent")
        return [key, (label, "strong" if is_chosen else "plain"), (detail, "muted")]

    def _game(self, item: Item, game: PastGame, room: int, role: str) -> Line:
        date, (sign, state) = (
            game["date"] if self.width >= 38 else game["date"][5:],
            game["standing"],
        )
        line = [(date + " ", "muted"), (padded(shortened(item["label"], room - 1), room), role)]
        line += [chip(sign, state, self.is_solid), (" ", "plain")]
        word = shortened(game["answer"] or item["detail"], self.width - 2 - width_of(line))
        line.append((word, role if game["answer"] else "muted"))
        spare = self.width - 2 - width_of(line)
        if game["words"] and spare > 4:
            line.append((shortened(" " + game["words"], spare), "muted"))
        return line

    def _form(self, shape: FormShape) -> None:
        fields, cursor = shape["fields"], shape["cursor"]
        takes_text = any(not field["choices"] for field in fields)
        self._heading(shape["title"], LONG_BODY if takes_text and len(fields) > 1 else 0)
        room = max([len(field["label"]) + 1 for field in fields] + [0 if takes_text else 11])
        texts = [at for at, field in enumerate(fields[: cursor + 1]) if not field["choices"]]
        for at, field in enumerate(fields):
            if takes_text:  # Keys reach a text and a choice at once, so only the text has a cursor.
                self._beside_text(field, room, at, at == texts[-1])
                continue
            label, choice = padded(field["label"], room), dict(field["choices"])[field["value"]]
            line = [(label, "plain"), ("  " + choice, "muted")]
            if at == cursor:
                line = [(label, "strong"), (f"‹ {choice} ›", "accent")]
            self._entry(at == cursor, line, (c.TAP if at == cursor else c.POINT, at))
        about = fields[texts[-1] if takes_text else cursor]["about"]
        self._below(shape["blocks"])
        self.lines += [[]] + prose(about, self.width, "muted") if about else []

    def _beside_text(self, field: Field, room: int, at: int, has_cursor: bool) -> None:
        label = [(padded(field["label"], room), "plain")] if field["label"] else []
        if field["choices"]:
            self.targets.append((len(self.lines), 0, self.width, (c.CYCLE, 1)))
            choice = dict(field["choices"])[field["value"]]
            self.lines.append(label + [(f"‹ {choice} ›", "accent")])
            return
        # Only the end of the text is shown, and only what takes one cell is shown as it is.
        tail = field["value"][width_of(label) + 3 - self.width :]
        shown = [char if is_narrow(char) else " " if char in " \n" else "·" for char in tail]
        before, after = ("› ", "_") if has_cursor else ("  ", "")
        if not has_cursor:
            self.targets.append((len(self.lines), 0, self.width, (c.POINT, at)))
        self.lines.append(
            label + [(before, "accent"), ("".join(shown), "strong"), (after, "accent")]
        )

    def _row(self, shape: RowShape) -> None:
        tiles, cursor = shape["tiles"], shape["cursor"]
        self._heading(shape["title"], 0)
        across = (self.width + 1) // TILE_WIDTH
        for first in range(0, len(tiles), across):
            line: Line = []
            for at, (letter, state) in enumerate(tiles[first : first + across], first):
                left = width_of(line)
                self.targets += [
                    (len(self.lines) + down, left, left + TILE_WIDTH, (c.TAP, at))
                    for down in (0, 1)
                ]
                line += [chip(letter, state, self.is_solid), (" ", "plain")]
            pointer = " " * ((cursor - first) * TILE_WIDTH + 1) + "^"
            is_here = first <= cursor < min(first + across, len(tiles))
            self.lines += [line, [(pointer, "accent")] if is_here else []]
        self._below(shape["blocks"])

    def _text(self, shape: TextShape) -> None:
        pages, page = shape["pages"], shape["page"]
        self._heading(shape["title"], LONG_BODY if pages else 0)
        if len(pages) > 1:
            place = tr("{at} of {count}", at=page + 1, count=len(pages))
            self.lines[0].append((f"  ‹ {place} ›", "muted"))
            self.targets.append((0, 0, self.width, (c.CYCLE, 1)))
        body = block_lines(shape["blocks"], self.width, self.height, self.is_solid)
        if pages:
            self.lines += prose(pages[page], self.width, "strong")
            self.lines += [[]] if len(self.lines) + len(body) < self.height else []
        self.lines += body

    def _calendar(self, shape: CalendarShape) -> None:
        weeks, pitch = shape["weeks"], min(8, (self.width + 1) // 7)
        gap: list[Line] = [[]] if self.height >= 3 * len(weeks) + 5 else []
        month = ("‹ " if shape["has_earlier"] else "") + shape["month"]
        month += " ›" if shape["has_later"] else ""
        self.lines = [[(month, "accent"), ("  " + shape["series"], "muted")]]
        self.targets += [(0, 0, 4, (c.LEAP, -1)), (0, len(month) - 3, len(month) + 2, (c.LEAP, 1))]
        self.lines += gap + [[(padded(" " + day, pitch), "muted") for day in shape["weekdays"]]]
        [(chosen, about)] = [
            (at, day["about"])
            for at, week in enumerate(weeks)
            for day in week
            if day and day["number"] == shape["cursor"]
        ]
        # In a short box the heading stays, and the weeks scroll under it.
        room = max(1, (self.height - 3) // 2)
        first = max(0, chosen + 1 - room)
        for week in weeks[first : first + room]:
            self._week(week, shape["cursor"], pitch)
            self.lines += gap
        self.lines.append([(about, "strong")])

    def _week(self, week: list[Day | None], cursor: int, pitch: int) -> None:
        numbers: Line = []
        signs: Line = []
        for at, day in enumerate(week):
            number = (" " + padded(str(day["number"]), 2), "faint") if day else ("", "plain")
            sign = ("", "plain")
            if day and day["is_open"]:
                is_chosen = day["number"] == cursor
                number = ("›" + number[0][1:], "chosen") if is_chosen else (number[0], "plain")
                sign = chip(day["standing"][0], day["standing"][1], self.is_solid)
                for line in (len(self.lines), len(self.lines) + 1):
                    self.targets.append(
                        (line, at * pitch, (at + 1) * pitch, (c.TAP, day["number"]))
                    )
            numbers += [number, (" " * (pitch - len(number[0])), "plain")]
            signs += [sign, (" " * (pitch - len(sign[0])), "plain")]
        self.lines += [numbers, signs]

    def _heading(self, text: str, body: int) -> None:
        """Add a heading, with a blank line after it if a body so long leaves room for one."""
        self.lines += [[(text, "accent")], []][: 2 if body + 2 <= self.height else 1]

    def _entry(self, is_chosen: bool, line: Line, command: Command) -> None:
        """Add a line that the cursor can be on."""
        if is_chosen:
            self.focus = len(self.lines)
        self.targets.append((len(self.lines), 0, self.width, command))
        self.lines.append([("› " if is_chosen else "  ", "accent")] + line)

    def _below(self, blocks: list[Block]) -> None:
        if blocks:
            self.lines += [[]] if self.lines[-1] else []
            self.lines += block_lines(blocks, self.width, self.height, self.is_solid)
