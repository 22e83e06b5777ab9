"""`wordglass check`, on real files and compiled programs."""

import json
import os
import select
import shutil
import subprocess
import sys

import pytest
from support import WORDGLASS, environment, run

from harness.processes import PATIENCE, ROOT
from wordglass.checking.check import STATE
from wordglass.hosts.scorers.programs import Command, PythonFile

YELLOWS = """
    for (int at = 0; at < 5; at++) spare[answer[at] - 'A'] += marks[at] != GREEN;
    for (int at = 0; at < 5; at++)
        if (marks[at] != GREEN && spare[guess[at] - 'A']-- > 0) marks[at] = YELLOW;
"""
RIGHT = "int spare[26] = {0};" + YELLOWS
AT_FAULT = "guess[0] == guess[4] && answer[0] == guess[0]"
ORDINARY = """\ufeffimport enum, sys
from collections import Counter
from helping import is_green
Mark = enum.Enum("Mark", "GREEN YELLOW GREY")

def mark(secret, attempt):
    print("checking", secret, file=sys.stderr)
    spare = Counter(s for s, a in zip(secret, attempt) if s != a)
    for s, a in zip(secret, attempt):
        spare[a] -= s != a
        yield Mark.GREEN if is_green(s, a) else Mark.YELLOW if spare[a] >= 0 else Mark.GREY

print("loaded")
if __name__ == "__main__":
    input()
"""


@pytest.fixture
def compiled(tmp_path):
    """Compiles the example in C, with some lines in place of its gap."""
    if not shutil.which("cc"):
        pytest.skip("There is no C compiler.")

    def compile_with(lines, old="", new=""):
        source = "#include <stdlib.h>\n" + (ROOT / "examples/scorer.c").read_text()
        source = source.replace("/* Your turn: mark the yellows. */", lines).replace(old, new)
        subprocess.run(["cc", "-xc", "-o", tmp_path / "a", "-"], input=source.encode(), check=True)
        return str(tmp_path / "a")

    return compile_with


def test_the_example_in_c_passes_once_it_is_finished(compiled):
    done = run("check", "--run", compiled(RIGHT), "--json")
    assert json.loads(done.stdout) == {"right": True, "tried": 115_975, "wrong": 0}
    assert done.returncode == 0


def test_the_example_in_python_gets_its_simplest_failure():
    done = run("check", ROOT / "examples/scorer.py", "--json")
    report = json.loads(done.stdout)
    assert done.returncode == 1
    assert report.pop("notes")[1].startswith("It is wrong on 59% of pairs of real words")
    assert report == {
        **{"right": False, "tried": 115_975, "wrong": 95_769, "answer": "ABHOR", "guess": "BEFIT"},
        **{"expected": [1, 0, 0, 0, 0], "got": [0, 0, 0, 0, 0], "mistake": None, "error": None},
    }


def test_ordinary_python_passes_whatever_it_prints(tmp_path):
    (tmp_path / "helping.py").write_text("from operator import eq as is_green")
    (tmp_path / "my lab.py").write_text(ORDINARY, encoding="utf-8", newline="\r\n")
    done = run("check", f"{tmp_path / 'my lab.py'}:mark")
    assert done.stdout.startswith("Right on all 115,975 pairs.")
    assert "If it only compares letters" in " ".join(done.stdout.split())
    assert done.stderr == ""


def test_an_exception_has_its_pair_and_its_line(tmp_path):
    (tmp_path / "lab.py").write_text(
        "def score(a, g):\n    return [0] * 5 if a[0] != g[1] else 1/0"
    )
    done = run("check", tmp_path / "lab.py")
    assert done.returncode == 1
    assert done.stdout.startswith("It failed on the answer ABHOR with the guess CADET.")
    assert "Line 2: ZeroDivisionError" in done.stdout


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        (f'if ({AT_FAULT}) {{ fputs("oops", stderr); *(volatile int *)0 = 0; }}', "fault). Its"),
        (f'while ({AT_FAULT}) puts("00000");', "more lines than it was given"),
        (f'if ({AT_FAULT}) puts("got here");', "It gave 'got here', which is no row of marks"),
        (f"while ({AT_FAULT}) putchar('0');", "a line that goes on and on"),
        (f"if ({AT_FAULT}) exit(0);", "lines for 115,975 pairs"),
    ],
    ids=["crash", "flood", "debugging", "one long line", "too few lines"],
)
def test_a_program_that_breaks_down_is_told_the_pair_at_fault(checker, compiled, lines, says):
    report = checker.check(Command(compiled(lines + RIGHT), 60))
    assert says in report.notes[0]
    assert report.pair == ("ABIDE", "ALOHA")


@pytest.mark.parametrize(("new", "says"), [("", "with a newline"), ('puts("\\n");', "empty line")])
def test_a_wrong_layout_is_not_taken_for_state(checker, compiled, new, says):
    report = checker.check(Command(compiled(RIGHT, 'printf("\\n");', new), 60))
    assert says in report.notes[0]
    assert STATE not in report.notes


def test_a_fault_at_the_end_of_the_input_is_no_pairs(checker, compiled):
    report = checker.check(Command(compiled(RIGHT, "return 0;", 'puts("Done");'), 60))
    assert report.headline.startswith("All its marks are right, but")
    assert "'Done'" in report.notes[0]
    assert "while scanf returns 2" in report.notes[1]
    assert report.pair is None


def test_a_fault_before_the_input_is_read_is_no_pairs(checker):
    report = checker.check(Command([sys.executable, "no-such-file.py"], 60))
    assert (report.headline, report.pair) == ("It could not be run.", None)
    assert "scanf" not in " ".join(report.notes)


def test_a_line_of_debugging_after_the_marks_is_that_pairs(checker, compiled):
    program = compiled(RIGHT, 'printf("\\n");', 'printf("\\ndone %s\\n", guess);')
    report = checker.check(Command(program, 60))
    assert "'done CLEFT'" in report.notes[0]
    assert report.pair == ("ABHOR", "CLEFT")


@pytest.mark.parametrize("result", ["[]", '""'])
def test_a_function_that_returns_nothing_is_told_what_to_return(checker, tmp_path, result):
    (tmp_path / "lab.py").write_text(f"def score(a, g): return {result}")
    report = checker.check(PythonFile(str(tmp_path / "lab.py"), "score", 60))
    assert f"It gave '{result}', which is no row of marks. It must return" in report.notes[0]


def test_a_scorer_ends_when_the_check_is_told_to(tmp_path):
    os.mkfifo(pipe := tmp_path / "held")
    # It writes more than fits a buffer, so the check is under way by the time that the pipe opens.
    script = f"yes '{'00000':900}' | head -n 9000; exec sleep 60 3>{pipe}"
    command = [*WORDGLASS, "check", "--timeout", "600", "--run", f'sh -c "{script}"']
    with subprocess.Popen(command, env=environment()) as checking, pipe.open() as held:
        checking.terminate()
        assert select.select([held], [], [], PATIENCE)[0]  # Its end closes the pipe.


def test_a_program_that_hangs_is_stopped(checker, compiled):
    report = checker.check(Command(compiled("for (;;);"), 0.1))
    assert "Look for an endless loop" in report.notes[0]
    assert report.pair == ("ABHOR", "CLEFT")


def test_a_static_table_is_state_and_a_short_one_is_caught(checker, compiled):
    assert STATE in checker.check(Command(compiled("static int spare[26];" + YELLOWS), 60)).notes
    without_z = "for (int at = 0; at < 5; at++) if (guess[at] == 'Z') marks[at] &= GREEN;"
    report = checker.check(Command(compiled(RIGHT + without_z), 60))
    assert "Z" in report.pair[1]
    assert STATE not in report.notes


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ((), "either a Python file or --run COMMAND"),
        (("nothing.py",), "There is no file nothing.py"),
        ((ROOT / "examples/scorer.c",), "Compile it if need be"),
    ],
)
def test_a_wrong_command_line_names_its_remedy(arguments, says):
    done = run("check", *arguments)
    assert done.returncode == 2
    assert says in done.stderr


def test_a_command_that_cannot_start_says_so(checker):
    report = checker.check(Command("./no-such-scorer", 5))
    assert report.pair is None
    assert "It could not be started: No such file" in report.notes[0]
