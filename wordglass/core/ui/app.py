"""The state of the interactive game. Only its commands and events change it."""

from ..game.alphabet import is_accent
from ..game.checks import InvalidGuess, check_letters
from ..game.clues import spare_letters
from ..records.record import GIVE_UP, GUESS, HINT
from ..sentences import N_, tr
from ..session import events
from ..session.hints import FROM_THE_COACH, last_step
from ..session.midend import MidEnd
from ..types import TYPE_CHECKING, Command, Data, Event, Request
from . import commands as c

if TYPE_CHECKING:
    from ..records.stats import Totals
    from .panels.panel import Panel

REVEAL_STEP_MS = 70
MINUTE_MS = 60_000
FOR_THE_HOST = (c.REDRAW, c.SUSPEND, c.QUIT, c.INTERRUPT)
FOR_A_PANEL = (c.SELECT, c.CYCLE, c.LEAP, c.WRITE, c.RUB_OUT, c.PICK)
BLANK = "_"  # holds a place in the row


class App:
    """Commands go in through `run`, and effects come out. Events go in through `receive`."""

    def __init__(
        self,
        midend: MidEnd,
        opening: list[Event],
        has_coach: bool = False,
        has_menu: bool = True,
        address: str = "",
    ) -> None:
        """Show the game that the mid end has just opened, with the events of its opening."""
        self.midend = midend
        self.has_coach = has_coach  # whether the host can perform ASK
        self.has_menu = has_menu  # Without it there is one game, and only its board.
        self.address = address  # of the page, for what is shared from it
        self.is_newcomer = has_menu and midend.is_newcomer()
        self._cursors: dict[str, int] = {}  # where the menu and the history were left
        self._rows_left: dict[str, str] = {}  # what was half typed in each game that was left
        self.unconfirmed = ""  # a guess made before, which the next command can confirm
        self.message = ""  # until the next command
        self.is_refusal = False
        self.troubles: list[str] = []  # each so far, for a host that can leave them on view
        self._effects: list[Command] = []
        self.receive(opening)

    def _reset(self) -> None:
        self.typed = ""  # the input buffer
        self.revealing = 0  # how many tiles of the last row are still to turn over
        self.is_cut_short = False  # The game ended elsewhere while a word was being typed.
        self.panel = ""
        self.content: Panel | None = None
        self.is_from_menu = False
        self.scroll = 0
        self.stats: Totals | None = None
        self.meaning = ""
        self.is_counted = False
        self.question: Request | None = None  # what the coach is working on
        self.delay = ""  # why it has not begun, if it has not
        self.hint = ""  # It stays on the message line for the rest of the turn.
        self.hint_step = ""  # the step that it tells, once it does
        self._step_owed = ""  # one that the coach has not answered
        self.review: Data | None = None

    @property
    def context(self) -> str:
        """Which key bindings apply."""
        if self.panel or not self.midend.game.over:
            return self.panel or c.PLAYING
        return c.CUT_SHORT if self.is_cut_short else c.ENDING if self.revealing else c.FINISHED

    @property
    def wait_ms(self) -> int | None:
        """How soon to send TICK, or None if nothing moves."""
        if self.revealing or not self.midend.game.over:
            return REVEAL_STEP_MS if self.revealing else None
        return MINUTE_MS - self.midend.clock.now() % MINUTE_MS  # for the countdown

    @property
    def wants_stats(self) -> bool:
        """Whether to send COUNTED. A host draws first, so no board waits for a long history."""
        return not self.is_counted and not self.revealing and self.midend.game.over

    @property
    def invitation(self) -> str:
        """The language that a newcomer is offered in place of English, or ""."""
        return self.midend.invitation() if self.is_newcomer else ""

    @property
    def thinking(self) -> str:
        """What to show until the coach answers."""
        return self.delay or tr("Thinking...")

    def hint_with_next_step(self) -> str:
        """Return the hint, if any, and what its key gives next."""
        if not self.hint:
            return ""
        from .hints import with_next_step

        return with_next_step(self.hint, self.hint_step)

    def share(self) -> str:
        """Return the share text of the finished game, or in a quiz its summary."""
        from ..records.share import share_text

        attempt = self.midend.attempt()
        if attempt:
            from .panels.quiz import summary

            return summary(attempt, self.midend)
        return share_text(self.midend.record, self.midend.settings["share"], self.address)

    def link(self, code: str) -> str:
        """Return a challenge as it is best sent: from a page, as a link."""
        return self.address + "#" + code if self.address else code

    def draft(self) -> Data:
        """Return what is on the screen but not in the store, for RESTORE."""
        cursor, text = self.content.place() if self.content else (0, "")
        return {
            "turn": len(self.midend.game.rows),
            "typed": self.typed,
            "hint": bool(self.hint),
            "panel": self.panel,
            "from_menu": self.is_from_menu,
            "cursor": cursor,
            "text": text,
        }

    def run(self, command: Command) -> list[Command]:
        """Carry out a command, and return what the host must now do."""
        name, self._effects = command[0], []
        if name in FOR_THE_HOST:
            return [command]
        if name != c.REFRESH:
            self.message, self.is_refusal, self.revealing, self.is_cut_short = "", False, 0, False
        is_typing = not self.midend.game.over and (self.typed or name == c.TYPE)
        self.receive(self.midend.refresh(busy=bool(self.typed or self.panel or name == c.HINT)))
        if is_typing and self.midend.game.over and name != c.SUBMIT:
            self.is_cut_short = True
        if name not in (c.SUBMIT, c.REFRESH):
            self.unconfirmed = ""
        if name in FOR_A_PANEL:
            self._tell_panel(command)
        elif name not in (c.DISMISS, c.REFRESH):
            getattr(self, "_" + name)(*command[1:])  # Each has a method of its own name.
        return self._effects

    def receive(self, happened: list[Event]) -> None:
        """Take in the mid end's events, or the host's."""
        for event in happened:
            name = event["event"]
            if name == events.OPENED:
                self.message, self.is_refusal = "", False
                self._reset()
            elif name in (events.GUESSED, events.ENDED):
                self.hint, self.question, self.review, self.is_counted = "", None, None, False
                self.hint_step, self._step_owed, self.is_newcomer = "", "", False
            elif name in (events.NEWS, events.TROUBLE, events.REFUSED):
                self._say(event["message"], name != events.NEWS)
                self.troubles += [event["message"]] if name == events.TROUBLE else []
            elif name == events.HINTED:
                self._tell_hint(event["step"])
            elif name == c.TICK and not self.revealing:
                self.receive(self.midend.refresh(busy=True))
            elif name in (c.TICK, c.REVEALED):
                self.revealing = self.revealing - 1 if name == c.TICK else 0
            elif name == c.COUNTED:
                self.stats, self.meaning, self.is_counted = event["totals"], event["meaning"], True
            elif name == c.DELAYED and self.question:
                self.delay = event["why"]
                self.hint = self.hint if self.question["ask"] == "review" else self.thinking
            elif name == c.ANSWERED and event["request"] == self.question:
                self._answered(event["request"]["ask"], event["reply"])

    def _say(self, message: str, is_refusal: bool = False) -> None:
        if message not in self.message:
            self.message = (self.message + " " + message).strip()
        self.is_refusal = self.is_refusal or is_refusal

    def _type(self, text: str) -> None:
        if self.midend.game.over or not text:
            return
        words, text = self.midend.words, text.replace(" ", BLANK)
        typed = self.typed + text
        if len(self.typed) == words.length and not is_accent(text[0]):
            typed = self.typed.replace(BLANK, text[0], 1)  # A full row fills its first blank.
        typed = words.alphabet.fold(typed)[: words.length]
        try:
            check_letters(typed.replace(BLANK, ""), words.alphabet)
            self.typed = typed
        except InvalidGuess as refusal:
            self._say(refusal.message, True)

    def _paste(self, text: str) -> None:
        from ..session.challenges import holds_a_game

        if self.has_menu and holds_a_game(text):
            self._show(c.OPEN_CHALLENGE)
            self._tell_panel((c.WRITE, " ".join(text.split())))
        elif not self.midend.game.over:
            whole = self.midend.words.alphabet.fold(self.typed + text.strip())
            self._type((text.split() or [""])[0])
            if not self.message and self.typed != whole:
                self._say(tr("The paste was cut to fit one row."))

    def _erase(self) -> None:
        self.typed = self.typed[:-1]

    def _clear(self) -> None:
        self.typed = ""

    def _submit(self) -> None:
        if self.midend.game.over:  # The refresh has just found that out.
            return
        if BLANK in self.typed:
            self._say(tr("A blank is no letter. In a full row, typing fills the first one."), True)
            return
        warning = self.midend.repeat_warning(self.typed)
        if warning and self.unconfirmed != self.typed:
            self.unconfirmed = self.typed
            self._say(warning + " " + tr("Enter again spends a turn on it."), True)
            return
        self.unconfirmed = ""
        happened = self.midend.move(GUESS, self.typed)
        self.receive(happened)
        if events.REFUSED not in [event["event"] for event in happened]:
            game = self.midend.game
            self.typed, self.revealing = "", game.words.length - 1
            if game.rows and not game.over:
                self._say(spare_letters(game.rows[-1][0], game.rows[-1][1], game.words.alphabet))

    def _hint(self) -> None:
        if self._step_owed:
            self._tell_hint(self._step_owed)
        elif self.has_coach:
            self.receive(self.midend.move(HINT))

    def _tell_hint(self, step: str) -> None:
        from .hints import gentle_hint

        if step in FROM_THE_COACH:
            self._ask(step)
            self.hint, self.hint_step, self._step_owed = self.thinking, "", step
        else:
            self.hint, self.hint_step = gentle_hint(step, self.midend), step

    def _give_up(self) -> None:
        self._close()
        self.receive(self.midend.move(GIVE_UP))

    def _copy(self, code: str = "", text: str = "") -> None:
        self._effects.append((c.COPY, text or (self.link(code) if code else self.share())))

    def _open(self, request: Request) -> None:
        self._rows_left[self.midend.record.key] = self.typed
        try:
            happened = self.midend.open(request)
        except ValueError as error:
            self._say(str(error), True)
            return
        self._leave_panel()
        self.receive(happened)
        self._type(self._rows_left.pop(self.midend.record.key, ""))

    def _next(self) -> None:
        if self.invitation:
            self._speak(self.invitation)
        elif self.midend.offer.get("is_done"):
            self._show(c.QUIZ)
        elif self.midend.is_offering:
            self._open(self.midend.offer)

    def _speak(self, language: str) -> None:
        self._rows_left[self.midend.record.key] = self.typed
        happened = self.midend.choose_language(language)
        self._leave_panel()
        self.receive(happened)
        self.typed, self.hint = self._rows_left.pop(self.midend.record.key, ""), ""

    def _show(self, panel: str) -> None:
        from .panels.index import panel_named

        if panel == c.REVIEW and not (self.has_coach and self.midend.game.rows):
            return
        if panel == c.QUIZ and not self.midend.library.quiz:
            return
        is_from_menu = self.is_from_menu if self.panel == panel else self.panel == c.MENU
        self._close()
        self.content = panel_named(panel, self.midend)
        self.panel, self.is_from_menu = panel, is_from_menu
        if panel == c.HISTORY:
            self._return_to_history(self.content)
        if panel == c.REVIEW and not self.review:
            self._ask("review")

    def _return_to_history(self, history: "Panel") -> None:
        """Put the cursor back where it was, if the game on the board was opened from there."""
        history.select(self._cursors.get(c.HISTORY, 0))
        shown = history.preview()
        if not shown or shown.key != self.midend.record.key:
            history.cursor = 0

    def _back(self) -> None:
        if not self.is_from_menu:
            self._close()
            return
        self._show(c.MENU)
        self._tell_panel((c.SELECT, self._cursors.get(c.MENU, 0)))

    def _close(self) -> None:
        self.receive(self._leave_panel())

    def _leave_panel(self) -> list[Event]:
        content = self.content
        if content:
            self._cursors[self.panel] = content.cursor
        self.panel, self.content, self.scroll, self.is_from_menu = "", None, 0, False
        return content.leave() if content else []

    def _tell_panel(self, command: Command) -> None:
        """Give the open panel a command, and carry out the one that it answers with."""
        try:
            following = self.content and getattr(self.content, command[0])(*command[1:])
        except ValueError as error:
            self._say(str(error), True)
            return
        if following and following[0] in FOR_THE_HOST:
            self._effects.append(following)
        elif following:
            getattr(self, "_" + following[0])(*following[1:])

    def _pick_and(self, name: str, *arguments: str) -> None:
        shown = self.content and self.content.preview()
        if shown and shown.outcome is None:
            self._say(tr("That game is not over. Enter resumes it."))
        elif shown:
            self._tell_panel((c.PICK,))
            if not self.panel:
                getattr(self, "_" + name)(*arguments)

    def _restore(self, draft: Data) -> None:
        from .panels.index import PANELS

        game, step = self.midend.game, last_step(self.midend.record)
        if draft.get("turn") != len(game.rows):
            return
        self._type(str(draft.get("typed") or ""))
        if draft.get("hint") and step and not game.over:
            self._tell_hint(step)
        if str(draft.get("panel")) in PANELS and (game.over or draft["panel"] != c.REVIEW):
            self._show(draft["panel"])
        if self.content:
            self.is_from_menu = draft["from_menu"]
            self.content.return_to(draft["cursor"], draft["text"])

    def _scroll(self, lines: int, limit: int) -> None:
        self.scroll = max(0, min(min(self.scroll, limit) + lines, limit))

    def _choose(self, name: str, choice: str) -> None:
        self.receive(self.content.choose(name, choice) if self.content else [])

    def _ask(self, what: str) -> None:
        from ..session.requests import coach_request

        request = coach_request(self.midend.record, what)
        if request != self.question:
            self.question, self.delay = request, ""
            self._effects.append((c.ASK, request))

    def _answered(self, asked: str, reply: Data) -> None:
        from .hints import coached_hint

        self.question = None
        if "error" in reply:
            self.hint = ""
            if self.panel == c.REVIEW:
                self._close()
            why = reply.get("message") or N_("The coach ran out of memory or time. Try again.")
            self._say(tr(why), True)
        elif asked == "review":
            self.review = reply
        else:
            self.hint = coached_hint(asked, reply, self.midend.words.alphabet)
            self.hint_step, self._step_owed = asked, ""
