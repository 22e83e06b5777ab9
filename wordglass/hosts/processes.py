"""Start somebody's program, and end it with whatever it has started."""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
from typing import IO


def start(
    command: str | list[str], stdin: int | IO[bytes], stderr: int | None = None
) -> "subprocess.Popen[bytes]":
    """Start a command without a shell, with a pipe from its stdout, or raise ValueError."""
    if isinstance(command, str) and sys.platform != "win32":
        command = shlex.split(command) or [""]
    try:
        return subprocess.Popen(
            command, stdin=stdin, stdout=subprocess.PIPE, stderr=stderr, start_new_session=True
        )
    except OSError as error:
        raise ValueError(error.strerror) from None


def end(process: "subprocess.Popen[bytes]") -> None:
    """End a process that `start` returned, and its children."""
    if sys.platform == "win32":
        process.kill()
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):  # It has ended.
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def ending(status: int | None) -> str:
    """Return what a program did, whose output has ended with this status."""
    if status is None:
        return "closed its output"
    if status < 0:
        return f"crashed ({signal.strsignal(-status)})"
    return f"ended with status {status}"


def exit_on_signals() -> None:
    """Turn a hang-up or a request to end into SystemExit, so that a child can be ended too."""
    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, _: sys.exit(128 + number))
