"""Launch wordglass, and do to its console what Wine passes on from no terminal.

Each line added to the file `orders` in $WORDGLASS_PUPPET is a call of a function here.
"""

import atexit
import ctypes
import msvcrt
import os
import sys
import threading
import time
from ctypes import wintypes
from pathlib import Path

from launch import launch
from prompt_toolkit.win32_types import INPUT_RECORD

FOLDER = Path(os.environ["WORDGLASS_PUPPET"])
KEY_EVENT, MOUSE_EVENT = 1, 2
kernel32 = ctypes.windll.kernel32
keyboard, screen = (wintypes.HANDLE(msvcrt.get_osfhandle(fd)) for fd in (0, 1))


def note_modes(name):
    modes = [wintypes.DWORD(), wintypes.DWORD()]
    for handle, mode in zip((keyboard, screen), modes, strict=True):
        kernel32.GetConsoleMode(handle, ctypes.byref(mode))
    (FOLDER / "draft").write_text(" ".join(str(flags.value) for flags in modes))
    (FOLDER / "draft").replace(FOLDER / name)


def send(text):
    """Send each UTF-16 unit as a key going down and up, as Microsoft's console does a sequence."""
    records = []
    for unit in memoryview(text.encode("utf-16-le")).cast("H"):
        for is_down in (True, False):
            records.append(INPUT_RECORD(KEY_EVENT))
            key = records[-1].Event.KeyEvent
            key.KeyDown, key.RepeatCount, key.uChar.UnicodeChar = is_down, 1, chr(unit)
    put(records)


def click():
    put([INPUT_RECORD(MOUSE_EVENT)])


def put(records):
    array = (INPUT_RECORD * len(records))(*records)
    kernel32.WriteConsoleInputW(keyboard, array, len(records), ctypes.byref(wintypes.DWORD()))


def shrink(columns, lines):
    window = wintypes.SMALL_RECT(0, 0, columns - 1, lines - 1)
    kernel32.SetConsoleWindowInfo(screen, True, ctypes.byref(window))


def obey():
    done = 0
    while True:
        for order in (FOLDER / "orders").read_bytes().split(b"\n")[done:-1]:
            exec(order)
            done += 1
        time.sleep(0.02)


note_modes("before")
atexit.register(note_modes, "after")  # The first to be registered is the last to be run.
threading.Thread(target=obey, daemon=True).start()
sys.exit(launch())
