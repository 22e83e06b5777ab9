"""The game in terminals that differ from xterm: GNU screen, tmux and the Linux console."""

import base64
import os
import re
import shlex
import shutil
import subprocess

import pytest
from support import WORDGLASS, Terminal, play

from harness.processes import PATIENCE, ROOT
from wordglass.core.vt.frame import LEAVE
from wordglass.hosts.terminal.characters import LINUX_CONSOLE

GAME = [*WORDGLASS, "--answer", "allow"]
READY = "Ctrl-D quit"
# Beyond ASCII: what the kernel's own font has, and nearly all of console-setup's.
CONSOLE_FONT = set("╔═╗║╚╝┌─┐│└┘♦█•·←↑→↓")


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def wait_for_copy(terminal):
    """Return the text that the outermost terminal is asked to copy."""
    osc52 = re.compile(rb"\x1b]52;c?;([\w+/=]+)\x07")
    terminal.wait(lambda: osc52.search(terminal.output))
    return base64.b64decode(osc52.search(terminal.output)[1]).decode()


@pytest.fixture
def in_screen(tmp_path):
    """Starts the game in GNU screen, inside a terminal with 24-bit colour."""
    (tmp_path / "screenrc").write_text("autodetach off\nstartup_message off\n")
    (tmp_path / "sockets").mkdir(mode=0o700)
    screen = [program("screen"), "-U", "-c", tmp_path / "screenrc"]
    env = {"SCREENDIR": tmp_path / "sockets", "COLORTERM": "truecolor", "PATH": tmp_path}
    yield lambda *arguments: Terminal(*arguments, command=[*screen, *GAME], **env)
    subprocess.run([*screen, "-X", "quit"], env={"SCREENDIR": env["SCREENDIR"]}, timeout=PATIENCE)


def test_in_gnu_screen_a_correct_letter_is_green(in_screen):
    with in_screen() as terminal:
        terminal.wait(READY).send("lolly\r").wait("only two")
        y = next(y for y, line in enumerate(terminal.screen.display) if "▐ L ▌" in line)
        cell = terminal.screen.buffer[y][terminal.screen.display[y].index("▐ L ▌", 12) + 2]
    assert cell.data == "L"
    assert cell.bg == "00af87"


def test_a_long_result_is_copied_through_gnu_screen(in_screen):
    with in_screen("--turns", 40) as terminal:
        terminal.wait(READY).send("aahed\raalii\r".replace("\r", "\r\r") * 19 + "allow\r")
        terminal.wait("You found").send("c")
        assert wait_for_copy(terminal).endswith("🟩⬛🟩⬛⬛\n🟩🟩🟩🟩🟩")


def test_a_result_is_copied_through_tmux_as_it_comes(tmp_path):
    tmux = [program("tmux"), "-u", "-f", os.devnull, "-S", tmp_path / "socket"]
    (tmp_path / "tmux").symlink_to(tmux[0])  # and no other tool that copies
    try:
        with Terminal(command=[*tmux, "new", *GAME], PATH=tmp_path, size=(80, 25)) as terminal:
            terminal.stream.feed = lambda _: None  # The emulator cannot follow tmux's queries.
            terminal.wait(lambda: b"quit" in terminal.output).send("allow\rc")
            assert wait_for_copy(terminal).endswith(" 1/6\n\n🟩🟩🟩🟩🟩")
    finally:
        subprocess.run([*tmux, "kill-server"], timeout=PATIENCE)


@pytest.mark.parametrize(
    ("env", "is_true_colour"),
    [
        ({"TERM": "xterm-256color", "STY": "1.pts-0.host"}, False),
        ({"TERM": "screen.xterm-256color"}, False),  # by ssh from GNU screen
        ({"TERM": "screen-256color", "TMUX": "socket,1,0"}, True),
        ({"TERM": "screen", "STY": "1.pts-0.host", "FORCE_COLOR": "3"}, True),
    ],
)
def test_who_is_believed_about_24_bit_colour(env, is_true_colour):
    with Terminal(COLORTERM="truecolor", **env) as terminal:
        assert (b";38;2;" in terminal.wait(READY).output) == is_true_colour


def test_with_no_alternate_screen_the_result_is_printed_on_a_clear_one():
    with Terminal(command=GAME) as terminal:  # The emulator has none.
        terminal.wait(READY).send("allow\r").wait("You found").send("q").finish()
        assert re.fullmatch(r"wordglass \S+ 1/6(🟩){5}", re.sub(r"\s\s+", "", terminal.text))


def test_the_linux_console_is_sent_only_what_its_fonts_have():
    play(guesses=["aahed"] * 6)
    script = f"{shlex.join(GAME)}; {shlex.join([*WORDGLASS, 'stats'])}"
    with Terminal(command=["sh", "-c", script], TERM="linux") as terminal:
        terminal.wait(READY).send("lolly\rallow\r").wait("You found")
        assert "╔═══╗ ╔═══╗" in terminal.text
        assert terminal.send("q").finish() == 0
    signs = {character for character in terminal.output.decode() if not character.isascii()}
    assert signs <= CONSOLE_FONT
    assert b"++#..\r\n#####" in terminal.output.partition(LEAVE)[2]


@pytest.mark.parametrize("golden", sorted(ROOT.glob("tests/golden/*")), ids=lambda path: path.name)
def test_every_screen_has_its_stand_ins_for_the_linux_console(golden):
    drawn = golden.read_text(encoding="utf-8").translate(LINUX_CONSOLE)
    signs = {character for character in drawn if not (character.isascii() or character.isalpha())}
    assert signs - set("░▒") <= CONSOLE_FONT  # Those two are how these files show colour.
