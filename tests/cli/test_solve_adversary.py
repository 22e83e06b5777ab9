"""`wordglass solve --adversary`"""

import json
import time
from types import SimpleNamespace

import pytest
from support import guesses_in, play, run

from wordglass.cli import main
from wordglass.coach import effort

FEW_LEFT = ("teary", "slunk")  # They leave 16 words, so the search is soon over.
WON = (*FEW_LEFT, "macho", "vivid")


@pytest.fixture
def solve(capsys):
    """Runs the command, and returns its status, and what it printed with its lines joined."""

    def solve(*arguments):
        status = main(["solve", "--adversary", *map(str, arguments)])
        out, err = capsys.readouterr()
        return status, " ".join((out + err).split())

    return solve


@pytest.fixture
def trap(tmp_path):
    """The flags for a list whose answers differ only in their first letter."""
    answers = "".join(f"{letter}ight\n" for letter in "flmnrst")
    (tmp_path / "answers.txt").write_text(answers)
    (tmp_path / "words.txt").write_text(answers + "films\nsnarl\n")
    return "--words", tmp_path / "words.txt", "--answers", tmp_path / "answers.txt"


def test_it_prints_the_whole_win_and_what_each_guess_is_for(capsys, trap):
    assert main(["solve", "--adversary", "might", *map(str, trap)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "  MIGHT  02222  leaves 6",
        "6 words left: FIGHT, LIGHT, NIGHT, RIGHT, SIGHT, TIGHT.",
        "",
        "Shortest win, in 3 more guesses:",
        "  SNARL  00000  leaves 2",
        "  FIGHT  02222  leaves 1",
        "  TIGHT  22222  wins",
        "SNARL cannot be the answer. It is there to test S, N, R, L.",
        "Proven: no win is shorter.",
    ]


def test_its_line_wins_a_real_game():
    reply = json.loads(run("solve", "--adversary", "--json", *FEW_LEFT).stdout)
    assert reply["proven"]
    assert reply["guess"] == reply["line"][0]
    assert len(reply["words"]) == reply["candidates"] == 16
    events = play("--adversary", guesses=[*FEW_LEFT, *reply["line"]])
    assert len(guesses_in(events)) == 4
    assert events[-1]["won"]
    assert [event["marks"] for event in events if "marks" in event][:2] == reply["marks"]


def test_its_work_is_counted_so_a_slow_machine_gives_the_same_advice(solve, monkeypatch):
    usual, clock = solve("crane", "moist"), time.monotonic
    readings = iter([-10])  # Ten seconds pass as soon as the search begins.
    monkeypatch.setattr(
        effort, "time", SimpleNamespace(monotonic=lambda: clock() + next(readings, 0))
    )
    assert solve("crane", "moist") == usual


def test_a_proof_covers_rare_words_only_with_exact(solve):
    assert "Proven: no win in familiar words is shorter." in solve("crane", "moist")[1]
    assert "Proven: no win is shorter." in solve("crane", "moist", "--exact")[1]


def test_an_estimate_is_called_one(solve):
    _, text = solve("--budget", 0.000001)
    assert text.startswith("Best found")
    assert "Not proven: a shorter win may exist." in text


def test_hard_mode_can_make_the_win_too_long_for_the_turns(solve, trap):
    _, text = solve("might", "--hard", "--turns", 6, *trap)
    assert "in 6 more guesses" in text
    assert text.endswith("It takes 7 turns in all, and the game has 6.")
    assert json.loads(solve("might", "--hard", "--turns", 6, "--json", *trap)[1])["lost"] == 1


def test_a_game_that_is_won_has_no_further_guesses(solve):
    assert solve(*WON)[1].endswith("VIVID 22222 wins Solved in 4.")
    reply = json.loads(solve(*WON, "--json")[1])
    assert reply["line"] == []
    assert reply["guess"] == "vivid"


def test_a_word_from_outside_the_list_is_played_with_a_warning(solve):
    status, text = solve(*FEW_LEFT, "zzzzz")
    assert status == 0
    assert "ZZZZZ is not in the word list." in text


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["terns:00000"], 2, "The adversary gives the marks itself."),
        (["terns", "⬛⬛⬛⬛⬛"], 2, "The adversary gives the marks itself."),
        (["-"], 2, "Give only your guesses"),
        (["terns", "ab"], 2, "'ab' cannot be a guess."),
        (["--equal"], 2, "--equal does not apply to the adversary"),
        ([*WON, "crane"], 1, "Guess 5 (CRANE) cannot have been played. The guess before it won"),
        (["crane", "moist", "lucky", "--hard"], 1, "Hard mode: the 2nd letter must be O."),
        (["crane", "slate", "--strict"], 1, "Strict mode: the word has no A."),
        ([*FEW_LEFT, "--turns", 2], 1, "All 2 turns are used; see --turns N. 16 words left"),
        ([*WON, "--turns", 2], 1, "Guess 3 (MACHO) cannot have been played. All 2 turns"),
    ],
)
def test_a_refusal_says_what_is_wrong(solve, arguments, status, says):
    ended, text = solve(*arguments)
    assert says in text
    assert ended == status
