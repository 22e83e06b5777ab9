"""The main paths on the newest Python, with every warning an error."""

import json
import os
import shutil
import subprocess

import pytest
from browsing import static_host
from serving import Server
from support import Terminal, run

from harness.processes import PATIENCE

pytestmark = pytest.mark.slow


@pytest.fixture
def newest():
    python = os.environ.get("WORDGLASS_NEWEST_PYTHON")
    if not python:
        pytest.skip("WORDGLASS_NEWEST_PYTHON names no interpreter, and micromamba is not here")
    return [python, "-W", "error", "-m", "wordglass"]


def test_it_plays_saves_and_resumes_on_the_full_screen(newest):
    with Terminal("--answer", "shore", command=newest) as terminal:
        terminal.wait("Guess 1 of 6").send("crane\rshout\r/")
        terminal.wait("1 likely word is left").send("\x04")
        assert terminal.finish() == 0
        assert b"Warning" not in terminal.output
    with Terminal("--answer", "shore", command=newest) as terminal:
        terminal.wait("Guess 3 of 6").send("shore\r")
        terminal.wait("You found SHORE in 3 of 6.")


def test_a_terminal_is_written_to_and_read_in_its_locales_encoding(newest, tmp_path):
    latin = ["localedef", "--inputfile=es_ES", "--charmap=ISO-8859-1", tmp_path / "latin"]
    if not shutil.which("localedef") or subprocess.run(latin, timeout=PATIENCE).returncode:
        pytest.skip("localedef cannot make a Latin-1 locale here")
    with Terminal(command=newest, LOCPATH=tmp_path, LC_ALL="latin") as terminal:
        terminal.wait("Guess 1 of 6:").send("señor\r".encode("latin-1"))
        terminal.wait(lambda: "'ñ' is not a letter".encode("latin-1") in terminal.output)
    with Terminal(command=newest, LC_ALL="C") as terminal:
        terminal.wait("◆ wordglass")


def test_its_commands_write_nothing_to_stderr(newest, tmp_path):
    def output(*arguments, stdin=""):
        done = run(*arguments, stdin=stdin, command=newest)
        assert done.stderr == ""
        assert done.returncode == 0
        return done.stdout

    assert '"won": false' in output("--seed", 1, "--turns", 1, "--json", stdin="aahed\n")
    assert json.loads(output("stats", "--turns", 1, "--json"))["practice"]["played"] == 1
    assert "1 already here" in output("import", "-", stdin=output("export"))
    assert "→ (1, 0, 1, 1, 0)" in output("trace", "erase", "speed")
    assert output("solve", "crane:01002", "shout:22200") == "It can only be SHORE.\n"
    assert output("play", "--help").startswith("Examples:")


def test_the_site_that_it_builds_plays(newest, tmp_path, visitor):
    assert run("site", tmp_path, command=newest).stderr == ""
    with static_host(tmp_path) as url:
        page = visitor().open(url)
        page.keyboard.type("aahed\n")
        assert page.locator("[data-mark]").count() == 5
        page = visitor().open(url + "inspector.html#secret=erase&keys=speed%0D")
        assert "marked 1 0 1 1 0" in page.inner_text("#says")


def test_it_serves(newest):
    with Server(command=newest) as server:
        with server.join() as client:
            client.wait("Guess 1 of 6").type("aahed\r/y").wait(" left.")
            assert client.type("\x04").close_code() == 1000
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        assert "Warning" not in server.log
