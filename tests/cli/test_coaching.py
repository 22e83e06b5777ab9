"""The coach as players meet it: `review`, `tree` and hints."""

import json
import os
import re
import signal
import sys

import pytest
from serving import Server
from support import LIBRARY, Terminal, board, exported, hooked, new_session, play, run

from harness.processes import children, eventually
from wordglass import Dictionary, Game
from wordglass.cli import main
from wordglass.coach.effort import Meter
from wordglass.coach.requests import IN_A_GAME, answer
from wordglass.core.game.candidates import narrowing, tier_of
from wordglass.core.records.hints import facts_in
from wordglass.core.session.hints import coach_request, gentle_hint
from wordglass.core.ui.hints import standing_hints

pytestmark = pytest.mark.slow

FAMILY = "bight\nfight\nlight\nmight\nnight\nright\nsight\ntight\n"


def test_a_move_that_gave_up_wins_is_marked(tmp_path):
    (tmp_path / "list").write_text("bight\nfight\nlight\nbluff\n")
    game = ("light", "bight", "light", "--turns", 2, "--exact", "--words", tmp_path / "list")
    assert "BIGHT put the win at risk, where BLUFF was" in run("review", *game).stdout


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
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
        [row.split(",") for row in (tmp_path / "t").read_text().split()],
    )
    assert tuple(line[-1] for line in lines) == words.answers
    for line in lines:
        game = Game(line[-1], words, "strict", 12)
        assert [game.guess(guess) for guess in line][-1] == (2,) * 5
    assert figures["opener"] == "crane"
    assert figures["total"] == sum(map(len, lines))
    assert figures["worst"] == max(map(len, lines))


def test_review_of_the_last_game_on_a_list_of_ones_own(tmp_path):
    (tmp_path / "ight").write_text(FAMILY)
    lists = ("--words", tmp_path / "ight")
    play(*lists, "--answer", "tight", guesses=["bight", "fight", "tight"])
    assert "the list 'ight'" in run("review").stderr
    moves = json.loads(run("review", "--json", "--exact", *lists).stdout)["moves"]
    assert [(move["guess"], move["before"], move["after"]) for move in moves] == [
        ("bight", 8, 7),
        ("fight", 7, 6),
        ("tight", 6, 0),
    ]
    text = run("review", "--exact", *lists, PYTHONIOENCODING="ascii").stdout
    assert "guess 3: TIGHT was right, out of 6 words." in text
    assert "6 words left: LIGHT, MIGHT, NIGHT, RIGHT, SIGHT, TIGHT." in text


def test_a_review_is_in_words_until_the_figures_are_asked_for():
    game = ("review", "watch", "crane", "batch", "match", "watch")
    plain, full = run(*game).stdout, run(*game, "--figures").stdout
    assert re.search(r"CRANE  skill 99  luck \d+\n", plain)
    assert (
        "SWAMP was a much better choice. SWAMP cannot be the answer. "
        "It is there to test W, M, P. Yours leaves about"
    ) in " ".join(plain.split())
    assert "4 words left: PATCH, WATCH, HATCH, LATCH." in plain
    assert not re.search(r"\d\.\d|~", plain)
    assert re.search(r"Expected: ~3\.\d\d", full)
    assert "Expected: 2.60 with yours, 2.20 with SWAMP. The marks cost 0.40." in full


@pytest.mark.parametrize(
    "game", ["kefir crane liter tiger defer kefir", "sinew crane moist bulgy", "qqqqq fuzzy fuzzy"]
)
def test_the_best_move_is_never_worse_than_the_players_and_is_never_rude(game, words):
    review = json.loads(run("review", "--json", "--budget", 0.1, *game.split()).stdout)
    for scored in (review, *review["moves"]):
        assert {scored["skill_score"], scored["luck_score"]} <= set(range(100))
    for move in review["moves"]:
        assert move["best"] <= move["yours"]
        assert (move["skill_score"] == 99) == (move["skill"] == 0 and not move["risk"])
        assert not any(map(words.is_rude, [move["best_guess"], *move["words"]]))


@pytest.mark.parametrize(
    "game", [{"source": "practice", "seed": 3}, {"source": "challenge", "answer": "kefir"}]
)
@pytest.mark.parametrize("hints", [0, 3])
def test_a_hint_a_review_and_the_page_count_the_same_candidates(game, hints):
    midend, counts = new_session().midend, []
    midend.open(game)
    for guess in ("crane", "liter", "defer"):
        midend.move("guess", guess)
        counts.append(gentle_hint("count", midend.record, midend.words)["count"])
        for _ in range(hints):
            midend.hint()
    moves = answer(coach_request(midend.record, "review"), LIBRARY.words)["moves"]
    assert [move["after"] for move in moves] == counts
    lefts = narrowing(
        midend.words, midend.game.rows, tier_of(game["source"]), facts_in(midend.record)
    )
    assert list(map(len, lefts)) == counts


@pytest.mark.parametrize(
    ("guesses", "letter", "place"),
    [
        ("crane", "The word has the letter L.", "Letter 2 is L."),
        ("loath crown", "The word has another L.", "Letter 2 is L."),
        ("lolly crawl", "You know all of its letters.", "Letter 1 is A."),
        ("alloy below", "You know all of its letters.", "You know the place of every"),
    ],
)
def test_a_gentle_hint_tells_what_the_rows_have_not(guesses, letter, place):
    midend = new_session().midend
    midend.open({"source": "challenge", "answer": "allow"})
    for guess in guesses.split():
        midend.move("guess", guess)
    for _ in range(3):
        midend.hint()
    assert standing_hints(midend)[1] == letter
    assert standing_hints(midend)[2].startswith(place)


def test_hints_climb_across_runs_and_are_stored_by_name():
    out = run("play", "--answer", "allow", stdin="/\n/\n").stdout
    assert "4,939 likely words are left. Press / for a letter." in out
    out = run("play", "--answer", "allow", stdin="/\n/\n/\n/\nlolly\n/\n").stdout
    assert re.search("(?s)Letter 1 is A.*ABOUT.*Best .*Before guess 1: .* left", out)
    end = play("--answer", "allow", guesses=["allow"])[-1]
    assert end["share"].splitlines()[0].endswith(" 2/6 with hints")
    steps = [move[2] for move in exported()["games"][0]["moves"] if move[1] == "hint"]
    assert steps == ["count", "letter", "place", "words", "best", "count"]


def test_hints_and_the_review_on_the_full_screen():
    with Terminal("--answer", "shore") as terminal:
        terminal.wait("/ hint").send("crane\rshout\r/")
        terminal.wait("1 likely word is left").send("///")
        terminal.wait("Press / for the best").send("/s")
        terminal.wait("It can only be SHORE.").send("hore\r")
        terminal.wait("R review").send("r")
        terminal.wait("turning point").wait("skill").wait("F figures")
        assert "Expected" not in terminal.text
        terminal.send("f").wait("Expected: ~")


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_typing_goes_on_while_the_coach_is_held_up():
    command = hooked(
        "import signal\n"
        "from wordglass.coach import requests\n"
        "requests.answer = lambda *_: signal.pause()"
    )
    with Terminal("--answer", "shore", command=command) as terminal:
        terminal.wait("/ hint").send("////cra")
        terminal.wait(lambda: board(terminal.screen) == ["CRA"]).wait("Thinking")
        [coach] = children(terminal.process.pid)
        eventually(lambda: os.getpriority(os.PRIO_PROCESS, coach) >= 15)
        terminal.send("\x04")
        assert terminal.finish() == 0
        assert not os.path.exists(f"/proc/{coach}")


def test_a_coach_that_dies_is_reported():
    command = hooked("from wordglass.coach import requests\ndel requests.answer")
    with Terminal("--answer", "shore", command=command) as terminal:
        terminal.wait("/ hint").send("////").wait("The coach ran out of memory or time.")
        terminal.send("a").wait("Press / for the words.").send("/").wait("ran out of memory")
        terminal.send("\x04").finish()
    assert exported()["games"][0]["moves"][-1][2] == "place"  # A hint that told nothing is none.


@pytest.mark.parametrize("ask", ["words", "best", "review"])
def test_requests_and_replies_are_plain_json_and_a_hint_is_not_told_the_answer(ask):
    midend = new_session().midend
    midend.open({"source": "challenge", "answer": "shore"})
    for guess in ("crane", "shout"):
        midend.move("guess", guess)
    request = coach_request(midend.record, ask)
    assert json.loads(json.dumps(request)) == request
    assert ("shore" in json.dumps(request)) == (ask == "review")
    reply = answer(request, LIBRARY.words)
    assert json.loads(json.dumps(reply)) == reply
    assert reply["moves"][-1]["after"] == 1 if ask == "review" else reply["candidates"] == 1


def test_a_long_game_gets_no_more_search_than_one_of_eight_moves(monkeypatch):
    granted, begin = [], Meter.__init__
    monkeypatch.setattr(Meter, "__init__", lambda *given: granted.append(given[1]) or begin(*given))
    midend = new_session().midend
    midend.open({"source": "challenge", "answer": "shore", "turns": 40})
    for guess in ["crane", "shout"] * 15 + ["shore"]:
        midend.move("guess", guess)
    assert len(answer(coach_request(midend.record, "review"), LIBRARY.words)["moves"]) == 31
    assert 0 < sum(effort.work for effort in granted) <= 8 * IN_A_GAME.work


def test_the_server_has_the_coach():
    with Server() as server, server.join(code="A4J2BKZYW5EMAVMZ") as client:
        client.wait("/ hint").type("////").wait("best guess.").type("/").wait("Best found")
        client.type("allow\rr").wait("turning point")


def test_a_tree_stays_proven_when_the_search_has_had_to_forget(monkeypatch, capsys, tmp_path):
    (tmp_path / "list").write_text("\n".join(Dictionary.builtin(5).answers[::10]))
    monkeypatch.setattr("wordglass.coach.search.MEMO_BYTES", 5000)
    flags = ["--exact", "--hard", "--json", "--words", str(tmp_path / "list")]
    assert main(["tree", "--opener", Dictionary.builtin(5).answers[0], *flags]) == 0
    assert json.loads(capsys.readouterr().out)["proven"] is True


def test_later_hints_and_the_review_build_on_what_earlier_hints_told():
    keys = "crane\n" + "/\n" * 5 + "moist\n" + "/\n" * 5 + "gripe\n"
    out = run("play", "--date", "2026-12-26", stdin=keys).stdout
    hints = re.findall(r"(?m)^.*Press /.*$|^(?:Best|It ).*$", out)
    assert [hint.partition(" Press /")[0] for hint in hints] == [
        "24 words are left.",
        "The word has the letter G.",
        "Letter 1 is G.",
        "3 words left: GRIPE, GRIME, GROVE.",
        "Best guess: GRIPE, for 1.67 more guesses on average.",
        "1 word is left.",
        "The word has the letter P.",
        "Letter 4 is P.",
        "1 word left: GRIPE.",
        "It can only be GRIPE.",
    ]
    assert "Hints had left 1 word. It was the only word to go for." in run("review").stdout


@pytest.mark.parametrize(
    ("game", "says"),
    [
        ("leant crane beany leant", "MEANT was the likelier move, but you hit on a rare answer."),
        ("slate trace crane", "The answer was SLATE, and it was not found."),
        ("slate trace crane", "That game is unfinished."),
        ("crane slaet crane", "SLAET is not in the word list."),
        ("gripe crane drive pride prize bride bribe", "BRIDE  skill 0"),
        ("watch crane batch latch match patch hatch --figures", "Chance of a win: "),
    ],
)
def test_a_review_says_what_happened(game, says):
    done = run("review", *game.split(), "--budget", 0.2)
    assert says in done.stdout + done.stderr


@pytest.mark.parametrize(
    "command",
    [
        ("evaluate", "s.txt", "--out", "s.txt"),
        ("evaluate", "s.txt", "--out", "link.txt"),
        ("evaluate", "other.txt", "--words", "./s.txt", "--out", "s.txt"),
        ("evaluate", "other.txt", "--bot", "python3 's.txt'", "--out", "s.txt"),
        ("tree", "--opener", "crane", "--answers", "s.txt", "--out", "s.txt"),
    ],
    ids=" ".join,
)
def test_no_command_writes_over_a_file_that_it_reads(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    for name in ("s.txt", "other.txt"):
        (tmp_path / name).write_text("crane\nslate\n")
    (tmp_path / "link.txt").symlink_to("s.txt")
    done = run(*command)
    assert (tmp_path / "s.txt").read_text() == "crane\nslate\n"
    assert done.returncode == 2
    assert "which this command reads" in done.stderr
