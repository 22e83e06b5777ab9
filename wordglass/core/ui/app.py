"""The state of the interactive game. Only its commands and events change it."""

from ..game.checks import InvalidGuess, check_letters
from ..game.clues import spare_letters
from ..records.record import GIVE_UP, GUESS, HINT
from ..sentences import tr
from ..session import events
from ..session.midend import MidEnd
from ..types import TYPE_CHECKING, Command, Data, Event, Request
from . import commands as c
from .chooser import Chooser
from .wording import verdict

if TYPE_CHECKING:
    from ..records.stats import Totals

REVEAL_STEP_MS = 70
FOR_THE_HOST = (c.REDRAW, c.SUSPEND, c.QUIT, c.INTERRUPT)


class App:
    """Commands go in through `run`, and effects come out. Events go in through `receive`."""

    def __init__(self, midend: MidEnd, opening: list[Event], has_coach: bool = False) -> None:
        """Show the game that the mid end has just opened, with the events of its opening."""
        self.midend = midend
        self.has_coach = has_coach  # whether the host can perform ASK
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
        self.scroll = 0
        self.chooser = Chooser(self.midend)
        self.stats: Totals | None = None
        self.is_counted = False
        self.question: Request | None = None  # what the coach is working on
        self.hint = ""  # It stays on the message line for the rest of the turn.
        self.review: list[Data] | None = None

    @property
    def context(self) -> str:
        """Which key bindings apply."""
        if self.panel or not self.midend.game.over:
            return self.panel or c.PLAYING
        return c.CUT_SHORT if self.is_cut_short else c.ENDING if self.revealing else c.FINISHED

    @property
    def wait_ms(self) -> int | None:
        """How soon to send TICK, or None if nothing moves."""
        return REVEAL_STEP_MS if self.revealing else None

    @property
    def wants_stats(self) -> bool:
        """Whether to send COUNTED. A host draws first, so no board waits for a long history."""
        return not self.is_counted and not self.revealing and self.midend.game.over

    def share(self) -> str:
        """Return the share text of the finished game."""
        from ..records.share import share_text

        return share_text(self.midend.record, self.midend.settings["share"])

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
        if name not in (c.DISMISS, c.REFRESH):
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
                if name == events.ENDED and self.message:  # The news must not hide the result.
                    self._say(verdict(self.midend.game))
            elif name in (events.NEWS, events.TROUBLE, events.REFUSED):
                self._say(event["message"], name != events.NEWS)
                self.troubles += [event["message"]] if name == events.TROUBLE else []
            elif name == events.HINTED:
                self.hint = tr("Thinking...")
                self._ask(event["step"])
            elif name in (c.TICK, c.REVEALED):
                self.revealing = max(0, self.revealing - 1) if name == c.TICK else 0
            elif name == c.COUNTED:
                self.stats, self.is_counted = event["totals"], True
            elif name == c.ANSWERED and event["request"] == self.question:
                self._answered(event["request"]["ask"], event["reply"])

    def _say(self, message: str, is_refusal: bool = False) -> None:
        if message not in self.message:
            self.message = (self.message + " " + message).strip()
        self.is_refusal = self.is_refusal or is_refusal

    def _type(self, text: str) -> None:
        if self.midend.game.over or not text.strip():
            return
        words = self.midend.words
        typed = words.alphabet.fold(self.typed + text)[: words.length]
        try:
            check_letters(typed, words.alphabet)
            self.typed = typed
        except InvalidGuess as refusal:
            self._say(refusal.message, True)

    def _paste(self, text: str) -> None:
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
        happened = self.midend.move(GUESS, self.typed)
        self.receive(happened)
        if events.REFUSED not in [event["event"] for event in happened]:
            game = self.midend.game
            self.typed, self.revealing = "", game.words.length - 1
            if game.rows and not game.over:
                self._say(spare_letters(game.rows[-1][0], game.rows[-1][1], game.words.alphabet))

    def _hint(self) -> None:
        if self.has_coach:
            self.receive(self.midend.move(HINT))

    def _give_up(self) -> None:
        self._close()
        self.receive(self.midend.move(GIVE_UP))

    def _copy(self) -> None:
        self._effects.append((c.COPY, self.share()))

    def _open(self, request: Request) -> None:
        self.receive(self.midend.open(request))

    def _next(self) -> None:
        if self.midend.is_offering:
            self._open(self.midend.offer)

    def _show(self, panel: str) -> None:
        if panel == c.REVIEW and not (self.has_coach and self.midend.game.rows):
            return
        self._close()
        self.panel = panel
        if panel == c.REVIEW and not self.review:
            self._ask("review")

    def _close(self) -> None:
        mode = self.chooser.mode
        self.panel, self.scroll, self.chooser = "", 0, Chooser(self.midend)
        if mode:  # Only now, since dropping a mode is for good.
            self.receive(self.midend.set_mode(mode))

    def _scroll(self, lines: int, limit: int) -> None:
        self.scroll = max(0, min(min(self.scroll, limit) + lines, limit))

    def _select(self, rows: int) -> None:
        self.chooser.select(rows)

    def _cycle(self, steps: int) -> None:
        self.receive(self.chooser.cycle(steps))

    def _choose(self, name: str, choice: str) -> None:
        self.receive(self.chooser.choose(name, choice))

    def _ask(self, what: str) -> None:
        from ..session.requests import coach_request

        request = coach_request(self.midend.record, what)
        if request != self.question:
            self.question = request
            self._effects.append((c.ASK, request))

    def _answered(self, asked: str, reply: Data) -> None:
        from .report import hint

        self.question = None
        if "error" in reply:
            self.hint, self.panel = "", "" if self.panel == c.REVIEW else self.panel
            self._say(tr("The coach ran out of memory or time. Try again."), True)
        elif asked == "review":
            self.review = reply["moves"]
        else:
            self.hint = hint(asked, reply, self.midend.words.alphabet)
