"""The full-screen game as a real process on a real PTY."""

import base64
import os
import re
import shlex
import signal

import pytest
from support import WORDGLASS, Terminal, board, hooked, play

from harness.processes import PATIENCE
from wordglass.core.vt.frame import ENTER, LEAVE

READY = "Ctrl-D quit"


def game(*arguments, **options):
    return Terminal("play", "--answer", "allow", *arguments, **options)


def wait_for_board(terminal, *rows):
    return terminal.wait(lambda: board(terminal.screen) == list(rows))


def assert_restored(terminal):
    assert terminal.modes() == terminal.original_modes
    assert terminal.output.rindex(LEAVE) > terminal.output.rindex(ENTER)


# Makes the game write a NUL whenever it has no more to do until something happens to it.
MARK_IDLE = """import os, select
wait = select.select
def marked(readers, writers, errors, timeout=None):
    if timeout is None and not writers:
        os.write(1, b"\\0")
    return wait(readers, writers, errors, timeout)
select.select = marked"""


def send_and_settle(terminal, keys):
    terminal.output = b""
    return terminal.send(keys).wait(lambda: terminal.output.endswith(b"\0"))


def test_todays_puzzle_then_practice_with_the_share_left_in_the_scrollback(tmp_path):
    end = play("--turns", 1, guesses=["aahed"], WORDGLASS_HOME=tmp_path / "other")[-1]
    with Terminal() as terminal:
        terminal.wait("No. ").send(f"aahed\r{end['answer']}\r")
        terminal.wait("in 2 of 6").wait("100%").wait("Enter Practice").send("\r")
        terminal.wait("practice").wait("Guess 1 of 6").send("\x04")
        assert terminal.finish() == 0
        after = terminal.output.partition(LEAVE)[2].decode()
    assert re.fullmatch(r"wordglass \d+ 2/6\r\n\r\n[⬛🟨🟩]{5}\r\n🟩{5}\r\n", after)


def test_the_reveal_finishes_by_itself_and_then_the_game_sleeps():
    with game(command=hooked(MARK_IDLE)) as terminal:
        terminal.wait(READY).send("lolly\r")
        terminal.wait("The word has only two L's.")
        terminal.wait(lambda: terminal.output.endswith(b"\0"))


def test_a_keystroke_is_one_small_write():
    counting = "import os\nwrite = os.write\nos.write = lambda fd, it: write(fd, it + b'\\0') - 1"
    with game(command=hooked(counting)) as terminal:
        terminal.wait(lambda: terminal.output.endswith(b"\0"))
        assert terminal.output.count(b"\0") == 1
        terminal.output = b""
        terminal.send("a")
        wait_for_board(terminal, "A").wait(lambda: b"\0" in terminal.output)
        assert terminal.output.index(b"\0") == len(terminal.output) - 1 < 300


def test_junk_and_split_sequences_type_nothing():
    no_ticks = "from wordglass.core.ui.app import App\nApp.wait_ms = None\n"
    with game(command=hooked(no_ticks + MARK_IDLE)) as terminal:
        terminal.wait(lambda: terminal.output.endswith(b"\0"))
        # It settles only after giving up on the ESC, so the rest of the sequence comes late.
        # By then it has opened the menu, which a second ESC closes.
        for piece in (b"a\x1b", b"[1;5H\xff\xfe", b"\x1b", b"\xc3", b"\xa9"):
            send_and_settle(terminal, piece)
        terminal.wait("'é' is not a letter").send("b")
        wait_for_board(terminal, "AB")


def test_a_huge_paste_is_one_row_and_no_guess():
    with game() as terminal:
        terminal.wait(READY).send("\x1b[200~" + "crane\n" * 20_000 + "\x1b[201~")
        terminal.wait("was cut")
        assert board(terminal.screen) == ["CRANE"]
        assert "Guess 1 of 6" in terminal.text


def test_escape_closes_the_help():
    with game() as terminal:
        terminal.wait(READY).send("?")
        terminal.wait("How to play").send("\x1b")
        terminal.wait("Guess 1 of 6")
        assert "How to play" not in terminal.text


def test_resizing_redraws_and_loses_nothing():
    with game() as terminal:
        terminal.wait(READY).send("lolly\ral")
        wait_for_board(terminal, "LOLLY", "AL").resize(30, 12)
        terminal.wait("L   O   L   L   Y").send("low\r")
        terminal.wait("You found ALLOW").resize(12, 5)
        terminal.wait("small").resize(100, 30)
        wait_for_board(terminal, "LOLLY", "ALLOW")


@pytest.mark.parametrize(
    ("env", "flags", "expected"),
    [
        ({"COLORTERM": "truecolor"}, [], {"38;2", "48;2"}),
        ({}, [], {"38;5", "48;5"}),
        ({"TERM": "xterm"}, [], {"16"}),
        ({"TERM": "xterm", "FORCE_COLOR": "3"}, [], {"38;2", "48;2"}),
        ({"NO_COLOR": "1", "COLORTERM": "truecolor"}, [], set()),
        ({"NO_COLOR": ""}, [], {"38;5", "48;5"}),
        ({"NO_COLOR": "1"}, ["--theme", "classic"], {"38;5", "48;5"}),
        ({}, ["--theme", "mono"], set()),
    ],
)
def test_colour_follows_the_terminal(env, flags, expected):
    with game(*flags, **env) as terminal:
        terminal.wait(READY)
        styles = re.findall(r"\x1b\[([\d;]*)m", terminal.output.decode())
    colours = [re.findall(r"[34]8;2(?=(?:;\d+){3})|[34]8;5(?=;)", style) for style in styles]
    found = {kind for kinds in colours for kind in kinds}
    if not found and any(re.search(r";(3|4|9|10)\d\b", style) for style in styles):
        found = {"16"}
    assert found == expected


@pytest.mark.parametrize(
    ("how", "status"),
    [
        ("\x03", 130),
        ("\x04", 0),
        (signal.SIGINT, 130),
        (signal.SIGTERM, 143),
        (signal.SIGHUP, 129),
        (signal.SIGQUIT, 131),
    ],
)
def test_the_terminal_is_restored(how, status):
    with game() as terminal:
        terminal.wait(READY).send("ab")
        wait_for_board(terminal, "AB")
        assert terminal.modes() != terminal.original_modes
        terminal.send(how) if isinstance(how, str) else terminal.process.send_signal(how)
        assert terminal.finish() == status
        assert_restored(terminal)
        assert terminal.output.endswith(LEAVE)


@pytest.mark.parametrize(("number", "status"), [(signal.SIGTERM, 143), (signal.SIGINT, 130)])
def test_a_signal_during_the_very_first_frame_restores_it_too(number, status):
    killing = f"""import os
write = os.write
def write_then_die(fd, data):
    os.write = write
    count = write(fd, data)
    os.kill(os.getpid(), {int(number)})
    return count
os.write = write_then_die"""
    with game(command=hooked(killing)) as terminal:
        assert terminal.finish() == status
        assert_restored(terminal)


def test_a_crash_restores_the_terminal_before_its_traceback():
    with game(command=hooked("from wordglass.core.ui.app import App\ndel App._type")) as terminal:
        terminal.wait(READY).send("a")
        assert terminal.finish() == 1
        assert_restored(terminal)
        assert b"Traceback" in terminal.output.partition(LEAVE)[2]


def test_closing_the_window_ends_the_process():
    with game() as terminal:
        terminal.wait(READY).send("allow\r")
        terminal.wait("You found").hang_up()
        assert terminal.process.wait(PATIENCE) == 129


def test_ctrl_z_and_fg_under_a_real_shell():
    with Terminal(
        command=["bash", "--norc", "--noprofile", "-i"], PS1="shell> ", HISTFILE=""
    ) as terminal:
        terminal.wait("shell> ").send(shlex.join([*WORDGLASS, "--answer", "allow"]) + "\r")
        terminal.wait(READY).send("lolly\ral")
        wait_for_board(terminal, "LOLLY", "AL").send("\x1a")
        terminal.wait("Stopped")
        assert terminal.output.rindex(LEAVE) > terminal.output.rindex(ENTER)
        terminal.send("printf '\\033[2J%s\\n' $((6 * 7))\r")
        terminal.wait(lambda: "42" in terminal.text and "Guess" not in terminal.text).send("fg\r")
        wait_for_board(terminal, "LOLLY", "AL").send("low\r")
        terminal.wait("You found ALLOW in 2 of 6.")


def test_copying_uses_the_system_tool_or_else_osc_52(tmp_path):
    with game(PATH=tmp_path, SSH_TTY=None) as terminal:
        terminal.wait(READY).send("allow\rc")
        terminal.wait("Asked your terminal")
        share = base64.b64decode(re.search(rb"\x1b]52;c;(.*?)\x07", terminal.output)[1]).decode()
        assert share.endswith(" 1/6\n\n🟩🟩🟩🟩🟩")
        tool = tmp_path / "xclip"
        tool.write_text(f"#!/bin/sh\nPATH={os.defpath} cat > {tmp_path}/copied\n")
        tool.chmod(0o755)
        terminal.send("c")
        terminal.wait("Copied")
    assert (tmp_path / "copied").read_text() == share


def test_settings_outlast_the_process_and_a_flag_does_not():
    with game("--theme", "mono") as terminal:
        terminal.wait(READY).send("\t\x1b[B\x1b[C\x1b[B\x1b[C\x1b[B\x1b[D\t\x04")
        assert terminal.finish() == 0
    with game() as terminal:
        terminal.wait("Q   W   E   R   T   Z").wait("challenge · hard").send("\t")
        terminal.wait("Settings")
        assert re.search(r"‹ default ›[^$]*hard[^$]*off[^$]*qwertz", terminal.text)
    assert play("--random")[0]["mode"] == "hard"
    assert play("--random", "--normal")[0]["mode"] == "normal"


def test_a_second_window_catches_up_when_it_gains_focus():
    with Terminal() as one, Terminal() as two:
        two.wait(READY).send("za")
        wait_for_board(two, "ZA")
        one.wait(READY).send("aahed\r")
        one.wait("Guess 2 of 6")
        two.send("\x1b[I")
        wait_for_board(two, "AAHED", "ZA")


def test_an_unfinished_practice_game_is_where_the_next_launch_lands():
    with Terminal() as terminal:
        terminal.wait(READY).send("!y\raahed\r")
        terminal.wait("practice").wait("Guess 2 of 6")
    with Terminal() as terminal:
        wait_for_board(terminal.wait("practice"), "AAHED")
