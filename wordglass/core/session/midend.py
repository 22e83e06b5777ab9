"""The game on the board: open one, make a move, say what comes next. It knows no rules."""

from ..game.alphabet import Alphabet
from ..game.checks import InvalidGuess
from ..game.dictionary import Dictionary
from ..game.puzzles import CLASSIC, DAILY
from ..game.rules.base import NO_MODES, Rules
from ..records.format import MAX_MOVES
from ..records.record import DROP_HARD, GIVE_UP, GUESS, HINT, MISSPELL, REVIEW, TAKE_BACK, Record
from ..sentences import tr
from ..types import TYPE_CHECKING, Action, Callable, Data, Event, Move, Request
from .events import CHANGED, ENDED, GUESSED, HINTED, OPENED, REFUSED, news, trouble
from .games import Games
from .host import AnyLetters, Clock, Library
from .saver import Saver, shared_start
from .settings import Settings
from .sources.base import missing_words
from .sources.index import Sources

if TYPE_CHECKING:
    from .progress import Attempt

MOST_MISSPELLINGS = 10  # of one word
# What choosing a mode does to the game on the board.
UNCHANGED, TAKEN_UP, DROPPED, DEFERRED = "unchanged", "taken up", "dropped", "deferred"


class MidEnd:
    """Call `open` first. A method that may change the game returns events that say how.

    A store that fails stops no game: play goes on, and each move tries to save again.
    """

    record: Record
    game: Rules  # what the record comes to
    alphabet: Alphabet
    request: Request  # the one that opened the game
    offer: Request  # what to play after it, or instead

    def __init__(
        self,
        games: Games,
        clock: Clock,
        library: Library,
        settings: Settings,
        on_open: Callable[[str, bool, str], None],
    ) -> None:
        """Before each game, `on_open` is told its list, if it was sent, and any language it has."""
        self._games = games
        self._clock = clock
        self._library = library
        self._settings = settings
        self._on_open = on_open
        self._sources = Sources(games, clock, library, settings)
        self._events: list[Event] = []
        self.today = clock.today()

    def open(self, request: Request) -> list[Event]:
        """Put a game on the board, or raise ValueError and change nothing."""
        record = self._sources.find(request)
        source = self._sources.of(record)
        words = source.words_of(record)
        is_result = "list" in request and "on" not in request  # A bookmark has both.
        is_sent = bool(request.get("code")) or is_result
        self._on_open(record.list_id, is_sent, source.language_of(record))
        self._source, self._words = source, words
        self.alphabet = AnyLetters(self._library) if words is None else words.alphabet
        self.request, self.today = request, self._clock.today()
        self._saver = Saver(self._games, record, self._make_again, self._say)
        self._reported: list[str] = []  # guesses
        self._has_ended = False
        self._replay(record)
        if "guesses" in request:  # It has come whole.
            self._saver.save(record)
        if words is not None:
            self._say(self._source.remark(record, request, words))
            if not (self.game.has_modes or record.moves or self._settings["mode"] == "normal"):
                self._say(tr(NO_MODES))
        elif not self.game.over:
            self._say(missing_words(record))
        opened: Event = {"event": OPENED}
        return [opened] + self._report()

    @property
    def words(self) -> Dictionary:
        """The game's word list. Raises ValueError if it is not here."""
        if self._words is None:
            raise ValueError(missing_words(self.record))
        return self._words

    @property
    def has_words(self) -> bool:
        """Without its list a game can be looked at, but not played or reviewed."""
        return self._words is not None

    def expect_words(self) -> None:
        """Raise ValueError if the game can only be looked at."""
        if not self.has_words:
            raise ValueError(missing_words(self.record))

    def expect_over(self) -> None:
        """Raise ValueError if the game goes on."""
        if not self.game.over:
            raise ValueError(tr("This game is not over yet."))

    def written(self, word: str) -> str:
        """Return a word of the game in capitals, with any accents that its tiles ignore."""
        return self.words.written(word) if self.has_words else self.alphabet.upper(word)

    def move(self, action: Action, text: str = "") -> list[Event]:
        """Check, make and save a move: GUESS with its text, TAKE_BACK, DROP_HARD or GIVE_UP."""
        if self._play((self._clock.today(), action, text, None)):
            self._go_on_from(self._saver.save(self.record))
            if action == GUESS and not self.game.over:
                self._say(self.game.remark(self.words))
        elif action == GUESS:
            self._keep_misspelling(self.game.misspelling_in(text, self.words))
        return self._report()

    def allows(self, action: str) -> bool:
        """Return whether a move that is no guess can be made now."""
        game = self.game
        if action == TAKE_BACK:  # A slip may have ended the game.
            is_settled = game.given_up or self.record.scores
            has_room = len(self.record.moves) < MAX_MOVES // 2  # for the longest game to end
            return game.takes_marks and bool(game.guesses) and has_room and not is_settled
        return not game.over and (action != DROP_HARD or game.mode != "normal")

    def hint(self, reply: Data | None = None) -> list[Event]:
        """Take the next step of a hint. One of the coach's needs its `reply`."""
        from ..game.hints import FROM_THE_COACH
        from ..records.hints import told_by
        from .hints import gentle_hint, next_step

        step = next_step(self.record)
        if step and not self.game.over and (reply is not None) == (step in FROM_THE_COACH):
            told = told_by(step, reply) if reply else gentle_hint(step, self.record, self.words)
            self._play((self._clock.today(), HINT, step, told))
            self._events.append({"event": HINTED, "step": step, "told": told})
            self._go_on_from(self._saver.save(self.record))
        return self._report()

    def keep_scores(self, skill: int, luck: int | None) -> list[Event]:
        """Save what a review has found of the finished game, unless it has had one."""
        if self.game.over and not self.record.scores:
            self._go_on_from(self._saver.save(self.record.with_scores(skill, luck)))
        return self._report()

    def is_repeat(self, text: str) -> bool:
        """Return whether this guess would stand, but has been made already."""
        if self.alphabet.fold(text.strip()) not in self.game.guesses:
            return False
        try:
            self.game.check(text, self.words)
        except InvalidGuess:
            return False
        return True

    def refresh(self, busy: bool = False, since: str | None = None) -> list[Event]:
        """Take in a new date, and what was saved elsewhere. It is quick if there is neither.

        An untouched board gives way to the new daily, unless the player is `busy` with it.
        A game that was on show before this run began gives the date of that as `since`.
        """
        was, self.today = since or self.today, self._clock.today()
        if self._games.changed():
            self._settings.read()
            self._go_on_from(self._saver.catch_up(self.record))
        elif self.today == was:
            return []
        is_idle = not busy and not self.record.moves and self.today > was
        if is_idle and self._source.gives_way(self.record, self.request, was):
            rules = self.record.puzzle.rules
            daily: Request = {"source": DAILY, "date": self.today, "rules": rules}
            if daily in self._sources.daily.waiting(rules):
                self._say(tr("A new day has begun. This is today's puzzle."))
                return self.open(daily)
        self._events.append({"event": CHANGED})
        return self._report()

    def save_again(self) -> None:
        """Try to save what the store failed to take. The next events tell of any consequence."""
        self._go_on_from(self._saver.save_again(self.record))

    @property
    def has_fixed_rules(self) -> bool:
        """Whether somebody else has set the game's mode."""
        return self._source.has_fixed_rules(self.request)

    @property
    def code(self) -> str:
        """What follows # in a page's address, if the game has an address of its own. Else ""."""
        return self._source.code_of(self.record, self.request)

    @property
    def clue(self) -> str:
        """The clue to the answer, or ""."""
        return self._source.clue_of(self.record)

    @property
    def speech(self) -> list[str]:
        """The language and the text with which a browser may say the answer, or nothing."""
        language = self._source.language_of(self.record)
        return [language, self.words.spelling(self.game.boards[0].answer)] if language else []

    def effect_of(self, mode: str) -> str:
        """Return what `set_mode` would do."""
        if self.game.over or not self.has_words or not self.game.has_modes:
            return DEFERRED
        if mode == self.game.mode:
            return UNCHANGED
        if self.record.is_unbegun and not self.has_fixed_rules:
            return TAKEN_UP
        return DROPPED if mode == "normal" else DEFERRED

    def set_mode(self, mode: str) -> list[Event]:
        """Bring the game into a mode, as far as the rules allow."""
        effect = self.effect_of(mode)
        if effect == DROPPED:
            self._say(tr("Dropped {mode} mode for the rest of this game.", mode=tr(self.game.mode)))
            return self.move(DROP_HARD)
        if effect == TAKEN_UP:
            later = max(self._clock.now(), self.record.moved + 1)  # whatever the clock says
            self._replay(self.record.with_mode(mode, later))
            if self.record.moves:
                self._go_on_from(self._saver.save(self.record))
        return self._report()

    def renew(self) -> list[Event]:
        """Begin an untouched game again, if its turns are no longer those that the player wants."""
        is_due = not self.record.moves and self._source.is_outdated(self.record, self.request)
        return self.open(self.practice()) if is_due else []

    @property
    def is_offering(self) -> bool:
        """Whether the offer stands now. Beside an unfinished game, only a daily's does."""
        return self.game.over or self.offer["source"] == DAILY

    @property
    def length(self) -> int:
        """The length at which to go on in the player's own list: the board's, if it is of that."""
        return self._sources.practice.length_after(self.record)

    def practice(self) -> Request:
        """Return the request for practice in the player's own list, at that length."""
        return self._sources.practice.request_after(self.record)

    @property
    def daily_rules(self) -> str:
        """The rules of the dailies that a menu offers: the board's, if those have any."""
        rules = self.record.puzzle.rules
        return rules if self._sources.daily.exists(rules) else CLASSIC

    def daily(self, date: str) -> Request:
        """Return the request for a date's daily, at that length and under those rules."""
        return {"source": DAILY, "date": date, "length": self.length, "rules": self.daily_rules}

    def attempt(self, record: Record | None = None) -> "Attempt | None":
        """Return the attempt at a quiz that the board's game, or a past one, is a word of."""
        record = record or self.record
        if not record.puzzle.quiz:
            return None
        quiz = self._sources.quiz
        return quiz.attempt_of(record) if record is self.record else quiz.filed_attempt(record)

    def _replay(self, record: Record) -> None:
        self.record, self.game = record, self._source.game_of(record, self._words)

    def _go_on_from(self, record: Record) -> None:
        if record is not self.record:
            self._replay(record)

    def _play(self, move: Move) -> bool:
        """Make a move without saving it, and return whether it stood."""
        date, action, text, _ = move
        game = self.game
        if action == GUESS:
            try:
                word = game.check(text, self.words)
            except InvalidGuess as refusal:
                reason, message = refusal.reason, refusal.message
                self._events.append(
                    {"event": REFUSED, "text": text, "reason": reason, "message": message}
                )
                return False
            move = (date, action, word, game.detail_of(text, self.words))
            game.enter(word, move[3])
        elif not self.allows(action):
            return False
        elif action == GIVE_UP and self.has_words:
            move = (date, action, text, game.detail_of("", self.words))
        self._saver.made.append(move)
        self.record = self.record.with_moves(self.record.moves + [move], self._clock.now())
        if action != GUESS:
            self._replay(self.record)
        return True

    def _keep_misspelling(self, word: str) -> None:
        kept = self.record.words(MISSPELL)
        if word and word not in kept and len(kept) < MOST_MISSPELLINGS:
            self._play((self._clock.today(), MISSPELL, word, None))
            self._go_on_from(self._saver.save(self.record))

    def _make_again(self, stored: Record, moves: list[Move]) -> Record:
        from ..game.hints import LETTER, PLACE

        self._replay(stored)
        for made in moves:
            date, action, text, detail = made
            is_still_true = action == HINT and text in (LETTER, PLACE)  # after any other moves
            text = self.game.text_of(made) if action == GUESS else text
            move = (date, action, text, detail if is_still_true else None)
            if self.game.over or action == REVIEW or (not self._play(move) and action == GUESS):
                break
        return self.record

    def _report(self) -> list[Event]:
        """Return the events since the last report: the new rows, the rest, and the end."""
        game = self.game
        events: list[Event] = []
        for at in range(shared_start(game.guesses, self._reported), len(game.guesses)):
            marks = [board.marks_at(at + 1) for board in game.boards]
            events.append(
                {"event": GUESSED, "guess": game.guesses[at], "marks": marks, "turn": at + 1}
            )
        self.offer = self._sources.offer_after(self.record)
        events += self._events + [trouble(notice) for notice in self._games.take_notices()]
        if game.over and not self._has_ended:
            events.append({"event": ENDED})
        self._reported, self._events, self._has_ended = list(game.guesses), [], game.over
        return events

    def _say(self, message: str) -> None:
        if message and news(message) not in self._events:
            self._events.append(news(message))
