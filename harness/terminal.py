"""A program on a pseudo-terminal."""

import fcntl
import os
import select
import subprocess
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

from .processes import PATIENCE, eventually


class Pty:
    """A command whose controlling terminal is a new PTY. It is killed when the block ends."""

    def __init__(
        self,
        command: Sequence[object],
        env: Mapping[str, str],
        size: tuple[int, int] = (80, 24),
        timed: bool = False,
    ) -> None:
        """One that is `timed` has no job control, since that takes a slow fork to set up."""
        self.output = b""
        self.fd, self.far_end = os.openpty()
        termios.tcsetwinsize(self.fd, size[::-1])
        self.original_modes = self.modes()
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=self.far_end,
            stdout=self.far_end,
            stderr=self.far_end,
            env=env,
            start_new_session=True,
            preexec_fn=None if timed else lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait(PATIENCE)
        self.hang_up()
        os.close(self.far_end)

    def hang_up(self) -> None:
        """Close the terminal's window."""
        if self.fd >= 0:
            os.close(self.fd)
        self.fd = -1

    def modes(self) -> list[Any]:
        """Return the terminal's modes."""
        return termios.tcgetattr(self.far_end)

    def resize(self, columns: int, lines: int) -> None:
        """Change the window's size."""
        termios.tcsetwinsize(self.fd, (lines, columns))

    def send(self, keys: str | bytes) -> Self:
        """Type, taking in the output meanwhile so that neither side waits for the other."""
        data = keys.encode() if isinstance(keys, str) else keys
        while data:
            readable, writable, _ = select.select([self.fd], [self.fd], [], PATIENCE)
            if writable:
                data = data[os.write(self.fd, data[:512]) :]
            elif not readable:
                raise TimeoutError("the program has stopped reading")
            if readable:
                self.read(0)
        return self

    def read(self, seconds: float) -> bytes:
        """Take in whatever is written within the time, and return it."""
        data = os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], seconds)[0] else b""
        self.output += data
        return data

    def wait(self, holds: Callable[[], object]) -> Self:
        """Take in output until the function returns true."""
        eventually(holds, self.read, lambda: f"it never happened:\n{self}")
        return self

    def finish(self) -> int:
        """Wait for the end, and return the exit status."""
        self.wait(lambda: self.process.poll() is not None)
        self.wait(lambda: not self.read(0))
        return self.process.returncode

    def __str__(self) -> str:
        return repr(self.output[-2000:])
