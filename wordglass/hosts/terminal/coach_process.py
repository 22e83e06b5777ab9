"""Think in another process, at low priority, so that typing never waits for the coach."""

from __future__ import annotations

import os
import pickle
import select
import signal
from typing import TYPE_CHECKING

from ...core.ui import effects

if TYPE_CHECKING:
    from ...core.session.session import Session
    from ...core.ui.app import App, Effect

NICENESS = 15


class Question:
    """A HINT or a REVIEW being worked on. `pipe` becomes readable when the answer is ready."""

    def __init__(self, app: App, effect: Effect) -> None:
        self._effect = effect
        self._about = _position(app.session)
        self.pipe, writer = os.pipe()
        try:
            self._pid = os.fork()
            if self._pid == 0:
                _think(app.session, effect, writer)
        except OSError:
            os.close(self.pipe)
            raise
        finally:
            os.close(writer)

    def is_about(self, app: App, effect: Effect) -> bool:
        """Return whether this is that very question, on the game as it now stands."""
        return (effect, _position(app.session)) == (self._effect, self._about)

    def deliver(self, app: App) -> bool:
        """Give the app its answer if that is ready, and return whether the question is over."""
        if not self.is_about(app, self._effect):  # The player has moved on.
            self.stop()
            return True
        if not select.select([self.pipe], [], [], 0)[0]:
            return False
        with open(self.pipe, "rb", closefd=False) as file:
            data = file.read()
        self.stop()
        try:
            answer = pickle.loads(data)
        except (EOFError, pickle.UnpicklingError):
            self.failed(app)
            return True
        (app.advise if self._effect[0] == effects.HINT else app.show_review)(answer)
        return True

    @staticmethod
    def failed(app: App) -> None:
        """Tell the player that there will be no answer."""
        app.advise("")
        app.panel = ""
        app.say("The coach ran out of memory or time. Try again.", True)

    def stop(self) -> None:
        """End the process, finished or not."""
        os.close(self.pipe)
        try:
            os.kill(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)
        except (ProcessLookupError, ChildProcessError):
            pass  # SIGCHLD is ignored, so the kernel has reaped it.


def _position(session: Session) -> object:
    return session.record.key, list(session.game.rows), session.game.mode


def _think(session: Session, effect: Effect, writer: int) -> None:
    try:
        signal.set_wakeup_fd(-1)  # That pipe is the game's.
        for number in (signal.SIGHUP, signal.SIGTERM, signal.SIGTSTP):
            signal.signal(number, signal.SIG_DFL)
        os.nice(NICENESS)
        from . import coaching

        name, step = effect
        answer = (
            coaching.hint(session, step) if name == effects.HINT else coaching.reviewed(session)
        )
        with open(writer, "wb") as file:
            pickle.dump(answer, file)
    finally:
        os._exit(0)
