"""Wait for processes, and look at them through Linux's /proc."""

import os
import select
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any, TypeVar

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 30  # seconds: only ever spent by something that is failing

T = TypeVar("T")


def eventually(
    holds: Callable[[], T],
    meanwhile: Callable[[float], object] = time.sleep,
    failure: Callable[[], str] = lambda: "it never happened",
) -> T:
    """Return the first true result. Between tries, `meanwhile` is given a short time to spend."""
    deadline = time.monotonic() + PATIENCE
    while not (result := holds()):
        if time.monotonic() > deadline:
            raise TimeoutError(failure())
        meanwhile(0.02)
    return result


def read_line(pipe: IO[Any]) -> str:
    """Return a pipe's next line, or what there is at its end. Nothing beyond it is read."""
    line, deadline = b"", time.monotonic() + PATIENCE
    while not line.endswith(b"\n"):
        if not select.select([pipe], [], [], max(0, deadline - time.monotonic()))[0]:
            raise TimeoutError(f"no whole line came, only {line!r}")
        if not (byte := os.read(pipe.fileno(), 1)):
            break
        line += byte
    return line.decode()


def children(pid: int) -> list[int]:
    """Return a process's children: none if it has gone."""
    try:
        lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    except OSError:
        return []
    return [int(number) for text in lists for number in text.split()]


def family(pid: int) -> list[int]:
    """Return a process and all its descendants."""
    return [pid, *(descendant for child in children(pid) for descendant in family(child))]


def state(pid: int) -> str:
    """Return "R" if a process is running, "S" if it is waiting for something, or "Z" if gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return "Z"


def figure(pid: int, file: str, name: str) -> int:
    """Return the number after a name in one of a process's files, such as VmHWM in `status`."""
    return int(Path(f"/proc/{pid}/{file}").read_text().partition(name + ":")[2].split()[0])
