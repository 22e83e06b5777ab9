"""How the terminal looks: its tiles, its footer, and golden frames of every screen.

After a change of look, run this file with WORDGLASS_REWRITE_GOLDEN=1 and read the diff.
"""

import itertools
import os

import pytest
from support import MISSES, new_session
from window import DOWN, ESC, LEFT, Window

from harness.processes import ROOT
from wordglass.core.sentences import speak
from wordglass.core.ui.themes import THEMES
from wordglass.translations import catalogue_of

GOLDEN = ROOT / "tests/golden"
SIZES = [(40, 16), (80, 24), (120, 40)]
COLOURED = ["default", "classic", "contrast"]
SHADES = {
    f"{glass[0]:06x}": shade for (glass, _), shade in zip(THEMES["default"], "░▒█", strict=True)
}
MOVE = {"guess": "slate", "best_guess": "trace", "before": 98, "after": 4, "yours": 3, "best": 2.5}
MOVE |= {"yours_proven": True, "best_proven": True, "luck_proven": True}
MOVE |= {"risk": 0, "skill": -0.5, "luck": 0.25, "skill_score": 50, "luck_score": 85}
MOVE |= {"marks": [0, 0, 1, 0, 2], "outcomes": 30, "yours_leaves": 9, "best_leaves": 5}
MOVE |= {"foreseen": True, "familiar": True, "hinted": False, "rough": False}
MOVE |= {"words": ["maize", "maybe", "naive", "range"], "rarer": 0, "best_tests": []}
REVIEW = {"moves": [MOVE] * 4, "skill_score": 50, "luck_score": 85}


def screens(size):
    """Yield the name of each screen, while a window shows it."""
    session = new_session(motion="off")
    midend = session.midend
    window = Window(size=size, request={"source": "daily"}, session=session)
    yield "first visit", window
    for day, misses in {20: 2, 21: 6, 22: 3, 23: 1, 24: 3}.items():
        session.clock.date = f"2026-12-{day}"
        midend.open({"source": "daily"})
        for word in [*MISSES[:misses], midend.game.answer][: 1 if day == 23 else 6]:
            midend.move("guess", word)
    session.clock.date = "2026-12-25"
    window = Window(size=size, request={"source": "daily"}, session=session)
    yield "playing", window.type("slate\rround\rpi_")
    yield "menu", window.type(ESC)
    by_name = {
        "calendar": "e" + LEFT,
        "history": "h" + DOWN,
        "stats": "s",
        "length": "l",
        "rules": "r",
        "settings": "g",
        "help": "?",
        "open a challenge": "ohello\r",
        "make a challenge": "mzzzzz\r",
    }
    for name, keys in by_name.items():
        yield name, window.type(keys)
        window.type(ESC)
    yield "first hint", window.type(ESC, "/")
    yield "three hints", window.type("///")
    yield "hints", window.type(ESC, "i")
    window.type(ESC)
    yield "give up", window.type(ESC, "!")
    yield "end", window.type(f"n\x15crane\r{midend.game.answer}\r").type("r", ESC)
    reply = {"event": "answered", "request": window.app.coaching.question, "reply": REVIEW}
    window.app.receive([reply])
    yield "review", window.type("r")


def picture(window):
    """Return the screen as text, with a shade in each blank cell that has a mark's colour."""
    emulator = window.emulator
    rows = [[emulator.buffer[y][x] for x in range(emulator.columns)] for y in range(emulator.lines)]
    cells = [
        [SHADES.get(cell.bg, " ") if cell.data == " " else cell.data for cell in row]
        for row in rows
    ]
    return "\n".join("".join(row).rstrip() for row in cells)


@pytest.mark.parametrize("size", SIZES)
def test_golden_frames(size):
    frames = "".join(f"=== {name}\n{picture(window)}\n" for name, window in screens(size))
    path = GOLDEN / "{}x{}.txt".format(*size)
    if os.environ.get("WORDGLASS_REWRITE_GOLDEN"):
        path.write_text(frames, "utf-8")
    assert frames == path.read_text("utf-8")


def test_every_small_screen_says_how_to_leave_it_and_how_to_quit():
    for name, window in screens((40, 16)):
        footer = " ".join(window.emulator.display[-2:])
        way_out = "Esc" if window.app.screens.name else "Esc menu"
        if name in ("give up", "first hint"):
            assert "N keep playing" in footer, name
        else:
            assert way_out in footer, name
            assert " quit" in footer, name


def tap(window, text):
    [(y, line)] = [(y, line) for y, line in enumerate(window.emulator.display) if text in line]
    return window.type(f"\x1b[<0;{line.index(text) + 1};{y + 1}M")


@pytest.mark.parametrize("size", SIZES)
def test_a_tap_on_the_footer_presses_the_key_that_it_names(size):
    window = Window(size=size)
    assert tap(window, "menu").app.screens.name == "menu"
    assert tap(window, "Esc").app.screens.name == ""
    tap(window.type("!"), "Y give up")
    assert window.midend.game.over
    assert tap(window, "stats  ").app.screens.name == "stats"


def test_a_key_can_be_tapped_by_its_name_in_another_language():
    window = Window().type(ESC)
    speak(catalogue_of("fr"))
    assert tap(window.type(""), "Entrée").app.screens.name == ""


def test_a_message_that_covers_the_footer_takes_no_taps():
    window = Window(size=(30, 9))
    window.display.has_keys = False
    window.type("_____\r")
    assert "Esc" not in window.text
    assert window.display.named_keys == []


def test_a_large_window_shows_a_four_move_review_whole():
    *_, (_, window) = screens((120, 40))
    assert window.text.count("SLATE  skill 50  luck 85") == 4
    assert "scroll" not in window.text


def letters(window, word="LOLLY"):
    """Return the cells of a word on the board."""
    emulator = window.emulator
    for y in range(1, emulator.lines):
        cells = [
            cell for x in range(emulator.columns) if (cell := emulator.buffer[y][x]).data.isalpha()
        ]
        if "".join(cell.data for cell in cells).startswith(word):
            return cells[: len(word)]
    raise AssertionError(window.text)


def luminance(colour):
    levels = [level / 255 for level in bytes.fromhex(colour)]
    linear = [
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", COLOURED)
@pytest.mark.parametrize("depth", [8, 24])
def test_solid_marks_differ_in_greyscale_and_their_letters_can_be_read(theme, depth):
    present, _, correct, absent, _ = letters(Window(theme=theme, depth=depth).type("lolly\r"))
    lightness = [116 * luminance(tile.bg) ** (1 / 3) - 16 for tile in (present, correct, absent)]
    assert min(abs(one - other) for one, other in itertools.combinations(lightness, 2)) >= 18
    for cell in (present, correct, absent):
        dark, light = sorted([luminance(cell.fg), luminance(cell.bg)])
        assert (light + 0.05) / (dark + 0.05) >= 4.5


@pytest.mark.parametrize("size", [(30, 12), *SIZES])
def test_solid_marks_are_of_one_size_with_a_plain_letter(size):
    window = Window("slate", size).type("sahib\r")  # S is correct, A present and H absent.
    assert not set("[]()") & set(window.text)
    lines = picture(window).splitlines()
    cells = [cell for row in window.emulator.buffer.values() for cell in row.values()]
    for letter, shade in zip("HAS", SHADES.values(), strict=True):
        assert [SHADES.get(cell.bg) for cell in cells if cell.data == letter] == [
            shade
        ] * 2  # and its key
    top = "".join(lines[: size[1] // 4])
    assert top.count("░") == 3 * top.count("▒") == 3 * top.count("█")


@pytest.mark.parametrize(
    "look", [{"theme": "mono"}, {"depth": 0}, {"depth": 4}, {"tiles": "brackets"}]
)
@pytest.mark.parametrize("size", [(80, 24), (30, 12)])
def test_brackets_tell_the_marks_where_colour_cannot(look, size):
    text = Window(size=size, **look).type("lolly\r").text
    assert [text.count(cue) for cue in ("[L]", "(O)", "-Y-")] == [2, 2, 2]  # a tile and its key
