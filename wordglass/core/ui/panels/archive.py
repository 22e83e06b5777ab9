"""The calendar of dailies."""

from ...game.dates import date_of, day_number, days_in, is_date
from ...game.puzzles import DAILY, FIRST_DATE, daily_number
from ...sentences import N_, tr
from ...session.midend import MidEnd
from ...types import Command, Data
from .. import commands as c
from ..wording import progress, standing
from .panel import Panel

MONTHS = N_("January February March April May June July August September October November December")
WEEKDAYS = N_("Mo Tu We Th Fr Sa Su")


class Archive(Panel):
    """A month at a time, at the length on the board. The cursor is on `date`."""

    def __init__(self, midend: MidEnd) -> None:
        super().__init__(midend)
        self.length = midend.length
        self.date = ""
        self._days: list[Data] = []
        self.go_to(midend.record.puzzle.date or midend.today)

    def data(self) -> Data:
        """Return the month's weeks, from Monday, with None for a day of another month."""
        month = self.date[:7]
        name = tr(MONTHS).split()[int(month[5:]) - 1]
        blanks = (day_number(month + "-01") - 1) % 7
        cells: list[Data | None] = [None] * blanks
        cells += self._days
        cells += [None] * (-len(cells) % 7)
        return {
            "month": tr("{month} {year}", month=name, year=month[:4]),
            "series": tr("{count} letters", count=self.length),
            "weekdays": tr(WEEKDAYS).split(),
            "weeks": [cells[at : at + 7] for at in range(0, len(cells), 7)],
            "date": self.date,
            "has_earlier": month > FIRST_DATE[:7],
            "has_later": month < self.midend.today[:7],
        }

    def go_to(self, date: str) -> None:
        """Move the cursor to a date, or to the nearest that has a puzzle."""
        was, self.date = self.date, max(FIRST_DATE, min(date, self.midend.today))
        if self.date[:7] != was[:7]:
            self._days = self._days_of(self.date[:7])

    def place(self) -> tuple[int, str]:
        return 0, self.date

    def return_to(self, number: int, text: str) -> None:
        self.go_to(text if is_date(text) else self.date)

    def select(self, rows: int) -> None:
        self.cycle(7 * rows)

    def cycle(self, steps: int) -> Command | None:
        self.go_to(date_of(day_number(self.date) + steps))
        return None

    def leap(self, pages: int) -> None:
        year, month = divmod(int(self.date[:4]) * 12 + int(self.date[5:7]) - 1 + pages, 12)
        day = min(int(self.date[8:]), days_in(year, month + 1))
        self.go_to(f"{year:04}-{month + 1:02}-{day:02}")

    def pick(self) -> Command | None:
        return self._opening(self.date)

    def _opening(self, date: str) -> Command:
        return c.OPEN, {"kind": DAILY, "date": date, "length": self.length}

    def _days_of(self, month: str) -> list[Data]:
        count = days_in(int(month[:4]), int(month[5:]))
        dates = [f"{month}-{day:02}" for day in range(1, count + 1)]
        days = []
        for date, record in zip(dates, self.midend.dailies(dates, self.length)):
            sign, state = standing(record)
            about = tr("No. {day}: {progress}", day=daily_number(date), progress=progress(record))
            day = {"date": date, "state": state, "sign": sign, "about": about}
            days.append(
                dict(day, command=self._opening(date) if date <= self.midend.today else None)
            )
        return days
