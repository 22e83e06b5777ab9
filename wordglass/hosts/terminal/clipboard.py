"""Copy text with the system's clipboard tool, or ask the terminal to."""

import base64
import os
import subprocess
from collections.abc import Callable

from ...core.sentences import tr

TOOLS = (
    (["pbcopy"], "utf-8"),
    (["wl-copy"], "utf-8"),
    (["xclip", "-selection", "clipboard"], "utf-8"),
    (["xsel", "--clipboard", "--input"], "utf-8"),
    (["termux-clipboard-set"], "utf-8"),
    (["clip.exe"], "utf-16-le"),  # on Windows, and under WSL
)
SCREEN_PIECE = 200  # bytes. GNU screen drops a string that overflows its buffer.


def copy(text: str, write: Callable[[bytes], None]) -> str:
    """Copy the text, and return what to tell the player. `write` writes to the terminal."""
    environ = os.environ
    is_far = "SSH_TTY" in environ and "DISPLAY" not in environ  # from the player's clipboard
    if not is_far and any(_takes(tool, text.encode(encoding)) for tool, encoding in TOOLS):
        return tr("Copied to the clipboard.")
    # By default tmux ignores a program's OSC 52, but will send one of its own.
    if "TMUX" in environ and _takes(["tmux", "load-buffer", "-w", "-"], text.encode()):
        return tr("Asked tmux to copy.")
    osc52 = b"\x1b]52;c;" + base64.b64encode(text.encode()) + b"\x07"
    write(_through_screen(osc52) if "STY" in environ else osc52)
    return tr("Asked your terminal to copy.")  # Nothing says whether it did.


def _takes(command: list[str], data: bytes) -> bool:
    try:
        subprocess.run(
            command,
            input=data,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # X11's tools stay behind to serve the selection.
            timeout=2,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return False
    return True


def _through_screen(sequence: bytes) -> bytes:
    """Return a sequence as control strings, whose contents GNU screen hands to its terminal."""
    starts = range(0, len(sequence), SCREEN_PIECE)
    return b"".join(
        b"\x1bP" + sequence[start : start + SCREEN_PIECE] + b"\x1b\\" for start in starts
    )
