"""The standard streams: lines in, diagnostics out, and what stdout can show."""

import os
import sys

from ...core.vt.style import COLOURS_16, COLOURS_256, NO_COLOUR, TRUE_COLOUR

INTERRUPTED = 130  # the exit status after Ctrl-C
WIDTH = 79  # of wrapped text
MAX_LINE = 65536
FORCED_DEPTHS = {"2": COLOURS_256, "3": TRUE_COLOUR}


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


def colour_depth(theme_was_asked_for: bool = False) -> int:
    """Return the depth of colour for stdout. A theme named on the command line beats NO_COLOR."""
    environ = os.environ
    term = environ.get("TERM", "")
    force = environ.get("FORCE_COLOR", "")
    if force in ("0", "false") or environ.get("NO_COLOR"):
        if not theme_was_asked_for:
            return NO_COLOUR
        force = ""
    # Windows' old console prints escapes as text; Windows Terminal and mintty announce themselves.
    old_console = sys.platform == "win32" and not (term or "WT_SESSION" in environ)
    if not force and (not sys.stdout.isatty() or term == "dumb" or old_console):
        return NO_COLOUR
    if environ.get("COLORTERM") in ("truecolor", "24bit") or term.endswith("-direct"):
        return TRUE_COLOUR
    return max(FORCED_DEPTHS.get(force, 0), COLOURS_256 if "256" in term else COLOURS_16)
