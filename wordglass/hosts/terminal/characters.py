"""The characters of the standard streams: their encodings, and what a terminal's font lacks."""

import codecs
import os
import sys
from io import BytesIO, TextIOWrapper

ERRORS = {"stdin": "replace", "stdout": "backslashreplace", "stderr": "backslashreplace"}
# The Linux console's fonts hold 512 characters at most. Few have even the half blocks.
LINUX_CONSOLE = str.maketrans(
    "▗▄▖▐▌▝▀▘╭╮╰╯◆▇‹›…●▁▂▃▅▆⬛⬜🟨🟦🟩🟧",
    "╔═╗║║╚═╝┌┐└┘♦█<>~o___══..++##",
)


def prepare_streams() -> None:
    """Settle the encodings, so that no byte coming in and no character going out is a crash."""
    for name, errors in ERRORS.items():
        stream = getattr(sys, name)
        if stream is None:  # started with that descriptor closed
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, TextIOWrapper):
            _settle(stream, errors)


def _settle(stream: TextIOWrapper, errors: str) -> None:
    stream.reconfigure(errors=errors)
    if os.environ.get("PYTHONIOENCODING"):
        return
    if sys.platform == "win32":
        if stream is sys.stdin and not stream.isatty():  # Python would read it in the code page.
            stream.reconfigure(encoding="utf-8", errors=errors)
    elif sys.flags.utf8_mode and stream.isatty() and not os.environ.get("PYTHONUTF8"):
        # From 3.15 Python takes UTF-8 whatever the locale, but a terminal still follows that.
        encoding = TextIOWrapper(BytesIO(), "locale").encoding  # `locale` is slow to import.
        if codecs.lookup(encoding).name != "ascii":  # The C locale says nothing of the terminal.
            stream.reconfigure(encoding=encoding, errors=errors)


def stand_ins() -> dict[int, int]:
    """Return a table for `str.translate` of the characters that stdout's terminal lacks."""
    is_linux_console = os.environ.get("TERM", "").startswith("linux") and sys.stdout.isatty()
    return LINUX_CONSOLE if is_linux_console else {}
