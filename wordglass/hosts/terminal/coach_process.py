"""Run the coach in another process, at low priority, so that typing never waits for it."""

from __future__ import annotations

import contextlib
import json
import os
import select
import signal
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ...core.game.dictionary import Dictionary
    from ...core.session.requests import Request

NICENESS = 15


class CoachProcess:
    """One request being worked on. `pipe` becomes readable when the reply is ready."""

    def __init__(self, request: Request, words: Dictionary) -> None:
        self.request = request
        self.pipe, writer = os.pipe()
        try:
            self._pid = os.fork()
            if self._pid == 0:
                _answer(request, words, writer)
        except OSError:
            os.close(self.pipe)
            raise
        finally:
            os.close(writer)

    def reply(self) -> Any:
        """Return the reply, or None if it is not ready."""
        if not select.select([self.pipe], [], [], 0)[0]:
            return None
        with open(self.pipe, "rb", closefd=False) as file:
            try:
                return json.load(file)
            except ValueError:
                return {"error": "its process ended without a reply"}

    def stop(self) -> None:
        """End the process, finished or not."""
        os.close(self.pipe)
        with contextlib.suppress(ProcessLookupError, ChildProcessError):  # if SIGCHLD is ignored
            os.kill(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)


def _answer(request: Request, words: Dictionary, writer: int) -> None:
    try:
        signal.set_wakeup_fd(-1)  # That pipe is the game's.
        for number in (signal.SIGHUP, signal.SIGTERM, signal.SIGTSTP):
            signal.signal(number, signal.SIG_DFL)
        os.nice(NICENESS)
        from ...coach import requests

        with open(writer, "w", encoding="utf-8") as file:
            file.write(json.dumps(requests.answer(request, lambda *_: words)))
    finally:
        os._exit(0)
