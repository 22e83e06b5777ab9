"""What the benchmarks share: a clean install, taking turns, and the report."""

import os
import resource
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from harness.processes import ROOT

T = TypeVar("T")


def install(folder: Path, *packages: str, python: str = sys.executable) -> Path:
    """Install this checkout and the packages with uv in a new venv, and return its bin folder."""
    uv = shutil.which("uv", path=os.pathsep.join([str(Path(sys.executable).parent), os.defpath]))
    uv = uv or shutil.which("uv")
    if uv is None:
        sys.exit("The benchmarks need uv. Run scripts/test once, then use .venv/bin/python.")
    venv = folder / "venv"
    subprocess.run([uv, "venv", "-q", "--python", python, venv], check=True)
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


def childrens_seconds() -> float:
    """Return the CPU time of every child process that has ended so far."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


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
