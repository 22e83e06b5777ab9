"""`wordglass trace`"""

import json
from collections.abc import Iterator

from ...core.game.puzzles import CHALLENGE
from ...core.tracing.moment import spaced
from ...core.types import Data
from ...hosts.terminal.streams import printable
from ...site.loader import TracedCopy
from ..arguments import Arguments
from ..choices import LISTS, as_secret, chosen_words
from ..trace_mistake import KEY_TO_MARKS, trace_mistake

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
    workbench, story = copy.module("tracing.workbench"), copy.module("tracing.story")
    library = workbench.Library(copy.dictionary(words))
    bench = workbench.Workbench(copy.functions, library, {"kind": CHALLENGE, "answer": answer})
    bench.display.render()
    keys = [key.encode(errors="surrogateescape") for key in printable(guess.strip())[:MAX_KEYS]]
    stories = [story.story_of(bench.keystroke(key)) for key in [*keys, b"\r"]]
    if arguments.json:
        print(json.dumps({"answer": answer, "guess": guess, "keystrokes": stories}))
    else:
        print("\n".join(_told(stories)))
    return 0


def _told(stories: list[Data]) -> Iterator[str]:
    enter = stories[-1]
    details = (_input(stories), _validation(enter), _hash(enter["hash"]), _colouring(enter))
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


def _input(stories: list[Data]) -> Iterator[str]:
    yield f"{'bytes':12}{'key':12}input buffer"
    for given in (story["input"] for story in stories):
        for key in given["keys"]:
            data = bytes(given["bytes"]).hex(" ")
            yield f"{data:12}{key['key']:12}{key['before']!r} → {key['after']!r}"


def _validation(story: Data) -> Iterator[str]:
    refusal = story["refusal"]
    if refusal:
        yield f"Refused ({refusal['reason']}): {refusal['message']}"
    elif story["hash"]["found"]:
        yield "Accepted."
    else:
        yield "Accepted, though not in the list: the secret always is, or nobody could win."


def _hash(lookup: Data | None) -> Iterator[str]:
    if lookup is None:
        return
    base, modulus, slots = (lookup["constants"][it] for it in ("base", "sum_modulus", "slots"))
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


def _colouring(story: Data) -> Iterator[str]:
    if passes := story["passes"]:
        letters, width = passes["letters"], 2 * len(passes["guess"])
        yield KEY_TO_MARKS
        yield f"{'pass':9}{' '.join(letters)}   {' '.join(passes['guess'])}"
        for step in passes["steps"]:
            counts = " ".join(str(step["unspent"].get(letter, 0)) for letter in letters)
            marks = spaced(step["marks"])
            yield f"{step['phase']:9}{counts}   {marks:{width}}  {step['says']}"
        yield ""
    yield f"stdout, {story['stdout']['size']} bytes:"
    for piece, meaning in story["stdout"]["pieces"]:
        yield f"{piece:44}  {meaning}" if meaning else f"  '{piece}'"
