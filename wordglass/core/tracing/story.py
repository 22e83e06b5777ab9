"""Read a keystroke's whole story out of its recording, as `trace` prints it.

Nothing here runs a rule again: each figure is a variable of the real code, and comes
with the step, `at`, from which it was known.
"""

from ..game.dictionary import BASE, SLOTS, SUM_MODULUS
from ..game.scoring import CORRECT
from ..types import Any, Data
from .escapes import explained
from .recorder import Call
from .run import Run
from .values import shown

PASSES = ("tally", "greens", "yellows")


def story_of(run: Run) -> Data:
    """Return the story. web/js/inspector/story.d.ts gives its shape."""
    output = run.output()
    return {
        "steps": run.length,
        "stages": run.stages(),
        "input": _input(run),
        "refusal": _refusal(run),
        "hash": _hash(run),
        "passes": _passes(run),
        "stdout": {"text": output, "size": len(output.encode()), "pieces": explained(output)},
    }


def _input(run: Run) -> Data:
    """Return the bytes that came in, and for each key the input buffer before and after it."""
    feed = run.calls_of("Decoder.feed")[0]
    keys = []
    for press in run.calls_of("Display.press"):
        before, after = run.variables(press, press.start + 1), run.variables(press, press.end)
        name, text = before["key"]
        keys.append(
            {
                "key": name + (" " + shown(text) if text else ""),
                "before": before["self.app.typed"],
                "after": after["self.app.typed"],
                "at": press.end,
            }
        )
    data = run.variables(feed, feed.start)["data"]
    return {"bytes": list(data), "text": shown(data), "decoded_at": feed.end, "keys": keys}


def _hash(run: Run) -> Data | None:
    """Return the terms of the hash and the probes of the table, if a word was looked up."""
    finds = run.calls_of("Dictionary.find")
    if not finds:
        return None
    find, hashing = finds[-1], run.calls_of("slot_of")[-1]
    terms = [
        dict(_picked(then, "place letter code term total"), at=step)
        for step, _, then in _iterations(run, hashing)
    ]
    final = run.variables(find, find.end)
    probes = [(step, then) for step, _, then in _iterations(run, find)]
    if find.result is not None:  # It returned from inside the loop.
        probes.append((find.end, final))
    return {
        "word": final["word"],
        "constants": {"base": BASE, "sum_modulus": SUM_MODULUS, "slots": SLOTS},
        "start": find.start,
        "terms": terms,
        "reduced": _first(run, hashing, "reduced"),
        "slot": {"value": hashing.result, "at": hashing.end},
        "buckets": final["buckets"],
        "bucket": _first(run, find, "bucket"),
        "probes": [
            {
                "entry": then["entry"],
                "slot": then["occupied"],
                # The word is read only where the slot matches; else this is an earlier entry's.
                "word": then["occupant"] if then["occupied"] == then["slot"] else None,
                "matched": step == find.end,
                "at": step,
            }
            for step, then in probes
        ],
        "found": find.result is not None,
        "at": find.end,
    }


def _passes(run: Run) -> Data | None:
    """Return the counts and the marks after each letter of each pass, if a guess was scored."""
    scorings = [
        it for it in run.calls_of("score") if it.parent and run.name(it.parent) == "Game.enter"
    ]
    if not scorings:
        return None
    call = scorings[-1]
    given = run.variables(call, call.start)
    steps: list[Data] = []
    for step, loop, then in _iterations(run, call):
        before = steps[-1] if steps else {"unspent": {}, "marks": then["marks"]}
        place = len(steps) % len(given["answer"])
        changed = then["unspent"] != before["unspent"]
        steps.append(
            dict(
                _picked(then, "letter unspent marks"),
                phase=PASSES[loop],
                place=place,
                changed=changed,
                says=_says(PASSES[loop], then["letter"], changed, then["marks"][place]),
                at=step,
            )
        )
    letters: list[str] = []
    for letter in given["answer"]:
        letters += [] if letter in letters else [letter]
    return dict(_picked(given, "answer guess"), letters=letters, start=call.start, steps=steps)


def _refusal(run: Run) -> Data | None:
    """Return why the guess was refused, if it was."""
    for call in run.calls_of("Game.check"):
        if call.raised:
            return {"reason": call.result.reason, "message": call.result.message, "at": call.end}
    return None


def _says(phase: str, letter: str, changed: bool, mark: int) -> str:
    letter = shown(letter)
    if phase == "tally":
        return f"The answer has {letter}: one more to spend."
    if phase == "greens":
        return (
            f"{letter} is in place: green, and one is spent."
            if changed
            else f"{letter} is not in place."
        )
    if changed:
        return f"{letter} is still there to spend: yellow."
    return (
        f"{letter} is green already." if mark == CORRECT else f"No {letter} is left: it stays grey."
    )


def _iterations(run: Run, call: Call) -> list[tuple[int, int, dict[str, Any]]]:
    """Return the end of each turn of the call's loops: the step, which loop, and the variables."""
    loops, lines = run.functions[call.function]["loops"], run.recording.lines
    ends, previous = [], 0
    for step in run.steps_of(call):
        if lines[step] in loops and lines[step] < previous:
            ends.append((step, loops.index(lines[step]), run.variables(call, step)))
        previous = lines[step]
    return ends


def _first(run: Run, call: Call, name: str) -> Data:
    """Return a variable's first value."""
    step = min([it for it in run.steps_of(call) if name in run.variables(call, it)])
    return {"value": run.variables(call, step)[name], "at": step}


def _picked(variables: dict[str, Any], names: str) -> Data:
    return {name: variables[name] for name in names.split()}
