"""A Windows console, taken over and always given back."""

import os
import signal
import sys
import time
from queue import SimpleQueue

from prompt_toolkit.eventloop import win32 as waiting
from prompt_toolkit.input import win32 as keyboard
from prompt_toolkit.keys import Keys

from ....core.vt.frame import ENTER, LEAVE
from ..streams import INTERRUPTED, Killed

assert sys.platform == "win32"

FATAL = (signal.SIGINT, signal.SIGBREAK)
GLANCE = 0.1  # seconds. Only input ends a wait, so all else is looked for between short ones.


class Console:
    """A context in which keys arrive as a terminal's bytes, and Ctrl-Break between frames."""

    def __init__(self) -> None:
        self.disturbed = True  # whether the screen must be measured and drawn anew
        self._unsent = ENTER
        self._is_interrupted = False
        # The console itself marks a paste. The library would guess, and take fast typing for one.
        self._reader = keyboard.ConsoleInputReader(recognize_paste=False)
        self._raw_mode = keyboard.raw_mode(use_win10_virtual_terminal_input=True)
        self._size = self.size()

    def __enter__(self) -> "Console":
        self._handlers = {number: signal.signal(number, self._interrupt) for number in FATAL}
        self._raw_mode.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.write(LEAVE)
        except Killed:
            pass  # There is no console left to restore.
        self._raw_mode.__exit__()
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def size(self) -> tuple[int, int]:
        """Return the columns and lines of the window."""
        try:
            columns, lines = os.get_terminal_size(sys.stdout.fileno())
        except OSError:
            raise Killed from None
        return columns, lines

    def write(self, data: bytes) -> None:
        """Send the bytes. Python's stream, unlike `os.write`, takes UTF-8 in any code page."""
        data, self._unsent = self._unsent + data, b""
        try:
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
        except OSError:
            raise Killed from None

    def read(self, wait_ms: int | None, also: SimpleQueue[bytes] | None = None) -> bytes | None:
        """Return the next input: b"" if a new size or `also` came first, None if time ran out."""
        deadline = time.monotonic() + (float("inf") if wait_ms is None else wait_ms / 1000)
        while True:
            seconds = min(GLANCE, max(0, deadline - time.monotonic()))
            waiting.wait_for_handles([self._reader.handle], round(seconds * 1000))
            if self._is_interrupted:
                raise Killed(INTERRUPTED)
            if (size := self.size()) != self._size:
                self._size, self.disturbed = size, True
            if (keys := self._keys()) or self.disturbed or (also and not also.empty()):
                return keys
            if time.monotonic() >= deadline:
                return None

    def suspend(self) -> None:
        """Do nothing: Windows has no job control."""

    def _keys(self) -> bytes:
        presses = [press for press in self._reader.read() if press.key != Keys.WindowsMouseEvent]
        text = "".join(press.data for press in presses)
        return text.encode(errors="ignore")  # Half a UTF-16 pair has no UTF-8.

    def _interrupt(self, *_: object) -> None:
        self._is_interrupted = True
