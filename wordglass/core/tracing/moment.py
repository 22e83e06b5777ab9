"""One step of a run, as its line leaves things.

A recording notes a line before it runs. Whatever the inspector shows is read a moment later, at
the start of the next step, so that a highlighted line, its sentence and its effect go together.
"""

from ..game.clues import MARK_COLOURS
from ..game.scoring import CORRECT, MARK_NAMES
from ..types import Any, Callable, Data, Iterable
from .escapes import explained
from .recorder import Call
from .run import Run
from .values import escaped, shown

ROOM = 36  # for a variable's value
# What a reader raises when the code no longer has the names or the order that it was written for.
DRIFT = (LookupError, AttributeError, TypeError, ValueError)


def unless_drifted(read: Callable[..., Any], *arguments: object) -> Any:
    """Return what `read` makes of a recording, or None if the code has drifted away from it."""
    try:
        return read(*arguments)
    except DRIFT:
        return None


class Moment:
    """The running `call`, its `line` and its `variables`."""

    def __init__(self, run: Run, step: int) -> None:
        self.run = run
        self.step = step
        self.call = run.recording.owners[step]
        self.function = run.functions[self.call.function]
        self.line = run.recording.lines[step]
        self.variables = self.variables_of(self.call)

    def variables_of(self, call: Call) -> dict[str, Any]:
        """Return the variables of any call that has begun."""
        return self.run.variables(call, self.step + 1)

    def value_of(self, call: Call, name: str) -> Any:
        """Return a call's variable, or None until it is set. Raises LookupError if it has none."""
        self._expect(call, [name])
        return self.variables_of(call).get(name)

    def turns_of(self, call: Call, variables: list[str]) -> list[Data]:
        """Return what each turn of a loop has given to some variables. The first begins a turn."""
        self._expect(call, variables)
        turns: list[Data] = []
        for name, value in self.run.assignments(call, self.step + 1):
            if name == variables[0]:
                turns.append({})
            if turns and name in variables:
                turns[-1][name] = value
        return turns

    def _expect(self, call: Call, variables: list[str]) -> None:
        for name in variables:
            if name not in self.run.functions[call.function]["variables"]:
                raise LookupError(f"{self.run.name(call)} has no variable {name}")

    def latest(self, *names: str) -> Call | None:
        """Return the last call to have begun, of the first of these functions that has one.

        Raises LookupError if the code has none of them.
        """
        if not any(self.run.has_function(name) for name in names):
            raise LookupError("there is no function " + names[0])
        for name in names:
            begun = [call for call in self.run.calls_of(name) if call.start <= self.step]
            if begun:
                return begun[-1]
        return None

    def has_ended(self, call: Call) -> bool:
        """Return whether a call's result is known."""
        return call.end <= self.step + 1

    @property
    def statement(self) -> str:
        """The first line of the statement."""
        return self.function["source"].split("\n")[self.line - self.function["first"]].strip()

    @property
    def enters_block(self) -> bool:
        """Whether the line is a test that holds, or a loop that takes another turn."""
        owners, step = self.run.recording.owners, self.step + 1
        if step > self.call.end:
            return False
        while owners[step] is not self.call:
            step = owners[step].end + 1
        first = self.function["first"]
        lines = self.function["source"].split("\n")
        passed = lines[self.line - first : self.run.recording.lines[step] - first + 1]
        if len(passed) < 2:
            return False
        indent = passed[0][: len(passed[0]) - len(passed[0].lstrip())]
        return passed[-1].startswith(indent + " ") and indent + "else:" not in passed

    def changed(self) -> list[str]:
        """Return the names of the variables that differ from the call's previous step."""
        owners, earlier = self.run.recording.owners, self.step - 1
        while earlier >= self.call.start and owners[earlier] is not self.call:
            earlier = owners[earlier].start - 1
        before = self.run.variables(self.call, earlier + 1) if earlier >= self.call.start else {}
        after = self.variables
        return [name for name in self._names() if name not in before or before[name] != after[name]]

    def _names(self) -> list[str]:
        """Return the variables that are worth showing: not `self`, nor an imported constant."""
        names = [name for name in self.function["variables"] if name in self.variables]
        return [name for name in names if name != "self" and not name.isupper()]

    def position(self) -> Data:
        """Return the function's source, the line, the locals and the callers."""
        call, function, changed = self.call, self.function, self.changed()
        values = [
            [name, shown(self.variables[name], ROOM), name in changed] for name in self._names()
        ]
        if self.has_ended(call):
            values.append(["raises" if call.raised else "returns", shown(call.result, ROOM), True])
        stack = [
            {"name": self.run.name(caller), "start": caller.start}
            for caller in self.run.stack(call)
        ]
        return {
            "step": self.step,
            "stack": stack,
            "path": function["path"],
            "first": function["first"],
            "source": function["source"],
            "line": self.line,
            "locals": values,
        }

    def fill(self, template: str) -> str:
        """Return a text with each `{name}` replaced by a variable, or by one of the PHRASES.

        A name in capitals gives a word or letter as its tiles show it.
        """
        first, *rest = template.split("{")
        fields = [piece.split("}") for piece in rest]
        return first + "".join([self._field(name) + text for name, text in fields])

    def _field(self, name: str) -> str:
        if name in PHRASES:
            return str(PHRASES[name](self, self.variables))
        if name in self.variables:
            return shown(self.variables[name], ROOM)
        self._expect(self.call, [name.lower()])
        return self.capitals(self.variables[name.lower()])

    def capitals(self, word: str) -> str:
        """Return a word as its tiles show it."""
        return escaped(self.run.words.alphabet.upper(word))


def named(key: tuple[str, str]) -> str:
    """Return a decoded key in words."""
    name, text = key
    if name in ("text", "paste"):
        return ("the character " if name == "text" else "a paste of ") + shown(text, 12)
    return "the " + name[0].upper() + name[1:] + " key"


def counted(count: int, thing: str) -> str:
    """Return "no bytes", "1 byte" or "2 bytes"."""
    return f"{count or 'no'} {thing}{'' if count == 1 else 's'}"


def spaced(marks: Iterable[int]) -> str:
    """Return marks as "1 0 1 1 0"."""
    return " ".join([str(mark) for mark in marks])


def _bytes(data: bytes) -> str:
    digits = " ".join([f"{byte:02x}" for byte in data[:4]])
    return counted(len(data), "byte") + (f", hex {digits}" if len(data) <= 4 else "")


# Each is given the moment and its variables.
PHRASES: dict[str, Callable[[Moment, Data], object]] = {
    "the result": lambda now, _: shown(now.call.result, ROOM),
    "yes or no": lambda now, _: "yes" if now.enters_block else "no",
    "the bytes": lambda _, local: _bytes(local["data"]),
    "the key": lambda _, local: named(local["key"]),
    "the command": lambda _, local: shown(local["command"][0]),
    "the refusal": lambda _, local: local["refusal"].message,
    "the answer's letter": lambda now, local: now.capitals(local["answer"][local["place"]]),
    "the word's letter": lambda now, local: now.capitals(local["word"][local["place"]]),
    "the word's count": lambda _, local: local["word"].count(local["letter"]),
    "the count": lambda _, local: local["unspent"].get(local["letter"], 0),
    "the mark": lambda _, local: local["marks"][local["place"]],
    "the greens": lambda _, local: local["marks"].count(CORRECT),
    "the colour": lambda _, local: MARK_COLOURS[local["marks"][local["place"]]],
    "the colours": lambda _, local: ", ".join([MARK_COLOURS[mark] for mark in local["marks"]]),
    "the marks": lambda _, local: spaced(local["marks"]),
    "the other marks": lambda _, local: spaced(local["instead"]),
    "the entries": lambda _, local: local["end"] - local["first"],
    "the names": lambda _, __: ", ".join(
        [f"{mark} {name}" for mark, name in enumerate(MARK_NAMES)]
    ),
    "the comparisons": lambda now, _: len(now.turns_of(now.call, ["occupant"])),
    "the last piece": lambda _, local: "a style" if local["out"][-1] == local["pen"] else "text",
    "the line": lambda _, local: local["y"] + 1,
    "the column": lambda _, local: local["x"] + 1,
    "the sequence": lambda _, local: explained(local["out"][-1])[0][0],
    "its meaning": lambda _, local: explained(local["out"][-1])[0][1],
    "the size": lambda now, _: counted(len(now.call.result), "byte"),
}
