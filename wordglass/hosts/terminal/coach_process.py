"""Run the coach in another process, at low priority, so that typing never waits for it."""

import os
import select
import signal

from ...core.game.dictionary import Dictionary
from ...core.types import CoachRequest, Data

NICENESS = 15


class CoachProcess:
    """Works on one request at a time. While it does, `pipe` becomes readable with the reply."""

    pipe: int | None = None
    _pid = 0

    def ask(self, request: CoachRequest, words: Dictionary) -> None:
        """Begin on a request, in place of any other. Raises OSError if no process can be had."""
        self.stop()
        self.pipe, writer = os.pipe()
        try:
            self._pid = os.fork()
            if self._pid == 0:
                _answer(request, words, writer)
        finally:
            os.close(writer)

    def reply(self) -> Data | None:
        """Return the reply, if it is ready."""
        if self.pipe is None or not select.select([self.pipe], [], [], 0)[0]:
            return None
        import json

        with open(self.pipe, "rb", closefd=False) as file:
            try:
                return dict(json.load(file))
            except ValueError:
                return {"error": "its process ended without a reply"}

    def stop(self) -> None:
        """End the process, finished or not."""
        pipe, pid, self.pipe, self._pid = self.pipe, self._pid, None, 0
        if pipe is not None:
            os.close(pipe)
        try:
            if pid:
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)
        except (ProcessLookupError, ChildProcessError):
            pass  # SIGCHLD is ignored, so the kernel has reaped it.


def _answer(request: CoachRequest, words: Dictionary, writer: int) -> None:
    try:
        signal.set_wakeup_fd(-1)  # That pipe is the game's.
        for number in (signal.SIGHUP, signal.SIGTERM, signal.SIGTSTP):
            signal.signal(number, signal.SIG_DFL)
        os.nice(NICENESS)
        import json

        from ...coach import requests

        with open(writer, "w", encoding="utf-8") as file:
            file.write(json.dumps(requests.answer(request, lambda *_: words)))
    finally:
        os._exit(0)
