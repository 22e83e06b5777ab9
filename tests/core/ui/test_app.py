"""The interactive program, fed bytes and read through a terminal emulator."""

import random

import pytest
from support import LIBRARY, MISSES, new_session
from window import DOWN, LEFT, RIGHT, UP, Window, two_windows

from wordglass.core.records.keyvalue import KeyValueBackend, Storage
from wordglass.core.ui.wording import result_text

HARD_ALLOW = "HESSKUEHLTCVGQ7S"


def test_tiles_fill_and_empty_as_you_type():
    window = Window()
    assert window.type("CrA").board == ["CRA"]
    assert window.type("\x7f").board == ["CR"]
    assert window.type("anexyz").board == ["CRANE"]
    assert window.type("\x15").board == []


def test_a_refused_guess_stays_for_mending_and_costs_nothing():
    window = Window().type("iihot\r")
    assert "IIHOT is not in the word list." in window.text
    assert "Guess 1 of 6" in window.text
    assert window.board == ["IIHOT"]
    assert window.saved == []
    assert "word list" not in window.type("\x7f").text


def test_a_foreign_key_is_named():
    assert "'4' is not a letter" in Window().type("4").text
    assert "U+6F22 is not a letter" in Window().type("漢").text


def test_the_reveal_goes_tile_by_tile_and_spoils_nothing():
    window = Window(motion="on", tiles="brackets").type("lolly\r")
    assert window.saved == ["lolly"]
    assert "(L)" in window.text
    assert "(O)" not in window.text
    assert "only" not in window.text
    while window.app.revealing:
        window.app.receive([{"event": "tick"}])
    assert window.type("").text.count("(O)") == 2  # the tile and the key
    assert "The word has only two L's." in window.text


def test_a_key_skips_the_reveal_and_still_counts():
    window = Window(motion="on", tiles="brackets").type("lolly\r").type("a")
    assert window.board == ["LOLLY", "A"]
    assert not window.app.revealing
    assert "-Y-" in window.text


@pytest.mark.parametrize(
    ("pasted", "row", "cut"),
    [("crane\n", "CRANE", False), (" crane\rslate\r", "CRANE", True), ("abcdefg", "ABCDE", True)],
)
def test_a_paste_fills_one_row_and_never_submits(pasted, row, cut):
    window = Window().type(f"\x1b[200~{pasted}\x1b[201~")
    assert window.board == [row]
    assert window.saved == []
    assert ("was cut" in window.text) == cut


def test_a_paste_presses_no_command_key():
    window = Window().type("allow\r\x1b[200~q\r\x1b[201~")
    assert window.effects == []


def test_endings():
    five = "\r".join(MISSES[:5])
    assert "You found ALLOW in 6 of 6." in Window().type(five + "\rallow\r").text
    assert "Out of guesses. The word was ALLOW." in Window().type(five + "\rcrane\r").text
    assert "You gave up. The word was ALLOW." in Window().type("!y").text
    assert not Window().type("!n").midend.game.over


@pytest.mark.parametrize("motion", ["on", "off"])
def test_a_double_enter_leaves_the_result_on_the_screen(motion):
    window = Window(motion=motion).type("allow\r\r")
    assert "You found" in window.text
    assert "Enter Today's puzzle" in window.text
    assert "No. 359" in window.type("\r").text


def test_keys_after_the_end():
    window = Window().type("allow\rcq")
    assert [effect[0] for effect in window.effects] == ["copy", "quit"]
    assert window.effects[0][1].endswith(" 1/6\n\n🟩🟩🟩🟩🟩")


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
def test_the_end_screen_has_the_word_its_meaning_the_figures_and_the_countdown(size):
    window = Window(size=size, request={"source": "daily"}).type("!y")
    word = window.midend.game.answer
    assert f"was {word.upper()}." in window.pane
    assert f"{word.upper()}: {LIBRARY.meaning(word)}." in window.pane
    assert "played 1 won 0% average -" in window.pane
    assert "Next puzzle in 23 h" in window.pane


def test_the_countdown_moves_on_each_minute_and_ends_in_the_new_puzzle():
    window = Window(request={"source": "daily"}).type("!y")
    clock = window.session.clock
    clock.time, clock.step = clock.midnight() - 3_630_000, 0
    assert "Next puzzle in 1 h 1 min." in window.type("").text
    clock.time += window.app.wait_ms
    assert "Next puzzle in 1 h 0 min." in window.type("").text
    clock.date = "2026-12-26"
    window.app.receive([{"event": "tick"}])
    assert "Today's puzzle is waiting." in window.type("").text
    assert "No. 360" in window.type("\r").text


def test_a_blank_holds_a_place_and_costs_no_turn():
    window = Window().type("a_l w")
    assert window.board == ["A_L_W"]
    assert "A blank is no letter." in window.type("\r").text
    assert window.saved == []
    assert "You found ALLOW in 1 of 6." in window.type("lo\r").text


def test_a_repeated_guess_asks_before_it_costs_a_turn():
    window = Window().type("crane\rcrane\r")
    assert "You have already tried CRANE." in window.text
    assert window.type("\x7fe\r").saved == ["crane"]  # An edit takes the question back.
    assert window.type("\r").saved == ["crane", "crane"]


def test_only_a_first_visit_is_told_how_to_play():
    window = Window(request={"source": "practice"})
    assert "Type a 5-letter word, then Enter." in window.type("cr").text
    assert "Type a 5" not in window.type("ane\r").text
    assert "Type a 5" not in Window(session=window.session).text


@pytest.mark.parametrize("answer", ["fern", "allow", "absolute"])
def test_the_smallest_screen_shows_every_row_every_key_and_the_whole_message(answer):
    window = Window(answer, size=(30, 12), mode="hard")
    assert sum(line.count("·") >= len(answer) - 1 for line in window.emulator.display) == 6
    assert all(f" {key} " in window.text for key in "QWERTYUIOPASDFGHJKLZXCVBNM")
    assert f"Too short: the word has {len(answer)} letters." in window.type("a\r").prose


def test_help_scrolls_on_a_small_screen():
    window = Window(size=(30, 12)).type("?")
    assert "How to play" in window.text
    assert "give up" in window.type(DOWN * 30).text
    assert "How to play" in window.type(UP * 30).text


def test_the_board_scrolls_when_there_are_many_turns():
    window = Window(turns=20).type("crane\r" + "crane\r\r" * 8 + "slate\rab")
    assert window.board[-2:] == ["SLATE", "AB"]
    assert "Guess 11 of 20" in window.text


def test_a_window_too_small_says_so_and_blind_keys_cost_no_turn():
    window = Window(size=(20, 6)).type("crane\r!y")
    assert "too small" in window.prose
    assert window.saved == []


def test_settings_change_at_once_and_are_saved():
    backend = KeyValueBackend(Storage())
    window = Window(session=new_session(backend)).type("\t" + DOWN * 3 + RIGHT + "\t")
    assert "A Z E R T Y" in window.prose
    assert new_session(backend).settings.saved == {"layout": "azerty"}


def test_hard_mode_can_be_taken_up_before_the_first_guess_only():
    choose_hard = "\t" + DOWN + RIGHT + "\t"
    assert Window().type(choose_hard).midend.game.mode == "hard"
    window = Window().type("crane\r" + choose_hard[:-1])
    assert "This game stays in normal mode; hard" in window.prose
    assert window.type("\t").midend.game.mode == "normal"
    assert "‹ normal ›" in window.type("\t" + DOWN).text
    assert "mode starts with the next." in window.prose


def test_looking_through_the_modes_leaves_a_hard_challenge_and_the_settings_as_they_were():
    window = Window(request={"code": HARD_ALLOW})
    assert "‹ hard ›" in window.type("\t" + DOWN).text
    window.type(RIGHT + LEFT + "\tallow\r")
    assert result_text(window.session).startswith(f"wordglass {HARD_ALLOW} 1/6*")
    assert window.session.settings["mode"] == "normal"


def test_drawing_changes_nothing():
    window = Window(size=(30, 12)).type("?" + DOWN * 30)
    parts = (window.app, window.app.screens, window.app.screens.screen)
    before = [dict(vars(part)) for part in parts]
    window.display.resize(80, 40)
    window.display.render()
    assert [vars(part) for part in parts] == before


def test_a_reply_to_a_question_that_the_game_has_left_behind_is_ignored():
    window = Window()
    [(_, request)] = window.type("////").effects
    window.type("crane\r")
    reply = {"candidates": 1, "words": ["shore"], "rarer_count": 0}
    window.app.receive([{"event": "answered", "request": request, "reply": reply}])
    assert "SHORE" not in window.type("").text


def test_hard_mode_is_dropped_on_leaving_the_settings_not_in_passing():
    window = Window(mode="hard").type("lolly\r\t" + DOWN + RIGHT * 3 + "\t")
    assert window.midend.game.mode == "hard"
    assert "Leaving this screen drops hard mode" in window.type("\t" + DOWN + LEFT).prose
    window.type("\tcrane\rallow\r")
    assert window.midend.game.won
    assert result_text(window.session).splitlines()[0].endswith(" 3/6")


@pytest.mark.slow
def test_any_keys_at_any_size_leave_the_screen_as_a_full_redraw_would():
    chance = random.Random(5)
    keys = ["crane\r", "a", "\r", "\x7f", "?", "\t", "!", "y", "s", DOWN, RIGHT, "é", "allow\r"]
    keys += ["\x1b", "\x1b", "\x1b", *"ehlmor_<"]
    for _ in range(60):
        size = (chance.randint(1, 130), chance.randint(1, 44))
        window = Window(size=size, turns=chance.choice([1, 6, 12]))
        for _ in range(16):
            window.type(chance.choice(keys))
        by_diffs = window.text
        window.display.resize(*size)
        assert window.type("").text == by_diffs


@pytest.mark.parametrize(("before", "after"), [("", "equip"), ("sl", "ate"), ("slate", "")])
def test_a_word_cut_short_by_a_win_elsewhere_gives_no_commands(before, after):
    window, other = two_windows({"source": "daily"})
    window.type(before)
    other.type(other.midend.game.answer + "\r")
    if after:
        assert "finished elsewhere." in window.type(after).prose
        assert "You found" in window.text
        assert "Q quit" not in window.prose
    assert "You found" in window.type("\r").prose
    assert window.effects == []
    assert "practice" in window.type("\r").text


def test_a_hint_asked_for_after_midnight_does_not_mark_the_new_daily():
    window = Window(request={"source": "practice"})
    window.session.clock.date = "2026-12-26"
    window.type("/")
    assert [game.puzzle.source for game in window.session.games.history(0)] == ["practice"]


def test_a_challenges_settings_still_name_the_next_mode_when_opened_again():
    window = Window(request={"code": HARD_ALLOW}).type("\t" + DOWN + RIGHT + "\t\t")
    assert window.session.settings["mode"] == "strict"
    assert "strict mode starts" in window.app.screens.screen.shape()["blocks"][0]["text"]
