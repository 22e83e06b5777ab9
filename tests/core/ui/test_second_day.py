"""What a reload, a second window, midnight or next week's list does to the game on show."""

import random

import pytest
from support import FixedClock, new_session
from window import DOWN, ESC, LEFT, RIGHT, Window, coached, two_windows

from wordglass import Dictionary
from wordglass.core.records.format import read_record, record_data
from wordglass.core.records.keyvalue import KeyValueBackend, Storage
from wordglass.core.records.store import Store
from wordglass.core.session.host import Library
from wordglass.core.session.session import Session
from wordglass.core.ui.drafts import draft_of, restore
from wordglass.core.ui.view import View

DAILY, ALLOW = {"source": "daily"}, {"code": "A4J2BKZYW5EMAVMZ"}
THREE_HINTS = "4,939 likely words are left. The word has the letter A. Letter 1 is A."


def keys_of(window):
    return {letter: mark for row in View(window.app).keyboard for letter, mark in row}


def test_hints_are_there_after_a_reload_and_go_on_from_their_step():
    window, reloaded = two_windows(ALLOW)
    window.type("//")
    assert keys_of(window)["A"] == "present"
    window.type("/")
    reloaded = Window(request=ALLOW, session=reloaded.session)
    assert f"{THREE_HINTS} Press / for the words." in reloaded.prose
    assert keys_of(reloaded)["A"] == "correct"


def test_every_hint_can_be_read_for_the_whole_game_without_the_coach():
    window, reloaded = two_windows(ALLOW)
    coached(window.type("////")).type("crane\r")
    reloaded = Window(request=ALLOW, session=reloaded.session)
    assert "The word has the letter A. Letter 1 is A." in reloaded.prose
    assert "words are left" not in reloaded.prose  # That was before the guess.
    assert f"Before guess 1: {THREE_HINTS} 325 likely words left" in reloaded.type(ESC, "i").pane
    assert reloaded.effects == []


def test_the_first_hint_of_a_daily_asks_first():
    window = Window(request=DAILY).type("/")
    assert "Take a hint?" in window.text
    assert window.type("n").saved == []
    assert window.type("/y").saved == ["count"]
    assert window.type("/").saved == ["count", "letter"]


def test_a_hint_that_another_window_has_taken_is_shown_and_not_climbed_past():
    window, other = two_windows(ALLOW)
    other.type("//")
    assert "The word has the letter A. Press / for a place." in window.type("/").prose
    assert window.saved == ["count", "letter"]


def test_a_hint_too_many_swallows_no_letter():
    window = coached(Window().type("lolly\r////"))
    assert coached(window.type("/")).type("/allow").board[-1] == "ALLOW"


def test_a_question_that_was_only_replaced_says_nothing_and_costs_no_hint():
    window = Window().type("////")
    request = window.app.coaching.question
    window.app.receive([{"event": "answered", "request": request, "reply": None}])
    assert "Press / for the words." in window.type("").prose
    assert window.saved == ["count", "letter", "place"]


def test_a_half_typed_row_is_restored_though_another_window_has_moved():
    window, other = two_windows(ALLOW)
    window.type("sl")
    other.type("crane\r")
    assert Window(request=ALLOW, session=other.session).take_over(window).board == ["CRANE", "SL"]


def test_a_row_that_has_since_been_played_is_not_restored():
    window, other = two_windows(ALLOW)
    window.type("crane")
    other.type("crane\r")
    assert Window(request=ALLOW, session=other.session).take_over(window).board == ["CRANE"]


def test_a_mode_chosen_in_the_settings_is_restored():
    window, reconnected = two_windows(DAILY)
    window.type("\t" + DOWN + RIGHT)
    assert reconnected.take_over(window).type(ESC).midend.game.mode == "hard"


def test_keys_meant_for_a_game_that_was_finished_meanwhile_give_no_commands():
    idle, other = two_windows(DAILY)
    other.type(other.midend.game.answer + "\r")
    reconnected = Window(request=DAILY, session=other.session).take_over(idle)
    assert "finished elsewhere" in reconnected.prose
    assert "You found" in reconnected.type("crane\r").pane
    assert reconnected.effects == []


def test_a_question_about_one_game_is_not_restored_over_another():
    yesterday = Window(request={"source": "daily", "date": "2026-12-24"}).type("!")
    assert not Window(request=DAILY).take_over(yesterday).type("y").midend.game.over


def test_a_dailys_draft_leaves_a_challenge_as_it_is():
    daily = Window(request=DAILY, mode="hard").type("cra\t" + DOWN + LEFT)
    challenge = Window(request={"code": "HESSKUEHLTCVGQ7S"}).take_over(daily)
    assert challenge.type("\t\t").midend.game.mode == "hard"
    assert challenge.board == []


@pytest.mark.parametrize("seed", range(30))
def test_any_draft_leaves_a_game_that_can_be_drawn(seed):
    chance, window = random.Random(seed), Window(request=DAILY)
    draft = draft_of(window.type(ESC, chance.choice("elwromhsg?")).app)
    junk = [None, -1, 10**9, True, "", "x", "\x1b[2J", "2020-13-01", "review", [], {"a": 1}]
    draft["fields"] = {name: chance.choice(junk) for name in draft["fields"]}
    draft[chance.choice(list(draft))] = chance.choice(junk)
    again = Window(request=DAILY)
    restore(again.app, draft)
    assert "wordglass" in again.type("", RIGHT, DOWN).text


@pytest.mark.parametrize(
    ("keys", "before", "after"),
    [
        ("", "Today's puzzle won in 1", "Today's puzzle not played"),
        ("e", "December 2026 5", "December 2026 › 5"),
        ("s", "day streak 1", "day streak 0"),
    ],
)
def test_a_screen_left_open_shows_the_new_day(keys, before, after):
    window = Window(request=DAILY)
    window.type(window.midend.game.answer + "\r", ESC, keys)
    assert before in window.pane
    window.session.clock.date = "2027-01-01"
    window.app.receive([{"event": "tick"}])
    assert after in window.type("").pane


def test_a_choice_is_of_what_was_on_show_though_another_window_has_moved():
    window, other = two_windows(ALLOW)
    other.type("crane\r", ESC, "p", "slate\r", ESC, "h" + DOWN + "\r")
    window.type(ESC, "h")
    other.type("moist\r")
    window.app.run(("refresh",))
    assert window.type("\r").board == ["SLATE"]
    window, other = two_windows(ALLOW)
    window.type(ESC, DOWN * 10)
    other.type("/")
    window.app.run(("refresh",))
    assert "› S Stats" in window.type("").pane


def test_a_redraw_leaves_the_guard_on_a_word_that_was_cut_short():
    window, other = two_windows(ALLOW)
    window.type("cr")
    other.type("allow\r")
    assert window.type("a\x0cc").effects == [("redraw",)]


def test_a_repeated_guess_is_not_asked_about_once_the_game_is_over():
    window, other = two_windows(ALLOW)
    window.type("crane\rcrane\r")
    other.type("!y")
    window.app.run(("refresh",))
    assert View(window.app).message == "This game was finished elsewhere."


def test_a_screen_over_an_unfinished_game_wakes_for_the_date():
    assert Window().app.wait_ms is None
    assert Window().type(ESC).app.wait_ms <= 60_000


def test_history_names_the_game_that_it_draws():
    window = Window(request=DAILY).type("aahed\r", ESC, "p", "\t" + DOWN + RIGHT + "\t", "aalii\r")
    assert "practice · hard" in window.type(ESC, "h").emulator.display[1]
    assert "No. 359 · 2026-12-25" in window.type(DOWN).emulator.display[1]


def test_todays_puzzle_says_when_it_means_another_length():
    window = Window(request={"source": "practice", "length": 6})
    assert "Today's puzzle (6 letters)" in window.type(ESC).text
    assert "Enter Today's puzzle (5 letters)" in window.type(ESC, "!y").text


def list_window(storage, words, answer):
    """Return a window on a game whose list is the only one that there is."""
    store, library = Store(KeyValueBackend(storage)), Library(Dictionary.from_words(words))
    session = Session(
        store, FixedClock("2026-12-25", 60_000 * (1 + storage.writes)), library, {"motion": "off"}
    )
    return Window(answer, session=session)


def test_a_game_whose_list_is_gone_can_be_looked_at_and_shared():
    storage = Storage()
    list_window(storage, ["école", "élève"], "école").type("élève\récole\r")
    list_window(storage, ["école", "élève"], "élève").type("école\r")
    window = list_window(storage, ["apple", "grape"], "apple").type(ESC, "h\r")
    assert window.board == ["ÉCOLE"]
    assert "That game needs the word list" in window.type("a").prose
    assert not window.type("!y").midend.game.over
    window.type(ESC, "h" + DOWN + "\r")
    assert "You found ÉCOLE in 2 of 6." in window.pane
    assert window.type("c").effects[0][1].endswith("🟩🟨⬛⬛🟩\n🟩🟩🟩🟩🟩")
    assert "That game needs the word list" in window.type("r").prose


@pytest.mark.parametrize(
    "told",
    [
        ["letter", {"letter": "ñ", "count": 1}],
        ["letter", {"letter": "l", "count": 3}],
        ["letter", {"letter": "ll", "count": 1}],
        ["place", {"letter": "a", "place": 1}],
        ["place", {"letter": "a", "place": 9}],
        ["words", {"candidates": 1, "rarer_count": 0, "words": ["allow", "\x1b[2J"]}],
        ["best", {"guess": "allow"}],
    ],
)
def test_a_record_with_a_hint_that_was_never_given_is_refused(told):
    data = record_data(Window().type("/").midend.record)
    data["moves"] = [["2026-12-25", "hint", *told]]
    with pytest.raises(ValueError, match="no hint of its step could"):
        read_record(data)


def tap(window, text):
    """Tap the first place where a text is drawn."""
    y, line = next((y, line) for y, line in enumerate(window.emulator.display) if text in line)
    return window.type(f"\x1b[<0;{line.index(text) + 1};{y + 1}M")


@pytest.mark.parametrize("size", [(80, 24), (33, 22)])
def test_a_tap_picks_the_entry_or_the_day_that_is_drawn_there(size):
    window = Window(size=size, session=new_session(motion="off")).type(ESC)
    tap(tap(window, "An earlier day"), "17")
    assert window.midend.record.puzzle.date == "2026-12-17"
    assert "Menu" in tap(window.type(ESC), "wordglass").text
