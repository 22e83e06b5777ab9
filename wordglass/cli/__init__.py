"""The command line. Each command is a module, imported only when it is run."""

import os
import sys

from ..hosts.terminal.characters import prepare_streams
from ..hosts.terminal.streams import INTERRUPTED, is_closed_pipe, warn
from ..wordlists import UnusableFile
from .arguments import Arguments, Failure, UsageError


def main(argv: list[str] | None = None) -> int:
    """Run a command line and return its exit status."""
    prepare_streams()
    try:
        status = _dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except (Failure, UnusableFile) as failure:
        warn(str(failure))
        return 2 if isinstance(failure, UsageError) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        is_unread = is_closed_pipe(error)
        # Point stdout at nothing, or Python would fail again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if is_unread:
            return 0
        warn(f"wordglass could not go on: {error}.")
        return 1
    return status


def _dispatch(argv: list[str]) -> int:
    if argv:
        from .parser import dispatch

        return dispatch(argv)
    from .commands import play  # A bare `wordglass` has nothing to parse.

    return play.run(Arguments("play", [], {}))
