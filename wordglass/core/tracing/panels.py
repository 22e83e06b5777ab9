"""What each of the inspector's panels shows at a moment.

Nothing here runs a rule again: each figure is a variable of the real code. A panel is None until
its function has begun. web/js/inspector/scene.d.ts gives the shapes.
"""

from ..game.dictionary import BASE, SLOTS, SUM_MODULUS
from ..game.scoring import MARK_NAMES
from ..types import Data
from .escapes import CSI, explained
from .moment import Moment, named
from .recorder import Call
from .run import Run

BUFFERS = {
    "Display.press": "self.app.typed",
    "App.run": "self.typed",
    "App._type": "self.typed",
    "App._erase": "self.typed",
    "App._submit": "self.typed",
}
SCORING = ("score", "score_in_one_pass", "score_forgetting_greens")
FINDING = ("Dictionary.find", "find_by_slot")
PHASES = {1: ["one pass"], 3: ["tally", "greens", "yellows"]}  # by the number of loops
PIECES = 4  # of the output, the last ones


def input_panel(now: Moment) -> Data:
    """Return a key on its way from bytes to the buffer."""
    before = _buffer_before(now.run)
    feed = now.variables_of(now.run.recording.calls[0])
    press, typing = now.latest("Display.press"), now.latest("App._type")
    pressed = now.variables_of(press) if press else {}
    key = pressed.get("key") or (feed.get("keys") or [None])[-1]
    # The innermost function that watches the buffer has seen it last.
    calls = [it for it in now.run.stack(now.call) if now.run.name(it) in BUFFERS]
    watcher = calls[0] if calls else press
    typed = now.variables_of(watcher).get(BUFFERS[now.run.name(watcher)]) if watcher else None
    is_typing = typing and now.step <= typing.end
    return {
        "bytes": list(feed["data"]),
        "key": key and named(key),
        "command": pressed["command"][0] if "command" in pressed else None,
        "copy": now.variables_of(typing).get("typed") if typing and is_typing else None,
        "before": before,
        "buffer": before if typed is None else typed,
        "length": now.run.words.length,
    }


def checks_panel(now: Moment) -> Data | None:
    """Return each check that has begun, and how it went."""
    check = now.latest("Game.check")
    if check is None:
        return None
    given, checks = now.variables_of(check), []
    for name in ("check_length", "check_letters", "Dictionary.find", "check_hard", "check_strict"):
        for call in now.run.calls_of(name):
            is_its_own = call.parent and check in (call.parent, call.parent.parent)
            if check.start < call.start <= now.step and is_its_own and not _is_aside(now, call):
                checks.append(_check(now, call, given))
    has_ended = now.has_ended(check)
    return {
        "guess": given["text"],
        "checks": checks[:3] + checks[3:][-1:],  # Of the rows of clues, the one in hand.
        "refusal": check.result.message if has_ended and check.raised else None,
        "is_accepted": has_ended and not check.raised,
    }


def hash_panel(now: Moment) -> Data | None:
    """Return the terms of the hash and the entries that were read, each as far as it is known."""
    finds = [it for it in map(now.latest, FINDING) if it]
    if not finds:
        return None
    find, hashing = finds[0], now.latest("slot_of")
    hashing = hashing if hashing and hashing.start > find.start else None
    given = now.variables_of(find)
    return {
        "word": given["word"],
        "constants": {"base": BASE, "sum_modulus": SUM_MODULUS, "slots": SLOTS},
        "terms": _turns(now, hashing, "place letter code term total") if hashing else [],
        "reduced": now.variables_of(hashing).get("reduced") if hashing else None,
        "slot": hashing.result if hashing and now.has_ended(hashing) else None,
        "has_buckets": now.run.name(find) == FINDING[0],
        "buckets": given.get("buckets"),
        "bucket": given.get("bucket"),
        "entries": _turns(now, find, "entry occupied occupant"),
        "is_taken": given.get("is_taken"),
        "is_found": is_found(find) if now.has_ended(find) else None,
    }


def passes_panel(now: Moment) -> Data | None:
    """Return the counts, the marks and the letter in hand."""
    calls = [it for it in map(now.latest, SCORING) if it]
    if not calls or (calls[0] is not now.call and _is_aside(now, calls[0])):
        return None
    call = calls[0]
    given, loops = now.variables_of(call), now.run.functions[call.function]["loops"]
    line = now.run.recording.lines[min(now.step, call.end)]
    begun = len([it for it in loops if it <= line])
    length, phases = len(given["guess"]), PHASES[len(loops)]
    # A loop's line is met once more than it has turns, and then the loop is over.
    turns = len(now.values_of(call, "letter")) - (begun - 1) * length
    is_over = now.has_ended(call) or (line in loops and not now.enters_block)
    place = turns - 1 if begun and not is_over else None
    settled = 0
    if begun == len(loops):
        is_last = now.run.recording.lines[min(now.step + 1, call.end)] == loops[-1]
        settled = length if place is None else place + is_last
    marks, unspent = given.get("marks"), given.get("unspent", {})
    return {
        "answer": given["answer"],
        "guess": given["guess"],
        "phases": phases,
        "phase": phases[begun - 1] if begun and not now.has_ended(call) else None,
        "place": place,
        "unspent": [[it, unspent[it]] for it in sorted(unspent, key=given["answer"].index)],
        "marks": marks,
        # A mark of 0 means grey only once the last pass has been by.
        "states": [
            MARK_NAMES[marks[at]] if marks and (marks[at] or at < settled) else "plain"
            for at in range(length)
        ],
    }


def stdout_panel(now: Moment) -> Data | None:
    """Return the last row with marks as the painter has it, and the last pieces of the output."""
    if now.latest("Display.render") is None:
        return None
    painting, comparing = now.latest("_board"), now.latest("diff")
    board = now.variables_of(painting).get("board", []) if painting else []
    rows = [row for row in board if row[0][1] in MARK_NAMES]
    output = "".join(now.variables_of(comparing).get("out", [])) if comparing else ""
    tail = "".join([CSI + it for it in output.split(CSI)[1:][-PIECES:]])
    return {
        "row": rows[-1] if rows else None,
        "pieces": explained(tail)[-PIECES:],
        "size": len(output.encode()),
    }


def is_found(find: Call) -> bool:
    """Return the verdict of a lookup, which is an entry or None, or else True or False."""
    return find.result is not None and find.result is not False


def _buffer_before(run: Run) -> str:
    """Return what the buffer held at first. If no key was pressed, only the painter has seen it."""
    presses = run.calls_of("Display.press")
    call, name = (presses[0], "self.app.typed") if presses else (run.calls_of("_board")[0], "typed")
    return run.variables(call, call.start + 1)[name] or ""


def _is_aside(now: Moment, call: Call) -> bool:
    return call.parent is not None and now.run.name(call.parent) == "check_strict"


def _check(now: Moment, call: Call, given: Data) -> list[str]:
    """Return what is checked, and "running", "passed", "failed" or "excused"."""
    name, values = now.run.name(call), now.variables_of(call)
    has_failed = call.raised
    if name == "check_length":
        what = f"It has {values['length']} letters"
    elif name == "check_letters":
        what = "They are all in the alphabet"
    elif name == "Dictionary.find":
        what, has_failed = "It is in the word list", call.result is None
        if has_failed and now.has_ended(call) and values["word"] == given["self.answer"]:
            return ["It is not in the word list, but it is the secret", "excused"]
    else:
        what = "It uses the clues of " + now.capitals(values["row"][0])
    return [what, "running" if not now.has_ended(call) else "failed" if has_failed else "passed"]


def _turns(now: Moment, call: Call, names: str) -> list[Data]:
    """Return what each turn of a loop has given to some variables. The first begins a turn."""
    wanted = names.split()
    turns: list[Data] = []
    for name, value in now.run.assignments(call, now.step + 1):
        if name == wanted[0]:
            turns.append({})
        if turns and name in wanted:
            turns[-1][name] = value
    return turns
