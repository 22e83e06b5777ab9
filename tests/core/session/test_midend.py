"""The way from one game to the next. test_journeys.py takes the same ways through pages."""

import random

import pytest
from support import FixedClock, new_session

from wordglass.core.game.codes import encode
from wordglass.core.game.puzzles import Puzzle
from wordglass.core.records.keyvalue import KeyValueBackend, Storage
from wordglass.core.records.share import share_text
from wordglass.core.records.stats import STANDARD
from wordglass.core.records.store import Store
from wordglass.core.session.bookmarks import bookmark, request_in
from wordglass.core.ui import wording

YESTERDAY, TODAY, TOMORROW = "2026-12-24", "2026-12-25", "2026-12-26"
DAILY, PRACTICE = {"source": "daily"}, {"source": "practice"}


def code(word, mode="normal"):
    return encode(Puzzle("challenge", [word], mode, 6), "en", "English")


def mid_end(backend=None, clock=None):
    """Return a mid end, with its session and a store on its backend for the test to look in."""
    backend = backend or KeyValueBackend(Storage())
    session = new_session(backend, clock)
    session.midend.session, session.midend.store = session, Store(backend)
    return session.midend


def title(midend):
    return wording.title(midend.session, midend.record)


def offer_label(midend):
    return wording.offer_label(midend.session)


def win(midend):
    return midend.move("guess", midend.game.answer)


def names(events):
    return [event["event"] for event in events]


def said(events):
    return " ".join(event.get("message", "") for event in events)


def guesses(midend):
    return midend.game.guesses


@pytest.fixture
def clock():
    return FixedClock(TODAY)


@pytest.fixture
def window(backend, clock):
    """Opens a game in a new window."""

    def make(request, machine="here"):
        midend = mid_end(backend(machine), clock)
        midend.open(request)
        return midend

    return make


@pytest.fixture
def reload(window):
    return lambda midend: window(request_in(bookmark(midend.record, midend.today)))


def test_a_game_is_reported_as_events(window):
    midend = window({"source": "challenge", "answer": "allow"})
    [refused] = midend.move("guess", "iihot")
    assert refused["reason"] == "not-a-word"
    [guessed] = midend.move("guess", "LOLLY")
    assert guessed == {"event": "guessed", "guess": "lolly", "marks": [(1, 1, 2, 0, 0)], "turn": 1}
    assert [midend.hint()[0]["step"] for _ in range(3)] == ["count", "letter", "place"]
    assert names(midend.move("give-up")) == ["ended"]
    assert names(midend.move("give-up") + midend.hint()) == []
    assert names(midend.open({"id": midend.record.id})) == ["opened", "guessed", "ended"]


@pytest.mark.parametrize(
    "first", [{"code": code("allow")}, PRACTICE, {"source": "daily", "date": "2026-01-01"}]
)
def test_next_is_today_then_yesterday_then_practice_however_the_game_was_reached(
    window, clock, first
):
    clock.date = YESTERDAY
    window(DAILY).move("guess", "aahed")
    clock.date = TODAY
    midend = window(first)
    for label, date in (
        ("Today's puzzle", TODAY),
        ("Yesterday's puzzle", YESTERDAY),
        ("Practice", None),
    ):
        win(midend)
        assert offer_label(midend) == label
        midend.open(midend.offer)
        assert midend.record.puzzle.date == date
    assert midend.store.stats(STANDARD, TODAY).daily.current_streak == 2


def test_yesterdays_puzzle_is_not_offered_if_it_was_begun_too_late_to_count(window):
    window({"source": "daily", "date": YESTERDAY}).move("guess", "aahed")
    assert window(DAILY).offer == {"source": "practice", "length": 5}


def test_a_game_finished_after_midnight_and_a_reload_leads_to_the_new_daily(window, reload, clock):
    midend = window({})
    midend.move("guess", "aahed")
    clock.date = TOMORROW
    midend = reload(midend)
    assert guesses(midend) == ["aahed"]
    win(midend)
    assert midend.offer == {"source": "daily", "date": TOMORROW, "rules": "classic"}


@pytest.mark.parametrize("request_", [{}, PRACTICE])
def test_an_untouched_board_gives_way_to_the_new_daily(window, clock, request_):
    midend = window(request_)
    assert midend.refresh() == []
    clock.date = TOMORROW
    assert "A new day" in said(midend.refresh())
    assert midend.record.puzzle.date == TOMORROW


@pytest.mark.parametrize(
    ("request_", "moves", "busy"),
    [
        ({}, [("guess", "aahed")], False),
        ({}, [("give-up",)], False),
        ({}, [], True),
        ({"code": code("allow")}, [], False),
        ({"source": "practice", "seed": 7}, [], False),
        ({"source": "daily", "date": "2026-01-01"}, [], False),
    ],
)
def test_any_other_board_stays_with_the_new_daily_beside_it(window, clock, request_, moves, busy):
    midend = window(request_)
    for move in moves:
        midend.move(*move)
    before = midend.record
    clock.date = TOMORROW
    assert names(midend.refresh(busy)) == ["changed"]
    assert midend.record is before
    assert midend.offer == {"source": "daily", "date": TOMORROW, "rules": "classic"}


def test_a_new_window_reaches_yesterdays_unfinished_daily(window, clock):
    window({}).move("guess", "aahed")
    clock.date = TOMORROW
    midend = window({})
    assert midend.record.puzzle.date == TOMORROW
    assert offer_label(midend) == "Yesterday's puzzle"
    midend.move("give-up")
    assert guesses(window({})) == ["aahed"]


@pytest.mark.parametrize("source", ["daily", "practice"])
@pytest.mark.parametrize("played", [[], ["aahing"]])
def test_a_bookmark_keeps_the_puzzle_the_words_and_the_rules(window, reload, source, played):
    midend = window({"source": source, "length": 6, "mode": "hard", "turns": 8})
    for guess in played:
        midend.move("guess", guess)
    again = reload(midend)
    assert title(again) == title(midend)
    assert guesses(again) == played
    assert again.game.turns == 8


def test_a_finished_games_bookmark_holds_for_the_day(window, reload, clock):
    midend = window(PRACTICE)
    win(midend)
    assert reload(midend).game.won
    clock.date = TOMORROW
    assert reload(midend).record.puzzle.date == TOMORROW


@pytest.mark.parametrize(
    "text",
    ["", "junk", "daily x", "challenge 1f 2026-12-25", "daily  x xx ² y 0", "practice a b c 7"],
)
def test_an_unsound_bookmark_still_opens_a_game(text):
    midend = mid_end()
    assert names(midend.session.open_anyway(request_in(text)))[0] == "opened"
    assert midend.record.puzzle.date == TODAY


def test_a_clock_before_the_first_daily_gets_practice_and_the_reason():
    midend = mid_end(clock=FixedClock("2020-01-01"))
    assert "the first is 2026-01-01" in said(midend.session.open_anyway({}))
    assert midend.record.puzzle.source == "practice"
    assert midend.offer == {"source": "practice", "length": 5}


def test_after_another_length_the_daily_is_the_players_own(window):
    midend = window(DAILY)
    win(midend)
    midend.open({"source": "daily", "length": 6})
    assert title(midend) == ["No. 359", "6 letters", TODAY]
    midend.open(DAILY)
    assert title(midend) == ["No. 359", TODAY]
    assert midend.session.games.totals_of(midend.record, TODAY).played == 1


def test_the_daily_that_is_offered_has_the_turns_that_count(backend):
    midend = mid_end(backend())
    midend.session.settings.turns = 8
    midend.open(PRACTICE)
    assert midend.game.turns == 8
    midend.open(midend.offer)
    assert midend.game.turns == 6


def test_a_hint_does_not_block_taking_up_a_mode(window):
    midend, other = window(DAILY), window(DAILY)
    midend.hint()
    other.refresh()
    midend.set_mode("hard")
    other.refresh()
    assert other.game.mode == window(DAILY).game.mode == "hard"
    win(midend)
    assert share_text(midend.record).startswith("wordglass 359 1/6* with hints")
    assert midend.store.history().size == 1


def test_a_challenge_keeps_its_code_whatever_mode_is_chosen(window):
    hard = code("allow", "hard")
    midend = window({"code": hard})
    assert midend.set_mode("strict") == []
    assert midend.game.mode == "hard"
    assert "Dropped hard mode" in said(midend.set_mode("normal"))
    win(midend)
    assert share_text(midend.record).startswith(f"wordglass {hard} 1/6\n")


def test_a_finished_challenge_opens_on_its_result(window):
    win(window({"code": code("allow")}))
    assert window({"code": code("allow")}).game.won
    assert not window({"code": code("allow", "hard")}).game.won
    assert not window({"code": code("allow"), "again": True}).game.won


def test_an_imported_finished_copy_of_the_open_daily_takes_the_board(window):
    laptop, midend = window(DAILY, "laptop"), window(DAILY)
    win(laptop)
    midend.move("guess", "aahed")
    midend.store.merge(laptop.store.history())
    events = midend.refresh()
    assert names(events) == ["guessed", "news", "changed", "ended"]
    assert said(events).strip() == "This game was finished elsewhere."
    assert midend.store.history().size == 2


def test_an_imported_unfinished_copy_that_counts_costs_no_turns(window):
    laptop, midend = window(DAILY, "laptop"), window(DAILY)
    laptop.move("guess", "aalii")
    midend.move("guess", "aahed")
    midend.store.merge(laptop.store.history())
    assert "also begun elsewhere" in said(midend.refresh())
    assert guesses(midend) == ["aalii"]


class Tabs(list):
    """Mid ends on one daily, each with a copy of the storage that hears of the others late."""

    def __init__(self, count):
        clock = FixedClock(TODAY, step=1)
        super().__init__(mid_end(KeyValueBackend(Storage()), clock) for _ in range(count))
        for midend in self:
            midend.open(DAILY)

    def tell(self, source, target):
        for name, text in list(source.store.backend.storage.texts.items()):
            target.store.backend.storage.replace(name, text, [])
        return target.refresh()

    def settle(self):
        return [event for one in self * 3 for other in self for event in self.tell(one, other)]


@pytest.mark.parametrize("before", [[], ["aargh"]])
@pytest.mark.parametrize("later", [["aalii"], ["aalii", "abaca"]])
def test_two_tabs_that_each_saved_guesses_at_the_same_moment_keep_all(before, later):
    one, two = tabs = Tabs(2)
    for guess in before:
        one.move("guess", guess)
        tabs.settle()
    one.move("guess", "aahed")
    for guess in later:
        two.move("guess", guess)
    assert "Another window moved first." in said(tabs.settle())
    assert guesses(one) == guesses(two) == [*before, "aahed", *later]


@pytest.mark.parametrize("seed", range(40))
def test_racing_tabs_neither_lose_a_guess_nor_repeat_one(seed):
    chance, tabs = random.Random(seed), Tabs(3)
    played = chance.sample(["aahed", "aalii", "aargh", "abaca"], 4)
    for guess in played:
        chance.choice(tabs).move("guess", guess)
        for _ in range(chance.randrange(4)):
            tabs.tell(*chance.sample(tabs, 2))
    tabs.settle()
    assert guesses(tabs[0]) == guesses(tabs[1]) == guesses(tabs[2])
    assert sorted(guesses(tabs[0])) == sorted(played)


def test_what_cannot_be_saved_is_remembered_and_saved_once_there_is_room():
    def refuse(*_):
        raise OSError("it is full")

    storage = Storage()
    storage.replace = refuse
    midend = mid_end(KeyValueBackend(storage))
    midend.open(PRACTICE)
    assert "Not saving: it is full." in said(midend.move("guess", "aahed"))
    midend.open(midend.offer)
    assert "Not saving" not in said(win(midend))
    midend.open(midend.offer)
    assert guesses(midend) == ["aahed"]
    del storage.replace
    midend.move("guess", "aalii")
    assert midend.store.history().size == 2
    assert midend.store.stats(STANDARD, TODAY).daily.played == 1


@pytest.mark.parametrize("has_moved_on", [False, True])
def test_an_unsaved_win_is_kept_beside_a_game_that_another_window_has_saved(has_moved_on):
    def refuse(*_):
        raise OSError("it is full")

    storage = Storage()
    storage.replace = refuse
    midend, other = mid_end(KeyValueBackend(storage)), mid_end(KeyValueBackend(storage))
    midend.open(DAILY)
    win(midend)
    del storage.replace
    other.open(DAILY)
    other.move("guess", "aahed")
    if has_moved_on:
        midend.open(PRACTICE)
        midend.move("guess", "aalii")
    midend.refresh()
    assert midend.store.find(other.record.key).outcome == 1


def test_history_comes_a_page_at_a_time(window):
    midend, ids = window(DAILY), []
    for _ in range(25):
        midend.open(PRACTICE)
        win(midend)
        ids.insert(0, midend.record.id)
    pages = [[game.id for game in midend.session.games.history(page)] for page in range(3)]
    assert pages == [ids[:20], ids[20:], []]


def test_practice_goes_on_at_the_length_on_the_board(window):
    win(window(DAILY))
    midend = window({"code": code("aahing")})
    win(midend)
    midend.open(midend.offer)
    assert title(midend) == ["practice", "6 letters"]


def test_a_challenge_is_one_game_in_every_window(window):
    one, two = window({"code": code("allow")}), window({"code": code("allow").lower()})
    one.move("guess", "aahed")
    two.move("guess", "aalii")
    one.refresh()
    assert guesses(one) == guesses(two) == ["aahed", "aalii"]
    assert guesses(window({"code": code("allow")})) == ["aahed", "aalii"]
    assert one.store.history().size == 1


def test_a_challenge_that_was_begun_twice_always_opens_on_the_same_game(window):
    first, second = (window({"code": code("allow"), "again": True}) for _ in range(2))
    first.move("guess", "aahed")
    second.move("guess", "aalii")
    assert guesses(window({"code": code("allow")})) == ["aahed"]


@pytest.mark.parametrize("end", [".", ")", "%20", ").", "%20%20", "%0A"])
def test_a_link_opens_with_what_a_message_stuck_to_it(window, end):
    midend = window(request_in("", code("allow") + end))
    assert midend.game.answer == "allow"
    assert midend.code == code("allow")


@pytest.mark.parametrize(("moves", "date"), [([], TOMORROW), (["give-up"], TODAY)])
def test_a_board_that_was_on_show_overnight_is_resumed_as_if_refreshed(window, clock, moves, date):
    midend = window({})
    for move in moves:
        midend.move(move)
    request = request_in(bookmark(midend.record, midend.today))
    clock.date = TOMORROW
    again = mid_end(midend.store.backend, clock)
    assert ("A new day" in said(again.session.resume(request))) == (date == TOMORROW)
    assert again.record.puzzle.date == date
