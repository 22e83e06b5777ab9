"""A whole game, kept as its keys. Any one of them is recorded by playing it again."""

from ..records.record import GUESS
from ..session.host import Library
from ..types import Function, Request
from ..ui.commands import TYPE
from ..vt.frame import Frame, diff
from . import recorder
from .run import Run
from .workbench import Workbench

AGAIN = "↺"  # The key began a finished game again.


class Playback:
    """Keys are numbered from 0. One recording is kept: that of the key last asked for."""

    def __init__(self, functions: list[Function], library: Library, request: Request) -> None:
        """Open a challenge, or raise ValueError."""
        self._game = (functions, library, request)
        self.keys: list[str] = []
        # The guesses and the buffer before each key, or None where a replay cannot begin.
        self._boards: list[tuple[tuple[str, ...], str] | None] = []
        self._guesses: tuple[str, ...] = ()
        self._recorded = -1
        self._next = 0  # the key that the bench is ready for
        self._on_terminal: Frame | None = None
        self._begin_at(0)

    def add(self, key: str, is_recorded: bool) -> str:
        """Press one more key. Return the word that it played, or AGAIN, or ""."""
        number, guesses = len(self.keys), self._guesses
        self._reach(number)
        typed, is_asking = self.bench.app.typed, self.bench.app.unconfirmed
        self.keys.append(key)
        self._boards.append(None)
        if is_recorded:
            self.run(number)
        else:
            self._reach(number + 1)
        # A key that the game hears clears the last one's message, so only the board carries over.
        # The exception is a repeated guess, whose second Enter depends on its first.
        if self.bench.has_heard and not is_asking:
            self._boards[number] = (guesses, typed)
        rows = self.bench.app.midend.game.boards[0].rows
        if len(rows) == len(guesses):
            return ""
        self._guesses = tuple([guess for guess, _ in rows])
        return rows[-1][0] if rows else AGAIN

    def run(self, number: int) -> Run:
        """Return the recording of a key."""
        if number != self._recorded:
            self._reach(number)
            before = self._frame()
            self._run = self.bench.keystroke(self.keys[number].encode())
            self._recorded, self._next = number, number + 1
            self._frames = (before, self._frame())
        return self._run

    def opening(self) -> str:
        """Return what draws the board of a game that has had no key yet."""
        return self._show(self._frame())

    def output(self, number: int, step: int) -> str:
        """Return what brings the terminal to a step. It changes only at a key's last one."""
        run = self.run(number)
        before, after = self._frames
        if step < run.length - 1:
            return self._show(before)
        if self._on_terminal is not before:
            return self._show(after)
        self._on_terminal = after
        return run.output()

    def _show(self, frame: Frame) -> str:
        was, self._on_terminal = self._on_terminal, frame
        output = "" if was is frame else diff(was, frame).decode()
        recorder.start()  # That was recorded too, and nobody will read it.
        return output

    def _frame(self) -> Frame:
        screen = self.bench.display
        if screen.shown is None:
            screen.shown = screen.paint()
        return screen.shown

    def _reach(self, number: int) -> None:
        """Bring the game to where it was before a key."""
        if number == self._next:
            return
        start = max(0, number - 1)
        while start not in (0, self._next) and self._boards[start] is None:
            start -= 1
        if not start <= self._next <= number:
            self._begin_at(start)
        for key in self.keys[self._next : number]:
            self.bench.skip(key.encode())
        self._next = number

    def _begin_at(self, number: int) -> None:
        self.bench = Workbench(*self._game)
        self._next = number
        board = self._boards[number] if number else None
        if board:
            app = self.bench.app
            for guess in board[0]:
                app.receive(app.midend.move(GUESS, guess))
            app.run((TYPE, board[1]))
        self.bench.settle()
