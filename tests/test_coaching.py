"""The coach as players meet it: `solve`, `review`, `tree` and hints."""

import json
import os
import signal
import sys

import pytest
from serving import Server
from support import LIBRARY, Terminal, board, exported, hooked, mid_end, play, run

from harness.processes import children, eventually
from wordglass import Game
from wordglass.cli import main
from wordglass.coach import Coach, Effort
from wordglass.coach.requests import answer
from wordglass.core.session.requests import coach_request

# Five words are left, so the search is over at once and its result does not depend on time.
IGHT = ("crane:00000", "might:02222")
FAMILY = "bight\nfight\nlight\nmight\nnight\nright\nsight\ntight\n"


def solve(*arguments):
    return json.loads(run("solve", "--json", "--exact", *arguments).stdout)


@pytest.mark.parametrize("marks", ["01002", "bybbg", "XY.xG", "⬛🟨⬛️⬜🟩", "⬛🟦⬛⬛🟧"])
def test_marks_in_any_notation(marks):
    assert solve("CRANE:" + marks, "shout:22200")["words"] == ["shore"]


def test_solve_in_words_and_in_json():
    found = solve(*IGHT)
    assert found["candidates"] == len(found["words"])
    assert found["proven"] is True
    assert found["mean"] == found["total"] / found["candidates"]
    assert all(other["total"] >= found["total"] for other in found["others"])
    text = run("solve", "--exact", *IGHT).stdout
    assert text.startswith(f"Best guess: {found['guess'].upper()}, for")
    assert " ".join(found["words"]) in text
    assert (
        "No guess can promise a win"
        in run("solve", "--exact", "--hard", "--turns", 4, *IGHT).stdout
    )
    assert run("solve", "crane:22222").stdout == "Solved in 1.\n"


def test_guesses_and_marks_may_stand_apart():
    assert solve("crane", "01002", "shout", "22200")["guess"] == "shore"


def test_a_runner_up_that_overtakes_the_search_is_not_called_proven(monkeypatch, capsys):
    monkeypatch.setattr("time.monotonic", lambda: 0)  # so the runners-up have all they need
    best = Coach.best
    monkeypatch.setattr(Coach, "best", lambda self, rows, _: best(self, rows, Effort(work=0)))
    assert main(["solve", "moist:00201", "--turns", "4", "--budget", "99", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["proven"] is False
    assert found["others"][-1]["proven"] is False
    assert found["guess"] != found["others"][-1]["guess"]


def test_a_move_that_gave_up_wins_is_marked(tmp_path):
    (tmp_path / "list").write_text("bight\nfight\nlight\nbluff\n")
    game = ("light", "bight", "light", "--turns", 2, "--exact", "--words", tmp_path / "list")
    assert "gave up 1 of 4 wins" in run("review", *game).stdout


def test_solve_widens_and_says_so():
    done = run("solve", "aahes:22220")
    assert done.stdout == "It can only be AAHED.\n"
    assert "every accepted word" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        ("solve crane:00000 cramp:22200", 1, "No word fits row 2 (CRAMP 22200) together"),
        ("solve crane:22222 moist:00000", 1, "Row 1 wins"),
        ("solve crane:22221", 1, "No word fits row 1"),
        ("solve crane:00000 --turns 1", 1, "turns are used"),
        ("solve crane:0100", 2, "its 5 marks"),
        ("solve crane", 2, "its 5 marks"),
        ("solve cr4ne:00000", 2, "'4' is not a letter"),
        ("solve --budget nan", 2, "number of seconds"),
        ("solve --budget 1 --exact", 2, "not allowed with"),
        ("tree", 2, "--opener WORD"),
        ("tree --opener zzzzz", 2, "not in the word list"),
        ("review", 1, "no finished game"),
        ("review allow", 2, "then each guess"),
        ("review allow allow crane", 1, "Guess 2 cannot have been played"),
        ("review allow lolly crane --hard", 1, "Hard mode"),
    ],
)
def test_refusals(arguments, status, says):
    done = run(*arguments.split())
    assert done.returncode == status
    assert says in done.stderr


def test_solve_asks_turn_by_turn():
    with Terminal("solve", "--budget", 0.2, size=(100, 80)) as terminal:
        terminal.wait("Guess 1:").send("crane 22221\r")
        terminal.wait("No word fits row 1").send("crane 00000\r")
        terminal.wait("Guess 2:").send("undo\rcrane 01002\rshout 22200\r")
        terminal.wait("It can only be SHORE.").send("ggggg\r")
        assert terminal.finish() == 0
        assert "Solved in 3." in terminal.text


def test_exact_shows_progress_and_ctrl_c_gives_the_best_so_far():
    with Terminal("tree", "--opener", "fuzzy", "--exact") as terminal:
        terminal.wait("Proving [").process.send_signal(signal.SIGINT)
        assert terminal.finish() == 130
        assert "guesses for 2123 answers" in terminal.text
        assert "Not proven" in terminal.text
        assert "Proving" not in terminal.text


def test_a_written_tree_replays_through_the_real_game(tmp_path, words):
    done = run(
        "tree",
        "--opener",
        "CRANE",
        "--strict",
        "--turns",
        12,
        "--budget",
        0.3,
        "--json",
        "--out",
        tmp_path / "t",
    )
    figures, lines = (
        json.loads(done.stdout),
        [it.split(",") for it in (tmp_path / "t").read_text().split()],
    )
    assert tuple(line[-1] for line in lines) == words.answers
    for line in lines:
        game = Game(line[-1], words, "strict", 12)
        assert [game.guess(guess) for guess in line][-1] == (2,) * 5
    assert (figures["opener"], figures["total"], figures["worst"]) == (
        "crane",
        sum(map(len, lines)),
        max(map(len, lines)),
    )


def test_review_of_the_last_game_on_a_list_of_ones_own(tmp_path):
    (tmp_path / "ight").write_text(FAMILY)
    lists = ("--words", tmp_path / "ight")
    play(*lists, "--answer", "tight", guesses=["bight", "fight", "tight"])
    assert "the list 'ight'" in run("review").stderr
    moves = json.loads(run("review", "--json", "--exact", *lists).stdout)["moves"]
    assert [(it["guess"], it["before"], it["after"]) for it in moves] == [
        ("bight", 8, 7),
        ("fight", 7, 6),
        ("tight", 6, 0),
    ]
    text = run("review", "--exact", *lists, PYTHONIOENCODING="ascii").stdout
    assert "guess 3: TIGHT was lucky" in text
    assert "|#####" in text


def test_review_tells_estimates_from_proofs():
    first, _, last = run(
        "review", "allow", "crane", "lolly", "allow", "--budget", 0.1
    ).stdout.splitlines()[1:4]
    assert "~" in first
    assert "~" not in last


def test_hints_in_lines_mark_the_game_for_good():
    out = run("play", "--answer", "allow", stdin="/\n/\n/\nlolly\n/\n").stdout
    assert ("4,926 words are left" in out, "and 4,914 more" in out, "Best found: " in out) == (
        True,
    ) * 3
    end = play("--answer", "allow", guesses=["allow"])[-1]
    assert end["share"].splitlines()[0].endswith(" 2/6 with hints")
    steps = [move[2] for move in exported()["games"][0]["moves"] if move[1] == "hint"]
    assert steps == ["count", "words", "best", "count"]


def test_hints_and_the_review_on_the_full_screen():
    with Terminal("--answer", "shore") as terminal:
        terminal.wait("/ hint").send("crane\rshout\r/")
        terminal.wait("1 word is left").send("/")
        terminal.wait("SHORE. / again").send("/s")
        terminal.wait("It can only be SHORE.").send("hore\r")
        terminal.wait("R review").send("r")
        terminal.wait("turning point").wait("skill")


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_typing_goes_on_while_the_coach_is_held_up():
    command = hooked(
        "import signal, wordglass.coach.requests as it\nit.answer = lambda *_: signal.pause()"
    )
    with Terminal("--answer", "shore", command=command) as terminal:
        terminal.wait("/ hint").send("/cra")
        terminal.wait(lambda: board(terminal.screen) == ["CRA"]).wait("Thinking")
        [coach] = children(terminal.process.pid)
        eventually(lambda: os.getpriority(os.PRIO_PROCESS, coach) >= 15)
        terminal.send("\x04")
        assert terminal.finish() == 0
        assert not os.path.exists(f"/proc/{coach}")


def test_a_coach_that_dies_is_reported():
    command = hooked("import wordglass.coach.requests as it\ndel it.answer")
    with Terminal("--answer", "shore", command=command) as terminal:
        terminal.wait("/ hint").send("/").wait("The coach ran out of memory or time.")


@pytest.mark.parametrize("ask", ["count", "words", "best", "review"])
def test_requests_and_replies_are_plain_json_and_a_hint_is_not_told_the_answer(ask):
    midend = mid_end()
    midend.open({"kind": "challenge", "answer": "shore"})
    for guess in ("crane", "shout"):
        midend.move("guess", guess)
    request = coach_request(midend.record, ask)
    assert json.loads(json.dumps(request)) == request
    assert ("shore" in json.dumps(request)) == (ask == "review")
    reply = answer(request, LIBRARY.words)
    assert json.loads(json.dumps(reply)) == reply
    assert reply["moves"][-1]["after"] == 1 if ask == "review" else reply["candidates"] == 1


def test_the_server_has_the_coach():
    with Server() as server, server.join(code="A4J2BKZYW5EMAVMZ") as client:
        client.wait("/ hint").type("///").wait("Best found")
        client.type("allow\rr").wait("turning point")
