"""Decide how much colour to use."""

import os
import sys

from ...core.vt.style import COLOURS_16, COLOURS_256, NO_COLOUR, TRUE_COLOUR

FORCED_DEPTHS = {"2": COLOURS_256, "3": TRUE_COLOUR}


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
