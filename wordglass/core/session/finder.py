"""Find the game that a request means, and what to offer next. The mid end asks it."""

from ..game import puzzles
from ..game.dates import day_before
from ..game.dictionary import Dictionary
from ..game.puzzles import CHALLENGE, DAILY, FIRST_DATE, PRACTICE, Puzzle
from ..game.limits import TURNS
from ..game.checks import spelled
from ..records.record import Record, daily_key
from ..records.store import Store
from ..sentences import N_, tr
from ..types import Request
from .host import Clock, Library
from .quiz import QUIZ, Attempt, Quiz, is_quiz_game


class MissingList(ValueError):
    """The host lacks a challenge's list. `args` is a message, the list's name and its identity."""

    def __str__(self) -> str:
        return str(self.args[0])


class Finder:
    """Looks in the store, and makes a new record if that has none. It saves nothing."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        library: Library,
        settings: dict[str, str],
        turns: int | None,
    ) -> None:
        self.store = store
        self.clock = clock
        self.library = library
        self.settings = settings
        self.turns = turns
        self.unsaved: dict[str, Record] = {}  # by key: what the store has failed to take

    def words(self, list_id: str | None = None, length: int | None = None) -> Dictionary:
        """Return a word list, by default the player's own."""
        words = self.library.words(list_id, length)
        if words is None:
            raise ValueError(tr("The words of that game are not here."))
        return words

    def own(self, length: int | None = None) -> tuple[str, int, str]:
        """Return the identity, length and name of the player's own list."""
        own = self.library.own(length)
        if own is None:
            raise ValueError(tr("The words of that game are not here."))
        return own

    def find(self, request: Request) -> tuple[Record, Dictionary]:
        """Return a game and its words, or raise ValueError with a sentence for the player."""
        if request.get("code") is not None:
            return self._challenge(request)
        quiz = self.library.quiz
        if quiz and (request.get("kind") == QUIZ or quiz.attempt_in(request.get("id") or "")):
            return self._quiz_game(quiz, request)
        saved = self._stored(request["id"]) if request.get("id") else None
        if saved and self.library.words(saved.list_id, saved.series[1]) is None:
            needs = N_("That game needs the word list '{name}', which is not here.")
            raise ValueError(tr(needs, name=saved.list_name))
        which = saved.series[:2] if saved else (request.get("list"), request.get("length"))
        words = self.words(*which)
        record = saved or self._record(request, words)
        if record is None:
            return self._left_off(None if request.get("kind") else request.get("turns"))
        # A bookmark from an earlier day, or another list, holds only for a game that is under way.
        since = request.get("on")
        is_old = since and (since < self.clock.today() or words.identity != self.own()[0])
        if is_old and not record.under_way:
            return self._left_off(None)
        return record, words

    def dailies(self) -> list[Request]:
        """Return the dailies to offer, in order. They depend on the store and the date alone."""
        today, offers = self.clock.today(), []
        yesterday = day_before(today)
        record = self._stored(self.key_of(today))
        if today >= FIRST_DATE and (record is None or record.under_way):
            offers.append({"kind": DAILY, "date": today})
        record = self._stored(self.key_of(yesterday))
        if record and record.under_way and record.begun_on <= yesterday:  # It can still count.
            offers.append({"kind": DAILY, "date": yesterday})
        return offers

    def key_of(self, date: str, length: int | None = None) -> str:
        """Return the key of a date's daily in the player's own list, by default at its length."""
        identity, length, _ = self.own(length)
        return daily_key(identity, length, date)

    def stored(self, keys: list[str]) -> list[Record | None]:
        """Return the game under each key, if there is one."""
        found = self.store.safely(self.store.find_all, keys) or {}
        return [self.unsaved.get(key) or found.get(key) for key in keys]

    def attempt(self, quiz: Quiz, number: int = 0) -> Attempt:
        """Return an attempt at a quiz: by default the last that was begun, or else the first."""
        found = Attempt(quiz, number or 1, self.stored(quiz.ids(number or 1)))
        while not number and found.is_done:
            following = self.attempt(quiz, found.number + 1)
            if not any(following.games):
                break
            found = following
        return found

    def _record(self, request: Request, words: Dictionary) -> Record | None:
        kind, today = request.get("kind"), self.clock.today()
        mode, turns = request.get("mode") or self.settings["mode"], request.get("turns")
        if kind == DAILY:  # Other turns would cost the streak, so they must be asked for.
            date = request.get("date") or today
            date = {"today": today, "yesterday": day_before(today)}.get(date, date)
            answer = puzzles.daily_answer(words, date, today)
            fresh = self._new(Puzzle(DAILY, answer, mode, turns or TURNS, date), words)
            return self._stored(fresh.key) or fresh
        is_random = kind == PRACTICE and request.get("seed") is None
        if is_random:
            answer = puzzles.random_answer(words, self.clock.entropy())
        elif kind == PRACTICE:
            answer = puzzles.seeded_answer(words, request["seed"])
        elif kind == CHALLENGE and request.get("answer") is not None:
            answer = spelled(request["answer"], words)
        else:
            return None
        turns = turns or self.turns or (int(self.settings["turns"]) if is_random else TURNS)
        fresh = self._new(Puzzle(request["kind"], answer, mode, turns), words)
        for record in self._like(fresh, unfinished=True):
            if (is_random or record.puzzle.answer == answer) and self._is_free(record):
                return record
        return fresh

    def _challenge(self, request: Request) -> tuple[Record, Dictionary]:
        from ..game.codes import decode

        puzzle, list_id, name = decode(request["code"])
        words = self.library.words(list_id, len(puzzle.answer))
        if words is None:
            needs = tr("This challenge needs the word list '{name}', which is not here.", name=name)
            raise MissingList(needs, name, list_id)
        puzzle.answer = spelled(puzzle.answer, words)
        fresh = self._new(puzzle, words)
        for record in self._like(fresh, unfinished=bool(request.get("again"))):
            same = (record.puzzle.answer, record.puzzle.mode) == (puzzle.answer, puzzle.mode)
            if same and self._is_free(record):
                return record, words
        return fresh, words

    def _quiz_game(self, quiz: Quiz, request: Request) -> tuple[Record, Dictionary]:
        game_id = request.get("id")
        if not game_id:
            attempt = self.attempt(quiz, request.get("attempt") or 0)
            is_anew = attempt.is_done and request.get("again")
            game_id = (self.attempt(quiz, attempt.number + 1) if is_anew else attempt).next_id()
        answer = quiz.words[quiz.ids(quiz.attempt_in(game_id)).index(game_id)]
        words = self.words(None, len(answer))
        puzzle = Puzzle(CHALLENGE, answer, self.settings["mode"], self.turns or TURNS)
        return self._stored(game_id) or self._new(puzzle, words, game_id), words

    def _left_off(self, turns: int | None) -> tuple[Record, Dictionary]:
        """Return today's daily, or once that is over, the next game if it has been begun.

        A quiz that is under way comes before either.
        """
        attempt = self.library.quiz and self.attempt(self.library.quiz)
        if attempt and any(attempt.games) and not attempt.is_done:
            return self.find({"kind": QUIZ})
        daily, words = self.find({"kind": DAILY, "turns": turns})
        if daily.outcome is None:
            return daily, words
        following = self.find((self.dailies() + [{"kind": PRACTICE}])[0])[0]
        is_fresher = following.puzzle.kind == DAILY or following.moved > daily.moved
        return following if following.under_way and is_fresher else daily, words

    def _stored(self, key: str) -> Record | None:
        return self.unsaved.get(key) or self.store.safely(self.store.find, key)

    def _like(self, fresh: Record, unfinished: bool) -> list[Record]:
        """Return the games of the same kind, list, length and turns, the latest first."""
        kind = fresh.puzzle.kind
        stored = self.store.safely(self.store.latest, (kind,), unfinished) or []
        records = list(self.unsaved.values()) + [it for it in stored if it.key not in self.unsaved]
        alike = [it for it in records if (it.puzzle.kind, it.series) == (kind, fresh.series)]
        return [it for it in alike if (it.under_way or not unfinished) and not is_quiz_game(it)]

    def _is_free(self, record: Record) -> bool:
        return not record.under_way or self.store.backend.claim(record.id)

    def _new(self, puzzle: Puzzle, words: Dictionary, game_id: str = "") -> Record:
        clock = self.clock
        game_id = game_id or f"{clock.entropy():016x}"
        return Record(game_id, puzzle, words.identity, words.name, clock.now(), clock.today())
