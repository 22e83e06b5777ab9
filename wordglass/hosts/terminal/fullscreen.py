"""The full-screen game: wait for input, hand it to the app, do as it asks, draw."""

import sys

from ...core.session import events
from ...core.types import Callable, CoachRequest, Data, Effect
from ...core.ui import commands
from ...core.ui.app import App
from ...core.ui.display import Display
from ...core.ui.wording import result_text
from .streams import INTERRUPTED, Killed

if sys.platform == "win32":
    from .windows.coach import SpawnedCoach as CoachProcess
    from .windows.console import Console as Terminal
else:
    from .coach_process import CoachProcess
    from .tty import Terminal


class FullScreen:
    """One run of the game on the terminal."""

    def __init__(self, app: App, depth: int) -> None:
        self.app = app
        self.display = Display(app, depth, 0, 0)
        self.terminal = Terminal()
        self.status: int | None = None
        self.coach = CoachProcess()
        self.stand_ins: dict[int, int] = {}  # for characters that the terminal's font lacks
        self.shares: dict[str, str] = {}  # to leave in the scrollback, since the screen vanishes

    def run(self, on_idle: Callable[[], None] = lambda: None) -> int:
        """Play until the player leaves, and return the exit status. `on_idle` follows a frame."""
        try:
            with self.terminal:
                while self.status is None:
                    self._draw()
                    on_idle()
                    self._take_input()
        except Killed as killed:
            self.status = killed.status
        finally:
            self.coach.stop()
        self._note_share(is_last=True)
        return self.status

    def _draw(self) -> None:
        app = self.app
        if self.terminal.disturbed:  # It may have been suspended overnight.
            self.terminal.disturbed = False
            self.display.resize(*self.terminal.size())
            app.run((commands.REFRESH,))
        frame = self.display.render()
        self._show(frame.decode().translate(self.stand_ins).encode() if self.stand_ins else frame)
        if app.wants_counting:
            app.receive([{"event": events.DRAWN}])
            self._draw()

    def _show(self, frame: bytes) -> None:
        self.terminal.write(frame)

    def _read(self, wait_ms: int | None) -> bytes | None:
        return self.terminal.read(wait_ms, self.coach.pipe)

    def _take_input(self) -> None:
        decoder = self.display.decoder
        data = self._read(decoder.wait_ms or self.app.wait_ms)
        if data is None and not decoder.wait_ms:
            self.app.receive([{"event": events.TICK}])
            return
        for key in decoder.lapse() if data is None else decoder.feed(data):
            self._note_share()
            for effect in self.display.press(key) if self.status is None else ():
                self._perform(effect)
        if (question := self.app.coaching.question) and (reply := self.coach.reply()):
            self._hand_over(question, reply)
        if self.app.coaching.question is None:  # It is answered, or the player has moved on.
            self.coach.stop()

    def _perform(self, effect: Effect) -> None:
        if effect[0] == commands.COPY:
            self._copy(effect[1])
        elif effect[0] == commands.ASK:
            self._ask(effect[1])
        elif effect[0] == commands.REDRAW:
            self.terminal.disturbed = True
        elif effect[0] == commands.SUSPEND:
            self.terminal.suspend()
        else:
            self.status = INTERRUPTED if effect[0] == commands.INTERRUPT else 0

    def _ask(self, request: CoachRequest) -> None:
        try:
            self.coach.ask(request, self.app.midend.words)
        except OSError as error:
            self._hand_over(request, {"error": str(error)})

    def _hand_over(self, request: CoachRequest, reply: Data) -> None:
        self.app.receive([{"event": events.ANSWERED, "request": request, "reply": reply}])

    def _copy(self, text: str) -> None:
        from .clipboard import copy

        self.app.receive([events.news(copy(text, self.terminal.write))])

    def _note_share(self, is_last: bool = False) -> None:
        """Keep the result on show, unless it is an old one that was only looked at."""
        midend = self.app.midend
        if midend.game.over and (is_last or midend.record.moves[-1][0] == midend.today):
            record = midend.record  # A quiz leaves only its last summary.
            self.shares[record.list_id if record.puzzle.quiz else record.key] = result_text(
                self.app.session
            )
