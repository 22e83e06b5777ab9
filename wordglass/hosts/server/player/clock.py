"""The time where a visitor is."""

import datetime

from ...clock import SystemClock


class VisitorsClock(SystemClock):
    """The visitor's date, which turns at the visitor's midnight."""

    def __init__(self, date: str | None, minutes_east: int, seconds_left: int = 0) -> None:
        """With the `seconds_left` of the day, it follows a device whose clock is not ours."""
        self._zone = datetime.timedelta(minutes=minutes_east)
        if seconds_left:
            early = self.midnight() - self.now() - seconds_left * 1000
            self._zone += datetime.timedelta(milliseconds=early)
        if date:  # The visitor's calendar may be whole days out.
            self._zone += datetime.date.fromisoformat(date) - self._date()

    def today(self) -> str:
        return str(self._date())

    def midnight(self) -> int:
        east = self._zone // datetime.timedelta(milliseconds=1)
        now = self.now()
        return now - (now + east) % 86_400_000 + 86_400_000

    def _date(self) -> datetime.date:
        return (
            datetime.datetime.fromtimestamp(self.now() / 1000, datetime.UTC) + self._zone
        ).date()
