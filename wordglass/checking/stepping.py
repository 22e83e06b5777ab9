"""Record each line that a call runs, with the variables that it leaves."""

import contextlib
import io
import sys
from collections.abc import Callable
from types import CodeType, FrameType, ModuleType
from typing import Any

from ..core.types import Data

MOST_STEPS = 2000
MOST_PRINTED = 10_000  # characters
MOST_SHOWN = 160  # characters of a value


class Printed(io.StringIO):
    """In place of stdout. It keeps only the start of a flood."""

    def write(self, text: str) -> int:
        super().write(text[: MOST_PRINTED - self.tell()])
        return len(text)


class Recording:
    """Each of its `steps` has a `line`, its `function`, the `variables`, and how much is `printed`.

    A line is shown as it leaves things. One that calls a function is also shown as the call begins.
    """

    def __init__(self, is_shown: Callable[[CodeType], bool]) -> None:
        self.steps: list[Data] = []
        self.printed = Printed()
        self._is_shown = is_shown
        self._running: dict[FrameType, int] = {}  # the line of each frame

    @property
    def is_full(self) -> bool:
        """Whether the call has gone on unrecorded."""
        return len(self.steps) >= MOST_STEPS

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Record a call, and return its result."""
        earlier = sys.gettrace()
        with contextlib.redirect_stdout(self.printed), contextlib.redirect_stderr(self.printed):
            sys.settrace(self._trace)
            try:
                return function(*arguments)
            finally:
                sys.settrace(earlier)

    def _trace(self, frame: FrameType, event: str, result: object) -> Any:
        if self.is_full or not self._is_shown(frame.f_code):
            return None
        if event == "call" and frame.f_back in self._running:
            self._note(frame.f_back)
        if event in ("line", "return") and frame in self._running:
            self._note(frame)
        self._running[frame] = frame.f_lineno
        if event == "return":
            del self._running[frame]
        return self._trace

    def _note(self, frame: FrameType) -> None:
        code = frame.f_code
        # A global that is no constant may be what is left over from another call.
        names = [name for name in code.co_names if name in frame.f_globals and not name.isupper()]
        values = {name: frame.f_globals[name] for name in names} | dict(frame.f_locals)
        self.steps.append(
            {
                "line": self._running[frame],
                "function": code.co_name,
                "variables": [
                    [name, shown(value)]
                    for name, value in values.items()
                    if name.isidentifier() and not (callable(value) or type(value) is ModuleType)
                ],
                "printed": self.printed.tell(),
            }
        )


def shown(value: object) -> str:
    """Return a value as Python would write it, cut short. One with no such form gives its type."""
    try:
        is_plain = type(value).__repr__ is object.__repr__
        text = f"<{type(value).__name__}>" if is_plain else repr(value)
    except Exception:  # A student's object may be half made.
        text = f"<{type(value).__name__}>"
    return text if len(text) <= MOST_SHOWN else text[:MOST_SHOWN] + "…"
