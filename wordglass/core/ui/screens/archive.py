"""The calendar of dailies."""

from ...game.dates import date_of, day_number, days_in, is_date
from ...game.puzzles import CLASSIC, FIRST_DATE, daily_number
from ...game.rules.index import rules_named
from ...records.record import daily_key
from ...sentences import N_, tr
from ...types import Block, Command, Day, KeyLabel, Keys, Shape
from .. import commands as c
from ..front_end import PAGE
from ..wording import CTRL_D_QUITS, progress, standing
from .base import BACK, SIDEWAYS, UP_AND_DOWN, Screen

MONTHS = N_("January February March April May June July August September October November December")
WEEKDAYS = N_("Mo Tu We Th Fr Sa Su")
BY_MONTHS: Keys = {"-": (c.LEAP, -1), "+": (c.LEAP, 1), "<": (c.LEAP, -1), ">": (c.LEAP, 1)}


class Archive(Screen):
    """A month at a time, like the game on the board. The cursor is on the field `date`."""

    def begin(self) -> None:
        self.fields["date"] = self.midend.record.puzzle.date or self.midend.today

    def read(self) -> None:
        self.fields["date"] = self._nearest(self.fields["date"])
        month, length = self.fields["date"][:7], self.midend.length
        dates = [f"{month}-{day + 1:02}" for day in range(days_in(int(month[:4]), int(month[5:])))]
        identity = self.session.library.own_list(length)[0]
        rules = self.midend.daily_rules
        games = self.session.games.find_all(
            [daily_key(identity, length, date, rules) for date in dates]
        )
        letters = tr("{count} letters", count=length)
        self._series = letters if rules == CLASSIC else rules_named(rules).label()
        self._days: list[Day] = [
            {
                "number": int(date[8:]),
                "standing": standing(game),
                "about": tr(
                    "No. {day}: {progress}", day=daily_number(date), progress=progress(game)
                ),
                "is_open": date <= self.midend.today,
            }
            for date, game in zip(dates, games)
        ]

    def shape(self) -> Shape:
        date = self.fields["date"]
        month, name = date[:7], tr(MONTHS).split()[int(date[5:7]) - 1]
        cells: list[Day | None] = [None] * ((day_number(month + "-01") - 1) % 7)
        cells += self._days
        cells += [None] * (-len(cells) % 7)
        return {
            "shape": "calendar",
            "title": tr("An earlier day"),
            "month": tr("{month} {year}", month=name, year=month[:4]),
            "series": self._series,
            "weekdays": tr(WEEKDAYS).split(),
            "weeks": [cells[at : at + 7] for at in range(0, len(cells), 7)],
            "cursor": int(date[8:]),
            "date": date,
            "has_earlier": month > FIRST_DATE[:7],
            "has_later": month < self.midend.today[:7],
            "blocks": [_legend()] if self.front_end.name == PAGE else [],
            "buttons": [],
        }

    def keys(self) -> list[Keys]:
        return [UP_AND_DOWN, SIDEWAYS, BY_MONTHS, {"q": (c.BACK,)}]

    def footer(self) -> list[KeyLabel]:
        moves = [("←↑↓→", N_("day"), 3), ("- +", N_("month"), 1)]
        return [("Enter", N_("open"), 2)] + moves + [BACK, CTRL_D_QUITS]

    def accepts(self, name: str, value: str) -> bool:
        return is_date(value)

    def select(self, rows: int) -> None:
        self.cycle(7 * rows)

    def cycle(self, steps: int) -> None:
        self._go_to(date_of(day_number(self.fields["date"]) + steps))

    def leap(self, pages: int) -> None:
        date = self.fields["date"]
        year, month = divmod(int(date[:4]) * 12 + int(date[5:7]) - 1 + pages, 12)
        day = min(int(date[8:]), days_in(year, month + 1))
        self._go_to(f"{year:04}-{month + 1:02}-{day:02}")

    def point(self, index: int) -> None:
        self.cycle(index - int(self.fields["date"][8:]))

    def set(self, name: str, value: str) -> None:
        if is_date(value):
            self._go_to(value)
        if self.fields["date"][:7] != value[:7]:
            raise ValueError(tr("That month has no puzzles. This is the nearest."))

    def pick(self) -> Command | None:
        return c.opening(self.midend.daily(self.fields["date"]))

    def _go_to(self, date: str) -> None:
        was, self.fields["date"] = self.fields["date"], self._nearest(date)
        if self.fields["date"][:7] != was[:7]:
            self.read()

    def _nearest(self, date: str) -> str:
        """Return the nearest date that has a puzzle."""
        return max(FIRST_DATE, min(date, self.midend.today))


def _legend() -> Block:
    won = (("4", "correct"), tr("won in {count}", count=4))
    rows = [won, (("X", "absent"), tr("lost")), (("…", "present"), tr("under way"))]
    return {"kind": "legend", "rows": rows}
