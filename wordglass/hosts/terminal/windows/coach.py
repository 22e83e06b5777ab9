"""Run the coach in a new interpreter, at low priority, so that typing never waits for it."""

import base64
import json
import subprocess
import sys
import threading
from queue import SimpleQueue

from ....core.game.dictionary import Dictionary
from ....core.types import CoachRequest, Data

assert sys.platform == "win32"

# Its arguments are our own path, so that it finds this very copy of wordglass.
PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import answer; answer()"


class SpawnedCoach:
    """Works on one request at a time. While it does, `pipe` is where the reply will come."""

    pipe: SimpleQueue[bytes] | None = None
    _process: subprocess.Popen[bytes] | None = None

    def ask(self, request: CoachRequest, words: Dictionary) -> None:
        """Begin on a request, in place of any other. Raises OSError if no process can be had."""
        self.stop()
        self._process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=subprocess.BELOW_NORMAL_PRIORITY_CLASS,
        )
        self.pipe = SimpleQueue()
        question = {"request": request, "pack": base64.b64encode(words.pack.data).decode()}
        # Writing blocks until the new interpreter has started, so a thread does that too.
        given = (self._process, json.dumps(question).encode(), self.pipe)
        threading.Thread(target=_converse, args=given, daemon=True).start()

    def reply(self) -> Data | None:
        """Return the reply, if it is ready."""
        if self.pipe is None or self.pipe.empty():
            return None
        try:
            return dict(json.loads(self.pipe.get()))
        except ValueError:
            return {"error": "its process ended without a reply"}

    def stop(self) -> None:
        """End the process, finished or not."""
        if self._process:
            self._process.kill()
        self.pipe = self._process = None


def _converse(process: subprocess.Popen[bytes], question: bytes, pipe: SimpleQueue[bytes]) -> None:
    pipe.put(process.communicate(question)[0])


def answer() -> None:
    """Be the other process: read a question from stdin, and write the reply."""
    from ....coach import requests

    question = json.load(sys.stdin.buffer)
    words = Dictionary(base64.b64decode(question["pack"]))
    print(json.dumps(requests.answer(question["request"], lambda *_: words)))
