"""The full-screen game: wait for input, hand it to the app, do as it asks, draw."""

from __future__ import annotations

from ...core.ui import effects
from ...core.ui.app import App
from ...core.ui.screen import Screen
from .signals import Killed
from .tty import Terminal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.session.midend import Games
    from ...core.session.session import Session
    from ...core.ui.app import Effect
    from .coach_process import Question

INTERRUPTED = 130


class FullScreen:
    """One run of the game on the terminal."""

    def __init__(
        self, games: Games, session: Session, settings: dict[str, str], depth: int
    ) -> None:
        self.games = games
        self.app = App(session, settings, has_coach=True)
        self.screen = Screen(self.app, depth, 0, 0)
        self.terminal = Terminal()
        self.status: int | None = None
        self.question: Question | None = None
        # What to leave in the scrollback, since the screen itself vanishes.
        self.shares: dict[str, str] = {}
        self.notices: list[str] = []

    def run(self, notice: str) -> int:
        """Play until the player leaves, and return the exit status."""
        self.app.say(notice)
        try:
            with self.terminal:
                while self.status is None:
                    self._draw()
                    self._take_input()
        except Killed as killed:
            self.status = killed.status
        finally:
            self._drop_question()
        self._note_share()
        return self.status

    def _draw(self) -> None:
        if self.terminal.disturbed:
            self.terminal.disturbed = False
            self.screen.resize(*self.terminal.size())
        if news := self.games.notices():
            self.notices += news
            self.app.say(" ".join(news), True)
        self.app.saving = self.games.saving
        self._show(self.screen.render())
        if self.app.wants_stats:  # after the board, which never waits for a long history
            self.app.show_stats(self.games.stats_of(self.app.session))
            self._draw()

    def _show(self, frame: bytes) -> None:
        self.terminal.write(frame)

    def _take_input(self) -> None:
        decoder = self.screen.decoder
        data = self.terminal.read(
            decoder.wait_ms or self.app.wait_ms, self.question.pipe if self.question else None
        )
        if self.question and self.question.deliver(self.app):
            self.question = None
        if data is None and not decoder.wait_ms:
            self.app.tick()
            return
        keys = decoder.lapse() if data is None else decoder.feed(data or b"")
        for key in keys:
            if self.status is not None:
                return
            if key[0] == "ctrl-l":
                self.terminal.disturbed = True
            for effect in self.app.press(key):
                self._perform(effect)
        if keys and (stored := self.games.news_of(self.app.session)):
            self.app.catch_up(stored)

    def _perform(self, effect: Effect) -> None:
        name, text = effect
        if name == effects.COPY:
            self._copy(text)
        elif name in (effects.HINT, effects.REVIEW):
            self._ask(effect)
        elif name == effects.SUSPEND:
            self.terminal.suspend()
        elif name in (effects.QUIT, effects.INTERRUPT):
            self.status = INTERRUPTED if name == effects.INTERRUPT else 0
        else:
            if name == effects.NEW_GAME:
                self._note_share()
            self.games.perform(self.app, effect)

    def _ask(self, effect: Effect) -> None:
        from .coach_process import Question

        if self.question and self.question.is_about(self.app, effect):
            return
        self._drop_question()
        try:
            self.question = Question(self.app, effect)
        except OSError:
            Question.failed(self.app)

    def _drop_question(self) -> None:
        if self.question:
            self.question.stop()
        self.question = None

    def _copy(self, text: str) -> None:
        from .clipboard import copy_with_tool, osc52

        if copy_with_tool(text):
            self.app.say("Copied to the clipboard.")
        else:
            self.terminal.write(osc52(text))
            self.app.say("Asked your terminal to copy.")

    def _note_share(self) -> None:
        if self.app.session.game.over:
            self.shares[self.app.session.record.key] = self.app.share()
