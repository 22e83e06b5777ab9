"""A pupil takes a quiz, and comes back to it."""

import pytest
from quizzing import Pupil, code_of
from window import DOWN, ESC, pasted

from wordglass.core.quiz.clues import blanked_meaning
from wordglass.core.records.keyvalue import Storage
from wordglass.core.session.bookmarks import bookmark, request_in
from wordglass.core.ui.view import View

GIVE_UP = "!y"


@pytest.fixture
def pupil():
    return Pupil(Storage())


def keys_of(window):
    return {letter for row in View(window.app).keyboard for letter, _ in row}


def rows_of(window):
    return ["".join(letter for letter, _ in row) for row in View(window.app).boards[0]]


def summary_of(window):
    return window.type(ESC, "zc").effects[-1][1]


def history_of(window):
    window.app.run(("show", "history"))
    items = window.app.screens.screen.shape()["items"]
    return [f"{item['game']['words']}: {item['detail']}" for item in items]


def test_a_word_shows_its_clue_or_else_its_meaning_and_neither_spells_it(pupil):
    code = code_of(("le chat", "Le chat dort. Un château."), "friendly", "friend", "zzz")
    window = pupil.open(code)
    assert "____ dort. Un château." in window.prose
    assert "friend" not in window.type(GIVE_UP, "\r").midend.clue
    assert "a person you know well" in window.type(GIVE_UP, "\r").prose
    assert window.type(GIVE_UP, "\r").midend.clue == ""
    assert pupil.open(code_of("chat", language="fr", title="Mots")).midend.clue == ""


def test_a_meaning_has_gaps_for_the_kin_of_its_word():
    assert blanked_meaning("Happier, or in happy luck", "happily") == "Happier, or in ____ luck"
    assert blanked_meaning("a form of walk: go on foot", "walked") == "a form of ____: go on foot"


@pytest.mark.parametrize("typed", ["grand-mère", "GRANDMÈRE", "grand-me\u0300re", "grand’mère"])
def test_signs_stand_in_place_and_need_not_be_typed(pupil, typed):
    window = pupil.open(code_of("grand-mère", language=""))
    assert rows_of(window)[1] == "-"
    assert rows_of(window.type(typed + "\r"))[0] == "GRAND-MÈRE"
    assert window.midend.game.won


def test_a_space_holds_a_place_only_in_a_word_that_has_none(pupil):
    window = pupil.open(code_of("le chat", "cat"))
    assert window.type(pasted("le chat"), "\r").midend.game.won
    assert window.type("x\r", "c t").app.typed == "c_t"


def test_accents_count_and_the_keys_have_all_of_the_languages(pupil):
    window = pupil.open(code_of("été", language="fr"))
    assert keys_of(window) >= set("ÀÂÇÉÈÊËÎÏÔÙÛÜŸ")
    window.type("ete\r", "ètè\r")
    assert [marks for _, marks in window.midend.game.rows] == [(0, 2, 0)] * 2
    assert "accent près" in window.prose
    window = pupil.open(code_of("mère", title="Next")).type("mere\r")
    assert window.app.message == "MERE is right but for an accent."
    assert keys_of(pupil.open(code_of("fenêtre", "garçon", language=""))) >= set("ÉÈÀ")
    assert keys_of(pupil.open(code_of("ёж", language="ru"))) >= set("ЁЙЯ")


def test_accents_can_be_ignored_but_for_those_that_make_a_letter(pupil):
    window = pupil.open(code_of("árbol", "año", language="es", options=["ignore-accents"]))
    assert window.type("arbol\r").midend.game.won
    assert "Á" not in keys_of(window)
    assert not window.type("x\r", "ano\r").midend.game.won


def test_a_word_that_is_begun_keeps_its_rule_for_accents(pupil):
    pupil.open(code_of("été", options=["ignore-accents"])).type("abc\r")
    assert pupil.open(code_of("été")).type("été\r").midend.game.won


@pytest.mark.parametrize("rude", ["fuck", "FÙCK", "ass"])
def test_a_rude_guess_is_wiped_and_costs_no_turn(pupil, rude):
    window = pupil.open(code_of("duck")).type(rude + "\r")
    assert "not allowed here" in window.prose
    assert window.app.typed == ""
    assert window.saved == []


def test_a_word_on_the_teachers_list_is_never_rude(pupil):
    assert pupil.open(code_of("spore", "sperm")).type("sperm\r").saved == ["sperm"]


def test_hints_are_off_unless_allowed_and_then_count_no_words(pupil):
    window = pupil.open(code_of("because"))
    assert "hint" not in window.prose
    assert "Hints are off" in window.type("/").prose
    window = pupil.open(code_of("because", options=["hints"])).type("////")
    assert "The word has the letter A. Letter 4 is A." in window.prose
    assert window.saved == ["letter", "place"]
    assert "review" not in window.type("because\r").prose
    assert "1/6 with hints" in summary_of(window)


def test_the_summary_has_the_wrong_spellings_and_the_missed_words_can_be_practised(pupil):
    window = pupil.open(code_of("because", "don't", "cat"))
    window.type("becuase\rbecause\r", "x\r", "dnot\r", GIVE_UP, "\r", "cat\r")
    assert summary_of(window).split("\n") == [
        *("wordglass quiz: Week 3", "2026-12-25, attempt 1", "Found 2 of 3.", ""),
        *("1. BECAUSE  2/6  BECUASE", "2. DON'T    X/6  DNO'T", "3. CAT      1/6", ""),
        "This is for practice, and is no proof for an examination.",
    ]
    assert "word 1 of 1" in window.type("m").prose
    reloaded = pupil.open(
        request=request_in(bookmark(window.midend.record, ""), window.midend.code)
    )
    assert "attempt 2, missed words only\nFound 1 of 1." in summary_of(reloaded.type("dont\r"))
    assert "word 1 of 3" in reloaded.type("m", "a").prose
    assert "attempt 3\n" in summary_of(reloaded)


def test_a_spelling_of_the_wrong_length_costs_no_turn_and_reaches_the_summary_whole(pupil):
    code = code_of("necessary", "don't")
    window = pupil.open(code).type("neccessary")
    assert "Too long: the word has 9 letters. (+Y)" in window.prose
    window.type("\r", "\r", "\x7f" * 10, "ne\r", "cesary\r")
    window = pupil.open(code).type("necessary\r", "x\r", "donnt\r")
    assert "1. NECESSARY  1/6  NECCESSARY, NECESARY\n" in summary_of(window)
    window.type(ESC, ESC, "\x7f" * 5, "dont\r")
    assert "2. DON'T      1/6  DONNT\n" in summary_of(window)


def test_adding_or_correcting_a_word_keeps_the_rest(pupil):
    pupil.open(code_of("because", "freind", "cat")).type("because\r", "x\r", GIVE_UP, "\r", "cot\r")
    window = pupil.open(code_of("cat", "people", "friend", ("because", "why"), title="week-3"))
    assert window.midend.game.guesses == ["cot"]
    window.type("cat\r", "x\r", "people\r", "x\r", "friend\r")
    assert "Found 4 of 4." in summary_of(window)
    assert not pupil.open(code_of("cat", title="Week 4")).midend.record.moves


@pytest.mark.parametrize("title", ["Week 3", "Week 4"])
def test_last_weeks_quiz_stays_in_the_history_and_goes_on_without_its_link(pupil, title):
    pupil.open(code_of("cat", ("dog", "It barks."))).type("kat\rcat\r")
    pupil.open(code_of("hen", "fox", title=title)).type("hen\r", "x\r", "fox\r")
    window = pupil.open(request={"source": "daily"}).type(ESC, "h")
    assert "2 of 2" in window.pane
    assert window.pane.count("2026-12-25 Week") == 2
    assert "1. CAT 2/6 KAT" in window.type(DOWN, "\r").pane
    assert "It barks." in window.type("\r").prose
    assert "Found 2 of 2." in window.type("dog\r").prose


def test_a_word_that_is_added_joins_the_last_attempt_at_every_word(pupil):
    pupil.open(code_of("cat", "dog")).type("cat\r", "x\r", "dog\r", "x\r", "a", "cat\r")
    window = pupil.open(code_of("cat", "dog", "hen")).type("dog\r", "x\r", "hen\r")
    assert history_of(window) == ["attempt 2: 3 of 3", "attempt 1: 2 of 2"]


def test_a_corrected_quiz_is_in_the_history_once(pupil):
    pupil.open(code_of("cat", "freind", "dog")).type("cat\r", "x\r", GIVE_UP, "\r", "dog\r")
    window = pupil.open(code_of("cat", "friend", "dog")).type("friend\r")
    assert history_of(window) == ["attempt 1: 3 of 3"]


def test_a_correction_is_kept_by_a_word_that_was_under_way(pupil):
    pupil.open(code_of("cat", "dog")).type("cat\r", "x\r", "dig\r")
    pupil.open(code_of("cat", "dog", "hen")).type("dog\r")
    assert "word 3 of 3" in pupil.open(request={"source": "quiz"}).prose


def test_two_windows_may_begin_the_next_attempt_in_different_ways(pupil):
    code = code_of("cat", "dog")
    one = pupil.open(code).type("cat\r", "x\r", GIVE_UP, "\r")
    other = pupil.open(code).type("\r", "a")
    one.type("m", "dig\r")
    assert "attempt 2" in summary_of(other)
    assert other.type(ESC, ESC, "cat\r").midend.game.won


def test_offline_a_quiz_does_without_its_dictionary(pupil):
    window = pupil.open(code_of("friend", options=["real-words"]))
    assert not window.type("freind\r").midend.game.guesses
    window.app.session.library.is_offline = True
    window.app.run(("open", window.midend.request))
    assert window.type("\r").midend.game.guesses == ["freind"]


def test_only_the_first_game_of_an_edition_holds_the_quiz(pupil):
    pupil.open(code_of("cat", "dog")).type("cat\r", "x\r", "dog\r")
    pupil.open(code_of("cat", "dog", "hen", "fox")).type("hen\r", "x\r", "fox\r")
    assert sum("quiz1-" in text for text in pupil.storage.texts.values()) == 2


def test_two_windows_share_their_progress(pupil):
    one, other = (pupil.open(code_of("cat", "dog", "hen")) for _ in range(2))
    one.type("cat\r", "x\r", "dog\r")
    assert "word 3 of 3" in other.type("x", "\r", "\r").prose
    other.type("hen\r")
    assert "Found 3 of 3." in summary_of(one)


def test_one_bookmark_serves_a_whole_attempt(pupil):
    window = pupil.open(code := code_of("cat", "because"))
    mark = bookmark(window.midend.record, "2026-12-25")
    assert "word 2 of 2" in window.type("cat\r", "x\r").prose
    assert bookmark(window.midend.record, "2026-12-26") == mark
    assert "word 2 of 2" in pupil.open(request=request_in(mark, code)).prose


def test_a_bookmarks_attempt_is_not_taken_for_next_weeks_quiz(pupil):
    window = pupil.open(code_of("cat")).type("cat\r", "x\r", "a")
    mark = bookmark(window.midend.record, "2026-12-25")
    for code, attempt in ((code_of("cat"), 2), (code_of("dog", title="Week 4"), 1)):
        assert pupil.open(request=request_in(mark, code)).midend.attempt().number == attempt


def test_a_quiz_is_in_its_language_and_leaves_the_players_as_it_was(pupil):
    window = pupil.open(code_of("chat", language="fr"))
    assert "mot 1 sur 1" in window.prose
    assert "Guess 1 of 6" in window.type(ESC, "t").prose


def test_twenty_letters_fold_on_a_narrow_terminal(pupil):
    word = "uncharacteristically"
    window = pupil.open(code_of((word, "你好 " * 20)), size=(37, 17)).type(word[:-1] + "e\r")
    letters = "".join(character for character in window.text if character.isupper())
    assert letters.startswith(word[:-1].upper() + "E")
    assert window.text.count("你") == 20
    assert "Esc menu" in window.prose
