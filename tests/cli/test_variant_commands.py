"""Several boards, the adversary and games played elsewhere, on pipes and on a PTY."""

import json

import pytest
from support import Terminal, exported, play, run, stats

FOUR = "crane,moist,pluck,fjord"
ABSENT, SOLVED = [0] * 5, [2] * 5


def test_a_program_is_told_each_boards_marks_and_solving_turn():
    start, first, second, end = play(
        "--answer", "crane,moist", "--turns", 2, guesses=["moist", "slate"]
    )
    assert start["boards"] == 2
    assert first == {"event": "guess", "guess": "moist", "boards": [ABSENT, SOLVED], "turn": 1}
    assert second["boards"] == [[0, 0, 2, 0, 2], None]
    assert end["answers"] == ["crane", "moist"]
    assert end["solved"] == [None, 1]
    assert not end["won"]
    assert "answer" not in end


def test_in_sequence_a_program_is_told_of_a_board_once_it_is_shown():
    _, first, second = play("--sequence", "--answer", FOUR, guesses=["slate", "crane"])
    assert first["boards"] == [[0, 0, 2, 0, 2], None, None, None]
    assert second["boards"] == [SOLVED, ABSENT, None, None]
    assert second["revealed"] == [None, [[1, 0, 0, 1, 0], ABSENT], None, None]


def test_a_program_plays_the_adversary():
    start, guess = play("--adversary", guesses=["terns"])
    assert start["turns"] == 99
    assert guess == {"event": "guess", "guess": "terns", "marks": ABSENT, "left": 237, "turn": 1}


def test_a_challenges_code_and_a_seed_give_the_same_words_everywhere():
    code = run("challenge", FOUR, "--sequence").stdout.strip()
    assert play("--code", code, guesses=FOUR.split(","))[-1]["solved"] == [1, 2, 3, 4]
    assert play("--boards", 2, "--seed", 7, guesses=["mooch", "shack"])[-1]["won"]
    assert stats("--boards", 2)["practice"]["won"] == 1
    assert stats()["practice"]["played"] == 0


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("play --boards 4 --hard", "do not apply to several boards. Leave out --hard."),
        ("play --boards 4 --answer crane,moist", "Give 4 words with commas between them, not 2."),
        ("play --answer crane,CRANE", "Each board needs a different word."),
        ("play --answer crane,planet", "5 letters"),
        ("play --boards 8 --turns 6", "8 boards need at least 8 turns."),
        ("play --adversary --date today", "--adversary has no word to choose."),
        ("challenge crane,moist --strict", "do not apply to several boards"),
        ("review --adversary", "A saved game knows its rules."),
    ],
)
def test_rules_that_cannot_be_are_refused(arguments, why):
    done = run(*arguments.split())
    assert done.returncode == 2
    assert why in " ".join(done.stderr.split())


def test_line_mode_tells_each_board_in_brief_and_takes_marks():
    lines = "slate\nmoist\n:elsewhere\ncrane\nbybbg\nhouse 00002\n:undo\nhorse\n=\n"
    said = run("play", "--answer", "crane,moist", stdin=lines).stdout
    assert "Board 1: -S- -L- [A] -T- [E]  A correct, E correct.\nBoard 2: (S)" in said
    assert "Board 2: [M] [O] [I] [S] [T]  solved." in said
    assert "You found HORSE in 2 of 6." in said
    assert stats("--elsewhere")["practice"]["distribution"]["2"] == 1


@pytest.mark.slow
def test_each_kind_survives_an_export_with_its_review(tmp_path):
    play("--answer", "batch,watch", guesses=["catch", "batch", "watch"])
    assert json.loads(run("review", "--json").stdout)["solved"] == [2, 3]
    run("play", "--adversary", stdin="terns\nagile\n/\n/\n!\ny\n:finished watch batch watch\n")
    review = json.loads(run("review", "--json").stdout)
    history = [json.loads(line) for line in run("history", "--json").stdout.splitlines()]
    assert [game["rules"] for game in history] == ["elsewhere", "adversary", "boards-2"]
    assert history[0]["skill"] == review["skill_score"]
    assert stats("--elsewhere")["practice"]["skill"] == [review["skill_score"]]

    (tmp_path / "games.json").write_text(json.dumps(before := exported()))
    other = {"WORDGLASS_HOME": tmp_path / "other"}
    assert "Imported 3 games" in run("import", tmp_path / "games.json", **other).stdout
    assert exported(**other)["games"] == before["games"]


def test_a_review_names_the_clue_that_a_guess_went_against():
    given = ["watch", "batch", "cheap", "watch"]
    moves = json.loads(run("review", "--json", "--budget", 0.05, *given).stdout)["moves"]
    assert [move["against"] for move in moves] == [
        *(None, "It went against a clue from BATCH: the 2nd letter must be A.", None)
    ]


def test_four_boards_are_played_and_resumed_on_a_terminal():
    with Terminal("play", "--boards", "4", "--seed", "7") as terminal:
        terminal.wait("Find 4 words at once.").send("shack\r")
        terminal.wait("2 SHACK in 1")
    with Terminal("play", "--boards", "4", "--random") as terminal:
        terminal.wait("2 SHACK in 1").send("mooch\rbread\rstern\r")
        terminal.wait("You solved every board in 4 of 9.")
