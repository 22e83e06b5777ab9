"""A recording read by name, and sorted into the four stages of a keystroke."""

from ..game.dictionary import Dictionary
from ..types import Any, Data, Function
from . import names
from .recorder import Call, Recording
from .values import shown

STAGES = ("Input and game loop", "Validation", "Dictionary", "Colouring and ANSI")
# Where each stage begins. Any other function belongs to the stage of its caller.
ENTRANCES = {names.CHECK: 1, names.FIND: 2, names.ENTER: 3, names.RENDER: 3}
# The functions that tell the story. The rest are helpers: closed in the tree.
LEADING = (
    (names.FEED, names.PRESS, names.RUN, names.CARRY_OUT, names.TYPE, names.SUBMIT)
    + (names.GUESS, names.MOVE, names.PLAY)
    + (names.CHECK, names.CHECK_UNLISTED, names.SPELLED, names.CHECK_HARD, names.CHECK_STRICT)
    + (names.FIND, names.SLOT_OF, names.ENTER, names.SCORE, names.RENDER)
)
FOLD_FROM = 3  # calls of one function by one caller


class Run:
    """What one keystroke did, or one call of a function."""

    def __init__(self, recording: Recording, functions: list[Function], words: Dictionary) -> None:
        self.recording = recording
        self.functions = functions
        self.words = words
        self.length = len(recording.lines)
        self._calls: dict[str, list[Call]] = {function["name"]: [] for function in functions}
        for call in recording.calls:
            self._calls[self.name(call)].append(call)

    def has_function(self, name: str) -> bool:
        """Return whether the traced code has a function of this name, called or not."""
        return name in self._calls

    def name(self, call: Call) -> str:
        """Return the name of the call's function."""
        return self.functions[call.function]["name"]

    def calls_of(self, name: str) -> list[Call]:
        """Return the calls of a function, in order."""
        return self._calls.get(name, [])

    def stack(self, call: Call | None) -> list[Call]:
        """Return the call, its caller, and so on."""
        calls = []
        while call:
            calls.append(call)
            call = call.parent
        return calls

    def variables(self, call: Call, step: int) -> dict[str, Any]:
        """Return the call's variables as they were at a step."""
        declared = self.functions[call.function]["variables"]
        return {declared[number]: value for number, value in call.values(step).items()}

    def assignments(self, call: Call, step: int) -> list[tuple[str, Any]]:
        """Return each value that the call's variables had taken by a step, in order."""
        declared, log = self.functions[call.function]["variables"], call.changes
        return [
            (declared[log[at + 1]], log[at + 2]) for at in range(0, len(log), 3) if log[at] <= step
        ]

    def steps_of(self, call: Call) -> list[int]:
        """Return the call's own steps."""
        owners = self.recording.owners
        return [step for step in range(call.start, call.end + 1) if owners[step] is call]

    def stage(self, call: Call | None) -> int:
        """Return the number of the call's stage."""
        while call and self.name(call) not in ENTRANCES:
            call = call.parent
        return ENTRANCES[self.name(call)] if call else 0

    def output(self) -> str:
        """Return what a keystroke wrote to the terminal, which is its last call's result."""
        return str(self.recording.owners[-1].result.decode())

    def stages(self) -> list[Data]:
        """Return each stage's name and the calls that entered it, with the leading ones opened."""
        stages: list[Data] = [{"name": name, "calls": []} for name in STAGES]
        for call in self.recording.calls:
            if call.parent is None or self.name(call) in ENTRANCES:
                stages[self.stage(call)]["calls"].append(self._node(call))
        return stages

    def branch(self, start: int, folded: str = "") -> list[Data]:
        """Return the calls made by the one that began at this step, or those of one fold."""
        parent = self.recording.owners[start]
        children = self._children(parent)
        called = [self.name(child) for child in children]
        if folded:
            return [self._node(child) for child, name in zip(children, called) if name == folded]
        nodes: list[Data] = []
        for at, child in enumerate(children):
            name, count = called[at], called.count(called[at])
            if name in ENTRANCES:
                nodes.append({"name": name, "start": child.start, "stage": ENTRANCES[name]})
            elif count < FOLD_FROM:
                nodes.append(self._node(child))
            elif called.index(name) == at:
                nodes.append({"name": name, "start": child.start, "count": count, "in": start})
        return nodes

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
        declared, values = function["variables"], call.values(call.start)
        given = [number for number in range(function["parameters"]) if declared[number] != "self"]
        node: Data = {
            "name": function["name"],
            "start": call.start,
            "end": call.end,
            "arguments": [[declared[number], shown(values[number], 24)] for number in given],
            "outcome": ("raises " if call.raised else "→ ") + shown(call.result, 40),
            "branches": call.has_called,
        }
        if function["name"] in LEADING and node["branches"]:
            node["children"] = self.branch(call.start)
        return node
