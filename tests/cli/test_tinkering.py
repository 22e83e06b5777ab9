"""`openers`, `evaluate` with our advice and with bots, and lists made in Python."""

import json
import os
import random
import shlex
import signal
import sys

import pytest
from support import Terminal, run, stats

from harness.processes import eventually
from wordglass import Dictionary, Game
from wordglass.cli import main
from wordglass.coach import EXACT, Coach, Effort

pytestmark = pytest.mark.slow

SECRETS = ["allow", "kefir", "shore", "vivid", "watch"]
# It tries the first word that fits, after one that is no word.
BOT = """
import json, sys
from wordglass import Dictionary, score
words = list(Dictionary.builtin(5))
for event in map(json.loads, sys.stdin):
    if event["event"] == "start":
        left, turns = words, event["turns"]
        print("qqqqq", flush=True)
    elif event["event"] == "guess":
        left = [word for word in left if list(score(word, event["guess"])) == event["marks"]]
    if event["event"] == "refused" or 0 < event.get("turn", 0) < turns and min(event["marks"]) < 2:
        print(left[len(left) // 2], flush=True)
"""


@pytest.fixture
def secrets(tmp_path):
    (tmp_path / "secrets").write_text("\n".join(SECRETS))
    return tmp_path / "secrets"


def bot(source):
    return shlex.join([sys.executable, "-c", source])


def replays(figures, path, words, mode="normal"):
    """Check the figures against the written games, and those against the real game."""
    lines, wins = [row.split(",") for row in path.read_text().split()], []
    for line in lines:
        game = Game(line[-1], words, mode)
        for guess in line[:6]:
            game.guess(guess)
        assert game.over
        wins += [len(line)] * game.won
    distribution = {str(turn): wins.count(turn) for turn in range(1, 7)}
    expected = {"won": len(wins), "mean": sum(wins) / len(wins), "worst": max(wins)}
    assert figures == {"played": len(lines), **expected, "distribution": distribution}
    return lines


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_openers_are_ranked_as_by_proving_every_one(tmp_path, mode):
    chance = random.Random(4)
    listed = sorted({"".join(chance.choices("abcdefgh", k=4)) for _ in range(60)})
    (tmp_path / "list").write_text("\n".join(listed))
    coach = Coach(listed, listed, mode)
    ranked = sorted((coach.after(opener, effort=EXACT).total, opener) for opener in listed)[:4]
    flags = ["--words", tmp_path / "list", "--top", 4, "--exact", *["--hard"] * (mode == "hard")]
    lines = list(map(json.loads, run("openers", "--json", *flags).stdout.splitlines()))
    assert [(line["total"], line["opener"]) for line in lines] == ranked
    assert all(line["proven"] and line["mean"] == line["total"] / len(listed) for line in lines)
    assert f"  1  {ranked[0][1].upper()}" in run("openers", *flags).stdout


def test_openers_show_progress_and_ctrl_c_gives_the_best_so_far():
    with Terminal("openers", "--top", 2, "--exact") as terminal:
        terminal.wait("Refining [").process.send_signal(signal.SIGINT)
        assert terminal.finish() == 130
        assert "all 2,123 answers" in terminal.text
        assert "Refining" not in terminal.text


def test_evaluate_plays_what_solve_advises(secrets, tmp_path, words):
    flags = ("--opener", "SALET", "--hard", "--json", "--out", tmp_path / "out")
    figures = json.loads(run("evaluate", secrets, *flags).stdout)
    lines = replays(figures, tmp_path / "out", words, "hard")
    assert [(line[0], line[-1]) for line in lines] == [("salet", secret) for secret in SECRETS]
    assert (
        lines[0][1] == json.loads(run("solve", "salet:01200", "--hard", "--json").stdout)["guess"]
    )


def test_a_secret_that_is_no_word_is_named_and_lost(tmp_path):
    (tmp_path / "secrets").write_text("qzqzqz\nplanet\n")
    done = run("evaluate", tmp_path / "secrets", "--budget", 0.1, "--out", tmp_path / "out")
    assert "QZQZQZ" in done.stderr
    assert "Won 1 of 2" in done.stdout
    assert "Missed: QZQZQZ." in done.stdout
    assert len((tmp_path / "out").read_text().split()[1].split(",")) == 7


def test_a_bot_plays_every_game_in_one_process_and_none_is_saved(secrets, tmp_path, words):
    done = run("evaluate", secrets, "--bot", bot(BOT), "--json", "--out", tmp_path / "out")
    lines = replays(json.loads(done.stdout), tmp_path / "out", words)
    assert [line[-1] for line in lines] == SECRETS
    assert "refused 5 of its guesses" in done.stderr
    assert stats()["practice"]["played"] == 0


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("no-such-bot", "could not be started: No such file"),
        ("'unclosed", "could not be started: No closing quotation"),
        (bot("exit(3)"), "Game 1 of 5: The bot ended with status 3."),
        (bot("while input(): print('qqqqq', flush=True)"), "100 guesses in a row"),
        (bot("while 1: print('x' * 100_000)"), "100 guesses in a row"),
    ],
)
def test_a_bot_that_fails(secrets, command, says):
    done = run("evaluate", secrets, "--bot", command)
    assert done.returncode == 1
    assert done.stdout == ""
    assert says in done.stderr


def test_a_bot_that_hangs_is_ended_with_what_it_started(secrets, tmp_path):
    pid = tmp_path / "pid"
    done = run(
        "evaluate", secrets, "--timeout", 2, "--bot", f"sh -c 'sleep 99 & echo $! >{pid}; wait'"
    )
    assert "gave no guess in 2 s" in done.stderr
    status = f"/proc/{pid.read_text().strip()}/exe"
    eventually(lambda: not os.path.exists(status))


def test_a_list_from_python_is_the_list_from_a_file(tmp_path):
    words = Dictionary.from_words(iter(["Apple", "grape ", "ÉCOLE"]), answers=["lemon"])
    assert list(words) == ["apple", "grape", "lemon", "école"]
    assert words.answers == ("lemon",)
    assert Game("lemon", words).guess("école") == (0, 0, 1, 1, 1)
    (tmp_path / "words").write_text("apple\ngrape\n")
    run("play", "--words", tmp_path / "words", "--random", stdin="apple\n")
    assert Dictionary.from_words({"apple", "grape"}).identity in run("export").stdout


@pytest.mark.parametrize(
    ("call", "error", "says"),
    [
        (lambda _: Dictionary(["apple"]), TypeError, "from_words"),
        (lambda _: Dictionary("words.txt"), TypeError, "from_words"),
        (lambda _: Dictionary.builtin("5"), TypeError, "is a number"),
        (lambda _: Dictionary.from_words("apple"), TypeError, "list of str"),
        (lambda _: Dictionary.from_words(["apple"], [5]), TypeError, "answers as a list"),
        (lambda _: Dictionary.from_words([]), ValueError, "at least one"),
        (lambda _: Dictionary.from_words(["apple", "pear"]), ValueError, "differ in length"),
        (lambda _: Dictionary.from_words(["app le"]), ValueError, "'app le' cannot be played"),
        (lambda _: Game("apple", ["apple"]), TypeError, "from_words"),
        (lambda words: Game(words, "apple"), TypeError, "answer is a str"),
        (lambda words: Game("apple", words, turns="6"), TypeError, "turns an int"),
        (lambda words: Game("apple", words).guess(None), TypeError, "guess is a str"),
    ],
)
def test_a_wrong_argument_says_what_to_do(call, error, says, words):
    with pytest.raises(error, match=says):
        call(words)


def test_openers_that_a_budget_leaves_no_time_for_are_left_out_with_a_notice(monkeypatch, capsys):
    monkeypatch.setattr("wordglass.coach.openers.EXACT", Effort(grace=0))
    monkeypatch.setattr("wordglass.coach.openers.cores", lambda: 3)
    assert main(["openers", "--budget", "0.000001", "--json"]) == 0
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == 3
    assert "Time ran out after 3 openers" in err
