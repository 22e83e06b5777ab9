"""What instrumented code calls as it runs.

A recording is a sequence of steps: a call, a line about to run, or a return. Each call
logs its variables as they change, so its locals at any step can be read back later.
"""

from ..types import Any

UNSET = object()  # the value of a variable that has none
MUTABLE = (list, dict)


class Recording:
    """The steps taken from `start` on: for each, its call and its line."""

    def __init__(self) -> None:
        self.calls: list[Call] = []  # in the order that they began
        self.owners: list[Call] = []
        self.lines: list[int] = []
        self.running: Call | None = None
        self.copies: dict[int, Any] = {}  # the last copy of each list and dict, by its id


_current = Recording()


def start() -> Recording:
    """Begin a new recording, which ends the last one, and return it."""
    global _current
    _current = Recording()
    return _current


class Call:
    """One run of a function. A variable goes by its place among the function's names."""

    end = -1  # the step at which it returned or raised
    raised = False
    has_called = False
    result: Any = None
    watched: Any = None  # each variable that holds a list or dict: that, and our copy of it

    def __init__(self, function: int, line: int, arguments: tuple[Any, ...]) -> None:
        recording = self.recording = _current
        self.function = function
        self.start = len(recording.lines)
        self.parent = recording.running
        self.changes: list[Any] = []  # a step, a variable and its value from then on; and so on
        if self.parent:
            self.parent.has_called = True
        recording.running = self
        recording.calls.append(self)
        for variable, value in enumerate(arguments):
            self.bind(variable, value)
        self.line(line)

    def bind(self, variable: int, value: Any) -> Any:
        """Note that a variable now holds the value, and return the value."""
        kept = value
        if type(value) in MUTABLE:
            # One table is often passed to many calls, and one copy of it serves them all.
            copies = self.recording.copies
            kept = copies.get(id(value))
            if kept != value:
                kept = copies[id(value)] = _copied(value)
            self.watched = self.watched or {}
            self.watched[variable] = (value, kept)
        elif self.watched:
            self.watched.pop(variable, None)
        self.changes.extend((len(self.recording.lines), variable, kept))
        return value

    def line(self, number: int) -> None:
        """Take a step, noting first any list or dict that was changed in place, by whomever."""
        if self.watched:
            for variable in self.watched:
                value, kept = self.watched[variable]
                if value != kept:
                    self.bind(variable, value)
        self.at = number
        self.recording.owners.append(self)
        self.recording.lines.append(number)

    def leave(self, result: Any, raised: bool = False) -> Any:
        """Take the last step, and return the result."""
        self.end = len(self.recording.lines)
        self.line(self.at)
        self.result = _copied(result) if type(result) in MUTABLE else result
        self.raised = raised
        self.watched = None
        self.recording.running = self.parent
        return result

    def values(self, step: int) -> dict[int, Any]:
        """Return the variables that had a value at a step."""
        values, changes = {}, self.changes
        for at in range(0, len(changes), 3):
            if changes[at] > step:
                break
            values[changes[at + 1]] = changes[at + 2]
        return {variable: value for variable, value in values.items() if value is not UNSET}


def _copied(value: Any) -> Any:
    """Return a list or dict as it is now, safe from later changes to it or to those in it."""
    is_dict = type(value) is dict
    kinds = set(map(type, value.values() if is_dict else value))
    if list not in kinds and dict not in kinds:
        return value.copy()
    if is_dict:
        return {key: _kept(item) for key, item in value.items()}
    return [_kept(item) for item in value]


def _kept(value: Any) -> Any:
    return _copied(value) if type(value) in MUTABLE else value
