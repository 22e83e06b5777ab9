"""The one object that every front end asks: open a game, make a move, say what comes next."""

from ..game.checks import InvalidGuess
from ..game.dictionary import ENGLISH, Dictionary, is_language
from ..game.puzzles import CHALLENGE, DAILY, PRACTICE
from ..game.standalone import Game
from ..records.record import DROP_HARD, GUESS, HINT, Record
from ..records.settings import LANGUAGE, with_defaults
from ..records.store import Store
from ..sentences import tr
from ..types import TYPE_CHECKING, Event, Move, Request, Row, Sequence
from .events import ENDED, GUESSED, HINTED, NEWS, OPENED, REFUSED, TROUBLE
from .finder import Finder
from .hints import last_step, step_after, stored_as
from .host import Clock, Library
from .languages import Languages
from .quiz import QUIZ, Attempt, Quiz, is_quiz_game

if TYPE_CHECKING:
    from ..records.stats import Totals

PAGE = 20  # games of history
RACE_MS = 10_000  # Two windows' moves this close together were made unaware of each other.

# What choosing a mode does to the game on the board.
UNCHANGED, TAKEN_UP, DROPPED, DEFERRED = "unchanged", "taken up", "dropped", "deferred"


class MidEnd:
    """Call `open` first. A method that may change the game returns events that say how.

    A store that fails stops no game: play goes on, and each move tries to save again.
    """

    words: Dictionary
    record: Record
    game: Game  # what the record comes to
    request: Request  # the one that opened the game
    offer: Request  # what to play after it, or instead

    def __init__(
        self,
        store: Store,
        clock: Clock,
        library: Library,
        flags: dict[str, str] | None = None,
        turns: int | None = None,
        locales: list[str] | None = None,
    ) -> None:
        """`flags` are settings for this run only, and `turns` is for games that are no daily."""
        self.store = store
        self.clock = clock
        self.library = library
        self.today = clock.today()
        self.settings = with_defaults({})
        self.finder = Finder(store, clock, library, self.settings, turns)
        self._flags = dict(flags or {})
        self._events: list[Event] = []
        saved = self._read_settings()
        chosen = self._flags.pop(LANGUAGE, None) or saved.get(LANGUAGE)
        self.languages = Languages(library, chosen, locales or [])

    def open(self, request: Request) -> list[Event]:
        """Put a game on the board, or raise ValueError and change nothing."""
        if not self.languages.spoken and self.library.language:
            self.languages.follow(ENGLISH)  # A refusal is to be in the chosen language too.
        record, words = self.finder.find(request)
        self.languages.follow(words.identity)
        self.words, self.request, self.today = words, request, self.clock.today()
        self._adopt(record)
        if record.key in self.finder.unsaved:
            self._saved = record.with_moves([], 0)
        self._rows: list[Row] = []  # those that have been reported
        self._has_ended = False
        self._made: list[Move] = []  # in this window
        if self.languages.is_preferred(words.identity) and self.is_newcomer():
            self.library.language = words.identity  # or the next game would be in English
            self._save_language()
        if self.has_fixed_rules and not record.moves and self.game.answer not in self.words:
            self._say(tr("This challenge's word is not in the word list, but it will be accepted."))
        return [{"event": OPENED}] + self._report()

    def open_anyway(self, request: Request) -> list[Event]:
        """Open a game, or else say why not and open what there is."""
        try:
            return self.open(request)
        except ValueError as error:
            trouble = [{"event": TROUBLE, "message": str(error)}]
        try:
            return self.open({}) + trouble
        except ValueError:  # The clock is before the first daily.
            return self.open({"kind": PRACTICE}) + trouble

    def resume(self, bookmark: Request) -> list[Event]:
        """Open a game as if it had been on the board since the day of its bookmark."""
        opening = self.open_anyway(dict(bookmark, on=None))
        self.today = bookmark.get("on") or self.today
        return opening + self.refresh()

    def move(self, action: str, text: str = "") -> list[Event]:
        """Check, make and save a move: GUESS with its text, HINT, DROP_HARD or GIVE_UP."""
        if action == HINT and not self.game.over:
            taken = last_step(self.record)
            step = step_after(taken)
            self._events.append({"event": HINTED, "step": step})
            if step == taken:
                return self._report()
            text = stored_as(step)
        if self._play((self.clock.today(), action, text)):
            self._save()
            self._remark_on_accents(action)
        return self._report()

    def repeat_warning(self, text: str) -> str:
        """Return a sentence if this guess would stand, but has been made already. Else ""."""
        alphabet = self.words.alphabet
        word = alphabet.fold(text.strip())
        if word not in [guess for guess, _ in self.game.rows]:
            return ""
        try:
            self.game.check(word)
        except InvalidGuess:
            return ""
        return tr("You have already tried {word}.", word=alphabet.upper(word))

    def refresh(self, busy: bool = False) -> list[Event]:
        """Take in a new date, and what was saved elsewhere. It is quick if there is neither.

        An untouched board gives way to the new daily, unless the player is `busy` with it.
        """
        was, self.today = self.today, self.clock.today()
        if self.store.backend.changed():
            self._read_settings()
            self.save_again()
            stored = self.store.safely(self.store.find, self.record.key)
            if stored and not stored.leads_to(self.record) and self._follow(stored):
                self._save()
        elif self.today == was:
            return []
        puzzle = self.record.puzzle
        is_chosen = puzzle.kind == CHALLENGE or self.request.get("seed") is not None
        is_kept = busy or self.record.moves or is_chosen or puzzle.date not in (None, was)
        daily = {"kind": DAILY, "date": self.today}
        if self.today > was and not is_kept and daily in self.finder.dailies():
            self._say(tr("A new day has begun. This is today's puzzle."))
            return self.open(daily)
        return self._report()

    def save_again(self) -> None:
        """Try to save what the store failed to take. The next events tell of any consequence."""
        if self.record.key in self.finder.unsaved and not self.game.over:
            self._save()
        elif self.finder.unsaved:
            self.store.safely(self._save_earlier_games)

    @property
    def has_fixed_rules(self) -> bool:
        """Whether the game's rules are those of somebody's code."""
        is_sent = self.request.get("answer") is None and not is_quiz_game(self.record)
        return self.record.puzzle.kind == CHALLENGE and is_sent

    @property
    def quiz(self) -> Quiz | None:
        """The quiz that the game is a word of, if any."""
        quiz = self.library.quiz
        return quiz if quiz and quiz.attempt_in(self.record.id) else None

    def attempt(self) -> Attempt | None:
        """Return the attempt at a quiz that the game is a word of, if any."""
        quiz = self.quiz
        return self.finder.attempt(quiz, quiz.attempt_in(self.record.id)) if quiz else None

    def attempt_to_show(self) -> Attempt | None:
        """Return that attempt once it is begun, and else the last at the library's quiz."""
        attempt, quiz = self.attempt(), self.library.quiz
        if attempt and any(attempt.games):
            return attempt
        return self.finder.attempt(quiz) if quiz else None

    @property
    def code(self) -> str:
        """The code by which the game was opened, or ""."""
        return QUIZ if self.quiz else "".join((self.request.get("code") or "").split())

    @property
    def is_offering(self) -> bool:
        """Whether the offer stands now. Beside an unfinished game, only a daily's does."""
        return self.game.over or self.offer["kind"] == DAILY

    def effect_of(self, mode: str) -> str:
        """Return what `set_mode` would do."""
        if self.game.over:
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
            later = max(self.clock.now(), self.record.moved + 1)  # whatever the clock says
            self.record = self.record.with_mode(mode, later)
            self.game.mode = mode
            if self.record.moves:
                self._save()
        return self._report()

    def renew(self) -> list[Event]:
        """Give an untouched practice game the turns that the player has since chosen."""
        is_random = self.record.puzzle.kind == PRACTICE and self.request.get("seed") is None
        is_due = is_random and str(self.game.turns) != self.settings["turns"]
        return self.open(self.practice()) if is_due and not self.record.moves else []

    def choose(self, name: str, choice: str) -> list[Event]:
        """Change a setting, and keep it."""
        self.settings[name] = choice
        self._flags.pop(name, None)
        self.finder.turns = None if name == "turns" else self.finder.turns
        self.store.safely(self.store.save_setting, name, choice)
        return self._report()

    def choose_language(self, language: str) -> list[Event]:
        """Change the language, and keep it. With built-in words, open the game that it has."""
        self.languages.choose(language)
        self.languages.follow(language)
        is_changed = self.finder.own()[0] == language != self.words.identity
        return (self.open_anyway({}) if is_changed else []) + self.keep_language()

    def keep_language(self) -> list[Event]:
        """Remember the chosen language for later runs."""
        self._save_language()
        return self._report()

    def next_offer(self) -> Request:
        """Return the first offer that is not the game on the board."""
        attempt = self.attempt()
        if attempt:
            return {"kind": QUIZ, "attempt": attempt.number, "is_done": attempt.is_done}
        dailies = [it for it in self.finder.dailies() if not self.is_daily_of(it["date"])]
        return dailies[0] if dailies else self.practice()

    @property
    def length(self) -> int:
        """The length at which to go on in the player's own list: the board's, if it is of that."""
        own, which = self.finder.own(), (self.words.identity, self.words.length)
        ours = own[:2] == which or (self.library.own(which[1]) or own)[:2] == which
        return which[1] if ours else own[1]

    def practice(self) -> Request:
        """Return the request for practice in the player's own list, at the length on the board."""
        return {"kind": PRACTICE, "length": self.length}

    def dailies(self, dates: list[str], length: int) -> list[Record | None]:
        """Return the player's game, if any, of each date's daily at a length of their own list."""
        return self.finder.stored([self.finder.key_of(date, length) for date in dates])

    def is_newcomer(self) -> bool:
        """Return whether the player has never made a move."""
        has_moved = self.record.moves or self.finder.unsaved
        return not has_moved and not self.store.safely(self.store.has_games)

    def invitation(self) -> str:
        """Return the language to offer a newcomer in place of today's English daily, or ""."""
        is_ours = self.words.identity == ENGLISH and self.record.puzzle.date == self.today
        language = self.languages.to_offer if is_ours else ""
        return language if language and self.is_newcomer() else ""

    def minutes_left(self) -> int:
        """Return the minutes until the next daily, rounded up."""
        return max(1, (self.clock.midnight() - self.clock.now() + 59_999) // 60_000)

    def meaning(self) -> str:
        """Return what the answer of a finished game means, or "" if that is not known."""
        is_known = self.game.over and self.words.identity == ENGLISH
        return self.library.meaning(self.game.answer) if is_known else ""

    def is_daily_of(self, date: str) -> bool:
        """Return whether the game is that date's daily, in the player's own list and length."""
        return self.record.key == self.finder.key_of(date)

    def totals(self) -> "Totals | None":
        """Return the figures that the game counts towards: none for a challenge, or if unsaved."""
        kind = self.record.puzzle.kind
        if kind == CHALLENGE or self.store.failing:
            return None
        stats = self.store.safely(self.store.stats, self.record.series, self.clock.today())
        return stats.of(kind) if stats else None

    def history(self, page: int, pages: int = 1) -> list[Record]:
        """Return pages of past games, from 0, the last played first. Raises OSError."""
        return self.store.latest(page=range(page * PAGE, (page + pages) * PAGE))

    def _adopt(self, stored: Record) -> None:
        self.record = self._saved = stored
        self._replay()

    def _replay(self) -> None:
        self.game, quiz = self.record.replay(self.words), self.quiz
        if quiz and self.words.length in quiz.free:
            self.game.takes_any = True

    def _remark_on_accents(self, action: str) -> None:
        """In a list of one's own, say so if only an accent keeps a guess from winning."""
        game, alphabet = self.game, self.words.alphabet
        if action == GUESS and not game.over and not is_language(self.words.identity):
            guess = self.record.moves[-1][2]
            if alphabet.bare(guess) == alphabet.bare(game.answer):
                self._say(tr("{word} is right but for an accent.", word=alphabet.upper(guess)))

    def _play(self, move: Move) -> bool:
        """Make a move without saving it, and return whether it stood."""
        date, action, text = move
        game = self.game
        if action == GUESS:
            try:
                game.guess(text)
            except InvalidGuess as refusal:
                why = {"reason": refusal.reason, "message": refusal.message}
                self._events.append(dict(why, event=REFUSED, text=text))
                return False
            text = game.rows[-1][0]
        elif game.over or (action == DROP_HARD and game.mode == "normal"):
            return False
        made = (date, action, text)
        self._made.append(made)
        self.record = self.record.with_moves(self.record.moves + [made], self.clock.now())
        if action != GUESS:
            self._replay()
        return True

    def _save_language(self) -> None:
        self.store.safely(self.store.save_setting, LANGUAGE, self.library.language)

    def _save(self) -> None:
        stored = self.store.safely(self.store.save, self.record)
        while stored and self._follow(stored):
            stored = self.store.safely(self.store.save, self.record)
        self.finder.unsaved[self.record.key] = self.record
        if not self.store.failing:
            self._saved = self.finder.unsaved.pop(self.record.key)
            self.store.safely(self._save_earlier_games)

    def _save_earlier_games(self) -> None:
        for key, record in list(self.finder.unsaved.items()):
            self.store.save_copy(record)
            self.finder.unsaved.pop(key)

    def _follow(self, stored: Record) -> bool:
        """Go on from a stored game that ours does not follow. Return whether to save again.

        Our moves are made again after its own if they are unsaved, or have just lost a race.
        Older ones stay in a copy of their own. The same move in the same place is one move.
        """
        ours, theirs = self.record.moves, [it[1:] for it in stored.moves]
        shared = _shared([it[1:] for it in ours], theirs)
        saved = max(shared, len(self._saved.moves))
        raced = abs(self._saved.moved - stored.moved) < RACE_MS
        lost = [it for it in ours[shared:saved] if it in self._made and it[1:] not in theirs]
        again = (lost if raced else []) + ours[saved:]
        self.finder.unsaved.pop(stored.key, None)
        self._adopt(stored)
        if self.game.over:
            self._say(tr("This game was finished elsewhere."))
            return False
        if saved > shared and not raced:
            self._say(tr("This puzzle was also begun elsewhere, and that game counts."))
        elif again:
            self._say(tr("Another window moved first."))
        else:
            self._say(tr("Caught up with moves made elsewhere."))
        for move in again:
            if self.game.over or (not self._play(move) and move[1] == GUESS):
                break
        return self.record is not stored

    def _report(self) -> list[Event]:
        """Return the events since the last report: the new rows, the rest, and the end."""
        rows = self.game.rows
        events: list[Event] = [
            {"event": GUESSED, "guess": rows[at][0], "marks": rows[at][1], "turn": at + 1}
            for at in range(_shared(rows, self._rows), len(rows))
        ]
        self.offer = self.next_offer()
        events += self._events
        events += [{"event": TROUBLE, "message": it} for it in self.store.take_notices()]
        if self.game.over and not self._has_ended:
            events.append({"event": ENDED})
        self._rows, self._events, self._has_ended = list(rows), [], self.game.over
        return events

    def _say(self, message: str) -> None:
        event = {"event": NEWS, "message": message}
        if event not in self._events:
            self._events.append(event)

    def _read_settings(self) -> dict[str, str]:
        saved = self.store.safely(self.store.settings) or {}
        self.settings.update(with_defaults(dict(dict(self.settings, **saved), **self._flags)))
        return saved


def _shared(one: Sequence[object], other: Sequence[object]) -> int:
    """Return how many items the two have in common at their start."""
    count = 0
    while count < min(len(one), len(other)) and one[count] == other[count]:
        count += 1
    return count
