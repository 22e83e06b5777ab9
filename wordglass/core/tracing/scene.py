"""A keystroke as the inspector plays it: its outline, and all that there is to show at a step."""

from ..types import Callable, Data
from . import panels
from .moment import Moment, counted, spaced
from .narrator import sentence, stops
from .run import ENTRANCES, Run

# Each panel's function, and how to read it.
PANELS: dict[str, tuple[str, Callable[[Moment], Data | None]]] = {
    "input": ("Display.press", panels.input_panel),
    "checks": ("Game.check", panels.checks_panel),
    "hash": ("Dictionary.find", panels.hash_panel),
    "passes": ("score", panels.passes_panel),
    "stdout": ("Display.render", panels.stdout_panel),
}
# Where each panel takes the focus. Any other function leaves it with its caller's.
FOCUS = {
    "Game.check": "checks",
    "Dictionary.find": "hash",
    "Game.enter": "passes",
    "score": "passes",
    "Display.render": "stdout",
}


class Keystroke:
    """Its last step is the write to the terminal, and sums it up."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.end = Moment(run, run.length - 1)
        self._finished: dict[str, Data | None] = {}

    def outline(self) -> Data:
        """Return the steps to stop at, and where each panel's part begins."""
        found = stops(self.run) + [self.end.step]
        starts = {"input": 0, "screen": self.end.step}
        for name in ENTRANCES:
            calls = self.run.calls_of(name)
            if calls:
                starts[FOCUS[name]] = min([it for it in found if it >= calls[-1].start])
        return {"steps": self.run.length, "stops": found, "starts": starts}

    def scene(self, step: int) -> Data:
        """Return the position, the sentence and the panels."""
        is_end = step == self.end.step
        now = self.end if is_end else Moment(self.run, step)
        names = [self.run.name(it) for it in self.run.stack(now.call)]
        shown = {name: self._panel(name, now) for name in PANELS}
        focus = [FOCUS[it] for it in names if it in FOCUS] + ["input"]
        return {
            "position": now.position(),
            "says": self._summary(shown) if is_end else sentence(now),
            "focus": "screen" if is_end else focus[0],
            "panels": shown,
        }

    def _panel(self, name: str, now: Moment) -> Data | None:
        """Return a panel. Once its function has run for the last time, it stays as it is."""
        function, read = PANELS[name]
        calls = self.run.calls_of(function)
        if calls and now.step <= calls[-1].end:
            return read(now)
        if name not in self._finished:
            self._finished[name] = read(self.end)
        return self._finished[name]

    def _summary(self, shown: Data) -> str:
        given, checks, size = shown["input"], shown["checks"], shown["stdout"]["size"]
        drawn = f"the terminal draws {counted(size, 'byte')}" if size else "nothing is redrawn"
        verdicts = [it.result for it in self.run.calls_of("verdict")]
        if shown["passes"]:
            return self._of_a_guess(shown, verdicts, drawn)
        if checks and checks["refusal"]:
            return f"The guess was refused at no cost, and {drawn}: {checks['refusal']}"
        if given["key"] is None:
            return f"Those bytes were no key that the game knows, so {drawn}."
        if verdicts:
            return f"The game is over, so {given['key']} does nothing: only Enter plays it again."
        if self.run.calls_of("App._open"):
            return f"The game was over, so Enter began it again with the same secret, and {drawn}."
        buffer = self.end.capitals(given["buffer"]) or "nothing"
        verb = "still holds" if given["buffer"] == given["before"] else "holds"
        remark = self.end.latest("App._say")
        if remark:
            message = self.end.variables_of(remark)["message"]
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
