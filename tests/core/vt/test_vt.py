import random

import pyte
import pytest

from wordglass.core.vt import style
from wordglass.core.vt.frame import Frame, diff
from wordglass.core.vt.keys import MAX_PASTE, Decoder

SWALLOWED = {
    "ctrl+right": b"\x1b[1;5C",
    "F1": b"\x1bOP",
    "shift+F1 in Konsole": b"\x1bO2P",
    "F1 on the Linux console": b"\x1b[[A",
    "F5": b"\x1b[15~",
    "shift+delete in rxvt": b"\x1b[3$",
    "alt+x": b"\x1bx",
    "alt+é": b"\x1b\xc3\xa9",
    "alt+up as two escapes": b"\x1b\x1b[1;3A",
    "a kitty key": b"\x1b[97;5u",
    "a mouse button let go": b"\x1b[<0;10;10m",
    "another mouse button": b"\x1b[<2;10;10M",
    "half a mouse report": b"\x1b[<0;10M",
    "an X10 mouse report": b"\x1b[M ab",
    "a colour reply ended by BEL": b"\x1b]11;rgb:ffff/ffff/ffff\x07",
    "a version reply ended by ST": b"\x1bP>|xterm(379)\x1b\\",
    "a character set": b"\x1b(B",
    "focus out": b"\x1b[O",
    "an endless parameter": b"\x1b[" + b"1;" * 5000 + b"m",
    "stray bytes": b"\xff\xfe\x80\xbf",
    "an overlong slash": b"\xc0\xaf",
    "a surrogate": b"\xed\xa0\x80",
    "a code point past the last": b"\xf4\x90\x80\x80",
    "a C1 control": b"\xc2\x9b",
    "half a character": b"\xe2\x82",
    "NUL": b"\0",
}
KNOWN = {
    "añ€🟩".encode(): [("text", character) for character in "añ€🟩"],
    b"\x1b[A\x1bOB\x1b[3~\x7f\x08": [("up", ""), ("down", "")] + [("backspace", "")] * 3,
    b"\r\n\n\r\r": [("enter", "")] * 4,
    b"\x1b[200~cr\x1b[31mane\r\x03x\x1b[201~a": [("paste", "crane\n\nx"), ("text", "a")],
    b"\x1b[200~a\x1b[200~b\x1b[201~": [("paste", "ab")],
    b"\x1b]never ended\x03": [("ctrl-c", "")],
}


def decoded(*pieces):
    decoder = Decoder()
    return [key for piece in pieces for key in decoder.feed(piece)]


@pytest.mark.parametrize("sequence", SWALLOWED.values(), ids=SWALLOWED)
def test_what_is_not_understood_types_nothing(sequence):
    assert decoded(b"a" + sequence + b"b") == [("text", "a"), ("text", "b")]


@pytest.mark.parametrize(("data", "keys"), KNOWN.items())
def test_keys_are_the_same_wherever_the_bytes_are_cut(data, keys):
    for cut in range(len(data) + 1):
        assert decoded(data[:cut], data[cut:]) == keys


def test_a_lone_escape_is_a_key_once_the_wait_is_over():
    decoder = Decoder()
    assert decoder.feed(b"\x1b") == []
    assert decoder.wait_ms == 50
    assert decoder.lapse() == [("escape", "")]
    assert decoder.wait_ms is None
    assert decoder.feed(b"O") == [("text", "O")]


def test_the_late_tail_of_a_sequence_is_still_swallowed():
    decoder = Decoder()
    decoder.feed(b"\x1b")
    decoder.lapse()
    assert decoder.feed(b"[1;5Ca") == [("text", "a")]


def test_a_paste_is_capped_and_a_stalled_one_still_submits_nothing():
    assert decoded(b"\x1b[200~" + b"a" * 100_000 + b"\x1b[201~") == [("paste", "a" * MAX_PASTE)]
    decoder = Decoder()
    decoder.feed(b"\x1b[200~abc")
    assert decoder.lapse() + decoder.feed(b"\nd\x1b[201~") == [("paste", "abc\nd")]
    decoder.feed(b"\x1b[200~abc")
    assert decoder.lapse() + decoder.feed(b"\x03") == [("ctrl-c", "")]


def test_random_bytes_never_grow_the_buffer_or_yield_a_control():
    chance, decoder = random.Random(3), Decoder()
    pieces = [bytes([byte]) for byte in range(256)] + [b"\x1b[", b"\x1b[200~", b"\x1b[201~"] * 9
    for _ in range(30_000):
        for name, text in decoder.feed(chance.choice(pieces)):
            assert name != "text" or not (ord(text) < 32 or 127 <= ord(text) < 160)
        assert len(decoder.pending) <= MAX_PASTE


def test_diffs_leave_an_emulator_showing_each_frame():
    chance = random.Random(4)
    styles = {style.RESET: "default", style.sgr(24, (), None, (0x102030, 1)): "102030"}
    screen = pyte.Screen(12, 4)
    stream, old = pyte.ByteStream(screen), None
    stream.feed(b"\x1b[?7l")
    for _ in range(200):
        new = Frame(12, 4)
        for _ in range(chance.randrange(6)):
            text = "".join(chance.choices("ab ñ▄", k=chance.randrange(9)))
            span = (chance.randrange(-3, 14), text, chance.choice([*styles]))
            new.put(chance.randrange(-1, 5), [span])
        stream.feed(diff(old, new))
        for y in range(4):
            shown = [(screen.buffer[y][x].data, screen.buffer[y][x].bg) for x in range(12)]
            assert shown == [(character, styles[pen]) for character, pen in new.cells(y)]
        assert diff(new, new) == b""
        old = new


@pytest.mark.parametrize(
    ("depth", "codes"),
    [
        (24, "0;1;38;2;255;135;0;48;2;128;128;128"),
        (8, "0;1;38;5;208;48;5;244"),
        (4, "0;1;33;100"),
        (0, "0;1"),
    ],
)
def test_colours_fall_back(depth, codes):
    assert style.sgr(depth, (style.BOLD,), (0xFF8700, 3), (0x808080, 8)) == f"\x1b[{codes}m"
