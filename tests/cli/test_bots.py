"""`evaluate --bot`: plain lines, bots that are out of step or crash, and the example bots."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.processes import ROOT
from wordglass.cli import main

pytestmark = pytest.mark.slow

# Both bots guess these in order, so they win the first three secrets and lose the last.
GUESSES = ["crane", "moist", "plant", "shore", "light", "night"]
SECRETS = ["crane", "plant", "night", "vivid"]
SCORE = "Won 3 of 4, in 3.3333 guesses"
LINES_BOT = f"""
import os, sys
def say(word): print(word, flush=True)
def at_the_end(): sys.exit()
def on_marks(guess, marks): pass
CHANGE
while True:
    for guess in {GUESSES}:
        say(guess)
        marks = sys.stdin.readline() or at_the_end()
        on_marks(guess, marks)
        if marks == "22222\\n":
            break
"""
JSON_BOT = f"""
import json, os, sys
def say(word): print(word, flush=True)
def at_the_end(): pass
def on_event(event): pass
def opens(event): return event["event"] == "start"
CHANGE
for event in map(json.loads, sys.stdin):
    on_event(event)
    if opens(event):
        say("crane")
    elif event["event"] == "refused":
        say("light")
    elif event["event"] == "guess" and event["turn"] < 6 and event.get("marks") != [2] * 5:
        say({GUESSES}[event["turn"]])
at_the_end()
"""


def python(*arguments):
    return shlex.join([sys.executable, "-I", "-S", *map(str, arguments)])  # with nothing installed


def lines_bot(change=""):
    return "--lines", "--bot", python("-c", LINES_BOT.replace("CHANGE", change))


def json_bot(change=""):
    return "--bot", python("-c", JSON_BOT.replace("CHANGE", change))


@pytest.fixture
def evaluate(tmp_path, monkeypatch, capfd):
    """Runs the command on the secrets, and returns its status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    Path("secrets.txt").write_text("\n".join(SECRETS))
    Path("words.txt").write_text("\n".join([*GUESSES, "vivid"]))

    def run(*flags, lists=("secrets.txt", "--words", "words.txt")):
        return main(["evaluate", *lists, *flags]), *capfd.readouterr()

    return run


def test_a_lines_bot_reads_only_marks_and_the_last_games_too(evaluate):
    Path("secrets.txt").write_text("plant")
    status, out, err = evaluate(*lines_bot("def on_marks(_, marks): sys.stderr.write(marks)"))
    assert status == 0
    assert "Won 1 of 1" in out
    assert err == "00220\n00002\n22222\n"


@pytest.mark.parametrize(
    "bot",
    [
        lines_bot(),
        lines_bot("def say(word): os.write(1, word.upper().encode() + b' \\r\\n')"),
        lines_bot("def at_the_end(): say('That was fun.'); sys.exit(1)"),
        json_bot(),
        json_bot("def at_the_end(): say('Done.')"),
        json_bot("say('crane')\ndef opens(event): return event['event'] == 'end'"),
    ],
    ids=["lines", "capitals and CRLF", "lines farewell", "json", "json farewell", "opens early"],
)
def test_a_right_bot_is_accused_of_nothing(evaluate, bot):
    status, out, err = evaluate(*bot)
    assert status == 0
    assert SCORE in out
    assert err == ""


def test_the_manuals_json_bot_is_accused_of_nothing(evaluate, monkeypatch):
    manual = (ROOT / "docs/reference/programs.md").read_text("utf-8")
    source = re.search(r"### With JSON.*?```python\n(.*?)```", manual, re.DOTALL)[1]
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    bot = shlex.join([sys.executable, "-c", source])
    status, _, err = evaluate("--bot", bot, lists=["secrets.txt"])
    assert status == 0
    assert err == ""


@pytest.mark.parametrize(
    ("bot", "too_many"),
    [
        (json_bot("def on_event(event): event['event'] == 'end' and say('shore')"), "4 guesses"),
        (json_bot("say('shore')"), "1 guess"),
        (json_bot("say('Loading...')"), "1 guess"),
        (lines_bot("say('shore')"), "1 guess"),
    ],
    ids=["after each game", "once", "a banner", "lines"],
)
def test_a_bot_that_writes_too_much_is_out_of_step(evaluate, bot, too_many):
    status, out, err = evaluate(*bot, "--seed", "1")
    assert status == 0
    assert "Won" in out
    assert "out of step" in err
    assert f"{too_many} too many" in err


def test_a_bot_that_misses_the_end_of_its_input_keeps_its_score(evaluate):
    status, out, err = evaluate(*lines_bot("def at_the_end(): pass"))
    assert status == 0
    assert SCORE in out
    assert "went on guessing after the last game" in err
    assert "out of step" not in err


def test_a_crash_after_the_last_game_is_named(evaluate):
    _, out, err = evaluate(*lines_bot("def at_the_end(): os.kill(os.getpid(), 9)"))
    assert SCORE in out
    assert "After the last game, the bot crashed (Killed" in err


@pytest.mark.parametrize(
    ("change", "flags", "says"),
    [
        ("print('Guess: ', end='')", [], ["'Guess: crane' was refused", "to stderr"]),
        ("say('qqqqq')", [], ["'qqqqq' was refused", "wordglass words --length 5"]),
        ("say('')", [], ["an empty line"]),
        ("", ["--strict"], ["Strict mode", "keep to the clues"]),
        ("say = print", ["--timeout", "1"], ["no guess in 1 s", "fflush(stdout)"]),
        ("def on_marks(*_): sys.exit()", [], ["status 0", "game after game"]),
    ],
)
def test_a_lines_bot_is_told_its_mistake(evaluate, change, flags, says):
    status, out, err = evaluate(*lines_bot(change), *flags)
    assert status == 1
    assert out == ""
    for words in says:
        assert words in err


def test_a_crash_shows_its_game_and_can_be_repeated(evaluate):
    at_vivid = "('moist', '00100\\n')"  # No other secret gives these marks.
    bot = lines_bot(f"def on_marks(*row): row == {at_vivid} and os.kill(os.getpid(), 9)")
    status, _, err = evaluate(*bot)
    assert status == 1
    assert "The bot crashed (Killed" in err
    assert "This game (secret VIVID):\n  CRANE  00000\n  MOIST  00100\n" in err
    seed = re.search(r"--seed (\d+)", err)[1]
    assert evaluate(*bot, "--seed", seed)[2] in err


def test_out_keeps_the_finished_games_and_a_crash_at_a_games_end_shows_that_game(evaluate):
    Path("secrets.txt").write_text("crane\nplant")
    bot = json_bot("def on_event(event): event['event'] == 'end' and sys.exit(3)")
    _, _, err = evaluate(*bot, "--seed", "1", "--out", "games.csv")
    assert "Game 2 of 2: The bot ended with status 3." in err
    assert "The game before, which it won (secret CRANE):\n  CRANE  22222\n" in err
    assert "This game (secret PLANT):\n  no guess yet\n" in err
    assert Path("games.csv").read_text() == "crane\n"
    evaluate("--bot", python("-c", "pass"), "--out", "games.csv")
    assert Path("games.csv").read_text() == "crane\n"


def test_a_crash_shows_every_board(evaluate):
    Path("secrets.txt").write_text("crane\nplant")
    bot = json_bot("def on_event(event): event.get('turn') == 2 and sys.exit(3)")
    _, _, err = evaluate(*bot, "--boards", "2", "--seed", "1")
    assert "(secrets CRANE, PLANT):\n  CRANE  22222/00220\n  MOIST  -/00002\n" in err


def test_a_seed_repeats_the_order(evaluate):
    bot = json_bot("def on_event(event): sys.stderr.write(event.get('answer', ''))")
    first, again, other = (evaluate(*bot, "--seed", seed)[2] for seed in "001")
    assert first == again
    assert first != other


def test_a_lines_bot_plays_the_adversary(evaluate):
    lists = ["--adversary", "words.txt", "--turns", "6"]
    status, out, err = evaluate(*lines_bot(), lists=lists)
    assert status == 0
    assert "of 1" in out
    assert err == ""
    _, _, err = evaluate(*lines_bot("def on_marks(*_): sys.exit(3)"), lists=lists)
    assert "(secret not yet chosen):\n  CRANE  00000\n" in err


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--lines", "Add --bot COMMAND"),
        ("--lines --bot bot --boards 2", "read JSON"),
        ("--adversary --seed 1", "Leave out --seed"),
    ],
)
def test_flags_that_do_not_go_together(evaluate, flags, says):
    status, _, err = evaluate(*flags.split())
    assert status == 2
    assert says in err


@pytest.mark.parametrize("language", ["python", "c"])
def test_an_example_bot_wins_what_is_in_its_list_and_survives_the_rest(evaluate, words, language):
    Path("list.txt").write_text("\n".join(["cat", *words.answers, "planets"]))
    Path("secrets.txt").write_text("allow\napple\ncrane\nlemon\nvivid\naahed")
    command = python(ROOT / "examples/bot.py")
    if language == "c":
        if not shutil.which("cc"):
            pytest.skip("there is no C compiler named cc")
        strictly = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]
        subprocess.run(["cc", *strictly, "-o", "bot", ROOT / "examples/bot.c"], check=True)
        command = "./bot"
    status, out, err = evaluate("--bot", f"{command} list.txt", "--lines", lists=["secrets.txt"])
    assert status == 0
    assert "Won 5 of 6" in out
    assert "Missed: AAHED." in out
    assert err == ""
