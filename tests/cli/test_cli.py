import json
import subprocess
import sys

import pytest
from support import WORDGLASS, environment, play, run

import wordglass
from harness.processes import ROOT, read_line
from wordglass.cli.parser import COMMANDS

ALLOW = "ALLOW v LOLLY => { 1 1 2 0 0 } => { yellow yellow green grey grey }"


def test_version():
    assert run("--version").stdout == f"wordglass {wordglass.__version__}\n"


@pytest.mark.slow
def test_help_leads_with_examples_and_names_every_command():
    overview = run("--help").stdout
    assert overview.startswith("Examples:\n  wordglass")
    for command in COMMANDS:
        assert f"\n  {command} " in overview
        assert run(command, "-h").stdout.startswith(f"Examples:\n  wordglass {command}")
    assert run("help", "play").stdout == run("play", "--help").stdout


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("paly", "Did you mean play?"),
        ("play --hrad", "Did you mean --hard?"),
        ("play crane", "options only"),
        ("play --seed", "--seed: expected one argument"),
        ("play --seed --hard", "--seed: expected one argument"),
        ("play --seed x", "whole number"),
        ("play --hard=yes", "--hard: ignored explicit argument"),
        ("play --hard --strict", "not allowed with"),
        ("play --random --seed 1", "not allowed with"),
        ("play --plain --json", "not allowed with"),
        ("play --length 9", "4 to 8"),
        ("play --turns 0", "from 1 to 99"),
        ("play --theme \x1b[2J", "invalid choice: '\\x1b[2J'"),
        ("play --date 2025-12-31", "the first is 2026-01-01"),
        ("play --date 2999-01-01", "not out yet"),
        ("play --date 2026-02-30", "YYYY-MM-DD"),
        ("play --answer cr4ne", "'4' is not a letter"),
        ("play --answer crane --length 6", "has 5 letters"),
        ("play --code A4J2BKZYW5EMAVMY", "mistyped"),
        ("play --code A4J2BKZYW5EMAVMZ --turns 9", "its own rules"),
        ("compare ALLOW", "an answer and a guess"),
        ("challenge", "one word"),
        ("import", "one file"),
        ("play --words=", "needs a value"),
        ("play --rand", "has no option --rand"),
        ("completion fish", "Choose bash or zsh"),
    ],
)
@pytest.mark.slow
def test_wrong_usage(arguments, says):
    done = run(*arguments.split())
    assert done.returncode == 2
    assert done.stdout == ""
    assert says in done.stderr


def test_operands_may_stand_among_the_options():
    assert '"marks": [1, 2, 1]' in run("compare", "Ba-", "--json", "--", "-aB").stdout
    assert '"marks": [1, 1, 2, 0, 0]' in run("compare", "ALLOW", "--json", "LOLLY").stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("co", "compare completion"),
        ("--ha", "--hard"),
        ("play --theme c", "classic contrast"),
        ("solve --ex", "--exact"),
        ("import READ", "README.md"),
        ("play --words READ", "README.md"),
    ],
)
@pytest.mark.slow
def test_completion_in_bash(typed, offered):
    script = f"""{run("completion", "bash").stdout}
    cd {ROOT}
    COMP_WORDS=(wordglass {typed}) COMP_CWORD={len(typed.split())}
    _shtab_wordglass; echo ${{COMPREPLY[@]}}"""
    assert sorted(run(command=["bash"], stdin=script).stdout.split()) == offered.split()


def test_completion_for_zsh_and_without_its_library():
    assert run("completion", "zsh").stdout.startswith("#compdef wordglass")
    done = run("completion", "bash", command=[sys.executable, "-S", "-m", "wordglass"])
    assert done.returncode == 1
    assert 'pip install "shtab>=' in done.stderr


def test_compare():
    assert run("compare", "ALLOW", "LOLLY").stdout == ALLOW + "\n"
    classics = run("compare").stdout.splitlines()
    assert len(classics) == 5
    assert classics[0] == ALLOW
    as_json = json.loads(run("compare", "--json", "--", "-aB", "Ba-").stdout)
    assert as_json == {"answer": "-aB", "guess": "Ba-", "marks": [1, 2, 1]}


def test_compare_of_unequal_lengths():
    done = run("compare", "ALLOW", "LOL")
    assert done.returncode == 1
    assert done.stdout == ""
    assert done.stderr == "The words must be of the same length.\n"


def test_compare_prints_no_control_character():
    assert run("compare", "a\x1b", "\x07a").stdout.startswith("a\\x1b v \\x07a => { 0 1 }")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "latin-1"])
def test_pairs_in_any_encoding_and_layout(tmp_path, encoding):
    path = tmp_path / "pairs"
    lines = "ALLOW LOLLY\r\n\r\nALLOW, LOLLY\rALLOW\tLOLLY\t11200\nALLOW;LOLLY\n#ñ, ,ñ#"
    path.write_bytes(lines.encode(encoding))
    done = run("compare", "--pairs", path)
    last = "#ñ, v ,ñ# => { 1 2 1 } => { yellow green yellow }"
    assert done.returncode == 0
    assert done.stdout.splitlines() == [ALLOW] * 4 + [last]


def test_a_bad_pair_is_reported_by_line_and_the_rest_go_on():
    done = run("compare", "--pairs", "-", stdin="ab abc\nalone\nALLOW LOLLY\n")
    assert done.returncode == 1
    assert done.stdout == ALLOW + "\n"
    assert done.stderr.startswith("Line 1: The words must be of the same length.\nLine 2: Expected")


def test_pairs_are_streamed():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [*WORDGLASS, "compare", "--pairs=-"]
    with subprocess.Popen(command, env=environment(), **pipes) as process:
        print("ALLOW LOLLY", file=process.stdin, flush=True)
        assert read_line(process.stdout) == ALLOW + "\n"


def test_a_challenge_travels_to_another_machine(tmp_path):
    done = run("challenge", "Puzzle", "--strict", "--turns", 3)
    [code] = done.stdout.splitlines()
    assert "PUZZLE" not in code.upper()
    start, _, end = play("--code", code, guesses=["puzzle"], WORDGLASS_HOME=tmp_path)
    assert start["length"] == 6
    assert start["turns"] == 3
    assert start["mode"] == "strict"
    assert end["won"] is True
    assert end["share"].startswith(f"wordglass {code} 1/3*\n")


def test_seeds_repeat_and_random_games_do_not():
    def answer(*puzzle):
        return play(*puzzle, "--turns", 1, guesses=["aahed"])[-1]["answer"]

    assert answer("--seed", 7) == answer("--seed=7") != answer("--seed", -7)
    assert len({answer("--random") for _ in range(5)}) > 1


def test_a_flags_value_may_begin_with_a_dash():
    done = run("play", "--code", "-A4J2-BKZY-W5EM-AVMZ", stdin="allow\n")
    assert "You found ALLOW" in done.stdout


def test_help_is_given_whatever_else_is_wrong():
    done = run("play", "--length", "99", "--help")
    assert done.stdout.startswith("Examples:")
