"""Say in one sentence what a step does and why, and pick the steps that tell the story."""

from ..types import Any, Function
from .moment import Moment, counted
from .recorder import Call
from .run import Run
from .sentences import ASIDES, BRISK, SENTENCES
from .values import shown

_scripts: dict[str, dict[int, tuple[str, Any]]] = {}


def script_of(function: Function) -> dict[int, tuple[str, Any]]:
    """Return a function's entries in SENTENCES by their lines. A stale one is an IndexError."""
    name = function["name"]
    if name not in _scripts:
        lines, at, script = function["source"].split("\n"), 0, {}
        for entry in SENTENCES.get(name, ()):
            while not lines[at].strip().startswith(entry[0]):
                at += 1
            script[function["first"] + at] = entry
            at += 1
        _scripts[name] = script
    return _scripts[name]


def stops(run: Run) -> list[int]:
    """Return the steps that tell the story."""
    found = []
    for name in SENTENCES:
        for call in run.calls_of(name):
            if any(run.name(it) in ASIDES for it in run.stack(call.parent)):
                continue
            script = script_of(run.functions[call.function])
            lines = [it for it in script if _is_stop(name, script[it][0])]
            found += [it for it in run.steps_of(call)[:-1] if run.recording.lines[it] in lines]
    return sorted(found)


def sentence(now: Moment) -> str:
    """Return the sentence of a step."""
    entry = script_of(now.function).get(now.line)
    if entry is None or now.step == now.call.end:
        return _from_the_recording(now)
    template = entry[1]
    if isinstance(template, tuple):
        template = template[0 if now.enters_block else 1]
    return now.fill(template if isinstance(template, str) else template(now))


def _is_stop(name: str, statement: str) -> bool:
    return any(statement.startswith(it) for it in BRISK.get(name, ("",)))


def _from_the_recording(now: Moment) -> str:
    """Say what a line did by its effect, and why by the nearest docstring."""
    run, call = now.run, now.call
    name = run.name(call)
    purposes = [run.functions[it.function]["purpose"] for it in run.stack(call)]
    why = ("whose job is to " if purposes[0] else "which helps to ") + next(filter(None, purposes))
    if now.step == call.start:
        return f"The program calls {name}, {why}."
    if now.step == call.end:
        return f"{name}, {why}, {'raises' if call.raised else 'returns'} {shown(call.result, 16)}."
    return f"{_effect(now)} in {name}, {why}."


def _effect(now: Moment) -> str:
    keyword = now.statement.split(" ")[0]
    following: Call = now.run.recording.owners[now.step + 1]
    changed = now.changed()
    if following is not now.call:
        return now.run.name(following) + " is called"
    if keyword in ("if", "elif", "while"):
        return "The test holds" if now.enters_block else "The test fails"
    if keyword == "for" and not now.enters_block:
        return "The loop is over"
    if keyword in KEYWORDS:
        return KEYWORDS[keyword]
    assigned = [it for it in changed if it in now.statement.split("= ")[0].split(" in ")[0]]
    if len(assigned) == 1:
        return f"{assigned[0]} becomes {shown(now.variables[assigned[0]], 16)}"
    if assigned:
        return counted(len(assigned), "variable") + " are set"
    return "The loop takes another turn" if keyword == "for" else "This line does its work"


KEYWORDS = {
    "return": "The result is ready",
    "raise": "An error is raised",
    "try:": "Lines that may fail begin",
    "except": "The error is caught",
    "continue": "The loop skips to its next turn",
    "from": "Some names are imported",
}
