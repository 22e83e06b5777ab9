"""Lines from stdin, and diagnostics to stderr."""

import sys

INTERRUPTED = 130  # the exit status after Ctrl-C
MAX_LINE = 65536


def read_line() -> str | None:
    """Return the next line of stdin, trimmed, or None at the end. A huge line is cut short."""
    line = rest = sys.stdin.readline(MAX_LINE)
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(MAX_LINE) if len(rest) == MAX_LINE else ""
    return line.removeprefix("\ufeff").strip() if line else None


def warn(message: str) -> None:
    """Write a diagnostic to stderr. It may quote a file or an argument, so it is made safe."""
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr, flush=True)


def printable(text: str) -> str:
    """Return the text with each control character spelled out, as in \\x1b."""
    if text.isprintable():
        return text
    return "".join(it if it.isprintable() else ascii(it)[1:-1] for it in text)


def can_print(text: str) -> bool:
    """Return whether stdout's encoding has all these characters."""
    return b"?" not in text.replace("?", "").encode(sys.stdout.encoding, "replace")
