"""Each library works at the oldest version that pyproject.toml allows."""

import os
import subprocess
import sys
import tomllib

import pytest
from serving import Server
from support import environment, run

from harness.processes import PATIENCE, ROOT
from wordglass.wordlists.libraries import LEAST


@pytest.fixture
def oldest():
    """A PYTHONPATH that has them first."""
    folder = os.environ.get("WORDGLASS_OLDEST_LIBRARIES")
    if not folder:
        pytest.skip("WORDGLASS_OLDEST_LIBRARIES names no folder; scripts/test makes one")
    return f"{folder}{os.pathsep}{ROOT}"


def test_a_clone_asks_for_the_versions_that_are_declared():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    least = dict(need.partition(",")[0].split(">=") for need in declared)
    del least["prompt_toolkit"]  # The Windows console asks for it by itself.
    assert least == LEAST


@pytest.mark.slow
def test_files_are_read(oldest):
    tests = [f"tests/wordlists/test_{name}.py" for name in ("encodings", "workbooks", "hunspell")]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests]
    env = environment(PYTHONPATH=oldest)
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, timeout=PATIENCE * 8)
    assert done.returncode == 0, done.stdout.decode()


@pytest.mark.parametrize("shell", ["bash", "zsh"])
def test_completion(oldest, shell):
    assert "--sheet" in run("completion", shell, PYTHONPATH=oldest).stdout


def test_it_serves(oldest):
    with Server(PYTHONPATH=oldest) as server, server.join() as client:
        assert client.wait("Guess 1 of 6").type("aahed\r").wait("Guess 2 of 6")


@pytest.mark.slow
def test_a_wheel_is_built(oldest, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, env={"PATH": "", "PYTHONPATH": oldest}, timeout=PATIENCE * 8)
    assert len(list(tmp_path.glob("*.whl"))) == 1
