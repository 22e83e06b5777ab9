"""Getting around without leaving: the menu, the calendar, the history and challenges."""

import json

import pytest
from support import MISSES, Terminal, new_session, play, run
from window import DOWN, ESC, LEFT, RIGHT, UP, Window, pasted

from wordglass.core.records.history import read_history
from wordglass.core.records.store import Store
from wordglass.core.ui.wording import result_text

ALLOW = "A4J2BKZYW5EMAVMZ"


@pytest.fixture
def window(backend):
    return Window(request={"source": "daily"}, session=new_session(backend(), motion="off"))


def win(window, misses=0):
    return window.type("\r".join([*MISSES[:misses], window.midend.game.answer, ""]))


def test_leaving_a_game_keeps_it(window):
    window.type("aahed\r", ESC, "p", "aalii\r")
    assert "practice" in window.text
    assert window.type(ESC, "t").board == ["AAHED"]
    assert window.type(ESC, DOWN + "\r").board == ["AALII"]


def test_a_look_at_the_menu_keeps_the_half_typed_row(window):
    assert window.type("cra", ESC, "h", ESC, "t").board == ["CRA"]


def test_escape_goes_back_a_step_to_the_same_item(window):
    assert "› S  Stats" in window.type(ESC, "s", ESC).text
    assert "Guess 1 of 6" in window.type(ESC).text


def test_another_length_holds_for_today_practice_and_the_calendar(window):
    assert "No. 359 · 7 letters" in window.type(ESC, "l7").text
    assert "practice · 7 letters" in window.type(ESC, "p").text
    assert "No. 358 · 7 letters" in window.type(ESC, "e" + LEFT + "\r").text


def test_rules_reach_an_untouched_practice_game_but_give_a_daily_no_more_turns(window):
    window.type(ESC, "p", ESC, "r" + RIGHT + DOWN + RIGHT, ESC, ESC)
    assert window.midend.game.mode == "hard"
    assert window.midend.game.turns == 7
    assert "Guess 1 of 6" in window.type(ESC, "t").text


def test_the_calendar_shows_how_each_day_stands(window):
    win(window.type(ESC, "e" + LEFT + "\r"), misses=2)
    window.type(ESC, "e" + LEFT + "\r!y", ESC, "e" + LEFT + "\raahed\r", ESC, "e" + LEFT)
    says = ["355: not played", "356: under way", "357: lost", "358: won in 3", "359: not played"]
    for sentence in says:
        assert sentence in window.text
        window.type(RIGHT)
    assert "No. 359" in window.type(DOWN + "+>\r").text  # Tomorrow cannot be reached.
    assert "January 2026" in window.type(ESC, "e" + "-<" * 8 + UP).text
    assert "No. 1 ·" in window.type("\r").text


def test_history_looks_shares_reviews_and_resumes(window):
    share = result_text(win(window, misses=1).session)
    word = window.midend.game.answer.upper()
    window.type(ESC, "p", "aalii\r", ESC, "h")
    assert window.midend.game.answer.upper() not in window.text
    assert "That game is not over." in window.type("c").text
    assert window.type(DOWN).board == ["AAHED", word]
    assert window.type("c").effects == [("copy", share)]
    assert window.type(ESC, "h", "r").effects[-1][1]["answer"] == word.lower()
    assert window.type(ESC, ESC, "h" + UP + "\r", "abaci\r").board == ["AALII", "ABACI"]


def test_history_reads_only_what_is_near_and_reaches_the_first_game(window, backend):
    game = {"source": "practice", "rules": "classic", "mode": "normal", "turns": 6}
    game |= {"list": ["en", "English"], "length": 5, "answers": ["crane"], "begun_on": "2026-02-01"}
    game |= {"moves": [["2026-02-01", "guess", "crane"]]}
    games = [{**game, "id": f"{at:x}", "begun": at, "moved": at} for at in range(1, 301)]
    export = {"format": "wordglass", "version": 2, "settings": {}, "games": games}
    Store(backend()).merge(read_history(export, "2026-12-25", 0))
    assert len(window.type(ESC, "h").app.screens.screen.shape()["items"]) < 50
    assert "300 of 300" in window.type("\x1b[6~" * 31).text
    assert window.type("\r").midend.record.id == games[0]["id"]


def test_stats_lead_to_every_length_that_has_games(window):
    win(window, misses=1).type(ESC, "l6", "!y", ESC, "s")
    assert "Daily · 6 letters" in window.text
    assert "played 1 won 0% average -" in window.prose
    assert "X │▇" in window.text
    assert "Daily · 5 letters" in window.type(RIGHT).text
    assert "played 1 won 100% average 2.00" in window.prose


def test_wins_in_a_row_go_on_where_the_streak_of_days_breaks(window):
    win(window).session.clock.date = "2026-12-28"
    win(window.type(ESC, "t")).type("s")
    assert "day streak 1 best 1 in a row 2" in window.prose


@pytest.mark.parametrize(
    "sent",
    [
        ALLOW.lower(),
        "A4J2 BKZY-W5EM AVMZ",
        f"https://example.org/games/#{ALLOW}",
        f"Try this: <https://example.org/#{ALLOW}>!",
        f"wordglass {ALLOW} 2/6\r\r🟨🟨🟩⬛⬛\r🟩🟩🟩🟩🟩\r\rhttps://example.org/#{ALLOW}",
        f"wordglass {ALLOW} X/6* with hints\n\n" + "⬛️⬛️⬛️⬛️⬛️\n" * 6,
    ],
)
def test_a_challenge_opens_from_whatever_was_sent(sent):
    window = Window(request={"source": "daily"}).type(ESC, "o" + pasted(sent) + "\r")
    assert "You found ALLOW in 1 of 6." in window.type("allow\r").text


def test_a_dailys_result_opens_that_day_at_its_length():
    sent = "wordglass 12 2/6\n\n⬛🟨⬛⬛⬛🟩\n🟩🟩🟩🟩🟩🟩\n\nhttps://example.org/"
    assert "No. 12 · 6 letters" in Window().type(ESC, "o" + pasted(sent) + "\r").text


@pytest.mark.parametrize(
    ("sent", "says"),
    [
        ("", "There is no code in that."),
        ("https://example.org/", "There is no code in that."),
        (ALLOW[:-1], "mistyped or"),
        ("wordglass 999 2/6", "not out yet"),
        ("wordglass 9 2/6 (birds)", "the list 'birds'"),
    ],
)
def test_what_holds_no_game_is_refused_and_stays_for_mending(sent, says):
    window = Window(size=(120, 40)).type(ESC, "o" + pasted(sent) + "\r")
    assert says in window.text
    assert f"› {sent}_" in window.text


def test_a_word_outside_the_list_warns_its_maker_and_its_player():
    window = Window().type(ESC, "mzzzzz" + RIGHT + "\r")
    assert "ZZZZZ is not in the word list" in window.text
    [(_, code)] = window.effects
    assert code == run("challenge", "zzzzz", "--hard").stdout.strip()
    assert "not in the" in Window().type(ESC, "o" + code + "\r").text


def test_the_menu_on_a_real_terminal():
    with Terminal() as terminal:
        terminal.wait("Esc menu").send("aahed\r" + ESC)
        terminal.wait("An earlier day").send("l6")
        terminal.wait("6 letters ·").send(ESC)
        terminal.wait("An earlier day").send("h")
        terminal.wait("1 of 1").send("\r")
        terminal.wait("Guess 2 of 6").send(ESC)
        assert terminal.wait("An earlier day").send("q").finish() == 0


@pytest.mark.slow
def test_line_mode_has_the_same_by_typed_commands():
    lines = {
        ":menu": ":calendar [YYYY-MM]",
        ":day 2026-01-02": "wordglass No. 2, 2026-01-02",
        "aahed": "-A-",
        ":calendar 2026-01": " 2:+ ",
        ":length 9": "lengths: 4, 5, 6, 7, 8.",
        ":length 6": "6 letters",
        ":rules hard": "hard",
        ":practice": "wordglass practice, 6 letters, hard",
        ":make zzzzz": "ZZZZZ is not in the word list",
        f":open https://example.org/#{ALLOW}": "wordglass challenge",
        ":share": "This game is not over yet.",
        "allow": "ALLOW: ",
        ":history": "won in 1   ALLOW",
        ":review": "ALLOW",
        ":game 2": "wordglass No. 2",
        ":history ": "  1  ",
        ":language en": "English",
        ":stats": "No finished games yet.",
        ":settings theme": "theme: default (default, classic, contrast, mono)",
        ":today": "wordglass No. ",
        ":nonsense": "There is no such command.",
    }
    out = run("--plain", stdin="\n".join(lines)).stdout.replace("(y/n)", "of 6:")
    replies = out.split("of 6: \n")[1:]
    for (line, says), reply in zip(lines.items(), replies, strict=False):
        assert says in reply, line
    assert len(replies) > len(lines)


@pytest.mark.parametrize("line", [":quit", ":QUIT now", ": quit"])
def test_line_mode_quits_however_it_is_asked(line):
    done = run("--plain", stdin=f"{line}\naahed\n")
    assert done.returncode == 0, done.stderr
    assert done.stderr == ""
    assert "Guess 2" not in done.stdout


def test_line_mode_takes_a_whole_pasted_result():
    result = "wordglass 3 2/6\n\n🟨⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩🟩\nhttps://example.org/"
    lines = f"allow\n:open {result}\nplanet\n:history\n"
    out = run("--plain", "--answer", "allow", stdin=lines).stdout
    assert "No. 3 under way 6 letters" in " ".join(out.split())
    assert "Too " not in out


def test_todays_daily_at_another_length_counts_down_and_names_what_waits(window):
    win(window.type(ESC, "l6")).type("x")
    assert "Next puzzle in " in window.prose
    assert "Enter Today's puzzle (5 letters)" in window.prose


@pytest.mark.parametrize(
    "keys",
    [DOWN * 3, "r" + DOWN, "e<" + UP, "h" + DOWN, "s" + RIGHT, "mmoi" + LEFT, "oA4", "l" + UP],
)
def test_a_draft_brings_back_a_screen_as_it_was_left(window, keys):
    win(win(window).type(ESC, "p")).type(ESC, keys)
    again = Window(session=window.session, request={"id": window.midend.record.key})
    assert again.take_over(window).text == window.text
    assert again.type(ESC).app.screens.name == window.type(ESC).app.screens.name


@pytest.mark.slow
def test_history_and_review_on_the_command_line():
    play("--answer", "allow", guesses=["lolly", "allow"])
    play("--date", "2026-01-02", guesses=["aahed"])
    begun, won = map(json.loads, run("history", "--json").stdout.splitlines())
    assert begun == {
        "id": begun["id"],
        "kind": "daily",
        "rules": "classic",
        "date": "2026-01-02",
        "guesses": ["aahed"],
        "won": None,
        "answer": None,
        "skill": None,
        "luck": None,
    }
    assert won["kind"] == "challenge"
    assert won["won"] is True
    assert won["answer"] == "allow"
    assert run("history", "--limit", 1).stdout.split()[1:] == [
        "2026-01-02",
        "No.",
        "2",
        "under",
        "way",
    ]

    review = json.loads(run("review", "--game", won["id"], "--json").stdout)
    assert [move["guess"] for move in review["moves"]] == ["lolly", "allow"]
    for game, says in ((begun["id"], "not over"), ("f00", "wordglass history")):
        done = run("review", "--game", game)
        assert done.returncode == 1
        assert done.stdout == ""
        assert says in done.stderr


def test_a_game_that_is_left_keeps_its_half_typed_row(window):
    assert window.type("cr_", ESC, "p", "aalii\rmo", ESC, "t").board == ["CR_"]
    assert window.type(ESC, "p").board == ["AALII", "MO"]


@pytest.mark.parametrize("is_over", [False, True])
def test_a_link_pasted_on_the_board_is_offered_for_opening(window, is_over):
    (win(window) if is_over else window).type(pasted(f"https://example.org/#{ALLOW}"))
    assert "Open a challenge" in window.text
    assert window.type("\r").midend.game.answer == "allow"


def test_todays_daily_at_another_length_does_not_point_to_todays(window):
    assert "Type +" not in window.type("aahed\r", ESC, "l6").text
    assert "Type + for today's puzzle (5 letters)." in window.type(ESC, "p").prose


def test_stats_offer_other_games_only_if_there_are_any(window):
    assert "other games" not in win(window).type(ESC, "s").text
    assert "other games" in win(window.type(ESC, "p")).type(ESC, "s").text


def test_a_month_without_puzzles_is_not_silently_changed():
    out = run("--plain", stdin=":calendar 2025-05\n:calendar 2026-01\n").stdout
    assert out.count("That month has no puzzles.") == 1
    assert out.count("January 2026") == 2
