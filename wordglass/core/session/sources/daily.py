"""The puzzle of a date, which is the same for everybody and is played once."""

from ...game.dates import day_before
from ...game.dictionary import is_language
from ...game.limits import TURNS
from ...game.puzzles import CLASSIC, DAILY, FIRST_DATE
from ...game.rules.index import rules_named
from ...records.record import Record, daily_key
from ...types import Request
from .base import Source


class Daily(Source):
    name = DAILY

    def find(self, request: Request) -> Record:
        words, today = self.words_for(request), self.clock.today()
        date = request.get("date") or today
        date = {"today": today, "yesterday": day_before(today)}.get(date, date)
        answers = self.rules_for(request).daily_answers(words, date, today)
        # Other turns would cost the streak, so only the request itself can ask for them.
        puzzle = self.puzzle_for(request, answers, words, TURNS)
        puzzle.date = date
        fresh = self.new(puzzle, words)
        return self.games.find(fresh.key) or fresh

    def gives_way(self, record: Record, request: Request, since: str) -> bool:
        return record.puzzle.date == since  # An earlier day's was asked for.

    def waiting(self, rules: str) -> list[Request]:
        """Return the dailies to offer, in order. They depend on the store and the date alone."""
        if not self.exists(rules):
            return []
        today = self.clock.today()
        yesterday = day_before(today)
        offers: list[Request] = []
        record = self.games.find(self.key_of(today, rules))
        if today >= FIRST_DATE and (record is None or record.under_way):
            offers.append({"source": DAILY, "date": today, "rules": rules})
        record = self.games.find(self.key_of(yesterday, rules))
        if record and record.under_way and record.begun_on <= yesterday:  # It can still count.
            offers.append({"source": DAILY, "date": yesterday, "rules": rules})
        return offers

    def exists(self, rules: str) -> bool:
        """Return whether these rules have dailies, in the player's own list."""
        if rules == CLASSIC:
            return True
        if DAILY not in rules_named(rules).sources:
            return False
        if is_language(self.library.own_list()[0]):  # That spares a page from fetching it.
            return True
        try:
            rules_named(rules).daily_answers(self.words_for({}), FIRST_DATE, FIRST_DATE)
        except ValueError:  # The list is too short.
            return False
        return True

    def key_of(self, date: str, rules: str) -> str:
        """Return the key of a date's daily, in the player's own list and at its usual length."""
        identity, length, _ = self.library.own_list()
        return daily_key(identity, length, date, rules)
