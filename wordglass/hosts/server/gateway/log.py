"""The server's log, which is stderr."""

import contextlib
import sys
import time


def log(message: str) -> None:
    """Write a line with the time. A log that nobody can write stops no game."""
    with contextlib.suppress(OSError):
        print(
            time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()), message, file=sys.stderr, flush=True
        )
