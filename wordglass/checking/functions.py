"""Run a student's Python function, so that an error has its line and an endless loop an end."""

import ast
import contextlib
import sys
import time
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from enum import Enum
from types import ModuleType
from typing import Any

from .marks import MARKS, WAYS
from .pairs import Pair
from .scorers import Trouble, Unusable

MODULE = "scorer"  # Not "__main__", so that a file's own tests do not run.
FILE = "<your code>"
UNTIMED_TURNS = 100  # of all loops in one call. An ordinary call never reads the clock.
MOST_SECONDS = 1
COUNTER = "<count a turn>"  # No Python source can spell this name.


class Endless(BaseException):
    """A loop has run for too long. A student's `except Exception` does not catch it."""


class Function:
    """The function of this `name` in a source. `given` has names that the source may use."""

    remedy = f"It must return five marks, {WAYS}. To print them is not enough."

    def __init__(
        self, source: str | bytes, name: str = "score", given: Mapping[str, object] | None = None
    ) -> None:
        self.name = name
        self._given = given or {}
        self._turns = 0
        self._deadline = 0.0
        self._source = source

    def load(self) -> Callable[..., Any]:
        """Run the source afresh, and return the function. Raises Unusable."""
        module = sys.modules[MODULE] = ModuleType(MODULE)  # where dataclasses look for it
        vars(module).update({**self._given, COUNTER: self._count_turn})
        try:
            with self.calling():
                exec(compile(_counting_turns(self._source), FILE, "exec"), vars(module))
        except Trouble as trouble:
            raise Unusable(trouble.message, trouble.line) from None
        function: Callable[..., Any] | None = vars(module).get(self.name)
        if not callable(function):
            raise Unusable(f"There is no function named {self.name}.")
        return function

    @contextlib.contextmanager
    def calling(self) -> Iterator[None]:
        """Turn whatever the student's code raises into Trouble."""
        self._turns = 0
        try:
            yield
        except (Exception, Endless, SystemExit, KeyboardInterrupt) as error:
            raise _trouble(error) from None

    def lines(self, pairs: Iterable[Pair], is_hurried: bool = False) -> Generator[str, None, None]:
        """Yield what it returns for each pair, as a program would write that."""
        score = self.load()
        with self.calling():
            for answer, guess in pairs:
                self._turns = 0
                yield line_of(score(answer, guess))

    def _count_turn(self) -> None:
        self._turns += 1
        if self._turns == UNTIMED_TURNS:
            self._deadline = time.monotonic() + MOST_SECONDS
        elif self._turns > UNTIMED_TURNS and time.monotonic() > self._deadline:
            raise Endless


def line_of(result: object) -> str:
    """Return a function's result on one line."""
    if isinstance(result, str):
        return " ".join(result.splitlines())
    if not isinstance(result, Iterable) or isinstance(result, (Mapping, set)):
        return line_of(repr(result))
    marks = [_plain(mark) if isinstance(mark, Enum) else mark for mark in result]
    return line_of(" ".join(map(str, marks)))


def _plain(mark: Enum) -> object:
    return mark.name if mark.name.lower() in MARKS else mark.value


def _counting_turns(source: str | bytes) -> ast.Module:
    """Return the source's tree, with a call of COUNTER at the top of each loop."""
    tree = ast.parse(source, FILE)
    for node in ast.walk(tree):
        if isinstance(node, (ast.For, ast.While)):
            count = ast.Expr(ast.Call(ast.Name(COUNTER, ast.Load()), [], []))
            node.body.insert(0, ast.copy_location(count, node))
    return ast.fix_missing_locations(tree)


def _trouble(error: BaseException) -> Trouble:
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE
    ]
    lines = [frame.lineno for frame in frames]
    kind, line = type(error).__name__, lines[-1] if lines else None
    what = f"{kind}: {str(error)[:200]}" if str(error) else kind
    if isinstance(error, SyntaxError) and not lines:
        line, what = error.lineno, f"{kind}: {error.msg}"
    elif isinstance(error, Endless):
        what = "This loop does not end, so it was stopped."
    elif isinstance(error, EOFError):
        what = "There is no input to read. The function is given its words as arguments."
    elif isinstance(error, ModuleNotFoundError) and sys.platform == "emscripten":
        what = f"This page has no module {error.name}. Do without it, or use 'wordglass check'."
    elif isinstance(error, SystemExit):
        what = "It ends the program. Return the marks instead."
    if len(frames) > 1 and frames[0].name == "<module>":
        what, line = f"This runs as the code is loaded, and fails at line {line}. {what}", lines[0]
    return Trouble(f"Line {line}: {what}" if line else what, line)
