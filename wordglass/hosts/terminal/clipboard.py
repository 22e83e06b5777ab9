"""Copy text with the system's clipboard tool, or ask the terminal to."""

import base64
import os
import subprocess

TOOLS = (
    (["pbcopy"], "utf-8"),
    (["wl-copy"], "utf-8"),
    (["xclip", "-selection", "clipboard"], "utf-8"),
    (["xsel", "--clipboard", "--input"], "utf-8"),
    (["termux-clipboard-set"], "utf-8"),
    (["clip.exe"], "utf-16-le"),  # under WSL
)


def copy_with_tool(text: str) -> bool:
    """Return whether a tool took the text."""
    if "SSH_TTY" in os.environ and "DISPLAY" not in os.environ:
        return False  # It would land on the far machine's clipboard.
    for command, encoding in TOOLS:
        try:
            subprocess.run(
                command,
                input=text.encode(encoding),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # X11's tools stay behind to serve the selection.
                timeout=2,
                check=True,
            )
        except (OSError, subprocess.SubprocessError):
            continue
        return True
    return False


def osc52(text: str) -> bytes:
    """Return the sequence that asks a terminal to copy the text. Nothing says whether it did."""
    return b"\x1b]52;c;" + base64.b64encode(text.encode()) + b"\x07"
