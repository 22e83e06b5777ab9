"""`solve --boards`, and `evaluate` on several boards and against the adversary."""

import json
import shlex
import sys

import pytest
from support import run

from wordglass import score
from wordglass.cli import main

WORDS = [*(letter + "ight" for letter in "bflmnrst"), "crane", "moist", "plant", "shore", "flems"]
# It plays the words in order.
BOT = f"""
import json, sys
for event in map(json.loads, sys.stdin):
    if event["event"] == "start":
        words, turns = list({WORDS}), event["turns"]
        unsolved = event.get("boards", 1)
    if event["event"] == "guess":
        turns -= 1
        unsolved -= event.get("boards", [event.get("marks")]).count([2] * 5)
    if event["event"] != "end" and turns and unsolved:
        print(words.pop(0), flush=True)
"""


@pytest.fixture
def listed(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    return str(tmp_path / "words.txt")


@pytest.fixture
def command(listed, capsys):
    """Runs a command on the list in this process, and returns its status, stdout and stderr."""

    def command(line, *more):
        status = main([*line.replace("FILE", listed).split(), "--words", listed, *more])
        return status, *capsys.readouterr()

    return command


def row(guess, *secrets):
    marks = ["".join(map(str, score(word, guess))) if word else "-" for word in secrets]
    return f"{guess}:{'/'.join(marks)}"


def test_solve_gives_each_board_and_a_proof(command):
    rows = [row("crane", "crane", "might"), row("tight", "", "might")]
    reply = json.loads(command("solve --boards 2 --json", *rows)[1])
    assert reply["guess"] == "flems"
    assert reply["expected"] == 2
    assert reply["proven"]
    assert reply["tests"] == ["f", "l", "m", "s"]
    assert [board["candidates"] for board in reply["boards"]] == [0, 5]
    assert reply["boards"][1]["words"] == ["bight", "fight", "light", "might", "sight"]
    text = " ".join(command("solve --boards 2", *rows)[1].split())
    assert "FLEMS cannot be the answer. It is there to test F, L, M, S." in text
    assert "Board 1: solved. Board 2: 5 words fit: BIGHT" in text


def test_solve_in_sequence_calls_its_advice_an_estimate(command):
    rows = [row("crane", "crane", "might", "", "")]
    reply = json.loads(command("solve --sequence --json", *rows)[1])
    assert [board["state"] for board in reply["boards"]] == ["solved", "open", "hidden", "hidden"]
    assert not reply["proven"]
    assert "This is an estimate" in command("solve --sequence --budget 0", *rows)[1]


def test_solve_asks_for_the_earlier_marks_of_a_board_that_was_hidden(command):
    status, out, err = command("solve --boards 2 --sequence crane:22222/- tight:-/02222")
    assert status == 0
    assert "NIGHT" in out
    assert "Board 2 is shown now" in err


def test_solve_takes_letters_and_squares_from_a_pipe(listed):
    rows = "crane ggggg / -----\nmight: -/🟩🟩🟩🟩🟩\n"
    assert run("solve", "--boards", 2, "--words", listed, stdin=rows).stdout == "Solved in 2.\n"


@pytest.mark.parametrize(
    ("line", "status", "says"),
    [
        ("solve --boards 4 crane:00000/00000", 2, "4 boards, but row 1 (CRANE) has marks for 2"),
        ("solve --boards 2 crane:00000/0000", 2, "Board 2 in row 1 (CRANE) has '0000'"),
        ("solve --boards 2 crane moist:00000/00000", 2, "'crane' has no marks"),
        ("solve --boards 2 00000/00000", 2, "no guess before them"),
        ("solve --boards 2 crane:22222/00000 moist:00000/10102", 2, "solved before it"),
        ("solve --boards 2 --sequence crane:00000/00000", 2, "Board 2 is hidden until board 1"),
        ("solve --boards 2 --hard", 2, "Leave out --hard"),
        ("solve --boards 2 crane:00000/00000 tight:02222/00000", 1, "board 2 in row 2 (TIGHT)"),
        ("solve --boards 2 crane:00220/00220", 1, "boards 1 and 2"),
        ("solve --boards 2 crane:22222/22222", 1, "each board has a different word"),
        ("solve --boards 2 crane:00000/00000 plant:22222/00002", 1, "its marks for CRANE"),
        ("solve --boards 2 crane:-/-", 1, "More boards are solved"),
        ("solve --boards 2 --turns 2 crane:22222/00000 tight:-/02222", 1, "All 2 turns"),
        ("evaluate FILE --games 5", 2, "Add --boards N"),
        ("evaluate --boards 2", 2, "a file of secrets"),
        ("evaluate FILE --adversary --answers FILE", 2, "Give only one"),
    ],
)
def test_refusals(command, line, status, says):
    returned, out, err = command(line)
    assert returned == status
    assert says in err
    assert out == ""


def test_evaluate_needs_a_secret_for_each_board(command, tmp_path):
    (tmp_path / "few.txt").write_text("crane\nmoist\n")
    assert "4 different secrets" in command("evaluate --boards 4", str(tmp_path / "few.txt"))[2]


def games_in(path):
    lines = [line.split(",") for line in path.read_text().split()]
    return [(secrets.split("+"), guesses) for secrets, *guesses in lines]


@pytest.mark.parametrize("flags", ["", "--sequence"])
def test_evaluate_plays_seeded_games_to_their_end(command, tmp_path, flags):
    line = f"evaluate FILE --boards 4 --games 5 --seed 3 --opener crane --json {flags}"
    figures = json.loads(command(line, "--out", str(tmp_path / "out"))[1])
    games = games_in(tmp_path / "out")
    assert figures["played"] == figures["won"] == len(games) == 5
    assert figures["mean"] == sum(len(guesses) for _, guesses in games) / 5
    for secrets, guesses in games:
        assert len(set(secrets)) == 4
        assert set(secrets) <= set(guesses)
        assert guesses[0] == "crane"
        assert guesses[-1] in secrets


def test_a_bot_plays_the_games_of_the_seed(command, tmp_path):
    bot, drawn = shlex.join([sys.executable, "-c", BOT]), []
    for seed in (1, 1, 2):
        line = f"evaluate FILE --boards 2 --games 8 --seed {seed} --json"
        figures = json.loads(command(line, "--bot", bot, "--out", str(tmp_path / "out"))[1])
        drawn.append(games_in(tmp_path / "out"))
        assert figures["won"] == sum(set(secrets) <= set(WORDS[:7]) for secrets, _ in drawn[-1])
    assert drawn[0] == drawn[1]
    assert drawn[0] != drawn[2]


def test_the_coach_or_a_bot_plays_the_adversary(command, tmp_path):
    figures = json.loads(command("evaluate --adversary --json", "--out", str(tmp_path / "out"))[1])
    solved = json.loads(command("solve --adversary --json")[1])
    assert figures["worst"] == len(solved["line"])
    assert (tmp_path / "out").read_text() == ",".join(solved["line"]) + "\n"
    assert "Won 0 of 1.\nMissed: " in command("evaluate FILE --adversary --turns 1")[1]
    bot = shlex.join([sys.executable, "-c", BOT])
    assert json.loads(command("evaluate --adversary --json", "--bot", bot)[1])["won"] == 1
