"""The page, as a player's process hears it: keys and messages, down the terminal."""

import json
import os
from collections import deque

from ...terminal.streams import Killed
from .. import limits
from ..framing import Splitter, tell

Texts = dict[str, str | None]


class Page:
    """`unread` holds keys, and the texts of messages, in the order that they came."""

    def __init__(self) -> None:
        self.unread: deque[bytes | str] = deque()
        self._splitter = Splitter()
        self._found = 0  # bytes

    def hear(self, data: bytes) -> None:
        """Take in what was read from the terminal."""
        self.unread += self._splitter.feed(data)

    def look_up(self, **question: object) -> Texts:
        """Ask for part of the browser's storage, and wait for it, or raise Killed."""
        tell("lookup", **question)
        found: Texts = {}
        is_whole = False
        while not is_whole:
            for piece in self._splitter.feed(_read()):
                if isinstance(piece, str) and piece.startswith("["):
                    found.update(self._entries(piece))
                    is_whole = piece == "[]"
                else:
                    self.unread.append(piece)
        return found

    def _entries(self, text: str) -> Texts:
        try:
            entries = dict(json.loads(text))
            self._found += max(len(text), len(entries) * limits.ENTRY_COST)
            if self._found > limits.FOUND_BYTES:
                raise Killed  # The page connects again, to a process that holds less.
            if all(isinstance(it, str) and isinstance(entries[it], str | None) for it in entries):
                return entries
        except (ValueError, TypeError, RecursionError):
            pass
        say_last("error", message="A lookup must be answered with names and texts.")
        raise Killed


def say_last(kind: str, **fields: object) -> None:
    """Send a last message, and wait for the hang-up. macOS drops what is unread at an exit."""
    tell(kind, **fields)
    try:
        while True:
            _read()
    except Killed:
        return


def _read() -> bytes:
    try:
        data = os.read(0, 4096)
    except OSError:
        data = b""
    if not data:
        raise Killed
    return data
