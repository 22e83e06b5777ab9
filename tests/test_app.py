"""The interactive program, fed bytes and read through a terminal emulator."""

import random

import pyte
import pytest
from support import board, mid_end

from wordglass.core.records.keyvalue import KeyValueBackend
from wordglass.core.records.settings import CHOICES
from wordglass.core.records.stats import Totals
from wordglass.core.ui.app import App
from wordglass.core.ui.screen import Screen

DOWN, RIGHT, LEFT = "\x1b[B", "\x1b[C", "\x1b[D"
HARD_ALLOW = "HESSKUEHLTCVGQ7S"


class Window:
    def __init__(self, answer="allow", size=(80, 24), turns=6, request=None, **settings):
        self.midend = mid_end(**{"motion": "off", **settings})
        request = request or {"kind": "challenge", "answer": answer, "length": len(answer)}
        self.app = App(self.midend, self.midend.open({**request, "turns": turns}))
        self.screen = Screen(self.app, 24, *size)
        self.emulator = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.emulator)
        self.stream.feed(b"\x1b[?7l")
        self.effects = []
        self.type("")

    def type(self, keys):
        for key in self.screen.decoder.feed(keys.encode()):
            self.effects += self.screen.press(key)
        self.stream.feed(self.screen.render())
        self.text = "\n".join(self.emulator.display)
        self.prose = " ".join(self.text.split())
        return self

    @property
    def board(self):
        return board(self.emulator)

    @property
    def saved(self):
        """The words of the moves that the store has."""
        return [move[2] for record in self.midend.history(0) for move in record.moves]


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
    window = Window(motion="on").type("lolly\r")
    assert window.saved == ["lolly"]
    assert "(L)" in window.text
    assert "(O)" not in window.text
    assert "only" not in window.text
    while window.app.wait_ms:
        window.app.receive([{"event": "tick"}])
    assert window.type("").text.count("(O)") == 2  # the tile and the key
    assert "The word has only two L's." in window.text


def test_a_key_skips_the_reveal_and_still_counts():
    window = Window(motion="on").type("lolly\r").type("a")
    assert (window.board, window.app.wait_ms) == (["LOLLY", "A"], None)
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
    assert "You found ALLOW in 6 of 6." in Window().type("crane\r" * 5 + "allow\r").text
    assert "Out of guesses. The word was ALLOW." in Window().type("crane\r" * 6).text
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


@pytest.mark.parametrize("size", [(80, 24), (30, 12)])
def test_the_end_screen_shows_the_stats(size):
    window = Window(size=size).type("crane\rallow\r")
    totals = Totals(6)
    for outcome in (2, 2, 4, 0):
        totals.count(outcome)
    window.app.receive([{"event": "counted", "totals": totals}])
    assert "4 75% 0 0" in window.type("").prose
    assert "▇ 2" in window.type("s").text
    assert "5 letters ·" in window.prose


@pytest.mark.parametrize("theme", CHOICES["theme"])
@pytest.mark.parametrize("size", [(80, 24), (30, 12)])
def test_no_mark_rests_on_colour(theme, size):
    text = Window(theme=theme, size=size).type("lolly\r").text
    assert all(cue in text for cue in ("[L]", "(O)", "-Y-"))
    assert size != (80, 24) or "▐ L ▌" in text


def test_each_theme_has_its_colours():
    def glass(theme):
        window = Window(theme=theme, size=(30, 12)).type("lolly\r")
        row = window.emulator.buffer[1]
        cells = [row[x] for x in range(30) if row[x].data.isalpha()]
        return [cells[place].bg for place in (4, 0, 2)]

    assert glass("default") == ["default", "f2b33d", "1fb58f"]
    assert glass("classic") == ["c93c3c", "e8c92e", "3fb950"]
    assert glass("contrast") == ["default", "6cb6ff", "f5793a"]
    assert glass("mono") == ["default"] * 3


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
    assert "How to play" in window.type("\x1b[A" * 9).text


def test_the_board_scrolls_when_there_are_many_turns():
    window = Window(turns=20).type("crane\r" * 9 + "slate\rab")
    assert window.board[-2:] == ["SLATE", "AB"]
    assert "Guess 11 of 20" in window.text


def test_a_window_too_small_says_so():
    assert "too small" in Window(size=(20, 6)).prose


def test_settings_change_at_once_and_are_saved():
    window = Window().type("\t" + DOWN * 3 + RIGHT + "\t")
    assert "A Z E R T Y" in window.prose
    assert window.midend.store.settings() == {"layout": "azerty"}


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
    assert window.app.share().startswith(f"wordglass {HARD_ALLOW} 1/6*")
    assert window.midend.settings["mode"] == "normal"


def test_drawing_changes_nothing():
    window = Window(size=(30, 12)).type("?" + DOWN * 30)
    before = dict(vars(window.app))
    window.screen.resize(80, 40)
    window.screen.render()
    assert vars(window.app) == before


def test_a_reply_to_a_question_that_the_game_has_left_behind_is_ignored():
    window = Window()
    window.app.has_coach = True
    [(_, request)] = window.type("/").effects
    window.type("crane\r")
    window.app.receive([{"event": "answered", "request": request, "reply": {"candidates": 7}}])
    assert "7 words" not in window.type("").text


def test_hard_mode_is_dropped_on_leaving_the_settings_not_in_passing():
    window = Window(mode="hard").type("lolly\r\t" + DOWN + RIGHT * 3 + "\t")
    assert window.midend.game.mode == "hard"
    assert "Leaving the settings drops hard mode" in window.type("\t" + DOWN + LEFT).prose
    window.type("\tcrane\rallow\r")
    assert window.midend.game.won
    assert window.app.share().splitlines()[0].endswith(" 3/6")


def test_any_keys_at_any_size_leave_the_screen_as_a_full_redraw_would():
    chance = random.Random(5)
    keys = ["crane\r", "a", "\r", "\x7f", "?", "\t", "!", "y", "s", DOWN, RIGHT, "é", "allow\r"]
    for _ in range(60):
        size = (chance.randint(1, 100), chance.randint(1, 36))
        window = Window(size=size, turns=chance.choice([1, 6, 12]))
        for _ in range(10):
            window.type(chance.choice(keys))
        by_diffs = window.text
        window.screen.resize(*size)
        assert window.type("").text == by_diffs


@pytest.mark.parametrize(("before", "after"), [("", "equip"), ("sl", "ate"), ("slate", "")])
def test_a_word_cut_short_by_a_win_elsewhere_gives_no_commands(before, after):
    window = Window(request={"kind": "daily"}).type(before)
    other = mid_end(KeyValueBackend(window.midend.store.backend.storage))
    other.open({"kind": "daily"})
    other.move("guess", other.game.answer)
    if after:
        assert "finished elsewhere. You found" in window.type(after).prose
        assert "Q quit" not in window.prose
    assert "You found" in window.type("\r").prose
    assert window.effects == []
    assert "practice" in window.type("\r").text


def test_a_hint_asked_for_after_midnight_does_not_mark_the_new_daily():
    window = Window(request={"kind": "practice"})
    window.app.has_coach, window.midend.clock.date = True, "2026-12-26"
    window.type("/")
    assert [it.puzzle.kind for it in window.midend.history(0)] == ["practice"]


def test_a_challenges_settings_still_name_the_next_mode_when_opened_again():
    window = Window(request={"code": HARD_ALLOW}).type("\t" + DOWN + RIGHT + "\t\t")
    assert window.midend.settings["mode"] == "strict"
    assert "strict mode starts" in window.app.chooser.note()
