"""The instrumenter, held to `sys.settrace`."""

import ast
import dis
import importlib
import itertools
import json
import random
import sys

import pytest
from support import run

from wordglass.core.tracing.escapes import explained
from wordglass.core.tracing.values import shown
from wordglass.site import sources
from wordglass.site.instrument import Instrumenter, Untraceable
from wordglass.site.loader import mount

SAMPLE = '''
def fill(grid, *rest, scale=2, **named):
    """A docstring takes no step."""
    hint: int
    grid[0].append(scale)
    return len(rest) + len(named)

def fail(text):
    import math as maths
    raise ValueError(
        text + str(maths.floor(1.5))
    )

def main(limit):
    grid, seen = [[], []], {}
    alias = grid
    for number, letter in enumerate("abcd"):
        if number == 1:
            continue
        elif (twice := number * 2) > limit:
            break
        seen[letter] = fill(grid, 1, scale=twice, x=[n for n in range(2)])
    else:
        alias = None
    while (limit := limit - 3) > 0:
        try:
            fail("no")
        except KeyError:
            pass
        except ValueError as error:
            seen["why"] = str(error)
        else:
            assert False
    try:
        fail(sorted("ba", key=lambda letter: letter)[0])
    except KeyError:
        return alias
'''
names = (f"copy{number}" for number in itertools.count())
written = {}


def mounted(modules):
    mount(name := next(names), modules)
    return lambda module: importlib.import_module(f"{name}.core.{module}")


def deep(value):
    """Write a value in full. Most recur from step to step, and `repr` tells that quickly."""
    if (key := repr(value)) not in written:
        written[key] = shown(value, 10**6)
    return written[key]


def recorded(recording, functions):
    steps = []
    for step, (call, line) in enumerate(zip(recording.owners, recording.lines, strict=True)):
        function = functions[call.function]
        variables = {
            function["variables"][index]: deep(value) for index, value in call.values(step).items()
        }
        variables = {name: value for name, value in variables.items() if "." not in name}
        if step == call.end:
            what = "raise" if call.raised else "return " + deep(call.result)
        else:
            what = "call" if step == call.start else line
        steps.append((function["name"], what, variables))
    return steps


def settraced(action, modules, functions):
    """Return what `sys.settrace` sees, with each statement's run of line events as one."""
    known = {(f"<copy of {function['path']}>", function["name"]) for function in functions}
    statement_at = {}
    for path, source in modules.items():
        for node in ast.walk(ast.parse(source)):  # outer statements first, so inner ones win
            if isinstance(node, ast.stmt | ast.ExceptHandler):
                for line in range(node.lineno, node.end_lineno + 1):
                    statement_at[f"<copy of {path}>", line] = node.lineno
    steps = []

    def on_call(frame, event, _):
        code = frame.f_code
        if (code.co_filename, code.co_qualname) not in known:
            return None
        last = None

        def on_event(frame, event, result):
            nonlocal last
            what = statement_at[code.co_filename, frame.f_lineno] if event == "line" else event
            if event == "return":
                returned = "RETURN" in dis.opname[code.co_code[frame.f_lasti]]
                what = "return " + deep(result) if returned else "raise"
            if what not in (last, "exception"):
                variables = {
                    name: deep(value)
                    for name, value in frame.f_locals.items()
                    if name != "__class__"
                }
                steps.append((code.co_qualname, what, variables))
            last = what
            return on_event

        return on_event(frame, event, None)

    before = sys.gettrace()
    sys.settrace(on_call)
    try:
        action()
    finally:
        sys.settrace(before)
    return steps


def both_ways(modules, prepare):
    """Run an action on the plain and the instrumented modules. Return both lists of steps."""
    instrumenter = Instrumenter(sources.WATCHES)
    traced = {
        path: instrumenter.instrument(text, path) if sources.is_traced(path) else text
        for path, text in modules.items()
    }
    load = mounted({**sources.core_sources(), **traced})
    action = prepare(load)
    recording = load("tracing.recorder").start()
    action()
    expected = settraced(prepare(mounted(modules)), modules, instrumenter.functions)
    return recorded(recording, instrumenter.functions), expected


@pytest.mark.parametrize("limit", [0, 5, 9])
def test_every_supported_construct(limit):
    def prepare(load):
        main = load("sample").main

        def action():
            with pytest.raises(ValueError, match="a1"):
                main(limit)

        return action

    ours, theirs = both_ways(
        {"__init__.py": "", "core/__init__.py": "", "core/sample.py": SAMPLE}, prepare
    )
    assert len(ours) > 15
    assert ours == theirs


def a_game(load, words, mode, size):
    for lazy in ("ui.screens.index", "ui.shapes", "records.share", "session.challenges"):
        load(lazy)
    ours = load("game.dictionary").Dictionary(words.pack.data)
    request = {"source": "challenge", "answer": "cynic", "mode": mode}
    app = load("tracing.workbench").Workbench([], load("session.host").Library(ours), request).app
    app.session.settings.choose("motion", "on")
    app = load("ui.app").App(app.session, [], load("ui.front_end").FrontEnd("terminal"))
    screen = load("ui.display").Display(app, 24, *size)

    def feed(data):
        effects = [screen.press(key) for key in screen.decoder.feed(data)]
        return effects, screen.render()

    return feed


@pytest.mark.parametrize(("mode", "size"), [("hard", (39, 16)), ("strict", (80, 24))])
@pytest.mark.slow
def test_the_core_step_for_step_with_its_locals(words, mode, size):
    chunks = [
        b"cecum\r",
        b"candy\r",
        b"\x15iihot\r\x15",
        "é\x1b[1;5C\x1b[200~a b\x1b[201~".encode(),
    ]

    def prepare(load):
        feed = a_game(load, words, mode, size)
        feed(b"")  # The first frame is long, and no different in kind.
        return lambda: [feed(chunk) for chunk in [*chunks, b"?", b"\t\t\x15cynic\rc"]]

    ours, theirs = both_ways(sources.core_sources(), prepare)
    assert len(ours) > 3000
    assert (
        next((pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1]), None) is None
    )


@pytest.mark.slow
def test_the_instrumented_core_writes_the_same_bytes(words):
    chance = random.Random(8)
    keys = [
        b"cecum\r",
        b"candy\r",
        b"cynic\r",
        b"a",
        b"\r",
        b"\x7f",
        b"?",
        b"\t",
        b"\x1b[C",
        b"\xff",
        b"c",
    ]
    plain, traced = mounted(sources.core_sources()), mounted(sources.traced_sources()[0])
    for mode in ("normal", "hard", "strict") * 3:
        feeds = [a_game(load, words, mode, (80, 24)) for load in (plain, traced)]
        for data in chance.choices(keys, k=25):
            assert feeds[0](data) == feeds[1](data)


@pytest.mark.parametrize(
    "body",
    [
        "yield 1",
        "with open('x'):\n        pass",
        "match x:\n        case _:\n            pass",
        "def inner():\n        pass",
        "class Inner:\n        pass",
        "global y",
        "del x",
        "x = 1; x = 2",
        "if x: return",
        "while True:\n        break",
        "try:\n        pass\n    finally:\n        pass",
        "for y in x:\n     try:\n      pass\n     except OSError as z:\n      break",
        "return [y := item for item in x]",
        "return locals()",
        "_traced_call = 1",
        "pass\n@print\ndef g():\n    pass",
        "pass\nasync def g():\n    pass",
        "pass\ng = lambda: 1",
    ],
)
def test_what_cannot_be_traced_faithfully_is_refused(body):
    with pytest.raises(Untraceable, match=r"bad\.py, line \d+: cannot trace"):
        Instrumenter().instrument(f"def f(x):\n    {body}\n", "bad.py")


def test_escapes_in_words():
    assert explained("a\x1b[2J\x1b[3;4H\x1b[0;1;38;2;1;2;255;48;5;9mb\r\x1b[0;93;41m") == [
        ("a", ""),
        ("\\x1b[2J", "clear the screen"),
        ("\\x1b[3;4H", "move to line 3, column 4"),
        ("\\x1b[0;1;38;2;1;2;255;48;5;9m", "reset, bold, text #0102ff, background colour 9 of 256"),
        ("b\\r", ""),
        ("\\x1b[0;93;41m", "reset, text bright yellow, background red"),
    ]


@pytest.mark.slow
def test_trace_tells_the_story(home):
    story = run("trace", "ALLOW", "lolly").stdout
    for line in ("1. Input and game loop", "'loll' → 'lolly'", "→ (1, 1, 2, 0, 0)", "move to line"):
        assert line in story
    assert "\x1b" not in story
    assert "'phage' != 'iihot'" in run("trace", "phage", "iihot").stdout
    assert "Too short" in run("trace", "phage", "\x1b").stdout
    enter = json.loads(run("trace", "allow", "allow", "--json").stdout)["keystrokes"][-1]
    assert enter["hash"]["slot"]["value"] == 3300394
    assert enter["passes"]["steps"][-1]["marks"] == [2] * 5
    assert not home.exists()
