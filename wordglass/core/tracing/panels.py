"""What each of the inspector's panels shows at a moment.

Nothing here runs a rule again: each figure is a variable of the real code. A panel is None until
its function has begun, and raises one of DRIFT if the code has changed under it.
web/js/inspector/scene.d.ts gives the shapes.
"""

from ..game.dictionary import BASE, SLOTS, SUM_MODULUS
from ..game.scoring import MARK_NAMES
from ..types import Data
from . import names
from .escapes import CSI, explained
from .moment import Moment, named
from .recorder import Call
from .run import Run

SCORING = (names.SCORE, names.ONE_PASS, names.FORGETTING_GREENS)
FINDING = (names.FIND, names.FIND_BY_SLOT)
CHECKS = (names.CHECK_LENGTH, names.CHECK_LETTERS, names.FIND)
ROW_CHECKS = (names.CHECK_HARD, names.CHECK_STRICT)
TERM = ["place", "letter", "code", "term", "total"]  # what a turn of the hash's loop sets
ENTRY = ["entry", "occupied", "occupant"]  # what a turn of the lookup's loop sets
PHASES = {1: ["one pass"], 3: ["tally", "greens", "yellows"]}  # by the number of loops
PIECES = 4  # how many of the output's last pieces are shown


def input_panel(now: Moment) -> Data:
    """Return a key on its way from bytes to the buffer."""
    run, feed = now.run, now.run.recording.calls[0]
    press, typing = now.latest(names.PRESS), now.latest(names.TYPE)
    key = now.value_of(press, "key") if press else (now.value_of(feed, "keys") or [None])[-1]
    command = press and now.value_of(press, "command")
    # The innermost function that watches the buffer has seen it last.
    watchers = [call for call in run.stack(now.call) if run.name(call) in names.BUFFERS]
    watcher = watchers[0] if watchers else press
    typed = watcher and now.value_of(watcher, names.BUFFERS[run.name(watcher)])
    before = _buffer_before(run)
    return {
        "bytes": list(now.value_of(feed, "data")),
        "decoded": key,
        "key": key and named(key),
        "command": command[0] if command else None,
        "copy": now.value_of(typing, "typed") if typing and now.step <= typing.end else None,
        "before": before,
        "buffer": before if typed is None else typed,
        "length": run.words.length,
    }


def checks_panel(now: Moment) -> Data | None:
    """Return each check that has begun, of the word and then of each row, and how it went."""
    check = now.latest(names.CHECK)
    if check is None:
        return None
    has_ended = now.has_ended(check)
    refusal = check.result if has_ended and check.raised else None
    return {
        "guess": now.value_of(check, "text"),
        "checks": _checks(now, check, CHECKS),
        "rows": _checks(now, check, ROW_CHECKS),
        "refusal": refusal.message if refusal else None,
        "reason": refusal.reason if refusal else None,
        "is_accepted": has_ended and not check.raised,
    }


def hash_panel(now: Moment) -> Data | None:
    """Return the terms of the hash and the entries that were read, each as far as it is known."""
    find = now.latest(*FINDING)
    if find is None:
        return None
    hashing = now.latest(names.SLOT_OF)
    hashing = hashing if hashing and hashing.start > find.start else None
    has_buckets = now.run.name(find) == names.FIND
    return {
        "word": now.value_of(find, "word"),
        "constants": {"base": BASE, "sum_modulus": SUM_MODULUS, "slots": SLOTS},
        "terms": now.turns_of(hashing, TERM) if hashing else [],
        "reduced": now.value_of(hashing, "reduced") if hashing else None,
        "slot": hashing.result if hashing and now.has_ended(hashing) else None,
        "has_buckets": has_buckets,
        "buckets": now.value_of(find, "buckets") if has_buckets else None,
        "bucket": now.value_of(find, "bucket") if has_buckets else None,
        "entries": now.turns_of(find, ENTRY) if has_buckets else [],
        "is_taken": None if has_buckets else now.value_of(find, "is_taken"),
        "is_found": is_found(find) if now.has_ended(find) else None,
    }


def passes_panel(now: Moment) -> Data | None:
    """Return the counts, the marks and the letter in hand."""
    call = now.latest(*SCORING)
    if call is None or (call is not now.call and _is_aside(now, call)):
        return None
    answer, guess = now.value_of(call, "answer"), now.value_of(call, "guess")
    loops = now.run.functions[call.function]["loops"]
    line = now.run.recording.lines[min(now.step, call.end)]
    begun = len([loop for loop in loops if loop <= line])
    length, phases = len(guess), PHASES[len(loops)]
    # A loop's line is met once more than it has turns, and then the loop is over.
    turns = len(now.turns_of(call, ["letter"])) - (begun - 1) * length
    is_over = now.has_ended(call) or (line in loops and not now.enters_block)
    place = turns - 1 if begun and not is_over else None
    settled = 0
    if begun == len(loops):
        is_last = now.run.recording.lines[min(now.step + 1, call.end)] == loops[-1]
        settled = length if place is None else place + is_last
    marks = now.value_of(call, "marks")
    unspent = (now.value_of(call, "unspent") or {}) if "tally" in phases else {}
    return {
        "answer": answer,
        "guess": guess,
        "phases": phases,
        "phase": phases[begun - 1] if begun and not now.has_ended(call) else None,
        "place": place,
        "unspent": [[letter, unspent[letter]] for letter in sorted(unspent, key=answer.index)],
        "marks": marks,
        # A mark of 0 means grey only once the last pass has been by.
        "states": [
            MARK_NAMES[marks[at]] if marks and (marks[at] or at < settled) else "plain"
            for at in range(length)
        ],
    }


def stdout_panel(now: Moment) -> Data | None:
    """Return the last row with marks as the painter has it, and the last pieces of the output."""
    if now.latest(names.RENDER) is None:
        return None
    painting, comparing = now.latest(names.BOARD), now.latest(names.DIFF)
    board = (painting and now.value_of(painting, "grid")) or []
    rows = [row for row in board if row[0][1] in MARK_NAMES]
    output = "".join((comparing and now.value_of(comparing, "out")) or [])
    tail = "".join([CSI + sequence for sequence in output.split(CSI)[1:][-PIECES:]])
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
    presses = run.calls_of(names.PRESS)
    if presses:
        call, name = presses[0], names.BUFFERS[names.PRESS]
    else:
        call, name = run.calls_of(names.BOARD)[0], "typed"
    return run.variables(call, call.start + 1)[name] or ""


def _is_aside(now: Moment, call: Call) -> bool:
    return call.parent is not None and now.run.name(call.parent) == names.CHECK_STRICT


def _checks(now: Moment, check: Call, functions: tuple[str, ...]) -> list[list[str]]:
    checks = []
    for name in functions:
        for call in now.run.calls_of(name):
            is_its_own = call.parent and check in (call.parent, call.parent.parent)
            if check.start < call.start <= now.step and is_its_own and not _is_aside(now, call):
                checks.append(_check(now, call, check))
    return checks


def _check(now: Moment, call: Call, check: Call) -> list[str]:
    """Return what is checked, and "running", "passed", "failed" or "excused"."""
    name, has_failed = now.run.name(call), call.raised
    if name == names.CHECK_LENGTH:
        what = f"It has {now.value_of(call, 'length')} letters"
    elif name == names.CHECK_LETTERS:
        what = "They are all in the alphabet"
    elif name == names.FIND:
        what, has_failed = "It is in the word list", call.result is None
        is_secret = now.value_of(call, "word") == now.variables_of(check)[names.SECRET]
        if has_failed and now.has_ended(call) and is_secret:
            return ["It is not in the word list, but it is the secret", "excused"]
    else:
        what = now.capitals(now.value_of(call, "row")[0])
    return [what, "running" if not now.has_ended(call) else "failed" if has_failed else "passed"]
