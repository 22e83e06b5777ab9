"""A keystroke as the inspector plays it: its outline, and all that there is to show at a step."""

from ..types import Callable, Data
from . import names, panels
from .moment import Moment, counted, spaced, unless_drifted
from .narrator import sentence, stops
from .run import ENTRANCES, Run

# Each panel's function, and how to read it.
PANELS: dict[str, tuple[str, Callable[[Moment], Data | None]]] = {
    "input": (names.PRESS, panels.input_panel),
    "checks": (names.CHECK, panels.checks_panel),
    "hash": (names.FIND, panels.hash_panel),
    "passes": (names.SCORE, panels.passes_panel),
    "stdout": (names.RENDER, panels.stdout_panel),
}
# Where each panel takes the focus. Any other function leaves it with its caller's.
FOCUS = {
    names.CHECK: "checks",
    names.FIND: "hash",
    names.ENTER: "passes",
    names.SCORE: "passes",
    names.RENDER: "stdout",
}


class Keystroke:
    """Its last step is the write to the terminal, and sums it up."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.end = Moment(run, run.length - 1)
        self._finished: dict[str, Data | None] = {}

    def outline(self) -> Data:
        """Return the steps to stop at, and where each panel's part begins."""
        steps = stops(self.run) + [self.end.step]
        starts = {"input": 0, "screen": self.end.step}
        for name in ENTRANCES:
            calls = self.run.calls_of(name)
            if calls:
                starts[FOCUS[name]] = min([step for step in steps if step >= calls[-1].start])
        return {"steps": self.run.length, "stops": steps, "starts": starts}

    def scene(self, step: int) -> Data:
        """Return the position, the sentence and the panels."""
        is_end = step == self.end.step
        now = self.end if is_end else Moment(self.run, step)
        stack = [self.run.name(call) for call in self.run.stack(now.call)]
        shown = {name: self._panel(name, now) for name in PANELS}
        focus = [FOCUS[name] for name in stack if name in FOCUS] + ["input"]
        summary = unless_drifted(self.summary, shown) if is_end else None
        return {
            "position": now.position(),
            "says": summary or sentence(now),
            "focus": "screen" if is_end else focus[0],
            "panels": shown,
        }

    def _panel(self, name: str, now: Moment) -> Data | None:
        """Return a panel. Once its function has run for the last time, it stays as it is."""
        function, read = PANELS[name]
        calls = self.run.calls_of(function)
        if calls and now.step <= calls[-1].end:
            panel: Data | None = unless_drifted(read, now)
            return panel
        if name not in self._finished:
            self._finished[name] = unless_drifted(read, self.end)
        return self._finished[name]

    def summary(self, shown: Data) -> str:
        """Return what came of the key, by its last panels. Raises one of DRIFT if one is gone."""
        given, checks, size = shown["input"], shown["checks"], shown["stdout"]["size"]
        drawn = f"the terminal draws {counted(size, 'byte')}" if size else "nothing is redrawn"
        verdicts = [call.result for call in self.run.calls_of(names.VERDICT)]
        if shown["passes"] or self.end.latest(names.ENTER):
            return self._of_a_guess(shown, verdicts, drawn)
        if self.end.latest(names.CHECK) and checks["refusal"]:
            return f"The guess was refused at no cost, and {drawn}: {checks['refusal']}"
        if given["key"] is None:
            return f"Those bytes were no key that the game knows, so {drawn}."
        if self.end.latest(names.VERDICT):
            return f"The game is over, so {given['key']} does nothing: only Enter plays it again."
        if self.end.latest(names.OPEN):
            return f"The game was over, so Enter began it again with the same secret, and {drawn}."
        buffer = self.end.capitals(given["buffer"]) or "nothing"
        verb = "still holds" if given["buffer"] == given["before"] else "holds"
        remark, warning = self.end.latest(names.SAY), self.end.latest(names.REPEAT_WARNING)
        message = self.end.value_of(remark, "message") if remark else warning and warning.result
        if message:
            return f"The buffer {verb} {buffer}, and the game says why: {message}"
        return f"After {given['key']} the buffer {verb} {buffer}, and {drawn}."

    def _of_a_guess(self, shown: Data, verdicts: list[str], drawn: str) -> str:
        guess = self.end.capitals(shown["passes"]["guess"])
        marks = spaced(shown["passes"]["marks"])
        if "excused" in [state for _, state in shown["checks"]["checks"]]:
            return f"{guess} is not in the word list, yet it wins: the secret is always accepted."
        if verdicts:
            return f"{guess} was marked {marks}, which ends the game: {verdicts[0]}"
        return f"{guess} was accepted and marked {marks}, and only now {drawn} to show it."
