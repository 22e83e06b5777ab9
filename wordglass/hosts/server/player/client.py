"""The client, as a player's process sees it: keys and messages that come down the terminal."""

import json
import os
from collections import deque

from ...terminal.streams import Killed
from .. import limits
from ..framing import Splitter, tell
from ..protocol import Texts


class Client:
    """`unread` holds keys, and the texts of messages, in the order that they came."""

    def __init__(self) -> None:
        self.unread: deque[bytes | str] = deque()
        self._splitter = Splitter()
        self._looked_up = 0  # bytes

    def feed(self, data: bytes) -> None:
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

    def _entries(self, frame: str) -> Texts:
        try:
            entries = dict(json.loads(frame))
            self._looked_up += max(len(frame), len(entries) * limits.ENTRY_COST)
            if self._looked_up > limits.LOOKUP_BYTES:
                raise Killed  # The page connects again, to a process that holds less.
            if all(
                isinstance(name, str) and isinstance(text, str | None)
                for name, text in entries.items()
            ):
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
