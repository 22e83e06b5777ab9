"""wordglass on a Windows CPython under Wine. `scripts/wine test` sets that up and runs these."""

import json
import os
import re
import sqlite3
import subprocess
from pathlib import Path

import pytest
from support import Terminal, board, exported, guesses_in, play, run

from harness.processes import ROOT
from harness.terminal import Pty
from wordglass.core.vt.frame import ENTER, LEAVE

WINE = Path(os.environ["WORDGLASS_WINE"])
PYTHON = ["wine", str(WINE / "python/python.exe")]
WORDGLASS = [*PYTHON, "-m", "wordglass"]
BARE = {"command": WORDGLASS, "TERM": None}
INSTALLED = {**BARE, "PYTHONPATH": f"{ROOT};{WINE / 'library'}"}
READY = "Ctrl-D quit"
COOKED, VT_INPUT, VT_OUTPUT = 0x7, 0x200, 0x4


@pytest.fixture(scope="module", autouse=True)
def wine_server():
    """Keep Wine running. Started by a test, its services would hold that test's pipes open."""
    idle = [*PYTHON, "-c", "print(flush=True); input()"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(idle, **pipes) as process:
        process.stdout.readline()
        yield


class Console(Terminal):
    """The full screen in Wine's console. Its frames are read from a file, into the emulator."""

    def __init__(self, folder, *arguments, hook="", **env):
        self.folder, self.frames = folder, b""
        for name in ("frames", "orders"):
            (folder / name).write_text("")
        program = f"import sys; sys.path.append({str(Path(__file__).parent)!r})\n{hook}"
        files = {"WORDGLASS_FRAMES": folder / "frames", "WORDGLASS_PUPPET": folder}
        command = [*PYTHON, "-c", f"{program}\nimport puppet"]
        super().__init__(*arguments, **{**INSTALLED, **files, **env, "command": command})

    def read(self, seconds):
        data = Pty.read(self, seconds)
        new = (self.folder / "frames").read_bytes()[len(self.frames) :]
        self.frames += new
        self.stream.feed(new)
        return data + new

    def order(self, function, *arguments):
        with open(self.folder / "orders", "a", encoding="utf-8") as orders:
            orders.write(f"{function}(*{arguments!r})\n")
        return self

    def type(self, keys):
        return self.order("send", keys)

    def noted(self, name):
        """Return the modes of the console's input and output."""
        self.wait((self.folder / name).exists)
        return [int(number) for number in (self.folder / name).read_text().split()]

    def shows(self, *rows):
        return self.wait(lambda: board(self.screen) == list(rows))


def said(terminal):
    """Return what Wine's console has shown, without its escapes or any space."""
    return re.sub(r"\x1b\[[\d;?]*[A-Za-z]|\s", "", terminal.output.decode(errors="replace"))


def enter_a_line(terminal, line):
    """Answer the first prompt. Wine takes over the terminal only once the game reads."""
    terminal.wait(lambda: "Guess1of6:" in said(terminal))
    terminal.wait(lambda: terminal.modes() != terminal.original_modes).send(line + "\r")


@pytest.fixture
def spanish(tmp_path):
    (tmp_path / "words").write_text("señor\nniños\nsueño\n", encoding="utf-8")
    return ("--words", tmp_path / "words")


def test_a_game_typed_at_the_keyboard_is_saved_and_leaves_its_result(tmp_path):
    with Console(tmp_path, "--answer", "allow") as console:
        console.wait(READY).wait(lambda: console.modes() != console.original_modes)
        console.send("lollx\x7fy\r")
        console.wait("The word has only two L's.").send("\x1b")
        console.wait("An earlier day").send("\x1b[B")
        console.wait(lambda: re.search("› .*Practice", console.text)).send("\x1b")
        console.wait("Guess 2 of 6").send("allow\r")
        console.wait("You found ALLOW in 2 of 6.").send("q")
        assert console.finish() == 0
        assert "2/6" in said(console)
    assert console.frames.startswith(ENTER)
    assert console.frames.endswith(LEAVE)
    assert b";48;2;" in console.frames  # with neither TERM nor WT_SESSION
    assert [move[2] for move in exported()["games"][0]["moves"]] == ["lolly", "allow"]


def test_sequences_pastes_and_any_letter_arrive_and_nothing_else_types(tmp_path, spanish):
    with Console(tmp_path, *spanish, "--answer", "señor") as console:
        console.wait(READY).order("click").type("\x1a\x1b[I\x1b[1;5Hniñ").shows("NIÑ")
        console.type("\x15\x1b[200~sueño\r\x1b[201~").shows("SUEÑO")
        assert "Guess 1 of 6" in console.text
        console.type("\x15𝐚").wait("is not a letter")
        console.type("señor\r").wait("You found SEÑOR in 1 of 6.")


def test_a_new_size_is_drawn_without_a_key(tmp_path):
    with Console(tmp_path, "--answer", "allow") as console:
        console.wait(READY).type("lolly\r").wait("only two")
        console.order("shrink", 30, 12).wait("L   O   L   L   Y")


@pytest.mark.parametrize(
    ("order", "status"),
    [
        (("send", "\x04"), 0),
        (("send", "\x03"), 130),
        (("__import__('signal').raise_signal", 21), 130),  # Ctrl-Break
        (("send", "a"), 1),
    ],
)
def test_the_console_is_restored(tmp_path, order, status):
    crash = "from wordglass.core.ui.app import App\ndel App._type"
    with Console(tmp_path, hook=crash) as console:
        keyboard, screen = console.wait(READY).order("note_modes", "during").noted("during")
        assert keyboard & (COOKED | VT_INPUT) == VT_INPUT
        assert screen & VT_OUTPUT == VT_OUTPUT
        assert console.order(*order).finish() == status
        assert console.noted("after") == console.noted("before")
        assert console.frames.endswith(LEAVE)


def test_hints_and_the_review(tmp_path):
    with Console(tmp_path, "--answer", "shore") as console:
        console.wait(READY).type("crane\r////").wait("Press / for the best guess")
        console.type("/").wait("Best guess: ")
        console.type("shore\r").wait("R review").type("r").wait("turning point")


def test_typing_goes_on_while_the_coach_is_held_up_and_its_death_is_reported(tmp_path):
    program = f"import os, time\nwhile not os.path.exists({str(tmp_path / 'go')!r}): time.sleep(.1)"
    hook = f"from wordglass.hosts.terminal.windows import coach\ncoach.PROGRAM = {program!r}"
    with Console(tmp_path, "--answer", "shore", hook=hook) as console:
        console.wait(READY).type("////cra").shows("CRA").wait("Thinking")
        (tmp_path / "go").touch()
        console.wait("The coach ran out of memory or time.")


def test_frames_reach_the_console_in_unicode():
    with Terminal(**INSTALLED) as terminal:
        terminal.wait(lambda: "◆" in said(terminal) and "╭───╮" in said(terminal))


def test_a_bare_clone_plays_in_coloured_lines_and_names_what_it_lacks():
    with Terminal("--answer", "allow", **BARE) as terminal:
        enter_a_line(terminal, "lolly")
        terminal.wait(lambda: "Guess2of6:" in said(terminal))
        assert "pipinstallprompt_toolkit" in said(terminal)
        assert ";48;2;" in terminal.output.decode()


def test_a_console_that_refuses_escapes_gets_plain_lines():
    old_console = """import ctypes, runpy
ctypes.windll.kernel32.SetConsoleMode = lambda *_: 0
runpy.run_module("wordglass")"""
    options = {**INSTALLED, "command": [*PYTHON, "-c", old_console]}
    with Terminal("--answer", "allow", **options) as terminal:
        enter_a_line(terminal, "lolly")
        terminal.wait(lambda: "(L)(O)[L]-L--Y-" in said(terminal))
        assert b"[0;" not in terminal.output


def test_input_from_nul_is_no_keyboard():
    from_nul = ["wine", "cmd", "/c", PYTHON[1].replace("/", "\\") + " -m wordglass < NUL"]
    with Terminal(**{**INSTALLED, "command": from_nul}) as terminal:
        assert terminal.finish() == 0
        assert "Guess1of6:" in said(terminal)


@pytest.mark.parametrize(
    ("encoding", "told"), [("utf-8", None), ("utf-8-sig", None), ("cp1252", "cp1252")]
)
def test_a_pipe_is_read_as_utf_8_unless_python_is_told_otherwise(spanish, encoding, told):
    flags = (*spanish, "--answer", "señor", "--json")
    done = run(*flags, stdin="señor\r\n".encode(encoding), PYTHONIOENCODING=told, **BARE)
    assert json.loads(done.stdout.splitlines()[-1]).get("won") is True


def test_a_bot_plays(spanish, tmp_path):
    (tmp_path / "secrets").write_text("señor\n", encoding="utf-8")
    (tmp_path / "bot.py").write_text(
        "import os; input(); os.write(1, b'se\\xc3\\xb1or\\n'); input()"
    )
    bot = "Z:" + f"{PYTHON[1]} {tmp_path / 'bot.py'}".replace("/", "\\")
    done = run("evaluate", tmp_path / "secrets", *spanish, "--bot", bot, "--json", **BARE)
    assert done.stderr == ""
    assert json.loads(done.stdout)["won"] == 1


def test_a_closed_pipe_ends_quietly():
    # Only a pipe that Windows made fails as Windows' do.
    reader = """import subprocess as s, sys
game = s.Popen([sys.executable, "-m", "wordglass"], stdin=s.PIPE, stdout=s.PIPE)
game.stdout.close()
game.stdout = None
game.communicate(b"aahed\\n")
sys.exit(game.returncode)"""
    done = run(command=[*PYTHON, "-c", reader])
    assert done.returncode == 0, done.stderr
    assert done.stderr == ""


def test_a_damaged_database_on_a_share_is_salvaged(home, tmp_path):
    for seed in (1, 2):
        play("--seed", seed, guesses=["aahed"])
    database = sqlite3.connect(home / "wordglass.db", isolation_level=None)
    database.execute("UPDATE games SET moves = 'rubbish' WHERE rowid = 1")
    database.close()
    share = WINE / "prefix/dosdevices/unc/server/share"
    share.parent.mkdir(parents=True, exist_ok=True)
    share.unlink(missing_ok=True)
    share.symlink_to(tmp_path)
    done = run("export", WORDGLASS_HOME=r"\\server\share\home", **BARE)
    assert "Games recovered: 2; lost: 0." in done.stderr


def test_a_game_is_resumed_exported_and_imported(tmp_path):
    play(guesses=["aahed"], **BARE)
    assert guesses_in(play(guesses=["aalii"], **BARE)) == ["aahed", "aalii"]
    other = {**BARE, "WORDGLASS_HOME": tmp_path / "other"}
    assert run("export", tmp_path / "games.json", **BARE).returncode == 0
    assert run("import", tmp_path / "games.json", **other).returncode == 0
    assert exported(**other) == exported()


@pytest.mark.parametrize("command", ["solve crane:01002", "openers", "evaluate {list}"])
def test_the_coach_says_what_it_does_here(words, tmp_path, command):
    (tmp_path / "list").write_text("\n".join(words.answers[::40]))
    flags = ["--json", "--exact"] + ([] if "solve" in command else ["--words", tmp_path / "list"])
    arguments = [*command.format(list=tmp_path / "list").split(), *flags]
    there, here = run(*arguments, **BARE), run(*arguments)
    assert there.returncode == 0
    assert there.stdout.split() == here.stdout.split()
