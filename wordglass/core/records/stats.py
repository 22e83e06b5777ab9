"""Totals and streaks, derived from the results of finished games."""

from ..game.dates import day_number
from ..game.dictionary import ENGLISH
from ..game.limits import LOST, TURNS
from ..game.puzzles import CLASSIC, DAILY
from ..types import Iterable, Result, Series
from .record import Record, in_order

STANDARD = (ENGLISH, 5, TURNS, CLASSIC)

# When a daily was played.
EARLY = -1
ON_TIME = 0
LATE = 1
FAILED = 2  # on time, and lost

RECENT = 50  # games, among which the reviewed ones are looked for


class Totals:
    """The figures of one kind of game. `wins[n]` counts the wins in n + 1 guesses."""

    def __init__(self, turns: int) -> None:
        self.played = 0
        self.won = 0
        self.wins = [0] * turns
        self.current_streak = 0
        self.max_streak = 0
        self.in_a_row = 0  # the wins since the last loss, on whatever days
        self._keys: list[str] = []  # of the latest games

    @property
    def recent(self) -> list[str]:
        """The keys of the last games, in the order that they ended."""
        return self._keys[-RECENT:]

    @property
    def fewest(self) -> int | None:
        """The guesses of the quickest win, if there is one."""
        counts = [count for count, wins in enumerate(self.wins, 1) if wins]
        return counts[0] if counts else None

    @property
    def lost(self) -> int:
        """How many were lost or given up."""
        return self.played - self.won

    @property
    def average(self) -> float | None:
        """The mean number of guesses of the wins, if there are any."""
        guesses = sum([count * wins for count, wins in enumerate(self.wins, 1)])
        return guesses / sum(self.wins) if guesses else None

    @property
    def win_rate(self) -> int:
        """The percentage won: rounded, but never to 100 after a loss."""
        if self.won == self.played:
            return 100 if self.played else 0
        return min(99, (200 * self.won + self.played) // (2 * self.played))

    def count(self, outcome: int, key: str) -> None:
        """Add a finished game."""
        if len(self._keys) == 2 * RECENT:
            self._keys = self.recent
        self._keys.append(key)
        self.played += 1
        self.in_a_row = 0 if outcome == LOST else self.in_a_row + 1
        if outcome != LOST:
            self.won += 1
            self.wins[outcome - 1] += 1

    def set_streak(self, streak: int) -> None:
        """Set the current streak, and the longest if this is it."""
        self.current_streak = streak
        if streak > self.max_streak:
            self.max_streak = streak


class Balance:
    """Daily totals brought from another game at the time `at`. Their streak runs up to the day
    before `date`.
    """

    def __init__(self, totals: Totals, date: str, at: int) -> None:
        self.totals = totals
        self.date = date
        self.at = at


class Stats:
    """A player's figures in one series."""

    def __init__(
        self, series: Series, results: Iterable[Result], today: str, balance: Balance | None
    ) -> None:
        """Derive them from the results that count, in the order that the games ended."""
        self.daily = Totals(series[2])
        self.practice = Totals(series[2])
        if series != STANDARD:
            balance = None
        if balance:
            self.daily.in_a_row = balance.totals.current_streak
        days: dict[int, int] = {}
        for key, source, outcome, day, timing in results:
            if source == DAILY:
                self.daily.count(outcome, key)
                days[day] = FAILED if timing == ON_TIME and outcome == LOST else timing
            else:
                self.practice.count(outcome, key)
                self.practice.set_streak(self.practice.in_a_row)
        if balance:
            brought = balance.totals
            self.daily.played += brought.played
            self.daily.won += brought.won
            self.daily.wins = [ours + theirs for ours, theirs in zip(self.daily.wins, brought.wins)]
            self.daily.max_streak = brought.max_streak
        self._walk_calendar(days, day_number(today), balance)

    def of(self, source: str) -> Totals:
        """Return the totals of the dailies, or of practice."""
        return self.daily if source == DAILY else self.practice

    def _walk_calendar(self, days: dict[int, int], today: int, balance: Balance | None) -> None:
        """Find the daily streak, by the days played: a wrong clock can put centuries between."""
        daily = self.daily
        eve = day_number(balance.date) - 1 if balance else today
        # After flying east over the date line, the last day played can be tomorrow.
        stops = [day for day in set([today, eve] + list(days)) if day <= today + 2]
        previous = min(stops)
        for day in in_order(stops, stops):
            if previous + 1 < min(day, today):  # A day was missed.
                daily.set_streak(0)
            previous = day
            timing = days.get(day, LATE)
            if timing == ON_TIME:
                daily.set_streak(daily.current_streak + 1)
            elif timing == FAILED or (timing == LATE and day < today):  # Today can still be won.
                daily.set_streak(0)
            # A daily played early cannot be played again on its day, so that day is passed over.
            if balance and day == eve:
                daily.set_streak(max(daily.current_streak, balance.totals.current_streak))


def timing_of(record: Record) -> tuple[int, int]:
    """Return a daily's day number and when it was played; (0, ON_TIME) for any other game.

    One begun on its day stays on time if it is finished by the next.
    """
    if record.puzzle.date is None:
        return 0, ON_TIME
    day = day_number(record.puzzle.date)
    first, last = day_number(record.begun_on), day_number(record.moves[-1][0])
    if first > day or last > day + 1:
        return day, LATE
    return day, EARLY if max(first, last) < day else ON_TIME
