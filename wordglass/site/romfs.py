"""Write MicroPython's ROMFS, a file system that it reads in place.

Importing from it calls no JavaScript, where Emscripten's own files cost a call for every
few bytes. An image is nested records: a kind and a length, each a varuint, then a payload.
"""

from collections.abc import Mapping

IMAGE, DATA, DIRECTORY, FILE = 0x14A6B1, 2, 4, 5


def romfs(files: Mapping[str, bytes]) -> bytes:
    """Return the image of these files, keyed by their paths."""
    payload = _entries(files)
    image = _record(IMAGE, payload)
    # An image's size must be even. A leading zero digit pads its length without changing it.
    return image if len(image) % 2 == 0 else image[:3] + b"\x80" + image[3:]


def _entries(files: Mapping[str, bytes]) -> bytes:
    entries = b""
    for name in sorted({path.partition("/")[0] for path in files}):
        label = _varuint(len(name.encode())) + name.encode()
        if name in files:
            entries += _record(FILE, label + _record(DATA, files[name]))
        else:
            start = f"{name}/"
            inside = {
                path.removeprefix(start): data
                for path, data in files.items()
                if path.startswith(start)
            }
            entries += _record(DIRECTORY, label + _entries(inside))
    return entries


def _record(kind: int, payload: bytes) -> bytes:
    return _varuint(kind) + _varuint(len(payload)) + payload


def _varuint(number: int) -> bytes:
    """Return base 128, high digits first, with the top bit set on all but the last."""
    digits = [number & 0x7F]
    while number := number >> 7:
        digits.append(number & 0x7F | 0x80)
    return bytes(reversed(digits))
