"""Share jobs out among a process for each core."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Hashable, Iterator, Mapping
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

Key = TypeVar("Key", bound=Hashable)


class WorkerDied(OSError):
    """A process ended in the middle of a job."""


class Workers:
    """Each process makes one object, as `make(*arguments)`, and jobs are calls of its methods.

    Unlike the standard pools it can be stopped at once, notices a death, and gives a job to the
    process that had its key before, whose coach remembers the positions.
    """

    def __init__(self, make: Callable[..., object], *arguments: object) -> None:
        self._start = (make, arguments)
        self._processes: dict[Any, multiprocessing.process.BaseProcess] = {}  # by their pipes
        self._owners: dict[Hashable, Connection] = {}

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes.values():
            process.kill()
            process.join()

    def prepare(self, jobs: int) -> None:
        """Start the processes for so many jobs."""
        while len(self._processes) < min(jobs, cores()):
            self._add()

    def run(self, method: str, jobs: Mapping[Key, tuple[Any, ...]]) -> Iterator[tuple[Key, Any]]:
        """Call a method with each job's arguments. Yield keys with results, as they finish."""
        self.prepare(len(jobs))
        waiting, busy, free = dict(jobs), dict[Any, Key](), list(self._processes)
        try:
            while waiting or busy:
                for pipe in free[: len(waiting)]:
                    own = (key for key in waiting if self._owners.get(key, pipe) is pipe)
                    busy[pipe] = key = next(own, next(reversed(waiting)))
                    self._owners[key] = pipe
                    pipe.send((method, waiting.pop(key)))
                free = list[Any](wait(busy))
                for pipe in free:
                    yield busy.pop(pipe), pipe.recv()
        except (EOFError, ConnectionError):
            raise WorkerDied("one of its processes ended, perhaps for lack of memory") from None

    def _add(self) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_work, args=(theirs, *self._start), daemon=True)
        # Ignore Ctrl-C while starting the child, which inherits that: only the parent handles it.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            process.start()
            self._processes[ours] = process
        finally:
            signal.signal(signal.SIGINT, handler)
        theirs.close()


def cores() -> int:
    """Return how many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _work(pipe: Connection, make: Callable[..., object], arguments: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    worker = make(*arguments)
    try:
        while True:
            method, given = pipe.recv()
            pipe.send(getattr(worker, method)(*given))
    except (EOFError, ConnectionError):
        return  # The parent has gone.
