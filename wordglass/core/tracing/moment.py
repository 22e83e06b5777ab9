"""One step of a run, as its line leaves things.

A recording notes a line before it runs. Whatever the inspector shows is read a moment later, at
the start of the next step, so that a highlighted line, its sentence and its effect go together.
"""

from ..game.scoring import CORRECT, MARK_NAMES
from ..types import Any, Callable, Data, Iterable
from .escapes import explained
from .recorder import Call
from .run import Run
from .values import escaped, shown

MARK_COLOURS = ("grey", "yellow", "green")
ROOM = 36  # for a variable's value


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

    def values_of(self, call: Call, name: str) -> list[Any]:
        """Return every value that a call's variable has had so far."""
        return [value for its, value in self.run.assignments(call, self.step + 1) if its == name]

    def latest(self, name: str) -> Call | None:
        """Return the last call of a function to have begun."""
        begun = [call for call in self.run.calls_of(name) if call.start <= self.step]
        return begun[-1] if begun else None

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
        return [it for it in self._names() if it not in before or before[it] != self.variables[it]]

    def _names(self) -> list[str]:
        """Return the variables that are worth showing: not `self`, nor an imported constant."""
        names = [it for it in self.function["variables"] if it in self.variables]
        return [it for it in names if it != "self" and not it.isupper()]

    def position(self) -> Data:
        """Return the function's source, the line, the locals and the callers."""
        call, function, changed = self.call, self.function, self.changed()
        values = [[it, shown(self.variables[it], ROOM), it in changed] for it in self._names()]
        if self.has_ended(call):
            values.append(["raises" if call.raised else "returns", shown(call.result, ROOM), True])
        stack = [{"name": self.run.name(it), "start": it.start} for it in self.run.stack(call)]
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
        fields = [it.split("}") for it in rest]
        return first + "".join([self._field(name) + text for name, text in fields])

    def _field(self, name: str) -> str:
        if name in PHRASES:
            return str(PHRASES[name](self, self.variables))
        if name in self.variables:
            return shown(self.variables[name], ROOM)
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
    digits = " ".join([f"{it:02x}" for it in data[:4]])
    return counted(len(data), "byte") + (f", hex {digits}" if len(data) <= 4 else "")


PHRASES: dict[str, Callable[[Moment, Data], object]] = {
    "the result": lambda now, _: shown(now.call.result, ROOM),
    "yes or no": lambda now, _: "yes" if now.enters_block else "no",
    "the bytes": lambda _, it: _bytes(it["data"]),
    "the key": lambda _, it: named(it["key"]),
    "the command": lambda _, it: shown(it["command"][0]),
    "the refusal": lambda _, it: it["refusal"].message,
    "the answer's letter": lambda now, it: now.capitals(it["answer"][it["place"]]),
    "the word's letter": lambda now, it: now.capitals(it["word"][it["place"]]),
    "the word's count": lambda _, it: it["word"].count(it["letter"]),
    "the count": lambda _, it: it["unspent"].get(it["letter"], 0),
    "the mark": lambda _, it: it["marks"][it["place"]],
    "the greens": lambda _, it: it["marks"].count(CORRECT),
    "the colour": lambda _, it: MARK_COLOURS[it["marks"][it["place"]]],
    "the colours": lambda _, it: ", ".join([MARK_COLOURS[mark] for mark in it["marks"]]),
    "the marks": lambda _, it: spaced(it["marks"]),
    "the other marks": lambda _, it: spaced(it["instead"]),
    "the entries": lambda _, it: it["end"] - it["first"],
    "the names": lambda _, __: ", ".join([f"{at} {it}" for at, it in enumerate(MARK_NAMES)]),
    "the comparisons": lambda now, _: len(now.values_of(now.call, "occupant")),
    "the last piece": lambda _, it: "a style" if it["out"][-1] == it["pen"] else "text",
    "the line": lambda _, it: it["y"] + 1,
    "the column": lambda _, it: it["x"] + 1,
    "the sequence": lambda _, it: explained(it["out"][-1])[0][0],
    "its meaning": lambda _, it: explained(it["out"][-1])[0][1],
    "the size": lambda now, _: counted(len(now.call.result), "byte"),
}
