"""Turn the bytes that a terminal sends into keys.

Bytes may arrive cut anywhere, so the decoder is a state machine fed one at a time.
A sequence that it does not know is swallowed whole: no tail is ever typed as letters.
"""

from ..types import Key

ESC = 0x1B
CONTROLS = {
    0x03: "ctrl-c",
    0x04: "ctrl-d",
    0x08: "backspace",
    0x09: "tab",
    0x0A: "enter",
    0x0C: "ctrl-l",
    0x0D: "enter",
    0x15: "ctrl-u",
    0x17: "ctrl-w",
    0x1A: "ctrl-z",
    0x7F: "backspace",
}
# What follows ESC. The O forms come from terminals left in application keypad mode.
SEQUENCES = {
    b"[A": "up",
    b"[B": "down",
    b"[C": "right",
    b"[D": "left",
    b"[I": "focus",
    b"[3~": "backspace",
    b"[5~": "page-up",
    b"[6~": "page-down",
    b"[27u": "escape",  # Unlike a lone ESC, it cannot run into the key that follows it.
    b"OA": "up",
    b"OB": "down",
    b"OC": "right",
    b"OD": "left",
    b"OM": "enter",
}
TAP = b"[<0;"  # xterm's report of the first mouse button. Only the hosted page sends it unasked.
PASTE_START = b"[200~"
PASTE_END = b"\x1b[201~"
MAX_PASTE = 1024
MAX_SEQUENCE = 32
ESCAPE_WAIT_MS = 50
STALL_WAIT_MS = 2000

GROUND = "ground"
ESCAPE = "escape"  # after ESC
LAPSED = "lapsed"  # after an ESC that has been taken for the Escape key
SEQUENCE = "sequence"  # CSI or SS3, up to its final byte
OPERANDS = "operands"  # the raw bytes that follow a few final bytes
STRING = "string"  # OSC, DCS and their kin, up to BEL or ESC \
PASTE = "paste"
STALLED = "stalled"  # in a paste whose end may never come: Ctrl-C and Ctrl-D get out


class Decoder:
    """Feed it bytes; call `lapse` if `wait_ms` passes without more."""

    def __init__(self) -> None:
        self.state = GROUND
        self.pending = b""  # the unfinished character, sequence or paste
        self._recent = b""  # the last few bytes, in which to see CR LF and a paste's end
        self._operands = 0

    @property
    def wait_ms(self) -> int | None:
        """How long to wait for the rest of what has begun, or None to wait for ever."""
        if self.state == ESCAPE:
            return ESCAPE_WAIT_MS
        return None if self.state in (GROUND, LAPSED, STALLED) else STALL_WAIT_MS

    def feed(self, data: bytes) -> list[Key]:
        """Return the keys that these bytes complete."""
        keys = []
        for byte in data:
            self._recent = self._recent[1 - len(PASTE_END) :] + bytes([byte])
            key = self._step(byte)
            if key:
                keys.append(key)
        return keys

    def lapse(self) -> list[Key]:
        """Stop waiting, and return the Escape key if a lone ESC was pending."""
        was = self.state
        if was == PASTE:
            self.state = STALLED
        else:
            self._enter(LAPSED if was == ESCAPE else GROUND)
        return [("escape", "")] if was == ESCAPE else []

    def _enter(self, state: str, pending: bytes = b"") -> None:
        self.state = state
        self.pending = pending

    def _step(self, byte: int) -> Key | None:
        if self.state == PASTE or (self.state == STALLED and byte not in (0x03, 0x04)):
            return self._paste(byte)
        if byte == ESC:
            self._enter(ESCAPE)
        elif self.state == GROUND:
            return self._plain(byte)
        elif byte in CONTROLS or (byte == 0x07 and self.state == STRING):
            # Alt+Enter and the like; also the way out of a sequence that Alt+] only seemed to open.
            self._enter(GROUND)
            return self._plain(byte)
        elif self.state in (ESCAPE, LAPSED):
            return self._introducer(byte)
        elif self.state == SEQUENCE:
            return self._sequence(byte)
        elif self.state == OPERANDS:
            self._operands -= 1
            if self._operands == 0:
                self._enter(GROUND)
        return None

    def _plain(self, byte: int) -> Key | None:
        if byte < 0x80:
            self.pending = b""
            if byte in CONTROLS:
                return None if self._recent.endswith(b"\r\n") else (CONTROLS[byte], "")
            return ("text", chr(byte)) if byte >= 0x20 else None
        if byte >= 0xC0:
            self.pending = bytes([byte])
        elif self.pending:
            self.pending += bytes([byte])
            if len(self.pending) == _utf8_size(self.pending[0]):
                character = _character(self.pending)
                self.pending = b""
                return ("text", character) if character else None
        return None

    def _introducer(self, byte: int) -> Key | None:
        # A slow link can hold back the rest of a sequence for longer than we waited.
        # Nobody types Escape and then a bracket, so a bracket still counts as that rest.
        if self.state == LAPSED and byte not in (0x5B, 0x5D):
            self._enter(GROUND)
            return self._plain(byte)
        if chr(byte) in "[O":
            self._enter(SEQUENCE, bytes([byte]))
        elif chr(byte) in "]PX^_":
            self._enter(STRING)
        elif 0x21 <= byte <= 0x2F:  # as in ESC ( B
            self._enter(SEQUENCE, bytes([byte]))
        else:  # Alt and a key, or the backslash that ends a string
            self._enter(GROUND)
        return None

    def _sequence(self, byte: int) -> Key | None:
        sequence = self.pending[:MAX_SEQUENCE] + bytes([byte])
        # rxvt ends its shifted keys with $, which elsewhere is an intermediate byte.
        rxvt = byte == 0x24 and sequence[1:-1].isdigit()
        if byte < 0x40 and not rxvt:
            self.pending = sequence
        elif sequence == PASTE_START:
            self._enter(PASTE)
        elif sequence in (b"[[", b"[M"):  # the Linux console's F1 to F5; an X10 mouse report
            self._enter(OPERANDS)
            self._operands = 1 if sequence == b"[[" else 3
        else:
            self._enter(GROUND)
            if sequence in SEQUENCES:
                return (SEQUENCES[sequence], "")
            if sequence.startswith(TAP):
                return _tap(sequence[len(TAP) :])
        return None

    def _paste(self, byte: int) -> Key | None:
        if len(self.pending) < MAX_PASTE:
            self.pending += bytes([byte])
        if self._recent != PASTE_END:
            return None
        text = _pasted(self.pending)
        self._enter(GROUND)
        return ("paste", text)


def _tap(report: bytes) -> Key | None:
    """Return a press as the key "tap", whose text is its column and its line, counted from 0."""
    numbers = report[:-1].split(b";")
    if not report.endswith(b"M") or [number.isdigit() for number in numbers] != [True, True]:
        return None
    return "tap", " ".join([str(int(number) - 1) for number in numbers])


def _pasted(data: bytes) -> str:
    """Return a paste's text, without its escape sequences and with a newline for any control."""
    keys = Decoder().feed(data.replace(PASTE_START, b"[~"))
    return "".join([text if name == "text" else "\n" for name, text in keys])


def _utf8_size(lead: int) -> int:
    return 2 if lead < 0xE0 else 3 if lead < 0xF0 else 4


def _character(data: bytes) -> str:
    """Return the character of one UTF-8 sequence, or "" if it is invalid or a C1 control.

    MicroPython's own decoder lets overlong forms and surrogates through.
    """
    code = data[0] & 0xFF >> len(data)
    for byte in data[1:]:
        code = code << 6 | byte & 0x3F
    least = (0xA0, 0x800, 0x10000)[len(data) - 2]
    return chr(code) if least <= code <= 0x10FFFF and not 0xD800 <= code <= 0xDFFF else ""
