"""Say in one sentence what a step does and why, and pick the steps that tell the story."""

from ..types import Any, Function
from .moment import Moment, counted, unless_drifted
from .recorder import Call
from .run import Run
from .sentences import ASIDES, ONLY_STOPS, SENTENCES
from .values import shown

_scripts: dict[tuple[str, int, str], dict[int, Any]] = {}


def script_of(function: Function) -> dict[int, Any]:
    """Return a function's templates in SENTENCES by their lines.

    Raises LookupError if a statement is gone or out of order: the rest might land on wrong lines.
    """
    name = function["name"]
    key = (name, function["first"], function["source"])
    if key not in _scripts:
        script, line = {}, 0
        for beginning, template in SENTENCES.get(name, ()):
            later = [number for number in lines_of(function, beginning) if number > line]
            if not later:
                raise LookupError(f"{name} has no statement '{beginning}' where one is expected")
            line = later[0]
            script[line] = template
        _scripts[key] = script
    return _scripts[key]


def lines_of(function: Function, beginning: str) -> list[int]:
    """Return the numbers of a function's lines that begin so."""
    numbered = enumerate(function["source"].split("\n"), function["first"])
    return [number for number, text in numbered if text.strip().startswith(beginning)]


def stops(run: Run) -> list[int]:
    """Return the steps that tell the story."""
    steps = []
    for name in SENTENCES:
        for call in run.calls_of(name):
            if any(run.name(caller) in ASIDES for caller in run.stack(call.parent)):
                continue
            lines = _lines_to_stop_at(run.functions[call.function])
            steps += [
                step for step in run.steps_of(call)[:-1] if run.recording.lines[step] in lines
            ]
    return sorted(steps)


def sentence(now: Moment) -> str:
    """Return the sentence of a step: the written one if it still fits, or else a plain one."""
    return unless_drifted(written_sentence, now) or _from_the_recording(now)


def written_sentence(now: Moment) -> str | None:
    """Return a step's sentence in SENTENCES, or None. Raises one of DRIFT if it is stale."""
    template = script_of(now.function).get(now.line)
    if template is None or now.step == now.call.end:
        return None
    if isinstance(template, tuple):
        template = template[0 if now.enters_block else 1]
    return now.fill(template if isinstance(template, str) else template(now))


def _lines_to_stop_at(function: Function) -> list[int]:
    """Return the lines that have sentences, or every line if those are stale."""
    beginnings = ONLY_STOPS.get(function["name"])
    if beginnings:
        return [line for beginning in beginnings for line in lines_of(function, beginning)]
    return list(unless_drifted(script_of, function) or lines_of(function, ""))


def _from_the_recording(now: Moment) -> str:
    """Say what a line did by its effect, and why by the nearest docstring."""
    run, call = now.run, now.call
    name = run.name(call)
    why = _why(run, call)
    if now.step == call.start:
        return f"The program calls {name}{why}."
    if now.step == call.end:
        outcome = ("raises " if call.raised else "returns ") + shown(call.result, 16)
        return f"{name}{why}, {outcome}." if why else f"{name} {outcome}."
    return f"{_effect(now)} in {name}{why}."


def _why(run: Run, call: Call) -> str:
    """Return a clause from the docstring of the call or of its nearest caller, if any."""
    for caller in run.stack(call):
        purpose = run.functions[caller.function]["purpose"]
        if purpose:
            return (", whose job is to " if caller is call else ", which helps to ") + purpose
    return ""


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
    targets = now.statement.split("= ")[0].split(" in ")[0]
    assigned = [name for name in changed if name in targets]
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
