"""A POSIX terminal, taken over and always given back."""

import os
import select
import signal
import termios

from ...core.vt.frame import ENTER, LEAVE
from .streams import Killed

STDIN, STDOUT = 0, 1
IFLAG, LFLAG, CC = 0, 3, 6
FATAL = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)
WATCHED = (*FATAL, signal.SIGCONT, signal.SIGTSTP, signal.SIGWINCH)


class Terminal:
    """A context in which keys arrive raw and signals arrive between frames, never during one."""

    def __init__(self) -> None:
        self.disturbed = False  # whether the screen must be measured and drawn anew
        self._unsent = b""

    def __enter__(self) -> "Terminal":
        self._signals, self._signal_writer = os.pipe()  # Each arrives on it as a byte.
        os.set_blocking(self._signal_writer, False)
        signal.set_wakeup_fd(self._signal_writer, warn_on_full_buffer=False)
        self._handlers = {number: signal.signal(number, lambda *_: None) for number in WATCHED}
        try:
            self._modes = termios.tcgetattr(STDIN)
        except termios.error:
            raise Killed from None
        self._take()
        return self

    def __exit__(self, *_: object) -> None:
        self._give_back()
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(-1)
        os.close(self._signals)
        os.close(self._signal_writer)

    def size(self) -> tuple[int, int]:
        """Return the columns and lines. A terminal that reports none is taken for 80×24."""
        try:
            columns, lines = os.get_terminal_size(STDOUT)
        except OSError:
            raise Killed from None
        return columns or 80, lines or 24

    def write(self, data: bytes) -> None:
        """Send the bytes, in one write if the terminal will take them."""
        data, self._unsent = self._unsent + data, b""
        while data:
            try:
                data = data[os.write(STDOUT, data) :]
            except BlockingIOError:  # Some other program left the terminal non-blocking.
                select.select([], [STDOUT], [])
            except OSError:
                raise Killed from None

    def read(self, wait_ms: int | None, also: int | None = None) -> bytes | None:
        """Return the next input: b"" if a signal or `also` came first, None if the time ran out."""
        timeout = None if wait_ms is None else wait_ms / 1000
        watched = [self._signals, STDIN] + ([] if also is None else [also])
        ready = select.select(watched, [], [], timeout)[0]
        if self._signals in ready:
            for number in os.read(self._signals, 256):
                self._answer(number)
            return b""
        if STDIN not in ready:
            return b"" if ready else None
        try:
            data = os.read(STDIN, 4096)
        except BlockingIOError:
            return b""
        except OSError:
            data = b""
        if not data:
            raise Killed
        return data

    def suspend(self) -> None:
        """Stop as Ctrl-Z would, with any launcher that is waiting for us, until `fg`."""
        self._give_back()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.killpg(0, signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
        self._take()

    def _answer(self, number: int) -> None:
        if number in FATAL:
            raise Killed(128 + number)
        if number == signal.SIGTSTP:
            self.suspend()
        elif number == signal.SIGCONT:  # After SIGSTOP the shell will have reset the modes.
            self._take()
        self.disturbed = True

    def _take(self) -> None:
        modes = self._modes.copy()
        modes[CC] = modes[CC].copy()
        # Ctrl-C and Ctrl-Z come as bytes, in order with the other keys. Ctrl-S freezes nothing.
        modes[LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.ISIG | termios.IEXTEN)
        modes[IFLAG] &= ~(termios.ICRNL | termios.INLCR | termios.ISTRIP | termios.IXON)
        modes[CC][termios.VMIN], modes[CC][termios.VTIME] = 1, 0
        try:
            termios.tcsetattr(STDIN, termios.TCSANOW, modes)
        except termios.error:
            raise Killed from None
        self._unsent = ENTER
        self.disturbed = True

    def _give_back(self) -> None:
        try:
            self.write(LEAVE)
            termios.tcsetattr(STDIN, termios.TCSANOW, self._modes)
        except (Killed, termios.error):
            pass  # There is no terminal left to restore.
