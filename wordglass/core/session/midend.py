"""Open, resume and keep one player's games on one word list.

A store that fails stops no game: play goes on, and `notices` says that it is not saved.
"""

from __future__ import annotations

from ..game.dates import day_before, is_date
from ..game.puzzles import (
    CHALLENGE,
    DAILY,
    FIRST_DATE,
    PRACTICE,
    Puzzle,
    daily_answer,
    random_answer,
)
from ..game.state import TURNS
from ..records.record import Record
from ..ui import effects
from .session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol, TypeVar

    from ...storage.store import Store
    from ..game.dictionary import Dictionary
    from ..records.keyvalue import Shelf
    from ..records.stats import Stats, Totals
    from ..ui.app import App, Effect

    T = TypeVar("T")

    class Clock(Protocol):
        """The player's date, the time in milliseconds since 1970, and 64 random bits."""

        def today(self) -> str:
            """Return the local date."""

        def now(self) -> int:
            """Return the time."""

        def entropy(self) -> int:
            """Return the bits."""


class Games:
    """The games that a host offers, with `turns` for each new one."""

    def __init__(
        self, store: Store | Shelf, clock: Clock, words: Dictionary, turns: int = TURNS
    ) -> None:
        self.store = store
        self.clock = clock
        self.words = words
        self.turns = turns
        self.saving = True
        self._notices: list[str] = []

    def notices(self) -> list[str]:
        """Return what the player has yet to be told."""
        news = self.store.notices + self._notices
        self.store.notices.clear()
        self._notices.clear()
        return news

    def settings(self) -> dict[str, str]:
        """Return the saved settings."""
        return self._try(self.store.settings) or {}

    def daily(self, mode: str, date: str | None = None) -> Session:
        """Open a date's puzzle, by default today's. Raises ValueError if it has none."""
        today = self.clock.today()
        date = today if date is None else date
        answer = daily_answer(self.words, date, today)
        record = self._new(Puzzle(DAILY, answer, mode, self.turns, date))
        return Session(self.stored(record) or record, self.words, today)

    def practice(self, mode: str) -> Session:
        """Open the practice game that was left unfinished, or else a random one."""
        answer = random_answer(self.words, self.clock.entropy())
        return self.open(Puzzle(PRACTICE, answer, mode, self.turns), any_answer=True)

    def current(self, mode: str) -> Session:
        """Open today's puzzle, or if that is over, the practice game that was left since."""
        daily = self.daily(mode)
        if daily.game.over:
            practice = self.practice(mode)
            if practice.record.moves and practice.record.moved > daily.record.moved:
                return practice
        return daily

    def after(self, finished: Session, mode: str) -> Session:
        """Open the next game: the new daily if a day has begun meanwhile, or else practice."""
        if self.clock.today() > max(finished.today, FIRST_DATE):
            daily = self.daily(mode)
            if not daily.game.over:
                return daily
        return self.practice(mode)

    def open(self, puzzle: Puzzle, any_answer: bool = False, any_mode: bool = True) -> Session:
        """Open a puzzle that is no daily, where it was left unless another window has it."""
        fresh = self._new(puzzle)
        wanted = _likeness(fresh, any_answer, any_mode)
        for left in self._try(self.store.unfinished) or []:
            if _likeness(left, any_answer, any_mode) == wanted and self.store.claim(left.id):
                return Session(left, self.words, self.clock.today())
        return Session(fresh, self.words, self.clock.today())

    def bookmark(self, session: Session) -> str:
        """Return a text by which a page can come back to this game after a reload."""
        record = session.record
        return f"{record.puzzle.kind} {record.puzzle.date or record.id} {session.today}"

    def return_to(self, bookmark: str, mode: str, challenge: Puzzle | None = None) -> Session:
        """Open the game of a bookmark, or the challenge if one is given.

        On a later day only a game that is under way keeps its place from the new daily.
        Raises ValueError if the date has no puzzle.
        """
        today = self.clock.today()
        kind, which, since = (bookmark.split(" ") + ["", ""])[:3]
        since = since if is_date(since) else today
        probe = self._new(challenge or Puzzle(kind, self.words.schedule[0], mode, self.turns))
        probe.id = which
        if challenge:
            record = self.stored(probe)
            is_same = record and record.puzzle.answer == challenge.answer
            return (
                Session(record, self.words, today)
                if record and is_same
                else self.open(challenge, any_mode=False)
            )
        if kind == DAILY:
            session = self.daily(mode, which or None)
        elif kind == PRACTICE:
            record = self.stored(probe)
            session = (
                Session(record, self.words, min(since, today)) if record else self.practice(mode)
            )
        else:
            return self.current(mode)
        under_way = session.record.moves and not session.game.over
        return session if under_way or since >= today else self.current(mode)

    def left_yesterday(self) -> str | None:
        """Return yesterday's date if its daily was left unfinished, and can still count."""
        date = day_before(self.clock.today())
        if date < FIRST_DATE:
            return None
        record = self.daily("normal", date).record
        return date if record.moves and record.outcome is None and record.begun_on <= date else None

    def news_of(self, session: Session) -> Record | None:
        """Return the stored game if another window has taken it further than this one."""
        ours = session.record
        stored = self.stored(ours) if self.store.changed() else None
        if stored is None or stored.leads_to(ours):
            return None
        return stored if not ours.moves or ours.leads_to(stored) else None

    def stored(self, record: Record) -> Record | None:
        """Return this game as the store has it."""
        return self._try(lambda: self.store.find(record))

    def save(self, session: Session, overtaken: Callable[[Record], None]) -> None:
        """Keep the last move, calling `overtaken` each time another window's came first."""
        session.stamp(self.clock.today(), self.clock.now())
        self.saving, was_saving = True, self.saving
        while stored := self._try(lambda: self.store.save(session.record), quiet=not was_saving):
            overtaken(stored)

    def perform(self, app: App, effect: Effect) -> None:
        """Perform one of the effects that every host offers: SAVE, SETTING or NEW_GAME."""
        name, text = effect
        if name == effects.SAVE:
            self.save(app.session, app.overtaken)
        elif name == effects.SETTING:
            self._try(lambda: self.store.save_setting(text, app.settings[text]))
        elif name == effects.NEW_GAME:
            app.open(self.after(app.session, app.settings["mode"]))

    def stats_of(self, session: Session) -> Totals | None:
        """Return the figures that a game counts towards: None for a challenge, or if not saving."""
        puzzle = session.record.puzzle
        if puzzle.kind == CHALLENGE or not self.saving:
            return None
        stats = self._try(lambda: self.stats(puzzle.turns))
        if stats is None:
            return None
        return stats.daily if puzzle.kind == DAILY else stats.practice

    def stats(self, turns: int) -> Stats:
        """Return the figures for this list, length and turn limit. Raises OSError."""
        return self.store.stats((self.words.identity, self.words.length, turns), self.clock.today())

    def _new(self, puzzle: Puzzle) -> Record:
        game_id = f"{self.clock.entropy():016x}"
        words, clock = self.words, self.clock
        return Record(game_id, puzzle, words.identity, words.name, clock.now(), clock.today())

    def _try(self, use_store: Callable[[], T], quiet: bool = False) -> T | None:
        try:
            return use_store()
        except OSError as error:
            if self.saving and not quiet:
                self._notices.append(f"Not saving: {error}.")
            self.saving = False
            return None


def _likeness(record: Record, any_answer: bool, any_mode: bool) -> tuple[object, ...]:
    """Return what two games must share for the one to stand in for the other."""
    puzzle = record.puzzle
    answer = len(puzzle.answer) if any_answer else puzzle.answer
    return (record.list_id, puzzle.kind, puzzle.turns, answer, any_mode or puzzle.mode)
