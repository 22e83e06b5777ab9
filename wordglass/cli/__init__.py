"""The command line. Each command is a module, imported only when it is run."""

from __future__ import annotations

import os
import sys

from .options import Failure, UsageError, parse

COMMANDS = {
    "play": "play",
    "compare": "compare",
    "challenge": "challenge",
    "stats": "stats",
    "export": "export",
    "import": "import_",
    "solve": "solve",
    "review": "review",
    "tree": "tree",
    "trace": "trace",
    "site": "site",
    "web": "web",
    "serve": "serve",
}
INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    """Run a command line and return its exit status."""
    _prepare_streams()
    arguments = sys.argv[1:] if argv is None else argv
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
    except Failure as failure:
        complain(str(failure))
        return failure.status
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Point stdout at nothing, or Python would fail again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        complain(f"wordglass could not go on: {error}.")
        return 1
    return status


def complain(message: str) -> None:
    """Write a diagnostic to stderr. It may quote a file or an argument, so it is made safe."""
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def printable(text: str) -> str:
    """Return the text with each control character spelled out, as in \\x1b."""
    if text.isprintable():
        return text
    return "".join(it if it.isprintable() else ascii(it)[1:-1] for it in text)


def _dispatch(arguments: list[str]) -> int:
    first = arguments[0] if arguments else "play"
    if first in ("--version", "-V"):
        from .. import __version__

        print(f"wordglass {__version__}")
        return 0
    if first == "help" and len(arguments) > 1:
        return _dispatch([arguments[1], "--help"])
    if first in ("--help", "-h", "help"):
        from .help import overview

        print(overview())
        return 0
    name, rest = ("play", arguments) if first.startswith("-") else (first, arguments[1:])
    if name not in COMMANDS:
        from .help import suggestion

        hint = suggestion(name, COMMANDS) or "See 'wordglass --help'."
        if len(name) >= 14 and name.isalnum():
            hint = f"If it is a challenge code, play it with 'wordglass play --code {name}'."
        raise UsageError(f"There is no command '{name}'. {hint}")
    command = __import__(f"{__name__}.{COMMANDS[name]}", fromlist=["run"])
    given = parse(name, command.OPTIONS, rest)
    if given.has("--help"):
        from .help import command_help

        print(command_help(command.HELP, command.OPTIONS))
        return 0
    status: int = command.run(given)
    return status


def _prepare_streams() -> None:
    """Make sure that no byte coming in, and no character going out, is a crash."""
    for name, errors in (("stdin", "replace"), ("stdout", "backslashreplace"), ("stderr", None)):
        stream = getattr(sys, name)
        if stream is None:  # started with that descriptor closed
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: SIM115
        elif errors and hasattr(stream, "reconfigure"):
            stream.reconfigure(errors=errors)
