"""The game page's host. Each public method is one thing that the page can ask."""

from ..game.candidates import narrowing, tier_of
from ..game.clues import spoken
from ..game.dictionary import ENGLISH
from ..records.keyvalue import KeyValueBackend, name_of, text_of
from ..records.store import Store
from ..session.midend import PAGE as GAMES
from ..session.midend import MidEnd
from ..session.quiz import QUIZ
from ..session.requests import bookmark, request_in
from ..types import Any, Data, Event, Request
from ..ui import commands as c
from ..ui import wording
from ..ui.app import App
from ..ui.bindings import PAGE, command_for
from ..ui.view import View
from .bridge import Bridge
from .elsewhere import Elsewhere


class Page(Elsewhere):
    """Call `start` first. A method that changes anything returns the state to draw."""

    def __init__(self, bridge: Bridge) -> None:
        self.library = bridge.library
        backend = KeyValueBackend(bridge)
        backend.restore()
        self.midend = MidEnd(Store(backend), bridge, bridge.library, locales=bridge.locales())

    def start(self, code: str, mark: str, address: str) -> Data:
        """Open the challenge in the address, or else the game of the tab's bookmark."""
        opening = self.midend.open_anyway(request_in(mark, code))
        self.app = App(self.midend, opening, has_coach=True, address=address)
        return self._state()

    def run(self, *command: Any) -> Data:
        """Give the interface a command. The state has any effect: `copy` or `ask`."""
        effects = self.app.run(command)
        state = self._state()
        state.update([effect for effect in effects if effect[0] in (c.COPY, c.ASK)])
        return state

    def receive(self, event: Event) -> None:
        """Give the interface an event that changes nothing on the page."""
        self.app.receive([event])

    def key(self, name: str, text: str) -> Data:
        """Press a key."""
        if self.app.panel:  # Its dialog has closed, which a browser is slow to report.
            self.app.run((c.CLOSE,))
        if name == "escape" and self.app.is_newcomer:
            return self.close_welcome()
        command = command_for((name, text), self.app.context, PAGE)
        state, game = self.run(*command), self.midend.game
        if command[0] == c.SUBMIT and self.app.revealing and game.rows:
            state["spoken"] = spoken(game.rows[-1], game.words.alphabet)
        return state

    def close_welcome(self) -> Data:
        """Put away the card that a first visit shows."""
        self.app.is_newcomer = False
        return self._state()

    def submit(self, text: str) -> Data:
        """Put a text in the open form's field, and submit it."""
        self.app.run((c.RUB_OUT, 9999))
        self.app.run((c.WRITE, text))
        return self.run(c.PICK)

    def games(self, first: int) -> Data:
        """Return a page of the open history, and whether more follows."""
        history: Any = self.app.content
        history.read(first + GAMES + 1)
        has_more = len(history.records) > first + GAMES
        return {"games": history.entries(first, GAMES), "has_more": has_more}

    def answered(self, request: Request, reply: Data) -> Data:
        """Give the interface the coach's reply."""
        self.receive({"event": c.ANSWERED, "request": request, "reply": reply})
        return self._state()

    def unsaved(self) -> dict[str, str]:
        """Return the games that the storage has not taken, as it would hold them."""
        return {name_of(record): text_of(record) for record in self.midend.finder.unsaved.values()}

    def save_again(self) -> bool:
        """Try to save those games. Return whether there were any, and all are now saved."""
        if not self.midend.finder.unsaved:
            return False
        self.midend.save_again()
        if self.midend.finder.unsaved:
            return False
        if self.app.message in self.app.troubles:  # It says that saving fails.
            self.app.message, self.app.is_refusal = "", False
        return True

    def aftermath(self) -> Data:
        """Return the game's figures, and the words left after each row."""
        from ..session.told import told_in

        game, totals, kind = self.midend.game, self.midend.totals(), self.midend.record.puzzle.kind
        lefts = narrowing(game.words, game.rows, tier_of(kind), told_in(self.midend.record))
        counts = [
            0 if row[0] == game.answer else max(1, len(left)) for row, left in zip(game.rows, lefts)
        ]
        return {"figures": totals and wording.figures(totals, kind), "left": counts}

    def meaning(self) -> str:
        """Return what the finished game's word means, or ""."""
        return self.midend.meaning()

    def catalogue(self) -> str:
        """Return the sentences of the language that is spoken, for the page's own."""
        return self.midend.library.catalogue(self.midend.languages.spoken)

    def countdown(self) -> str:
        """Return how long it is until the next daily."""
        return wording.countdown(self.midend)

    def _wanted(self) -> list[str]:
        """Return the packs to keep for use offline: a whole quiz, or what the next visit opens.

        While a link's game in another language goes on, nothing else is fetched.
        """
        midend = self.midend
        is_visiting = midend.words.identity != midend.finder.own()[0] and not midend.game.over
        own: list[int | None] = [] if is_visiting else [None]
        lengths = self.library.lengths() if self.library.quiz else own
        return [self.library.file_of(None, it) for it in lengths]

    def _review(self) -> Data | None:
        from ..ui.review import told

        return self.app.review and told(self.app.review, self.midend.words.alphabet)

    def _state(self) -> Data:
        app, midend, record = self.app, self.midend, self.midend.record
        view, game = View(app, reveals=False), midend.game
        is_offering = game.over or wording.reminder(midend)
        return {
            "title": " · ".join([part for part in view.title if part != midend.today]),
            "board": view.board,
            "turn": view.turn,
            "keyboard": view.keyboard,
            "message": app.message or app.hint,
            "hint_step": app.hint_step,
            "review": self._review() if app.panel == c.REVIEW else None,
            "tone": view.tone,
            "verdict": view.verdict,
            "answer": game.words.written(game.answer) if view.finished else "",
            "has_meanings": game.words.identity == ENGLISH,
            "welcome": wording.welcome(midend) if app.is_newcomer and not game.rows else "",
            "invitation": app.invitation and midend.library.invitation(app.invitation),
            "language": midend.languages.spoken,
            "has_quiz": bool(midend.library.quiz),
            "kind": QUIZ if midend.quiz else record.puzzle.kind,
            "is_today": record.puzzle.date == midend.today,
            "practice": midend.practice(),
            "offer": wording.offer_label(midend) if is_offering else "",
            "panel": app.panel,
            "content": app.content and app.content.data(),
            "is_from_menu": app.is_from_menu,
            "settings": midend.settings,
            "bookmark": bookmark(record, midend.today),
            "code": midend.code,
            "wanted": self._wanted(),
        }
