"""Run a student's Python function, so that an error has its line and an endless loop an end."""

import ast
import contextlib
import functools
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
CALL_SECONDS, LOAD_SECONDS = 1, 4
ENTER, COUNT = "<enter a loop>", "<count a turn>"  # No Python source can spell these names.


class Endless(BaseException):
    """A loop has run for too long. A student's `except Exception` does not catch it."""

    def __init__(self, line: int, seconds: int) -> None:
        super().__init__(f"This loop does not seem to end. It was stopped after {seconds} s.")
        self.line = line


class Function:
    """The function of this `name` in a source. `given` has names that the source may use."""

    remedy = f"It must return five marks, {WAYS}. To print them is not enough."

    def __init__(
        self, source: str | bytes, name: str = "score", given: Mapping[str, object] | None = None
    ) -> None:
        self.name = name
        self._given = given or {}
        self._turns = 0
        self._timed_turns: dict[int, int] = {}  # by a loop's line, since it was last entered
        self._seconds = CALL_SECONDS
        self._deadline = 0.0
        self._source = source

    def load(self) -> Callable[..., Any]:
        """Run the source afresh, and return the function. Raises Unusable."""
        module = sys.modules[MODULE] = ModuleType(MODULE)  # where dataclasses look for it
        vars(module).update({**self._given, ENTER: self._enter_loop, COUNT: self._count_turn})
        try:
            with self.calling(LOAD_SECONDS):
                tree = _CountingTurns().visit(ast.parse(self._source, FILE))
                exec(compile(tree, FILE, "exec"), vars(module))
        except Trouble as trouble:
            raise Unusable(trouble.message, trouble.line) from None
        function: Callable[..., Any] | None = vars(module).get(self.name)
        if not callable(function):
            raise Unusable(f"There is no function named {self.name}.")
        return function

    @contextlib.contextmanager
    def calling(self, seconds: int = CALL_SECONDS) -> Iterator[None]:
        """Turn whatever the student's code raises into Trouble."""
        self._turns, self._seconds = 0, seconds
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

    def _enter_loop(self, line: int) -> None:
        self._timed_turns[line] = 0

    def _count_turn(self, line: int) -> None:
        self._turns += 1
        if self._turns == UNTIMED_TURNS:
            self._deadline, self._timed_turns = time.monotonic() + self._seconds, {}
        elif self._turns > UNTIMED_TURNS:
            turns = self._timed_turns
            turns[line] = turns.get(line, 0) + 1
            if time.monotonic() > self._deadline:  # This loop may only be inside the endless one.
                raise Endless(max(turns, key=turns.__getitem__), self._seconds)


def line_of(result: object) -> str:
    """Return a function's result on one line, which is never empty."""
    if isinstance(result, str):
        return " ".join(result.splitlines()) if result.strip() else '""'
    if not isinstance(result, Iterable) or isinstance(result, (Mapping, set)):
        return line_of(repr(result))
    marks = [_plain(mark) if isinstance(mark, Enum) else mark for mark in result]
    return line_of(" ".join(map(str, marks)) if marks else "[]")


def _plain(mark: Enum) -> object:
    return mark.name if _names_every_mark(type(mark)) else mark.value


@functools.lru_cache(maxsize=8)
def _names_every_mark(kind: type[Enum]) -> bool:
    return {MARKS.get(name.lower()) for name in kind.__members__} >= set(MARKS.values())


class _CountingTurns(ast.NodeTransformer):
    """Puts a call of ENTER before each loop, and one of COUNT at the top of its body."""

    def visit_For(self, node: ast.For | ast.While) -> list[ast.stmt]:
        self.generic_visit(node)
        node.body.insert(0, _call(COUNT, node))
        return [_call(ENTER, node), node]

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        return self.visit_For(node)


def _call(name: str, loop: ast.stmt) -> ast.stmt:
    call = ast.Call(ast.Name(name, ast.Load()), [ast.Constant(loop.lineno)], [])
    return ast.fix_missing_locations(ast.copy_location(ast.Expr(call), loop))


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
        line, what = error.line, str(error)
    elif isinstance(error, EOFError):
        what = "There is no input to read. The function is given its words as arguments."
    elif isinstance(error, ModuleNotFoundError) and sys.platform == "emscripten":
        what = f"This page has no module {error.name}. Do without it, or use 'wordglass check'."
    elif isinstance(error, SystemExit):
        what = "It ends the program. Return the marks instead."
    if len(frames) > 1 and frames[0].name == "<module>":
        what, line = f"This runs as the code is loaded, and fails at line {line}. {what}", lines[0]
    return Trouble(f"Line {line}: {what}" if line else what, line)
