"""Each panel as lines of a terminal, for a box at least 30 cells wide."""

from ..game.alphabet import is_narrow
from ..sentences import N_, tr
from ..types import Any, Data, Line
from .app import App
from .charts import chart, headline
from .review_text import review_lines
from .text import padded, prose, shortened, width_of
from .tiles import chip

KEYS = (
    ("Enter", N_("guess")),
    ("_ Space", N_("hold a place")),
    ("Ctrl-U", N_("clear the row")),
    ("Esc", N_("menu")),
    ("Tab", N_("settings")),
    ("/", N_("hint; marks the game")),
    ("!", N_("give up")),
    (">", N_("the daily, if it waits")),
    ("Ctrl-D", N_("quit; the game is kept")),
)
LEGEND = (
    ("A", "correct", N_("in the right place")),
    ("B", "present", N_("elsewhere in the word")),
    ("C", "absent", N_("not in the word")),
)
LIST_WIDTH = 44  # Any wider, and the eye loses its way from a label to its detail.


class PanelText:
    """The open panel's `lines`. The line numbered `focus`, if any, must be kept in view."""

    def __init__(self, app: App, width: int, height: int, is_solid: bool) -> None:
        content: Any = app.content  # Each method knows its own panel's class.
        self.app = app
        self.content = content
        self.width = width
        self.height = height
        self.is_solid = is_solid
        self.focus: int | None = None
        draw = getattr(self, "_" + app.panel.replace("-", "_"))
        self.lines: list[Line] = draw(self.content.data())

    def _menu(self, data: Data) -> list[Line]:
        items, width = data["items"], min(self.width, LIST_WIDTH)
        is_airy = self.height >= 2 * len(items) + 8
        lines = self._heading(data["title"], len(items))
        for at, item in enumerate(items):
            start = self._pointer(at == self.content.cursor, len(lines))
            detail = item["detail"] if len(item["label"] + item["detail"]) < width - 5 else ""
            label = padded(item["label"], width - 5 - len(detail))
            role = "plain" if self.focus != len(lines) else "strong"
            lines.append([start, (item["key"] + "  ", "accent"), (label, role)])
            lines[-1].append((detail, "muted"))
            lines += [[]] if is_airy else []
        return lines

    def _lengths(self, data: Data) -> list[Line]:
        return self._menu(data) + [[]] + prose(data["about"], self.width, "muted")

    def _languages(self, data: Data) -> list[Line]:
        return self._lengths(data)

    def _quiz(self, data: Data) -> list[Line]:
        title, *rest = data["summary"].split("\n")
        lines = [it for text in rest for it in prose(text, self.width) or [[]]]
        return prose(title, self.width, "accent") + lines

    def _archive(self, data: Data) -> list[Line]:
        weeks, pitch = data["weeks"], min(8, (self.width + 1) // 7)
        gap: list[Line] = [[]] if self.height >= 3 * len(weeks) + 5 else []
        month = ("‹ " if data["has_earlier"] else "") + data["month"]
        lines = [[(month + (" ›" if data["has_later"] else ""), "accent")]]
        lines[0].append(("  " + data["series"], "muted"))
        lines += gap + [[(padded(" " + day, pitch), "muted") for day in data["weekdays"]]]
        about = ""
        for week in weeks:
            numbers: Line = []
            signs: Line = []
            for day in week:
                number, sign = self._day(day, data["date"])
                numbers += [number, (" " * (pitch - width_of([number])), "plain")]
                signs += [sign, (" " * (pitch - width_of([sign])), "plain")]
                if day and day["date"] == data["date"]:
                    about, self.focus = day["about"], len(lines) + 1
            lines += [numbers, signs] + gap
        if len(lines) < self.height:
            return lines + [[(about, "strong")]]
        # The heading stays, and the weeks scroll under it.
        first = max(2, (self.focus or 0) + 2 - (self.height - 2))
        self.focus = None
        return lines[:2] + lines[first : first + self.height - 3] + [[(about, "strong")]]

    def _day(self, day: Data | None, chosen: str) -> tuple[tuple[str, str], tuple[str, str]]:
        if day is None:
            return ("", "plain"), ("", "plain")
        number = " " + padded(day["date"][8:].lstrip("0"), 2)
        if day["command"] is None:
            return (number, "faint"), ("", "plain")
        sign = chip(day["sign"], day["state"], self.is_solid)
        return (("›" + number[1:], "chosen") if day["date"] == chosen else (number, "plain")), sign

    def _history(self, data: Data) -> list[Line]:
        cursor, count = self.content.cursor, data["count"]
        if not count:
            note = tr("Each game appears here after its first move.")
            return self._heading(tr("History")) + prose(note, self.width, "muted")
        lines = self._heading(tr("History"), 12)
        if not data["has_more"]:
            lines[0].append(("  " + tr("{at} of {count}", at=cursor + 1, count=count), "muted"))
        rows = self.height - len(lines) - 2
        first = max(0, min(cursor - rows // 2, count - rows))
        games = self.content.entries(first, rows)
        room = max([len(game["name"]) + 1 for game in games] + [10])
        for at, game in enumerate(games, first):
            start = self._pointer(at == cursor, len(lines))
            role = "strong" if at == cursor else "plain"
            date = game["date"] if self.width >= 38 else game["date"][5:]
            line = [start, (date + " ", "muted"), (padded(game["name"], room), role)]
            line += [chip(game["sign"], game["state"], self.is_solid), (" ", "plain")]
            word = shortened(game["answer"] or game["progress"], self.width - width_of(line))
            line.append((word, role if game["answer"] else "muted"))
            if game["words"] and self.width - width_of(line) > 4:
                line.append((shortened(" " + game["words"], self.width - width_of(line)), "muted"))
            lines.append(line)
        return lines

    def _stats(self, data: Data) -> list[Line]:
        page, count = data["page"], len(data["titles"])
        lines = self._heading(tr("Stats"), 12)
        if count > 1:
            place = tr("{at} of {count}", at=page + 1, count=count)
            lines[0].append((f"  ‹ {place} ›", "muted"))
        lines += prose(data["titles"][page], self.width, "strong")
        if not data["played"]:
            return lines + [[]] + prose(tr("No finished games yet."), self.width, "muted")
        gap: list[Line] = [[]] if self.height >= len(data["bars"]) + 7 else []
        return lines + gap + headline(data, self.width) + gap + chart(data, self.width)

    def _settings(self, data: Data) -> list[Line]:
        lines = self._heading(data["title"])
        room = max([len(row["label"]) + 1 for row in data["rows"]] + [11])
        for at, row in enumerate(data["rows"]):
            start = self._pointer(at == self.content.cursor, len(lines))
            label, choice = padded(row["label"], room), tr(row["choice"])
            if at == self.content.cursor:
                lines.append([start, (label, "strong"), (f"‹ {choice} ›", "accent")])
            else:
                lines.append([start, (label, "plain"), ("  " + choice, "muted")])
        note = prose(data["note"], self.width, "strong")
        about = prose(data["rows"][self.content.cursor]["about"], self.width, "muted")
        return lines + [[]] + (note + [[]] if note else []) + about

    def _rules(self, data: Data) -> list[Line]:
        return self._settings(data)

    def _open_challenge(self, data: Data) -> list[Line]:
        lines = self._heading(tr("Open a challenge"))
        lines += prose(tr("Paste a code, a link or a whole result."), self.width)
        return lines + [[], self._field(data["text"])]

    def _make_challenge(self, data: Data) -> list[Line]:
        lines = self._heading(tr("Make a challenge"), 12)
        word = self.app.midend.words.alphabet.upper(data["text"])
        room = max(len(tr("Word")), len(tr("Mode"))) + 1
        lines += [[(padded(tr("Word"), room), "plain")] + self._field(word, room)]
        lines += [[(padded(tr("Mode"), room), "plain"), (f"‹ {tr(data['mode'])} ›", "accent")], []]
        if not data["code"]:
            return lines + prose(tr("Type a word for a friend to find."), self.width, "muted")
        lines += prose(tr("Send this to your friend:"), self.width, "muted")
        lines += prose(self.app.link(data["code"]), self.width, "strong")
        return lines + prose(data["note"], self.width, "refusal")

    def _help(self, _: Data) -> list[Line]:
        game = self.app.midend.game
        goal = tr(
            "Find the {length}-letter word in {count} try.",
            "Find the {length}-letter word in {count} tries.",
            length=game.words.length,
            count=game.turns,
        )
        gap: list[Line] = [[]] if self.height > 20 else []
        lines = self._heading(tr("How to play")) + prose(goal, self.width) + [[]]
        for letter, state, means in LEGEND:
            lines += self._beside(chip(letter, state, self.is_solid), 4, tr(means)) + gap
        note = tr("A repeated letter is marked only as often as the word has it.")
        lines += prose(note, self.width, "muted") + [[]]
        for key, does in KEYS:
            if key != "/" or self.app.has_coach:
                lines += self._beside((key, "accent"), 8, tr(does))
        return lines

    def _surrender(self, _: Data) -> list[Line]:
        warning = tr("You will see the word, and the game is lost.")
        return self._heading(tr("Give up?")) + prose(warning, self.width)

    def _review(self, data: Data) -> list[Line]:
        review, alphabet = self.app.review, self.app.midend.words.alphabet
        body = review_lines(review, alphabet, self.width, data["has_figures"]) if review else None
        return self._heading(tr("Review")) + (body or prose(self.app.thinking, self.width, "muted"))

    def _beside(self, first: tuple[str, str], indent: int, text: str) -> list[Line]:
        """Return a key or a tile, and beside it a text on as many lines as that needs."""
        lines = [[(" " * indent, "plain")] + it for it in prose(text, self.width - indent)]
        lines[0][:1] = [first, (" " * (indent - len(first[0])), "plain")]
        return lines

    def _heading(self, text: str, body: int = 0) -> list[Line]:
        """Return a heading, with a blank line after it if a body so long leaves room for one."""
        return [[(text, "accent")], []][: 2 if body + 2 <= self.height else 1]

    def _pointer(self, is_chosen: bool, line: int) -> tuple[str, str]:
        if is_chosen:
            self.focus = line
        return "› " if is_chosen else "  ", "accent"

    def _field(self, text: str, indent: int = 0) -> Line:
        """Return the end of what has been typed. Only what takes one cell is shown as it is."""
        tail = text[indent + 3 - self.width :]
        shown = "".join([it if is_narrow(it) else " " if it in " \n" else "·" for it in tail])
        return [("› ", "accent"), (shown, "strong"), ("_", "accent")]
