"""Run wordglass under Wine, making up for two things that Wine's console lacks.

It takes the mode for escape sequences and then prints them as text, so the full screen's bytes go
to the file in $WORDGLASS_FRAMES. And it sends the Escape key without its character.
"""

import os
import sys

from wordglass.cli import main


class Stdout:
    """The console, but for its `buffer`, which only the full screen writes to."""

    def __init__(self, path):
        self.buffer = open(path, "wb")  # noqa: SIM115

    def __getattr__(self, name):
        return getattr(sys.__stdout__, name)


def launch():
    if path := os.environ.get("WORDGLASS_FRAMES"):
        from prompt_toolkit.input.win32 import ConsoleInputReader
        from prompt_toolkit.keys import Keys

        ConsoleInputReader.keycodes[0x1B] = Keys.Escape
        sys.stdout = Stdout(path)
    return main()


if __name__ == "__main__":
    sys.exit(launch())
