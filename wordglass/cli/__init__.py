"""The command line. Each command is a module, imported only when it is run."""

import os
import sys

from ..hosts.terminal.streams import INTERRUPTED, warn
from ..wordlists import UnusableFile
from .arguments import Arguments, Failure, UsageError


def main(argv: list[str] | None = None) -> int:
    """Run a command line and return its exit status."""
    _prepare_streams()
    try:
        status = _dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except (Failure, UnusableFile) as failure:
        warn(str(failure))
        return 2 if isinstance(failure, UsageError) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Point stdout at nothing, or Python would fail again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        warn(f"wordglass could not go on: {error}.")
        return 1
    return status


def _dispatch(argv: list[str]) -> int:
    if argv:
        from .parser import dispatch

        return dispatch(argv)
    from . import play  # A bare `wordglass` has nothing to parse.

    return play.run(Arguments("play", [], {}))


def _prepare_streams() -> None:
    """Make sure that no byte coming in, and no character going out, is a crash."""
    for name, errors in (("stdin", "replace"), ("stdout", "backslashreplace"), ("stderr", None)):
        stream = getattr(sys, name)
        if stream is None:  # started with that descriptor closed
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: SIM115
        elif errors and hasattr(stream, "reconfigure"):
            stream.reconfigure(errors=errors)
