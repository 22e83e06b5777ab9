"""Play games with somebody's program, which reads the events of `play --json`."""

import contextlib
import json
import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
from collections.abc import Generator, Iterable

from ..coach.evaluation import Played
from ..core.game.dictionary import Dictionary
from ..core.records.keyvalue import KeyValueBackend, Storage
from ..core.records.record import GUESS
from ..core.records.store import Store
from ..core.session.host import Clock, Library
from ..core.session.session import Session
from ..core.types import Data, Request
from .terminal.events import public_events
from .terminal.streams import MAX_LINE, warn

MAX_REFUSALS = 100  # in a row
FAREWELL = 2  # seconds for a bot to end by itself


class BotFailure(Exception):
    """The bot cannot go on. The message names the cause and the remedy."""


def play_bot(
    command: str, timeout: float, words: Dictionary, games: Iterable[Request]
) -> Generator[Played, None, None]:
    """Open each game as it is requested, and yield it as the bot has played it. None is saved."""
    with contextlib.closing(Bot(command, timeout)) as bot:
        for request in games:
            session = Session(Store(KeyValueBackend(Storage())), Clock(), Library(words))
            midend = session.midend
            bot.tell(public_events(session, session.open(request)))
            while not midend.game.over:
                bot.tell(public_events(session, midend.move(GUESS, bot.guess())))
            yield Played(tuple(board.answer for board in midend.game.boards), midend.game.guesses)
        bot.finish()


class Bot:
    """A running program. Only a thread touches its pipes, so that no wait for it is endless."""

    def __init__(self, command: str, timeout: float) -> None:
        self.timeout = timeout
        self._untold: list[Data] = []
        self._refused: list[Data] = []
        self._in_a_row = 0
        self._questions: queue.SimpleQueue[tuple[list[Data], bool]] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        try:
            self._process = subprocess.Popen(
                command if sys.platform == "win32" else shlex.split(command) or [""],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            why = error.strerror if isinstance(error, OSError) else error
            remedy = "Give the whole command, as in --bot 'python3 bot.py'."
            raise BotFailure(f"The bot could not be started: {why}. {remedy}") from None
        threading.Thread(target=self._converse, daemon=True).start()

    def tell(self, events: list[Data]) -> None:
        """Note events for it to read, or raise BotFailure if it will not keep to the rules."""
        self._untold += events
        refused = [event for event in events if event["event"] == "refused"]
        self._refused += refused
        self._in_a_row = self._in_a_row + 1 if refused else 0
        if self._in_a_row == MAX_REFUSALS:
            raise BotFailure(
                f"The bot made {MAX_REFUSALS} guesses in a row that the rules refuse. "
                f"{self._last_refusal()} It must write one allowed word a line, and nothing else."
            )

    def guess(self) -> str:
        """Send the events, and return the next line that it writes."""
        self._questions.put((self._untold, True))
        self._untold = []
        try:
            line = self._answers.get(timeout=self.timeout)
        except queue.Empty:
            remedy = "It must read each event, and flush each guess. --timeout allows longer."
            if self._in_a_row:
                remedy = f"{self._last_refusal()} After a refusal it must guess again."
            raise BotFailure(f"The bot gave no guess in {self.timeout:g} s. {remedy}") from None
        if not line:
            status = self._status()
            ended = (
                "closed its input or output" if status is None else f"ended with status {status}"
            )
            raise BotFailure(f"The bot {ended}. It must play on until its input ends.")
        return line.decode(errors="replace").strip()

    def finish(self) -> None:
        """Send the last events, and give it a moment to end."""
        self._questions.put((self._untold, False))
        self._status()
        if self._refused:
            warn(f"The rules refused {len(self._refused):,} of its guesses. {self._last_refusal()}")

    def close(self) -> None:
        """End it, and whatever it has started."""
        if sys.platform == "win32":
            self._process.kill()
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):  # It has ended.
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _status(self) -> int | None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(FAREWELL)
        return self._process.returncode

    def _last_refusal(self) -> str:
        last = self._refused[-1]
        return f"The last was '{last['guess'][:40]}': {last['message']}"

    def _converse(self) -> None:
        reader, writer, is_asking = self._process.stdout, self._process.stdin, True
        assert reader and writer
        with contextlib.suppress(OSError), writer:
            while is_asking:
                events, is_asking = self._questions.get()
                writer.write("".join(json.dumps(event) + "\n" for event in events).encode())
                writer.flush()
                if is_asking:
                    self._answers.put(reader.readline(MAX_LINE))
        self._answers.put(b"")
