"""A bot's process: lines in and lines out, with no endless wait."""

import contextlib
import queue
import subprocess
import threading
import time
from collections.abc import Iterator

from ..processes import end, start
from ..terminal.streams import MAX_LINE

FAREWELL = 2  # seconds for a bot to end by itself
READ_AHEAD = 100  # lines, so that a flood cannot fill the memory


class BotFailure(Exception):
    """The bot cannot go on. The message names the cause and the remedy."""


class Program:
    """A running program. Each pipe has a thread, so a full one never holds up the other."""

    def __init__(self, command: str, timeout: float) -> None:
        self.timeout = timeout
        self._longest_wait = 0.0
        self._input: queue.SimpleQueue[str | None] = queue.SimpleQueue()  # None is the end
        self._output: queue.Queue[str | None] = queue.Queue(READ_AHEAD)
        try:
            self._process = start(command, subprocess.PIPE)
        except ValueError as error:
            remedy = "Give the whole command, as in --bot 'python3 bot.py' or --bot ./bot."
            raise BotFailure(f"The bot could not be started: {error}. {remedy}") from None
        threading.Thread(target=self._write, daemon=True).start()
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, lines: list[str]) -> None:
        """Give it these lines to read."""
        self._input.put("".join(f"{line}\n" for line in lines))

    def receive(self) -> str:
        """Return its next line, trimmed. Raises TimeoutError, or EOFError if there are no more."""
        began = time.monotonic()
        line = self._line_within(self.timeout)
        self._longest_wait = max(self._longest_wait, time.monotonic() - began)
        return line

    def last_lines(self) -> Iterator[str]:
        """End its input, and yield what else it writes. Raises TimeoutError if it does not end."""
        self._input.put(None)
        deadline = time.monotonic() + FAREWELL + 2 * self._longest_wait  # A slow bot gets longer.
        while (seconds := deadline - time.monotonic()) > 0:
            try:
                yield self._line_within(seconds)
            except EOFError:
                return
        raise TimeoutError

    def status(self) -> int | None:
        """Give it a moment to end, and return its exit status. A signal's is negative."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(FAREWELL)
        return self._process.returncode

    def close(self) -> None:
        """End it, and whatever it has started."""
        end(self._process)
        self._input.put(None)

    def _line_within(self, seconds: float) -> str:
        try:
            line = self._output.get(timeout=seconds)
        except queue.Empty:
            raise TimeoutError from None
        if line is None:
            raise EOFError
        return line

    def _write(self) -> None:
        assert self._process.stdin
        # If it has ended, the reader says so, once all that it wrote has been played.
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            while (text := self._input.get()) is not None:
                pipe.write(text.encode())
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        with contextlib.suppress(OSError), self._process.stdout as pipe:
            while line := pipe.readline(MAX_LINE):
                self._output.put(line.decode(errors="replace").strip())
        self._output.put(None)
