"""A Windows console's modes and language. They take no library, so a bare clone has colour."""

import atexit
import ctypes
import functools
import msvcrt
import sys
from ctypes import wintypes

assert sys.platform == "win32"

PROCESSED_OUTPUT, VIRTUAL_TERMINAL_PROCESSING = 0x1, 0x4


@functools.cache
def enable_escapes() -> bool:
    """Have stdout obey escape sequences until this program ends, and return whether it can."""
    kernel32, mode = ctypes.windll.kernel32, wintypes.DWORD()
    handle = wintypes.HANDLE(msvcrt.get_osfhandle(sys.stdout.fileno()))
    if not kernel32.GetConsoleMode(handle, ctypes.byref(mode)):
        return False
    atexit.register(kernel32.SetConsoleMode, handle, mode)
    wanted = mode.value | PROCESSED_OUTPUT | VIRTUAL_TERMINAL_PROCESSING
    return bool(kernel32.SetConsoleMode(handle, wanted))


def is_console(descriptor: int) -> bool:
    """Return whether this is a console. On Windows `isatty` says so of NUL too."""
    handle = wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))
    return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(wintypes.DWORD())))


def display_language() -> str:
    """Return the locale of the user's display language, such as "de-DE", or ""."""
    kernel32, name = ctypes.windll.kernel32, ctypes.create_unicode_buffer(85)
    kernel32.LCIDToLocaleName(kernel32.GetUserDefaultUILanguage(), name, len(name), 0)
    return name.value
