"""The one controller behind every front end. Only its commands and events change it."""

from ..game.alphabet import is_accent
from ..game.checks import RUDE, InvalidGuess, check_letters
from ..game.clues import spare_letters
from ..game.puzzles import DAILY
from ..records.record import GIVE_UP, GUESS, HINT, TAKE_BACK
from ..sentences import N_, tr
from ..session import events
from ..session.session import Session
from ..types import TYPE_CHECKING, CoachRequest, Command, Data, Effect, Event, Request
from . import commands as c
from .boards import BLANK
from .coaching import Coaching
from .front_end import LINES, TERMINAL, FrontEnd
from .navigator import Navigator
from .wording import meaning_of, result_text

if TYPE_CHECKING:
    from ..records.stats import Totals

REVEAL_STEP_MS = 70
MINUTE_MS = 60_000


class App:
    """Commands go in through `run`, and effects come out. Events go in through `receive`."""

    def __init__(self, session: Session, opening: list[Event], front_end: FrontEnd) -> None:
        """Show the game that the session has just opened, with the events of its opening."""
        self.session = session
        self.midend = session.midend
        self.front_end = front_end
        self.coaching = Coaching()
        self.screens = Navigator(session, front_end, self.coaching)
        self.is_newcomer = front_end.has_screens and session.games.is_empty()
        self.typed = ""  # the input buffer
        self.unconfirmed = ""  # a guess made before, which the next command can confirm
        self.revealing = 0  # how many tiles of the last row are still to turn over
        self.is_cut_short = False  # The game ended elsewhere while a word was being typed.
        self.message = ""  # until the next command
        self.is_refusal = False
        self.is_declined = False  # whether the last command could not be carried out
        self.happened: list[Event] = []  # since the last command began
        self.troubles: list[str] = []  # each so far, for a host that can leave them on view
        self.totals: Totals | None = None  # These two follow a game, once it `is_counted`.
        self.meaning = ""
        self.is_counted = False
        self._rows_left: dict[str, str] = {}  # what was half typed in each game that was left
        self._effects: list[Effect] = []
        self.receive(opening)

    @property
    def stage(self) -> str:
        """How the board stands."""
        if not self.midend.game.over:
            return c.PLAYING
        return c.CUT_SHORT if self.is_cut_short else c.ENDING if self.revealing else c.FINISHED

    @property
    def wait_ms(self) -> int | None:
        """How soon to send TICK, or None if nothing on show depends on the time."""
        if self.revealing:
            return REVEAL_STEP_MS
        if self.midend.game.over or self.screens.name:
            return MINUTE_MS - self.session.clock.now() % MINUTE_MS
        return None

    @property
    def wants_counting(self) -> bool:
        """Whether to send DRAWN, and then draw again."""
        return not self.is_counted and not self.revealing and self.midend.game.over

    @property
    def invitation(self) -> str:
        """The language that is on offer until the player answers, or ""."""
        return self.session.invitation() if self.front_end.has_screens else ""

    def run(self, command: Command) -> list[Effect]:
        """Carry out a command, and return what the host must now do."""
        name, self._effects, self.happened, self.is_declined = command[0], [], [], False
        if effect := c.effect_in(command):
            return [effect]
        if name != c.REFRESH:
            self.message, self.is_refusal, self.revealing, self.is_cut_short = "", False, 0, False
        if name not in (c.SUBMIT, c.GUESS, c.REFRESH):
            self.unconfirmed = ""
        try:
            if self._catch_up(name):
                self._carry_out(command)
        except ValueError as error:
            self._decline(str(error))
        self.screens.update()
        return self._effects

    def _catch_up(self, name: str) -> bool:
        """Take in a new date and other windows' moves. Return whether the command still stands."""
        if name == c.GUESS:  # Line mode cannot show those first, so the mid end settles any race.
            return True
        record, is_lines = self.midend.record, self.front_end.name == LINES
        is_typing = not self.midend.game.over and (self.typed or name == c.TYPE)
        # In line mode every line answers a prompt about the board, which must therefore stay.
        is_busy = self.typed or self.screens.name or name == c.HINT or is_lines
        self.receive(self.midend.refresh(busy=bool(is_busy)))
        if is_typing and self.midend.game.over and name != c.SUBMIT:
            self.is_cut_short = True
        # After another window's move, a hint would not be the step that was offered.
        return name != c.HINT or is_lines or self.midend.record is record

    def receive(self, happened: list[Event]) -> None:
        """Take in the mid end's events, or the host's."""
        for event in happened:
            if event["event"] == events.TICK and not self.revealing:
                self.happened = []
                self.receive(self.midend.refresh(busy=True))
                self.screens.update()
            elif event["event"] == events.TICK:
                self.revealing -= 1
            elif event["event"] == events.REVEALED:
                self.revealing = 0
            elif event["event"] == events.DRAWN:
                self._count()
            elif event["event"] == events.DELAYED:
                self.coaching.delay = event["message"]
            elif event["event"] == events.ANSWERED:
                self._answered(event["request"], event["reply"])
            else:
                self._note(event)

    def _note(self, event: Event) -> None:
        """Take in what has happened to the game."""
        self.happened.append(event)
        if event["event"] == events.OPENED:
            self.message, self.is_refusal, self.typed, self.unconfirmed = "", False, "", ""
            self.revealing, self.is_cut_short, self.coaching.question = 0, False, None
            self.totals, self.meaning, self.is_counted = None, "", False
        elif event["event"] == events.GUESSED or event["event"] == events.ENDED:
            self.coaching.question, self.is_counted, self.is_newcomer = None, False, False
            self.unconfirmed = ""
        elif event["event"] == events.CHANGED:
            self.is_counted, self.screens.is_stale = False, True
        elif event["event"] == events.NEWS:
            self._say(event["message"])
        elif event["event"] == events.REFUSED or event["event"] == events.DECLINED:
            self._say(event["message"], True)
            self.typed = "" if event.get("reason") == RUDE else self.typed
        elif event["event"] == events.TROUBLE:
            self._say(event["message"], True)
            self.troubles.append(event["message"])

    def _say(self, message: str, is_refusal: bool = False) -> None:
        if message not in self.message:
            self.message = (self.message + " " + message).strip()
        self.is_refusal = self.is_refusal or is_refusal

    def _decline(self, message: str) -> None:
        self.is_declined = True
        self._note({"event": events.DECLINED, "message": message})

    def _carry_out(self, command: Command) -> None:
        """Raise ValueError, with a sentence for the player, if it cannot be done."""
        if command[0] == c.TYPE:
            self._type(command[1])
        elif command[0] == c.ERASE:
            self._erase()
        elif command[0] == c.SUBMIT:
            self._submit()
        elif command[0] == c.CLEAR:
            self.typed = ""
        elif command[0] == c.PASTE:
            self._paste(command[1])
        elif command[0] == c.GUESS:
            self._guess_whole(command[1])
        elif command[0] == c.TAKE_BACK:
            self._take_back()
        elif command[0] == c.HINT:
            self._hint()
        elif command[0] == c.GIVE_UP:
            self.receive(self.screens.close() + self.midend.move(GIVE_UP))
        elif command[0] == c.SHARE:
            self._effects.append((c.COPY, result_text(self.session, self.front_end.address)))
        elif command[0] == c.OPEN:
            self._open(command[1])
        elif command[0] == c.OPEN_AND:
            self._open(command[1])
            self._carry_out(command[2])
        elif command[0] == c.NEXT:
            self._next()
        elif command[0] == c.SPEAK:
            self._speak(command[1])
        elif command[0] == c.ACCEPT or command[0] == c.DECLINE:
            self._reply(command[0] == c.ACCEPT)
        else:
            self._navigate(command)

    def _navigate(self, command: Command) -> None:
        """Carry out a command that is about screens, or pass it to the host."""
        screens = self.screens
        if command[0] == c.SHOW:
            self._show(command[1])
        elif command[0] == c.BACK:
            self.receive(screens.back())
        elif command[0] == c.CLOSE:
            self.receive(screens.close())
        elif command[0] == c.SCROLL:
            screens.scroll_by(command[1], command[2])
        elif effect := c.effect_in(command):
            self._effects.append(effect)
        elif screens.screen and (following := screens.screen.run(command)):
            self._carry_out(following)
        self._take_notices()

    def _type(self, text: str) -> None:
        if self.midend.game.over or not text:
            return
        words = self.midend.words
        text = text if " " in self.midend.game.signs else text.replace(" ", BLANK)
        typed = self.typed + text
        has_blank = len(self.typed) == words.length and BLANK in self.typed
        if has_blank and words.alphabet.fold(text) and not is_accent(text[0]):
            typed = self.typed.replace(BLANK, text[0], 1)  # A full row fills its first blank.
        typed = words.alphabet.fold(typed)[: words.length + self.midend.game.overflow]
        try:
            check_letters(typed.replace(BLANK, ""), words.alphabet)
            self.typed = typed
        except InvalidGuess as refusal:
            self._say(refusal.message, True)

    def _paste(self, text: str) -> None:
        from ..session.challenges import holds_a_game

        if self.front_end.has_screens and holds_a_game(text):
            self._show("open-challenge")
            self._navigate((c.WRITE, " ".join(text.split())))
        elif not self.midend.game.over:
            whole = self.midend.alphabet.fold(self.typed + text.strip())
            self._type(text.strip() if " " in self.midend.game.signs else (text.split() or [""])[0])
            if not self.message and self.typed != whole:
                self._say(tr("The paste was cut to fit one row."))

    def _erase(self) -> None:
        self.typed = self.typed[:-1]

    def _submit(self) -> None:
        if BLANK in self.typed and not self.midend.game.over:
            self._say(tr("A blank is no letter. In a full row, typing fills the first one."), True)
        elif self.midend.game.takes_marks:
            self._guess_whole(self.typed)
        elif self._guess(self.typed):
            self.typed, self.revealing = "", self.midend.record.puzzle.length - 1
            game = self.midend.game
            boards = [] if game.over else game.boards
            if len(boards) == 1 and boards[0].rows and not game.remark(self.midend.words):
                guess, marks = boards[0].rows[-1]
                self._say(spare_letters(guess, marks, self.midend.alphabet))

    def _guess(self, text: str) -> bool:
        """Play a guess, and return whether it stood. A repeated one must be given twice."""
        if self.midend.game.over:  # The refresh has just found that out.
            return False
        if self.unconfirmed != text and self.midend.is_repeat(text):
            self.unconfirmed = text
            return False
        self.unconfirmed = ""
        happened = self.midend.move(GUESS, text)
        self.receive(happened)
        return events.REFUSED not in [event["event"] for event in happened]

    def _guess_whole(self, text: str) -> None:
        """Play a guess that needs no reveal. Where the player gives the marks, ask for them."""
        midend = self.midend
        if not midend.game.takes_marks:
            self._guess(text)
            return
        from .hints import word_to_take

        if word := midend.game.unmarked(text.strip() or word_to_take(midend), midend.words):
            self.typed = word
            self._show("marks")
            self._navigate((c.SET, "word", word))
        elif self._guess(text):
            self.typed = ""
            self.receive(self.screens.close())
            # Whoever has asked for advice gets it after each row, unless the marks are in doubt.
            if midend.record.words(HINT) and not self.message:
                self._hint()

    def _take_back(self) -> None:
        if self.midend.allows(TAKE_BACK):
            word, self.coaching.question = self.midend.game.guesses[-1], None
            self.receive(self.midend.move(TAKE_BACK))
            self.typed = word
            self._note(events.news(tr("Took back {word}.", word=self.midend.written(word))))

    def _hint(self) -> None:
        from ..game.hints import FROM_THE_COACH
        from ..session.hints import coach_request, next_step

        record = self.midend.record
        if self.midend.game.over:
            return
        self.midend.expect_words()
        if not self.midend.game.has_hints:
            raise ValueError(tr("Hints are off in this quiz."))
        # A stray key or tap would mark a daily for good. Line mode needs Enter as well.
        is_first = record.puzzle.source == DAILY and not record.words(HINT)
        if is_first and self.front_end.name != LINES and self.screens.name != "first-hint":
            self._show("first-hint")
            return
        self.receive(self.screens.close())
        step = next_step(self.midend.record)
        if step in FROM_THE_COACH:
            self._ask(coach_request(self.midend.record, step))
        elif step:
            self.receive(self.midend.hint())
        elif self.front_end.name != TERMINAL:  # There a screen would swallow the next letter.
            self._show("hints")

    def _open(self, request: Request) -> None:
        self._rows_left[self.midend.record.key] = self.typed
        self._change_game(self.midend.open(request))

    def _speak(self, language: str) -> None:
        self._rows_left[self.midend.record.key] = self.typed
        self._change_game(self.session.choose_language(language))

    def _reply(self, is_accepted: bool) -> None:
        if not self.invitation:  # Another window has answered.
            return
        if is_accepted:
            self._rows_left[self.midend.record.key] = self.typed
            self._change_game(self.session.accept_invitation())
        else:
            self.session.languages.keep()
        self._take_notices()

    def _change_game(self, happened: list[Event]) -> None:
        self.receive(happened + self.screens.close())
        self.typed = self._rows_left.pop(self.midend.record.key, "")

    def _next(self) -> None:
        attempt = self.midend.attempt()
        if not self.front_end.has_screens:
            again = self.midend.request.copy()
            again["again"] = True
            self._open(again)
        elif attempt and attempt.is_done:
            self._show("quiz")
        elif self.midend.is_offering:
            self._open(self.midend.offer)

    def _show(self, name: str) -> None:
        self.receive(self.screens.show(name))
        question = self.screens.screen.question() if self.screens.screen else None
        if question:
            self._ask(question)

    def _count(self) -> None:
        self.totals = self.session.games.totals_of(self.midend.record, self.session.clock.today())
        self.meaning, self.is_counted = meaning_of(self.session), True
        self._take_notices()

    def _take_notices(self) -> None:
        self.receive([events.trouble(notice) for notice in self.session.games.take_notices()])

    def _ask(self, request: CoachRequest) -> None:
        if self.coaching.ask(request):
            self._effects.append((c.ASK, request))

    def _answered(self, request: CoachRequest, reply: Data | None) -> None:
        from ..session.hints import coach_request, next_step

        if request != self.coaching.question:
            return
        self.coaching.question = None
        record = self.midend.record
        if reply and "moves" in reply:
            self.coaching.keep(request, reply)
            if request == coach_request(record, "review"):  # Or a row has been taken back.
                self.receive(self.midend.keep_scores(reply["skill_score"], reply["luck_score"]))
            return
        if reply and "error" not in reply and request["ask"] != "review":
            if request == coach_request(record, next_step(record)):  # Or another window has moved.
                self.receive(self.midend.hint(reply))
            return
        if self.screens.screen and self.screens.screen.question() == request:
            self.receive(self.screens.close())
        if reply:
            why = reply.get("message") or N_("The coach ran out of memory or time. Try again.")
            self._decline(
                tr(why) if "error" in reply else tr("No word in the list fits your clues.")
            )
