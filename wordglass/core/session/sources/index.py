"""Find the game that a request means, and what to offer after it, among all the sources."""

from ...game.puzzles import CHALLENGE, CLASSIC, DAILY, PRACTICE, QUIZ
from ...records.record import Record
from ...types import TYPE_CHECKING, Request
from ..games import Games
from ..host import Clock, Library
from ..settings import Settings
from .base import Source, missing_words
from .challenge import Challenge
from .daily import Daily
from .practice import Practice

if TYPE_CHECKING:
    from .quiz import QuizSource


class Sources:
    """One of each source."""

    def __init__(self, games: Games, clock: Clock, library: Library, settings: Settings) -> None:
        self._games = games
        self._clock = clock
        self._library = library
        self._lent = lent = (games, clock, library, settings)
        self.daily, self.practice = Daily(*lent), Practice(*lent)
        self._others = {
            source.name: source for source in (self.daily, self.practice, Challenge(*lent))
        }
        self._quiz: QuizSource | None = None

    @property
    def quiz(self) -> "QuizSource":
        """The source of quizzes, which no other game loads."""
        if self._quiz is None:
            from .quiz import QuizSource

            self._quiz = QuizSource(*self._lent)
        return self._quiz

    def of(self, record: Record) -> Source:
        """Return the source of a game."""
        return self._named(record.puzzle.source)

    def find(self, request: Request) -> Record:
        """Return a game, or raise ValueError with a sentence for the player."""
        if request.get("code") is not None:
            return self._named(CHALLENGE).find(request)
        source, record = request.get("source"), self._saved(request)
        if record is None:
            if not source:
                return self._left_off(request.get("turns"), request.get("rules"))
            if source == CHALLENGE and "answer" not in request:  # A bookmark does not hold it.
                return self._left_off(None)
            record = self._named(source).find(request)
        # A bookmark from an earlier day, or another list, holds only for a game that is under way.
        since = request.get("on")
        if not since or record.under_way:
            return record
        is_old = since < self._clock.today() or record.list_id != self._library.own_list()[0]
        return self._left_off(None) if is_old else record

    def offer_after(self, record: Record) -> Request:
        """Return what to play after a game: what its source says, a daily, or practice.

        It is under the same rules.
        """
        offer = self.of(record).offer_after(record)
        if offer:
            return offer
        rules = record.puzzle.rules
        for daily in self.daily.waiting(rules):
            if self.daily.key_of(daily["date"] or "", rules) != record.key:
                return daily
        return self.practice.request_after(record)

    def _named(self, name: str) -> Source:
        return self.quiz if name == QUIZ else self._others[name]

    def _saved(self, request: Request) -> Record | None:
        """Return the game with the request's id. A bookmark resumes one only with its words."""
        key = request.get("id")
        record = self._games.find(key) if key else None
        is_resumed = record and record.under_way and request.get("list")
        if record and is_resumed and self._library.words(*record.series[:2]) is None:
            raise ValueError(missing_words(record))
        return record

    def _left_off(self, turns: int | None, rules: str | None = None) -> Record:
        """Return today's daily, or once that is over, the next game if it has been begun.

        Unless some rules are named, the host's quiz comes before either. Rules that have no daily
        lead to practice.
        """
        if self._library.quiz and not rules:
            return self.find({"source": QUIZ, "quiz": ""})
        rules = rules or CLASSIC
        if not self.daily.exists(rules):
            return self.find({"source": PRACTICE, "rules": rules, "turns": turns})
        daily = self.find({"source": DAILY, "rules": rules, "turns": turns})
        if daily.outcome is None:
            return daily
        waiting = self.daily.waiting(rules)
        following = self.find(waiting[0] if waiting else {"source": PRACTICE, "rules": rules})
        is_fresher = bool(waiting) or following.moved > daily.moved
        return following if following.under_way and is_fresher else daily
