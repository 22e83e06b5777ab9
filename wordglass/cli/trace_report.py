"""What `wordglass trace --json` says of a keystroke, gathered from the inspector's scenes.

web/js/inspector/story.d.ts gives the shapes. A figure comes with `at`, the step from which it was
known. A scene shows what its line has done, so that is the step after the first scene to show it.
A part whose panel no longer fits the code is None.
"""

from itertools import groupby

from ..core.game.scoring import CORRECT
from ..core.tracing import names
from ..core.tracing.escapes import explained
from ..core.tracing.moment import unless_drifted
from ..core.tracing.scene import Keystroke
from ..core.tracing.values import shown
from ..core.types import Data


def report_of(keystroke: Keystroke) -> Data:
    """Return a keystroke's call trees, and what each stage worked out."""
    run, panels = keystroke.run, keystroke.scene(keystroke.end.step)["panels"]
    output = run.output()
    return {
        "steps": run.length,
        "stages": run.stages(),
        "input": panels["input"] and unless_drifted(_input, keystroke, panels["input"]),
        "refusal": panels["checks"] and _refusal(keystroke, panels["checks"]),
        "hash": panels["hash"] and unless_drifted(_hash, keystroke, panels["hash"]),
        "passes": panels["passes"] and unless_drifted(_passes, keystroke, panels["passes"]),
        "stdout": {"text": output, "size": len(output.encode()), "pieces": explained(output)},
    }


def _input(keystroke: Keystroke, panel: Data) -> Data:
    """Return the bytes that came in, and for each key the input buffer before and after it."""
    keys = []
    for press in keystroke.run.calls_of(names.PRESS):
        before = keystroke.scene(press.start)["panels"]["input"]
        after = keystroke.scene(press.end)["panels"]["input"]
        name, text = before["decoded"]
        key = f"{name} {shown(text)}" if text else name
        keys.append(
            {"key": key, "before": before["buffer"], "after": after["buffer"], "at": press.end}
        )
    return {
        "bytes": panel["bytes"],
        "text": shown(bytes(panel["bytes"])),
        "decoded_at": keystroke.run.recording.calls[0].end,
        "keys": keys,
    }


def _refusal(keystroke: Keystroke, panel: Data) -> Data | None:
    if panel["refusal"] is None:
        return None
    check = next(call for call in keystroke.run.calls_of(names.CHECK) if call.raised)
    return {"reason": panel["reason"], "message": panel["refusal"], "at": check.end}


def _hash(keystroke: Keystroke, panel: Data) -> Data:
    """Return the terms of the hash and the probes of the table."""
    scenes = _scenes_in(keystroke, names.FIND)
    panels = {step: scene["panels"]["hash"] for step, scene in scenes.items()}
    start, end = min(scenes), max(scenes)

    def known(field: str) -> Data:
        first = min(step for step in panels if panels[step][field] is not None)
        return {"value": panel[field], "at": first + 1}

    terms = [
        {**term, "at": 1 + min(step for step in panels if term in panels[step]["terms"])}
        for term in panel["terms"]
    ]
    # A probe is over when the loop goes for another entry, or when the word is found.
    turns = [step for step, scene in scenes.items() if _is_at_loop(scene["position"], names.FIND)]
    probes = [
        {
            "entry": entry["entry"],
            "slot": entry["occupied"],
            "word": entry.get("occupant"),
            "matched": step == end,
            "at": step,
        }
        for entry, step in zip(panel["entries"], [*turns[1:], end], strict=False)
    ]
    return {
        "word": panel["word"],
        "constants": panel["constants"],
        "start": start,
        "terms": terms,
        "reduced": known("reduced"),
        "slot": known("slot"),
        "buckets": panel["buckets"],
        "bucket": known("bucket"),
        "probes": probes,
        "found": panel["is_found"],
        "at": end,
    }


def _passes(keystroke: Keystroke, panel: Data) -> Data:
    """Return the counts and the marks after each letter of each pass."""
    scenes = _scenes_in(keystroke, names.SCORE)
    panels = {step: scene["panels"]["passes"] for step, scene in scenes.items()}
    turns: list[Data] = []
    for (phase, place), steps in groupby(panels, lambda step: _turn_of(panels[step])):
        if place is None:
            continue
        last = max(steps)
        unspent, marks = dict(panels[last]["unspent"]), panels[last]["marks"]
        letter = panel["answer" if phase == "tally" else "guess"][place]
        changed = unspent != (turns[-1]["unspent"] if turns else {})
        turns.append(
            {
                "letter": letter,
                "unspent": unspent,
                "marks": list(marks),
                "phase": phase,
                "place": place,
                "changed": changed,
                "says": _caption(phase, shown(letter), changed, marks[place]),
                "at": last + 1,
            }
        )
    return {
        "answer": panel["answer"],
        "guess": panel["guess"],
        "letters": list(dict.fromkeys(panel["answer"])),
        "start": min(scenes),
        "steps": turns,
    }


def _turn_of(panel: Data) -> tuple[str, int | None]:
    return panel["phase"], panel["place"]


def _caption(phase: str, letter: str, is_spent: bool, mark: int) -> str:
    if phase == "tally":
        return f"The answer has {letter}: one more to spend."
    if phase == "greens" and is_spent:
        return f"{letter} is in place: green, and one is spent."
    if phase == "greens":
        return f"{letter} is not in place."
    if is_spent:
        return f"{letter} is still there to spend: yellow."
    if mark == CORRECT:
        return f"{letter} is green already."
    return f"No {letter} is left: it stays grey."


def _scenes_in(keystroke: Keystroke, function: str) -> dict[int, Data]:
    """Return the scenes of a function's last call, by their steps."""
    call = keystroke.run.calls_of(function)[-1]
    return {step: keystroke.scene(step) for step in range(call.start, call.end + 1)}


def _is_at_loop(position: Data, function: str) -> bool:
    statement: str = position["source"].split("\n")[position["line"] - position["first"]]
    is_running: bool = position["stack"][0]["name"] == function
    return is_running and statement.lstrip().startswith("for ")
