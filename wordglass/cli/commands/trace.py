"""`wordglass trace`"""

import json
from collections.abc import Iterator

from ...core.game.puzzles import CHALLENGE
from ...core.tracing.moment import spaced
from ...core.tracing.scene import Keystroke
from ...core.types import Data
from ...hosts.terminal.streams import printable
from ...site.loader import TracedCopy
from ..arguments import Arguments
from ..choices import LISTS, as_secret, chosen_words
from ..trace_mistake import KEY_TO_MARKS, trace_mistake
from ..trace_report import report_of

HELP = """\
Examples:
  wordglass trace erase speed
  wordglass trace phage iihot --json
  wordglass trace abbey about --mistake greens
  wordglass trace --mistake slot

Usage: wordglass trace ANSWER GUESS [OPTIONS]
       wordglass trace [ANSWER GUESS] --mistake NAME [--json]

Types the guess into an instrumented copy of the game and prints what the real
code did with it, from the keys to the ANSI bytes. Nothing is saved.

With --mistake it runs a classic bug beside the real code, and shows where they
part. Without words, it takes some that the bug gets wrong.
"""
OPTIONS = ("--mistake", *LISTS, "--json")
MAX_KEYS = 40


def run(arguments: Arguments) -> int:
    """Trace the guess."""
    if arguments.mistake:
        return trace_mistake(arguments)
    text, guess = arguments.expect((2,), "an answer and a guess")
    words = chosen_words(arguments, text)
    answer = as_secret(text, words)
    copy = TracedCopy()
    workbench = copy.module("tracing.workbench")
    library = workbench.Library(copy.dictionary(words))
    bench = workbench.Workbench(copy.functions, library, {"source": CHALLENGE, "answer": answer})
    bench.display.render()
    keys = [key.encode(errors="surrogateescape") for key in printable(guess.strip())[:MAX_KEYS]]
    scene = copy.module("tracing.scene")
    keystrokes = [scene.Keystroke(bench.keystroke(key)) for key in [*keys, b"\r"]]
    reports = [report_of(keystroke) for keystroke in keystrokes]
    if arguments.json:
        print(json.dumps({"answer": answer, "guess": guess, "keystrokes": reports}))
    else:
        print("\n".join(_text(reports, keystrokes[-1])))
    return 0


def _text(reports: list[Data], keystroke: Keystroke) -> Iterator[str]:
    """Yield the stages of Enter. Where a stage has no figures to show, its steps are narrated."""
    enter = reports[-1]
    scenes = [keystroke.scene(step) for step in keystroke.outline()["stops"]]
    checks = scenes[-1]["panels"]["checks"]
    colouring = _passes(enter["passes"]) if enter["passes"] else _narration(scenes, "passes")
    has_input = all(report["input"] for report in reports)
    details = (
        _input(reports) if has_input else _narration(scenes, "input"),
        [_validation(checks)] if checks else _narration(scenes, "checks"),
        _hash(enter["hash"]) if enter["hash"] else _narration(scenes, "hash"),
        [*colouring, *_stdout(enter["stdout"])],
    )
    yield "Recorded from an instrumented copy of the game. The call trees are those of Enter."
    for number, (stage, lines) in enumerate(zip(enter["stages"], details, strict=True), 1):
        yield from ("", f"{number}. {stage['name']}", "")
        calls = [line for node in stage["calls"] for line in _tree(node)]
        body = [*calls, "", *lines] if calls else ["Not reached."]
        yield from (f"   {line}".rstrip() for line in body)


def _tree(node: Data, lead: str = "", indent: str = "") -> Iterator[str]:
    if "stage" in node:
        yield f"{lead}{node['name']}: see {node['stage'] + 1}"
    elif "count" in node:
        yield f"{lead}{node['name']} x {node['count']}"
    else:
        arguments = ", ".join(f"{name}={value}" for name, value in node["arguments"])
        yield f"{lead}{node['name']}({arguments}) {node['outcome']}"
    children = node.get("children", [])
    for child in children:
        branch, trunk = ("└ ", "  ") if child is children[-1] else ("├ ", "│ ")
        yield from _tree(child, indent + branch, indent + trunk)


def _narration(scenes: list[Data], focus: str) -> list[str]:
    return [scene["says"] for scene in scenes if scene["focus"] == focus]


def _input(reports: list[Data]) -> Iterator[str]:
    yield f"{'bytes':12}{'key':12}input buffer"
    for given in (report["input"] for report in reports):
        for key in given["keys"]:
            data = bytes(given["bytes"]).hex(" ")
            yield f"{data:12}{key['key']:12}{key['before']!r} → {key['after']!r}"


def _validation(checks: Data) -> str:
    if checks["refusal"]:
        return f"Refused ({checks['reason']}): {checks['refusal']}"
    if any(state == "excused" for _, state in checks["checks"]):
        return "Accepted, though not in the list: the secret always is, or nobody could win."
    return "Accepted."


def _hash(lookup: Data) -> Iterator[str]:
    constants = lookup["constants"]
    base, modulus, slots = constants["base"], constants["sum_modulus"], constants["slots"]
    yield f"{f'letter  code * {base}^j mod {modulus}':32}{'term':>10}{'sum':>11}"
    for term in lookup["terms"]:
        formula = f"{term['letter']:8}{term['code']:4} * {base}^{term['place']}"
        yield f"{formula:32}{term['term']:10}{term['total']:11}"
    reduced, slot = lookup["reduced"]["value"], lookup["slot"]["value"]
    yield f"{lookup['terms'][-1]['total']} mod {modulus} = {reduced}"
    yield f"{reduced} mod {slots} = slot {slot}"
    yield f"{slot} mod {lookup['buckets']} = bucket {lookup['bucket']['value']}"
    for probe in lookup["probes"]:
        relation = "==" if probe["matched"] else "!="
        found = f"{probe['word']!r} {relation} {lookup['word']!r}" if probe["word"] else "not ours"
        yield f"entry {probe['entry']} has slot {probe['slot']}: {found}"
    yield "A word." if lookup["found"] else "Not in the list."


def _passes(passes: Data) -> Iterator[str]:
    letters, width = passes["letters"], 2 * len(passes["guess"])
    yield KEY_TO_MARKS
    yield f"{'pass':9}{' '.join(letters)}   {' '.join(passes['guess'])}"
    for step in passes["steps"]:
        counts = " ".join(str(step["unspent"].get(letter, 0)) for letter in letters)
        yield f"{step['phase']:9}{counts}   {spaced(step['marks']):{width}}  {step['says']}"
    yield ""


def _stdout(stdout: Data) -> Iterator[str]:
    yield f"stdout, {stdout['size']} bytes:"
    for piece, meaning in stdout["pieces"]:
        yield f"{piece:44}  {meaning}" if meaning else f"  '{piece}'"
