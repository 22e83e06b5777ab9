"""The pairs that a scorer is given, how its marks are read, and what is said of its faults."""

from collections import Counter
from enum import Enum, IntEnum
from string import ascii_uppercase
from types import SimpleNamespace

import pytest

from harness.processes import ROOT
from wordglass import Dictionary
from wordglass.checking import functions
from wordglass.checking.check import CAPITALS, STATE, SWAPPED
from wordglass.checking.functions import FILE, Function, line_of
from wordglass.checking.lookups import Occupants, check_lookup, lookup_in
from wordglass.checking.marks import marks_in
from wordglass.checking.pairs import Pairs
from wordglass.checking.reasons import reason
from wordglass.checking.scorers import Trouble
from wordglass.checking.starters import STUB, starters
from wordglass.checking.stepping import MOST_STEPS, Recording
from wordglass.core.lessons.samples import sample

WORDS = Dictionary.builtin(5)
STARTERS = {starter["name"]: starter["source"] for starter in starters()}
OURS = "from wordglass import score as ours\n"


def equal_places(pair):
    return tuple(map("".join(pair).index, "".join(pair)))


def test_there_is_one_pair_of_each_class_and_it_is_real_where_it_can_be():
    secrets = [word.upper() for word in WORDS.answers[::12]]
    pairs = Pairs(secrets)
    assert len(list(pairs)) == len(set(map(equal_places, pairs))) == 115_975
    real = {equal_places((answer, guess)) for answer in secrets for guess in secrets}
    assert set(map(equal_places, pairs.real)) == real
    assert {word for pair in pairs.real for word in pair} <= set(secrets)
    letters = Counter("".join(answer + guess for answer, guess in pairs.made_up))
    assert sorted(letters) == list(ascii_uppercase)
    assert min(letters.values()) > 0.8 * max(letters.values())


@pytest.mark.parametrize(
    "line",
    [
        *("21000", "2 1 0 0 0 \r", "{ 2, 1, 0, 0, 0 }", "[2,1,0,0,0]", "2-1-0-0-0", "(2|1|0|0|0)"),
        *("GYRRR", "gybbb", "GY---", "G Y - - -", "G-Y-B-B-B", "['G', 'Y', 'B', 'B', 'B']"),
        *("green yellow grey gray black", "{ Green, Yellow, Red, Red, Red }", "🟩🟨⬛⬜️⬛"),
    ],
)
def test_marks_are_read_as_students_write_them(line):
    assert marks_in(line) == (2, 1, 0, 0, 0)


@pytest.mark.parametrize(
    "line", ["", "2100", "210000", "31000", "1 0 -1 0 0", "GYXXX", "GY0BB", "ALLOW LOLLY 11200"]
)
def test_anything_else_is_no_row_of_marks(line):
    assert marks_in(line) is None


@pytest.mark.parametrize(
    ("pair", "got", "why"),
    [
        (
            ("ALLOW", "LOLLY"),
            (1, 1, 1, 0, 0),
            "3rd letter, L, is green because ALLOW has L in that",
        ),
        (("ALLOW", "LOLLY"), (1, 1, 2, 0, 1), "Y, is grey because ALLOW has no Y."),
        (("ALLOW", "LOLLY"), (1, 0, 2, 0, 0), "O, is yellow because ALLOW has O in another place"),
        (("ALLOW", "LOLLY"), (1, 1, 2, 1, 0), "two L's, and the yellow 1st letter and the green"),
        (("THOSE", "GEESE"), (0, 1, 0, 2, 2), "only one E, and the green 5th letter has used it."),
    ],
)
def test_the_reason_is_about_the_first_wrong_mark(pair, got, why):
    assert why in reason(*pair, got)


@pytest.mark.parametrize("name", ["one-pass", "greens"])
def test_a_classic_mistake_is_named_and_shown_in_real_words(checker, name):
    report = checker.check(Function(STARTERS[name]))
    assert report.mistake == name
    assert all(word in WORDS for word in report.pair)
    assert len(set("".join(report.pair))) == 8
    assert f"{sample(name, WORDS)['wrong']:,} of a sample of 11,449" in report.notes[1]
    assert report.trace_command.endswith(f" --mistake {name}")


def test_swapped_words_are_named_and_the_first_failure_is_told_at_once(checker):
    told = []
    scorer = Function(OURS + "def score(guess, answer): return ours(answer, guess)")
    report = checker.check(scorer, lambda so_far: told.append((so_far.tried, so_far.pair)))
    assert SWAPPED in report.notes
    assert report.mistake is None
    assert told[0][0] < 10
    assert told[0][1] == report.pair


def test_a_scorer_of_small_letters_is_told_of_the_capitals(checker):
    source = "def score(a, g):\n  [0 for letter in a if ([0] * 26)[ord(letter) - 97]]\n  return "
    assert CAPITALS in checker.check(Function(OURS + source + "ours(a, g)")).notes
    assert CAPITALS not in checker.check(Function(OURS + source + "None")).notes


def test_state_that_is_left_over_is_named(checker):
    source = "def score(answer, guess, marks=[]):\n marks += ours(answer, guess)\n return marks"
    assert checker.check(Function(OURS + source)).notes[-1] == STATE


@pytest.mark.parametrize(
    ("source", "says", "line"),
    [
        ("def score(answer, guess)\n  pass", "Line 1: SyntaxError: expected ':'", 1),
        ("def mark(a, b): pass", "There is no function named score.", None),
        ("def score(a, b):\n  return help(a)\ndef help(a):\n  a[5]", "Line 4: IndexError", 4),
        ("def score(a, b):\n  while a:\n    try: pass\n    except: pass", "seem to end", 2),
        ("def score(a, b):\n  while a:\n    for c in a * 9: pass", "seem to end", 2),
        ("def score(a, b):\n  while a: f(9)\ndef f(n):\n  while n: n -= 1", "seem to end", 2),
        ("def score(a, b):\n  for c in a:\n    while c: pass", "seem to end", 3),
        ("def score(a, b):\n  return score(a, b)", "RecursionError", 2),
        ("import sys\ndef score(a, b):\n  sys.exit()", "Return the marks instead", 3),
        ("def score(a, b):\n  print('GGGGG')", "no row of marks. It must return five marks", None),
        ("def score(a, b):\n  return a[4]\nscore('', '')", "loaded, and fails at line 2", 3),
    ],
)
def test_trouble_has_its_cause_and_its_line(checker, source, says, line):
    report = checker.check(Function(source))
    assert not report.is_right
    assert says in report.notes[0]
    assert report.trouble.line == line


def test_an_enum_is_read_by_its_colour_or_else_by_its_value():
    named, numbered = Enum("Named", "GREEN YELLOW GREY"), IntEnum("Numbered", {"MISS": 0, "HIT": 2})
    assert line_of([*named]) == "GREEN YELLOW GREY"
    assert line_of([*numbered]) == "0 2"
    assert line_of([*Enum("Mixed", "GREY MISPLACED GREEN", start=0)]) == "0 1 2"


def test_a_file_may_take_longer_to_load_than_a_call_may(monkeypatch):
    seconds = [0]
    monkeypatch.setattr(functions, "time", SimpleNamespace(monotonic=lambda: seconds[0]))
    loop = "for turn in range(400): seconds[0] += 0.01"
    scorer = Function(f"{loop}\ndef score(a, b):\n  {loop}", given={"seconds": seconds})
    with pytest.raises(Trouble, match=r"^Line 3: .* stopped after 1 s"):
        list(scorer.lines([("ALLOW", "LOLLY")]))


def test_the_slot_can_be_mended():
    source, table = STARTERS["slot"], Occupants(WORDS)
    verdict = check_lookup(lookup_in(source), table, WORDS)
    assert "That is no word, but it has the same slot as 'aback'." in verdict["notes"][0]
    mended = source.replace("len(occupants) > 0", "word in occupants")
    assert check_lookup(lookup_in(mended), table, WORDS)["is_right"]


def recorded(source, *arguments):
    recording = Recording(lambda code: code.co_filename == FILE)
    recording.call(Function(source).load(), *arguments)
    return recording


def test_each_step_shows_what_its_line_leaves():
    source = "seen = []\ndef twice(n):\n  return 2 * n\ndef score(a):\n  b = twice(a)\n"
    recording = recorded(source + "  seen.append(b)\n  print(b)", 1)
    assert [(step["line"], dict(step["variables"])) for step in recording.steps] == [
        (4, {"seen": "[]", "a": "1"}),
        (5, {"seen": "[]", "a": "1"}),
        (2, {"n": "1"}),
        (3, {"n": "1"}),
        (5, {"seen": "[]", "a": "1", "b": "2"}),
        (6, {"seen": "[2]", "a": "1", "b": "2"}),
        (7, {"seen": "[2]", "a": "1", "b": "2"}),
    ]
    assert [step["printed"] for step in recording.steps[-2:]] == [0, 2]


def test_a_long_run_keeps_only_its_start():
    recording = recorded("def score():\n  for turn in range(9999):\n    print('flood')")
    assert len(recording.steps) == MOST_STEPS
    assert len(recording.printed.getvalue()) == 10_000


def test_the_page_begins_with_the_example():
    assert (ROOT / "examples/scorer.py").read_text() == STUB
