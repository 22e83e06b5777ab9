"""Run a scorer that is a program: it is given a line for each pair, and writes one for each."""

import contextlib
import io
import queue
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from pathlib import Path
from typing import IO

from ...checking.functions import Function
from ...checking.marks import WAYS
from ...checking.pairs import Pair
from ...checking.scorers import OutOfStep, Silent, Trouble, Unusable, excerpt
from .. import processes
from .child import RAISED, UNUSABLE

CHUNK = 65536  # bytes
LONGEST_LINE = 1000
HURRIED = 0.4  # of the timeout
STDERR_LINES = 8
ONE_EACH = "It must write one line for each pair, and stop at the end of its input."
NEWLINE = "It must end each pair's marks with a newline."
LAUNCH = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    "from wordglass.hosts.scorers.child import main; sys.exit(main(*sys.argv[2:]))"
)


class Command:
    """A command, which has `timeout` seconds for each line."""

    remedy = f"It must write only five marks, {WAYS}. Prompts and debugging belong on stderr."

    def __init__(self, command: str | list[str], timeout: float) -> None:
        self._command = command
        self._timeout = timeout

    def lines(self, pairs: Iterable[Pair], is_hurried: bool = False) -> Generator[str, None, None]:
        """Start it afresh, and yield each line that it writes. Raises Trouble."""
        given = [f"{answer} {guess}\n" for answer, guess in pairs]
        patience, count = self._timeout * (HURRIED if is_hurried else 1), 0
        with contextlib.closing(_Run(self._command, "".join(given), patience)) as run:
            for line in run.lines():
                if count < len(given) and line.strip():
                    yield line
                elif count < len(given):
                    raise OutOfStep(f"It wrote an empty line. {ONE_EACH}")
                elif line.strip() or count > len(given):  # One blank line may follow the last.
                    extra = f"It wrote more lines than it was given, such as {excerpt(line)}."
                    raise OutOfStep(f"{extra} {ONE_EACH}")
                count += 1
            if run.status:
                raise self._failure(run.status, run.errors())
        if count < len(given):
            wrote = "1 line" if count == 1 else f"{count:,} lines"
            raise OutOfStep(f"It wrote {wrote} for {len(given):,} pairs. {ONE_EACH}")

    def _failure(self, status: int, errors: str) -> Trouble:
        how = f"It {processes.ending(status)}."
        last = ["  " + line[:200].expandtabs(2) for line in errors.splitlines()[-STDERR_LINES:]]
        return Trouble("\n".join([how + " Its stderr ends:", *last]) if last else how)


class PythonFile(Command):
    """A function in a file, which runs in a process of its own."""

    remedy = Function.remedy

    def __init__(self, path: str, name: str, timeout: float) -> None:
        root = str(Path(__file__).resolve().parents[3])
        super().__init__([sys.executable, "-P", "-B", "-c", LAUNCH, root, path, name], timeout)

    def _failure(self, status: int, errors: str) -> Trouble:
        kind = {RAISED: Trouble, UNUSABLE: Unusable}.get(status)
        return kind(errors) if kind else super()._failure(status, errors)


class _Run:
    """One process. Only threads touch its pipes, so that no wait for it is endless."""

    def __init__(self, command: str | list[str], given: str, patience: float) -> None:
        self.status = 0
        self._patience = patience
        self._output: queue.Queue[bytes] = queue.Queue(maxsize=64)  # A flood has to wait.
        self._errors: deque[bytes] = deque(maxlen=64)
        with tempfile.TemporaryFile() as file:
            file.write(given.encode())
            file.seek(0)
            try:
                self._process = processes.start(command, file, subprocess.PIPE)
            except ValueError as error:
                remedy = "Give the whole command, as in --run ./scorer or --run 'java Scorer'."
                raise Unusable(f"It could not be started: {error}. {remedy}") from None
        _reader(self._process.stdout, self._output.put)
        self._error_reader = _reader(self._process.stderr, self._errors.append)

    def lines(self) -> Iterator[str]:
        """Yield each line, and then note its `status`. A line that a crash cuts is dropped."""
        rest, deadline = b"", time.monotonic() + self._patience
        try:
            while chunk := self._output.get(timeout=max(0, deadline - time.monotonic())):
                *whole, rest = (rest + chunk).split(b"\n")
                yield from (line.decode(errors="replace") for line in whole)
                if len(rest) > LONGEST_LINE:
                    start = excerpt(rest.decode(errors="replace"))
                    raise OutOfStep(f"It wrote a line that goes on and on: {start}. {NEWLINE}")
                deadline = time.monotonic() + self._patience if whole else deadline
            self.status = self._process.wait(self._patience)
        except (queue.Empty, subprocess.TimeoutExpired):
            raise Silent(
                f"It went {self._patience:g} s without writing a line or ending. "
                "Look for an endless loop. If it is only slow, raise --timeout."
            ) from None
        if rest and not self.status:
            yield rest.decode(errors="replace")

    def errors(self) -> str:
        """Return the end of what it wrote to stderr, once it has ended."""
        self._error_reader.join(self._patience)
        return b"".join(list(self._errors)).decode(errors="replace").rstrip()

    def close(self) -> None:
        """End it, and let a reader that waits for room go on to the end of its pipe."""
        processes.end(self._process)
        with contextlib.suppress(queue.Empty):
            while self._output.get_nowait():
                pass


def _reader(pipe: IO[bytes] | None, take: Callable[[bytes], object]) -> threading.Thread:
    """Start a thread that hands on each piece from a pipe, and b"" at its end."""

    def read() -> None:
        assert isinstance(pipe, io.BufferedReader)
        with pipe:
            while chunk := pipe.read1(CHUNK):
                take(chunk)
        take(b"")

    thread = threading.Thread(target=read, daemon=True)
    thread.start()
    return thread
