"""What the benchmarks share: a clean install, programs on a PTY, and the report."""

import os
import pty
import select
import shutil
import signal
import statistics
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeVar

ROOT = Path(__file__).resolve().parent.parent
PATIENCE_SECONDS = 30

T = TypeVar("T")


def install(folder: Path, *packages: str) -> Path:
    """Install this checkout and the packages with uv in a new venv, and return its bin folder."""
    uv = shutil.which("uv", path=os.pathsep.join([str(Path(sys.executable).parent), os.defpath]))
    uv = uv or shutil.which("uv")
    if uv is None:
        sys.exit("The benchmarks need uv. Run scripts/test once, then use .venv/bin/python.")
    venv = folder / "venv"
    subprocess.run([uv, "venv", "-q", "--python", sys.executable, venv], check=True)
    options = ["-q", "--compile-bytecode", "--reinstall-package", "wordglass"]
    command = [uv, "pip", "install", *options, "--python", str(venv), str(ROOT), *packages]
    subprocess.run(command, check=True)
    return venv / "bin"


def environment(home: Path) -> dict[str, str]:
    """Return a plain user's environment, with this folder for its data."""
    return {
        "PATH": os.defpath,
        "HOME": str(home),
        "WORDGLASS_HOME": str(home),
        "LANG": "C.UTF-8",
        "TERM": "xterm-256color",
    }


class Program:
    """A program on an 80×24 PTY, started when it is made and killed when the block ends."""

    def __init__(self, command: list[str], env: dict[str, str]) -> None:
        self.terminal, far_end = pty.openpty()
        termios.tcsetwinsize(far_end, (24, 80))
        actions = [(os.POSIX_SPAWN_DUP2, far_end, stream) for stream in (0, 1, 2)]
        self.started = time.perf_counter()
        self.pid = os.posix_spawn(command[0], command, env, file_actions=actions, setsid=True)
        os.close(far_end)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self.terminal)

    def read_until(self, text: bytes = b"") -> float:
        """Read until the text, or anything at all, has appeared. Return the time then."""
        seen = b""
        while not seen or text not in seen:
            if not select.select([self.terminal], [], [], PATIENCE_SECONDS)[0]:
                raise TimeoutError(f"{text!r} did not appear in {seen!r}")
            seen += os.read(self.terminal, 65536)
        return time.perf_counter()

    def seconds_to_exit(self) -> float:
        """Return how long the program ran."""
        os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOWAIT)
        return time.perf_counter() - self.started

    def peak_rss(self) -> float:
        """Return the most memory that it has had resident, in MB. Linux only."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def interleaved(trials: Mapping[T, Callable[[], float]], rounds: int) -> dict[T, float]:
    """Return each trial's median. They take turns, so that a busy moment hits them all."""
    samples: dict[T, list[float]] = {name: [] for name in trials}
    for _ in range(rounds + 1):
        for name, trial in trials.items():
            samples[name].append(trial())
    return {name: statistics.median(values[1:]) for name, values in samples.items()}


@dataclass
class Report:
    """Prints figures, and remembers whether any missed its target."""

    missed: int = 0

    def add(
        self,
        what: str,
        value: float,
        unit: str,
        base: float | None = None,
        most: float | None = None,
    ) -> None:
        """Print a figure. With a base, the ratio to it is what `most` limits."""
        line = f"{what:48} {value:9.2f} {unit:3}"
        if base:
            value /= base
            line += f" {value:6.2f}×"
        if most is not None:
            self.missed += value > most
            line = f"{line:72}{'ok    ' if value <= most else 'MISSED'} (at most {most:g})"
        print(line.rstrip(), flush=True)
