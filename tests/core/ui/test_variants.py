"""Several boards, the adversary and games played elsewhere, as a terminal's player meets them."""

import json

import pytest
from support import FixedClock, new_session
from window import ESC, RIGHT, UP, Window, coached, pasted, two_windows

from wordglass import Dictionary
from wordglass.core.records.format import read_record, record_data
from wordglass.core.records.keyvalue import KeyValueBackend, Storage
from wordglass.core.records.share import share_text
from wordglass.core.records.store import Store
from wordglass.core.session.bookmarks import request_in
from wordglass.core.session.hints import coach_request
from wordglass.core.session.session import Session
from wordglass.core.ui.view import View
from wordglass.hosts.library import BuiltIn

FOUR = "crane,moist,pluck,fjord"
EIGHT = FOUR + ",vivid,allow,queen,abbey"


def several(answers=FOUR, kind="boards", **options):
    rules = f"{kind}-{answers.count(',') + 1}"
    request = {"source": "challenge", "answer": answers, "length": 5, "rules": rules}
    return Window(request=request, turns=None, **options)


def variant(rules, source="practice", **options):
    return Window(request={"source": source, "rules": rules}, turns=None, **options)


def keys_of(window):
    return dict(key for row in View(window.app).keyboard for key in row)


@pytest.mark.parametrize("size", [(80, 24), (37, 17)])
def test_four_boards_show_the_row_being_typed_in_every_turn(size):
    window = several(size=size)
    for word in ("slate", "round", "chimp", "about", "think", "world", "house", "funny", "baggy"):
        lines = [line.replace(" ", "") for line in window.type("xq").emulator.display]
        assert [line.count("XQ") for line in lines if "XQ" in line] == [4], word
        window.type("\x15" + word + "\r")
    assert "Out of guesses. You missed CRANE, MOIST, PLUCK, FJORD." in window.type("x").prose


def test_each_key_has_its_mark_on_every_board_and_a_solved_board_folds():
    window = several().type("round\r")
    assert keys_of(window)["O"] == "absent correct absent present"
    assert "O·■·●" in window.text
    window.type("moist\r", "x")
    assert keys_of(window)["O"] == "absent closed absent present"
    assert "2 MOIST in 2" in window.text
    assert window.text.count("▐R▌▐O▌▐U▌▐N▌▐D▌") == 3


def test_eight_boards_scroll_sideways():
    window = several(EIGHT, theme="mono").type("queen\r")
    assert "‹" not in window.text
    assert "[Q][U][E][E][N]" not in window.text
    assert "‹" in window.type(RIGHT * 4).text


def test_nothing_of_a_hidden_board_reaches_the_screen_the_keys_or_the_coach():
    one, other = (several(words, "sequence") for words in (FOUR, "crane,vivid,allow,queen"))
    for keys in ("slate\r", "moist\r", "/", "/", "/", ESC + "h"):  # MOIST solves a hidden board.
        assert one.type(keys).text == other.type(keys).text
        assert keys_of(one) == keys_of(other)
    assert coach_request(one.midend.record, "best") == coach_request(other.midend.record, "best")


def test_a_hint_of_a_letter_is_for_the_first_board_that_has_one_to_tell():
    window = several().type("nacre\r", "/")
    assert "1 on board 1, " in window.prose
    assert "Board 2: The word has the letter" in window.type("/").prose


def test_a_result_gives_each_boards_turn_and_opens_the_same_daily():
    window = variant("sequence-8", "daily")
    answers = [board.answer for board in window.midend.game.boards]
    window.type(*[answer + "\r" for answer in answers[:7]], "!y")
    text = share_text(window.midend.record)
    assert text == "wordglass 359 X/14 on 8 boards in sequence\n\n🟩1 🟩2 🟩3 🟩4\n🟩5 🟩6 🟩7 ⬛X"
    friend = Window().type(pasted(text), "\r")
    assert [board.answer for board in friend.midend.game.boards] == answers
    assert friend.midend.game.in_sequence


def test_a_challenge_takes_several_words():
    window = Window().type(ESC, "m", "crane, moist, pluck\r")
    assert "Give one word, or 2, 4 or 8 with commas between them." in window.pane
    [(_, code)] = window.type(",fjord\r").effects
    assert Window(request={"code": code}).midend.record.puzzle.answers == FOUR.split(",")


def test_each_kind_has_a_daily_and_stats_of_its_own(backend):
    clock = FixedClock("2026-12-24")
    for clock.date in ("2026-12-24", "2026-12-25"):
        window = variant("boards-2", "daily", session=new_session(backend(), clock, motion="off"))
        first, second = window.midend.record.puzzle.answers
        window.type(first + "\r")
        window = variant("boards-2", "daily", session=new_session(backend(), clock, motion="off"))
        window.type(second + "\r", "x")
    assert "You solved every board in 2 of 7." in window.prose
    assert "Daily · 2 boards · 5 letters" in window.prose
    assert window.app.totals.current_streak == 2
    assert window.type("\r").midend.record.puzzle.rules == "boards-2"  # practice follows
    assert "2 boards won in 2" in window.type(ESC, "b").prose
    assert window.type("c").midend.record.moves == []
    assert window.type("!y").app.totals.played == 1


def test_hard_mode_does_not_apply_to_several_boards_and_the_game_says_so():
    window = variant("boards-4", mode="hard")
    assert "Hard and strict mode do not apply to several boards." in window.prose
    assert window.midend.game.mode == "normal"
    window = variant("boards-4", size=(40, 16)).type(ESC, "r", RIGHT)
    assert "Hard and strict mode do not apply to several boards." in window.prose


def test_the_adversary_counts_the_words_left_and_keeps_the_fewest_guesses():
    window = variant("adversary")
    assert "2,123 words are left." in window.prose
    assert "237 words are left." in window.type("terns\r").prose
    window.type("agile\rdumpy\rcouch\r", "x")
    winner = window.midend.game.detail_of("", window.midend.words)["answer"]
    assert f"You found {winner.upper()} in 5." in window.type(f"\x15{winner}\r", "x").prose
    assert window.app.totals.fewest == 5


def test_a_game_against_the_adversary_reads_the_same_without_its_list():
    window = variant("adversary").type("terns\ragile\r!y")
    record = read_record(json.loads(json.dumps(record_data(window.midend.record))))
    game, was = record.replay(), window.midend.game
    assert game.rows == was.rows
    assert game.counts == [237, 34]
    assert f"{game.boards[0].answer.upper()} still fitted." in window.pane


def test_the_adversary_goes_on_after_its_list_has_lost_every_word_that_fitted():
    game = variant("adversary").type("terns\r").midend.game
    detail = game.detail_of("crane", Dictionary.from_words(["crane", "vivid"]))
    assert detail == {"marks": [0] * 5, "left": 1}


def test_a_row_from_elsewhere_begins_with_the_known_greens_and_has_no_advice():
    window = coached(variant("elsewhere").type("crane\r", "bybbg\r", "/"))
    assert "SHOUT cannot be the answer. It is there to test S, H, O, U, T." in window.prose
    window.type("horse\r")
    assert "Which marks did it get?" in window.pane
    assert window.app.screens.screen.fields["marks"] == "00002"
    assert "SHOUT" not in window.text
    assert "You found HORSE in 2 of 6." in window.type("=").pane
    assert "Played elsewhere · 5 letters" in window.pane


def test_once_advice_is_asked_for_it_follows_each_row_and_enter_takes_its_word():
    window = coached(variant("elsewhere").type("crane\r", "bybbg\r", "/"))
    window = coached(window.type("\r", "ybybb\r"))
    assert window.board == ["CRANE", "SHOUT"]
    assert "Press Enter if you played it." in window.prose


def test_a_row_being_marked_outlasts_a_reload_and_a_wrong_one_can_be_taken_back(backend):
    window = variant("elsewhere", session=new_session(backend())).type("crane\r", "01002\r")
    window.type("cramp\r", "22")
    again = variant("elsewhere", session=new_session(backend())).take_over(window)
    assert "No word in the list fits. Check the marks" in again.type("\r").prose
    assert "Took back CRAMP." in again.type(UP).prose
    resumed = variant("elsewhere", session=new_session(backend()))
    assert resumed.midend.game.rows == [("crane", (0, 1, 0, 0, 2))]


def test_two_windows_follow_a_row_that_one_takes_back():
    window, other = two_windows({"source": "practice", "rules": "elsewhere"})
    window.type("crane\r", "01002\r")
    other.app.run(("open", {"source": "practice", "rules": "elsewhere"}))
    assert other.type(UP, "\x15").board == []
    window.app.run(("refresh",))
    assert window.type("").board == []


@pytest.mark.parametrize(
    ("guesses", "says"),
    [
        ("crane lolly allow", "You found ALLOW in 3 of 6."),
        ("crane, slate, moist, pluck, fjord, vivid", "Out of guesses. The word was ALLOW."),
        ("crane lolly", "That game is not over."),
        ("allow crane", "Guess 2 cannot have been played."),
        ("crane lo allow", "Guess 2 cannot have been played."),
    ],
)
def test_a_finished_game_is_entered_without_marks(guesses, says):
    window = Window().type(ESC, "b", "f", "allow\r", guesses + "\r")
    assert says in window.prose
    assert len(window.session.games.history(0)) == (window.app.screens.name == "")


def test_a_reviews_scores_are_kept_and_charted(backend):
    skills, clock = [], FixedClock("2026-12-25")
    for guesses in ("batch catch watch", "clamp watch"):
        window = Window(session=new_session(backend(), clock))
        window.type(ESC, "b", "f", "watch\r", guesses + "\r")
        skills.append(coached(window.type("r")).midend.record.scores["skill"])
        assert f"skill {skills[-1]}" in window.pane
    later = variant("elsewhere", session=new_session(backend())).type(ESC, "s")
    assert f"last 2 reviewed games: {sum(skills) // 2} on average, {skills[1]} in" in later.pane
    assert later.session.games.history(0)[0].scores["luck"] is not None


def test_the_row_that_ended_a_game_elsewhere_can_be_taken_back_until_its_review(backend):
    window = variant("elsewhere", session=new_session(backend())).type("watch\r", "=")
    assert window.app.totals.won == 1
    assert "↑ take back" in window.text
    window.type(UP, "\r", "bgggg\r", "batch\r", "=")
    assert window.app.totals.wins[:2] == [0, 1]
    assert "You found BATCH in 2" in coached(window.type("r")).type(ESC, UP).pane
    [stored] = new_session(backend()).games.history(0)
    assert stored.outcome == 2


def test_a_review_that_comes_after_a_take_back_is_not_kept():
    window, other = two_windows({"source": "practice", "rules": "elsewhere"})
    window.type("batch\r", "bgggg\r", "watch\r", "=", "r")
    other.app.run(("open", {"id": window.midend.record.id}))
    other.type(UP)
    [stored] = coached(window).session.games.history(0)
    assert stored.words("guess") == ["batch"]
    assert stored.scores is None


def test_taking_back_stops_before_a_game_is_too_long_to_read():
    midend = variant("elsewhere").midend
    guess, undo = ("2026-12-25", "guess", "crane", {"marks": [0] * 5}), "take-back"
    moves = [guess, ("2026-12-25", undo, "", None)] * 249 + [guess]
    midend._replay(midend.record.with_moves(moves, 1))
    midend.move(undo)
    midend.move("guess", "crane 00000")
    assert not midend.allows(undo)


def test_the_same_word_with_other_marks_is_another_move(backend):
    sessions = [new_session(backend()) for _ in range(2)]
    window = variant("elsewhere", session=sessions[0]).type("slate\r", "00202\r")
    other = Window(request={"id": window.midend.record.id}, session=sessions[1])
    window.type("crane\r", "=")
    for text in ("crane 22202", "crave 22202"):  # as line mode sends them, with no refresh
        other.app.run(("guess", text))
    assert new_session(backend()).games.history(0)[0].outcome == 2


def test_once_no_word_fits_there_is_no_further_hint():
    window = coached(variant("elsewhere").type("crane\r", "22220\r", "crank\r", "00000\r", "/"))
    assert "No word in the list fits your clues." in window.prose
    assert "Press /" not in window.prose


def test_a_long_game_against_the_adversary_keeps_its_first_rows_in_view():
    window = variant("adversary").type("crane\rfuzzy\rjazzy\rfizzy\rqueue\rmamma\rpuppy\r")
    assert "CRANE" in window.text.replace(" ", "")


def test_a_row_that_was_taken_back_has_its_marks_again():
    window = variant("elsewhere").type("crane\r", "bybbg\r", UP, "\r")
    assert window.app.screens.screen.fields["marks"] == "01002"


def test_yesterdays_game_elsewhere_makes_way_and_yesterdays_daily_is_offered(backend):
    clock = FixedClock("2026-12-24")
    variant("elsewhere", session=new_session(backend(), clock)).type("crane\r", "bybbg\r")
    variant("boards-2", "daily", session=new_session(backend(), clock)).type("crane\r")
    clock.date = "2026-12-25"
    assert variant("elsewhere", session=new_session(backend(), clock)).board == []
    daily = variant("boards-2", "daily", session=new_session(backend(), clock))
    assert "Type + for yesterday's puzzle" in daily.prose


@pytest.mark.parametrize("between", [",", " ", "_"])
def test_a_form_takes_any_of_the_keys_that_part_words(between):
    window = Window().type(ESC, "m", f"crane{between}moist\r")
    assert len(Window(request={"code": window.effects[0][1]}).midend.game.boards) == 2
    window = Window().type(ESC, "b", "f", "allow\r", f"crnae{between}allow\r")
    assert "You found ALLOW in 2 of 6." in window.prose
    assert "CRNAE is not in the word list." in window.prose


@pytest.mark.parametrize(("rules", "source"), [("sequence-2", "daily"), ("adversary", "practice")])
def test_a_result_from_a_page_leads_to_its_kind_of_game(rules, source):
    text = share_text(variant(rules, source).type("crane\r!y").midend.record, "dark", "http://a/")
    assert request_in("", text.split("#")[-1]) == {"rules": rules}
    friend = Window().type(ESC, "o", pasted(text), "\r")
    assert friend.midend.record.puzzle.rules == rules


def test_another_language_goes_on_with_the_same_kind_of_game():
    session = Session(Store(KeyValueBackend(Storage())), FixedClock("2026-12-25"), BuiltIn())
    window = variant("boards-4", "daily", session=session)
    window.app.run(("speak", "es"))
    assert window.midend.record.series == ("es", 5, 9, "boards-4")
