"""What a client may send, and what the gateway asks of the fork server.

Each function reads a client's text frame, and raises Malformed for one that makes no sense.
"""

import json
import re
from typing import Any

from ...core.game.dates import is_date
from ...core.game.limits import MAX_QUIZ_CODE
from . import limits

VERSION = 2
# Close codes of our own. After either, the page waits for a key before it reconnects.
IDLE, TAKEN_OVER = 4000, 4001
PLAYER, COACH = b"p", b"c"  # the roles that the fork server gives to a process

HELLO_ADVICE = (
    f'In a browser, reload the page. Otherwise send a hello with "protocol": {VERSION}, of at most '
    f'{limits.FRAME_BYTES:,} bytes. Put saved games and settings in "storage", in format 2, in '
    'place of "records", "settings" and "balance". If they do not all fit, send "known" and '
    'answer each "lookup".'
)

MAX_TEXT = 500
MAX_KNOWN = 20
MINUTES_IN_A_DAY = 1440
# It is drawn on a terminal, so it is printable ASCII. A code is to follow it, so it has no #.
ADDRESS = re.compile(r'https?://[!"$-~]{1,200}')

Texts = dict[str, str | None]  # entries of the browser's storage, by name


class Malformed(Exception):
    """A frame breaks the protocol. The message holds nothing that the client sent."""


class Outdated(Malformed):
    """A hello is for another version of the protocol."""


def message_of(frame: str | bytes, *kinds: str) -> dict[str, Any]:
    """Return a text frame of one of these types."""
    try:
        message = json.loads(frame) if isinstance(frame, str) else None
    except (ValueError, RecursionError):
        raise Malformed("a text frame must be JSON") from None
    if not isinstance(message, dict) or message.get("type") not in kinds:
        raise Malformed(f"expected a text frame of type {' or '.join(kinds)}")
    return message


def size_in(message: dict[str, Any]) -> tuple[int, int]:
    """Return the lines and columns, clamped."""
    sizes = []
    for name, (least, most) in (("rows", limits.LINES), ("cols", limits.COLUMNS)):
        if type(message.get(name)) is not int:
            raise Malformed(f'"{name}" must be a whole number')
        sizes.append(max(least, min(message[name], most)))
    return sizes[0], sizes[1]


def texts_in(message: dict[str, Any]) -> Texts:
    """Return the entries of the browser's storage that a message holds. None is one removed."""
    texts: Texts = _optional(message, "storage", {})
    if not all(text is None or isinstance(text, str) for text in texts.values()):
        raise Malformed('"storage" must hold texts')
    return texts


def hello_of(frame: str | bytes) -> dict[str, Any]:
    """Return a hello with every key checked, and with a default for each that was left out.

    Its draft and its storage are for the player's process to read, within its own limits.
    """
    hello = message_of(frame, "hello")
    _check_version(hello)
    date, address = hello.get("date"), _optional(hello, "address", "")
    if date is not None and not (is_date(date) and "0002" < date < "9999"):
        raise Malformed('"date" must be written YYYY-MM-DD')
    return {
        "size": size_in(hello),
        "date": date,
        "minutes_east": max(
            -MINUTES_IN_A_DAY, min(_optional(hello, "minutes_east", 0), MINUTES_IN_A_DAY)
        ),
        "seconds_left": max(0, min(_optional(hello, "seconds_left", 0), MINUTES_IN_A_DAY * 60)),
        "address": address if ADDRESS.fullmatch(address) else "",
        "own_keys": _optional(hello, "own_keys", False),
        "draft": None if hello.get("draft") is None else _optional(hello, "draft", {}),
        "code": _optional(hello, "code", "")[: MAX_QUIZ_CODE + 1],  # So much is too much.
        "resume": _optional(hello, "resume", "")[:MAX_TEXT],
        "reconnect": _optional(hello, "reconnect", False),
        "locales": _optional(hello, "locales", "")[:MAX_TEXT].split(),
        "known": _known_in(hello),
        "storage": texts_in(hello),
    }


def _check_version(hello: dict[str, Any]) -> None:
    """A hello that brings no history needs no version. Every page of version 1 brings one."""
    keys = {key for key, value in hello.items() if value is not None}
    version = hello.get("protocol", 1 if keys & {"storage", "known"} else VERSION)
    if version != VERSION or keys & {"records", "settings", "balance"}:
        raise Outdated(f"the hello is not of protocol {VERSION}")


def _known_in(hello: dict[str, Any]) -> list[str] | None:
    if hello.get("known") is None:
        return None
    known: list[str] = _optional(hello, "known", [])[:MAX_KNOWN]
    if not all(isinstance(which, str) for which in known):
        raise Malformed('"known" must hold dates and ids')
    return known


def _optional(hello: dict[str, Any], name: str, default: Any) -> Any:
    value = hello.get(name)
    if value is not None and type(value) is not type(default):
        raise Malformed(f'"{name}" is of the wrong type')
    return default if value is None else value
