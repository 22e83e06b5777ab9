"""A disposable copy of the little that a launch needs from the database.

Importing `sqlite3` costs half as much again as starting Python, so the first frame is
drawn from this file instead. It names the exact state of the database that it was made
from, and is ignored for any other. Moves are always checked against the database itself.
"""

from __future__ import annotations

import marshal
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FILE_NAME = "launch.cache"
VERSION = 1
CHECKSUM_SIZE = 8
CHECKSUM_PRIME = 2**64 - 59


class Summary:
    """The settings, and two selections of rows from the table of games."""

    def __init__(
        self,
        settings: dict[str, str],
        dates: tuple[str, str],
        dailies: list[Any],
        unfinished: list[Any] | None,
    ) -> None:
        self.settings = settings
        self.dates = dates  # `dailies` has every daily from the first of these up to the second
        self.dailies = dailies
        self.unfinished = unfinished  # the other games that are not over; None if too many


def load(folder: str, signature: tuple[int, ...]) -> Summary | None:
    """Return the summary of the database in this state, if there is one."""
    try:
        with open(os.path.join(folder, FILE_NAME), "rb") as file:
            checksum, data = file.read(CHECKSUM_SIZE), file.read()
        if checksum != _checksum(data):
            return None
        made_from, fields = marshal.loads(data)
        return Summary(**fields) if made_from == (VERSION, signature) else None
    except (OSError, EOFError, ValueError, TypeError):
        return None


def keep(folder: str, signature: tuple[int, ...], summary: Summary) -> None:
    """Write the summary, if the disk allows. Half a file fails its checksum."""
    data = marshal.dumps(((VERSION, signature), vars(summary)))
    try:
        with open(os.path.join(folder, FILE_NAME), "wb") as file:
            file.write(_checksum(data) + data)
    except OSError:
        pass


def discard(folder: str) -> bool:
    """Remove the summary, and return whether there was one."""
    try:
        os.remove(os.path.join(folder, FILE_NAME))
    except OSError:
        return False
    return True


def _checksum(data: bytes) -> bytes:
    return (int.from_bytes(data) % CHECKSUM_PRIME).to_bytes(CHECKSUM_SIZE)
