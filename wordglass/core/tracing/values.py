"""Write recorded values briefly, and alike on CPython and MicroPython."""

ESCAPES = {"\r": "\\r", "\n": "\\n", "\t": "\\t", "\\": "\\\\", "'": "\\'"}
CONTROLS = [code for code in range(160) if not 32 <= code < 127 and chr(code) not in ESCAPES]
ESCAPES.update({chr(code): f"\\x{code:02x}" for code in CONTROLS})
BYTES = [ESCAPES.get(chr(code), chr(code)) for code in range(128)]
BYTES += [f"\\x{code:02x}" for code in range(128, 256)]


def shown(value: object, room: int = 60) -> str:
    """Return the value as Python would write it, cut to about this many characters.

    An object is shown by its class alone: its attributes were not recorded.
    """
    if value is None or isinstance(value, (bool, int)):  # MicroPython's bool is no int.
        return str(value)
    if isinstance(value, str):
        return "'" + escaped(value[:room]) + ("…'" if len(value) > room else "'")
    if isinstance(value, bytes):
        text = "".join([BYTES[byte] for byte in value[:room]])
        return "b'" + text + ("…'" if len(value) > room else "'")
    if isinstance(value, dict):
        keys = sorted(value, key=str)[: room // 6 + 2]
        return "{" + _listed([(shown(key) + ": ", value[key]) for key in keys], room) + "}"
    if isinstance(value, (list, tuple)):
        items = _listed([("", item) for item in value[: room // 2 + 2]], room)
        if isinstance(value, list):
            return f"[{items}]"
        return f"({items},)" if len(value) == 1 else f"({items})"
    if isinstance(value, Exception):
        arguments = _listed([("", argument) for argument in value.args], room)
        return f"{type(value).__name__}({arguments})"
    return "<function>" if callable(value) else f"<{type(value).__name__}>"


def escaped(text: str) -> str:
    """Return the text with its control characters spelled out."""
    return "".join([ESCAPES.get(character, character) for character in text])


def _listed(items: list[tuple[str, object]], room: int) -> str:
    pieces: list[str] = []
    for label, value in items:
        if room <= 0:
            return ", ".join(pieces + ["…"])
        pieces.append(label + shown(value, max(room, 12)))
        room -= len(pieces[-1]) + 2
    return ", ".join(pieces)
