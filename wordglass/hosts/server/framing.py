"""Messages among a terminal's bytes, both ways: each is JSON between two NULs.

Sharing the terminal keeps them in order, so a record arrives before the frame that shows its move.
"""

import json
import os


def framed(kind: str, **fields: object) -> bytes:
    """Return a message as it goes down the terminal."""
    return framed_text(json.dumps({"type": kind, **fields}))


def framed_text(text: str) -> bytes:
    """Return the same for a message that is JSON already, and so needs no NUL."""
    return b"\0" + text.encode().replace(b"\0", b" ") + b"\0"


def tell(kind: str, **fields: object) -> None:
    """Send the page a message, from a player's process."""
    data = framed(kind, **fields)
    while data:
        data = data[os.write(1, data) :]


class Splitter:
    """Takes a stream apart again, however it is cut."""

    def __init__(self) -> None:
        self._message: bytes | None = None

    def feed(self, data: bytes) -> list[bytes | str]:
        """Return, in order, the terminal's bytes and the text of each message that is whole."""
        pieces: list[bytes | str] = []
        for at, piece in enumerate(data.split(b"\0")):
            if at and self._message is not None:
                pieces.append(self._message.decode())
            if at:
                self._message = b"" if self._message is None else None
            if self._message is not None:
                self._message += piece
            elif piece:
                pieces.append(piece)
        return pieces
