"""A recording read by name, and sorted into the four stages of a keystroke."""

from ..types import Any, Data, Function
from .recorder import Call, Recording
from .values import shown

STAGES = ("Input and game loop", "Validation", "Dictionary", "Colouring and ANSI")
# Where each stage begins. Any other function belongs to the stage of its caller.
ENTRANCES = {"Game.check": 1, "Dictionary.find": 2, "Game.enter": 3, "Screen.render": 3}
# The functions that tell the story. The rest are helpers: closed in the tree, and skippable.
LEADING = (
    ("Decoder.feed", "Screen.press", "App.run", "App._type", "App._submit")
    + ("MidEnd.move", "MidEnd._play")
    + ("Game.guess", "Game.check", "spelled", "check_hard", "check_strict")
    + ("Dictionary.find", "slot_of", "Game.enter", "score", "Screen.render")
)
FOLD_FROM = 3  # calls of one function by one caller


class Run:
    """What one keystroke did."""

    def __init__(self, recording: Recording, functions: list[Function]) -> None:
        self.recording = recording
        self.functions = functions
        self.length = len(recording.lines)
        self._names = [functions[call.function]["name"] for call in recording.calls]

    def name(self, call: Call) -> str:
        """Return the name of the call's function."""
        return self.functions[call.function]["name"]

    def calls_of(self, name: str) -> list[Call]:
        """Return the calls of a function, in order."""
        if name not in self._names:
            return []
        return [call for call, its in zip(self.recording.calls, self._names) if its == name]

    def variables(self, call: Call, step: int) -> dict[str, Any]:
        """Return the call's variables as they were at a step."""
        names = self.functions[call.function]["variables"]
        return {names[variable]: value for variable, value in call.values(step).items()}

    def steps_of(self, call: Call) -> list[int]:
        """Return the call's own steps."""
        owners = self.recording.owners
        return [step for step in range(call.start, call.end + 1) if owners[step] is call]

    def stage(self, call: Call | None) -> int:
        """Return the number of the call's stage."""
        while call and self.name(call) not in ENTRANCES:
            call = call.parent
        return ENTRANCES[self.name(call)] if call else 0

    def tree(self) -> list[list[Data]]:
        """Return, for each stage, the calls that entered it, with the leading ones opened."""
        stages: list[list[Data]] = [[] for _ in STAGES]
        for call, name in zip(self.recording.calls, self._names):
            if call.parent is None or name in ENTRANCES:
                stages[self.stage(call)].append(self._node(call))
        return stages

    def branch(self, start: int, folded: str = "") -> list[Data]:
        """Return the calls made by the one that began at this step, or those of one fold."""
        parent = self.recording.owners[start]
        children = self._children(parent)
        names = [self.name(child) for child in children]
        if folded:
            return [self._node(child) for child, name in zip(children, names) if name == folded]
        nodes: list[Data] = []
        for at, child in enumerate(children):
            name, count = names[at], names.count(names[at])
            if name in ENTRANCES:
                nodes.append({"name": name, "start": child.start, "stage": ENTRANCES[name]})
            elif count < FOLD_FROM:
                nodes.append(self._node(child))
            elif names.index(name) == at:
                nodes.append({"name": name, "start": child.start, "count": count, "in": start})
        return nodes

    def position(self, step: int) -> Data:
        """Return where the program was at a step: its function, line, locals and callers."""
        call = self.recording.owners[step]
        function = self.functions[call.function]
        values = call.values(step)
        earlier = step - 1
        while earlier >= call.start and self.recording.owners[earlier] is not call:
            earlier -= 1
        before = call.values(earlier)
        stack: list[Data] = []
        caller: Call | None = call
        while caller:
            stack.insert(0, {"name": self.name(caller), "start": caller.start})
            caller = caller.parent
        return {
            "step": step,
            "stage": self.stage(call),
            "stack": stack,
            "path": function["path"],
            "lines": [function["first"], function["last"]],
            "line": self.recording.lines[step],
            "outcome": self._outcome(call, 120) if step == call.end else "",
            "locals": [
                [
                    function["variables"][it],
                    shown(values[it], 120),
                    values[it] != before.get(it, self),
                ]
                for it in sorted(values)
            ],
        }

    def next_step(self, step: int, direction: int, skip_helpers: bool) -> int | None:
        """Return the step after or before this one, or None at the end."""
        step += direction
        while 0 <= step < self.length:
            if not skip_helpers or self.name(self.recording.owners[step]) in LEADING:
                return step
            step += direction
        return None

    def _children(self, call: Call) -> list[Call]:
        children, step, owners = [], call.start + 1, self.recording.owners
        while step < call.end:
            if owners[step] is not call:
                children.append(owners[step])
                step = owners[step].end
            step += 1
        return children

    def _node(self, call: Call) -> Data:
        function = self.functions[call.function]
        names, values = function["variables"], call.values(call.start)
        given = [it for it in range(function["parameters"]) if names[it] != "self"]
        node: Data = {
            "name": function["name"],
            "start": call.start,
            "end": call.end,
            "arguments": [[names[it], shown(values[it], 24)] for it in given],
            "outcome": self._outcome(call, 40),
            "branches": call.has_called,
        }
        if function["name"] in LEADING and node["branches"]:
            node["children"] = self.branch(call.start)
        return node

    def _outcome(self, call: Call, room: int) -> str:
        return ("raises " if call.raised else "→ ") + shown(call.result, room)
