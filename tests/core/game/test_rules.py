import pickle
import random
from collections import Counter

import pytest

from wordglass import Game, InvalidGuess, score
from wordglass.core.game.clues import best_marks, spare_letters


def refusal(game, text):
    before = list(game.rows)
    with pytest.raises(InvalidGuess) as caught:
        game.guess(text)
    assert game.rows == before
    return caught.value.reason, str(caught.value)


def accepts(game, word):
    try:
        return game.check(word, game.words) == word
    except InvalidGuess:
        return False


def test_case_and_surrounding_space_are_ignored(words):
    game = Game("ALLOW", words)
    assert game.guess("  LoLLy\t\n") == (1, 1, 2, 0, 0)
    assert game.rows == [("lolly", (1, 1, 2, 0, 0))]


@pytest.mark.parametrize(
    ("text", "reason", "message"),
    [
        ("", "length", "Too short: the word has 5 letters."),
        ("cat", "length", "Too short: the word has 5 letters."),
        ("craneslate", "length", "Too long: the word has 5 letters."),
        ("cr4ne", "letters", "'4' is not a letter in this game."),
        ("cafés", "letters", "'é' is not a letter in this game."),
        ("cafe\u0301s", "letters", "An accent is not a letter in this game."),
        ("cr ne", "letters", "A space is not a letter in this game."),
        ("cr\x1bne", "letters", "U+001B is not a letter in this game."),
        ("iihot", "not-a-word", "IIHOT is not in the word list."),
    ],
)
def test_a_refusal_is_specific_and_free(words, text, reason, message):
    assert refusal(Game("allow", words), text) == (reason, message)


def test_a_refusal_survives_pickling():
    copy = pickle.loads(pickle.dumps(InvalidGuess("length", "Too short.")))
    assert copy.reason == "length"
    assert str(copy) == "Too short."


@pytest.mark.parametrize(("last", "won"), [("allow", True), ("crane", False)])
def test_the_sixth_guess_decides(words, last, won):
    game = Game("allow", words)
    for _ in range(5):
        game.guess("crane")
    assert not game.over
    game.guess(last)
    assert game.won == won
    assert game.over
    assert refusal(game, "allow")[0] == "game-over"


def test_the_answer_is_accepted_though_it_is_no_word(words):
    game = Game("zzzzz", words, turns=1)
    assert game.guess("zzzzz") == (2,) * 5


@pytest.mark.parametrize(
    "arguments", [{"answer": "cat"}, {"answer": "cr4ne"}, {"mode": "easy"}, {"turns": 0}]
)
def test_a_game_that_cannot_be_played_is_an_error(words, arguments):
    with pytest.raises(ValueError, match=r"letter|mode|turns"):
        Game(**{"answer": "crane", "words": words, **arguments})


@pytest.mark.parametrize(
    ("mode", "answer", "first", "second", "why"),
    [
        ("hard", "cynic", "cecum", "candy", "the guess must contain two C's"),
        ("hard", "crane", "trace", "slate", "the 2nd letter must be R"),
        ("hard", "crane", "relic", "cramp", "the guess must contain E"),
        ("strict", "cynic", "cecum", "candy", "the guess must contain two C's"),
        ("strict", "crane", "moist", "salad", "the word has no S"),
        ("strict", "crane", "geese", "eerie", "the word has only one E"),
        ("strict", "crane", "ghoul", "could", "the word has no O"),
        ("strict", "crane", "nifty", "nomad", "the 1st letter is not N"),
    ],
)
def test_a_broken_clue_is_named(words, mode, answer, first, second, why):
    game = Game(answer, words, mode=mode)
    game.guess(first)
    assert refusal(game, second) == ("hard-mode", f"{mode.title()} mode: {why}.")


def test_hard_mode_lets_greys_and_yellows_stay(words):
    game = Game("crane", words, mode="hard")
    game.guess("nifty")
    assert game.guess("nifty") == (1, 0, 0, 0, 0)


def test_both_modes_match_their_definitions(words):
    chance = random.Random(2)
    pool = [word for word in words if set(word) <= set("aelst")]
    for _ in range(100):
        answer, *played = chance.sample(pool, 3)
        hard, strict = (Game(answer, words, mode) for mode in ("hard", "strict"))
        for guess in played:
            hard.enter(guess)
            strict.enter(guess)
        rows = hard.rows
        for word in pool:
            fits_every_row = all(score(word, earlier) == marks for earlier, marks in rows)
            assert accepts(strict, word) == fits_every_row
            assert accepts(hard, word) == all(
                all(word[at] == earlier[at] for at in range(5) if marks[at] == 2)
                and Counter(earlier[at] for at in range(5) if marks[at]) <= Counter(word)
                for earlier, marks in rows
            )


def test_a_key_never_downgrades(words):
    game = Game("crane", words)
    seen = []
    for guess in ("eerie", "beret", "speed"):
        game.guess(guess)
        seen.append(best_marks(game.rows)["e"])
    assert seen == [2, 2, 2]


@pytest.mark.parametrize(
    ("answer", "guess", "why"),
    [
        ("crane", "salad", "The word has only one A."),
        ("allow", "lolly", "The word has only two L's."),
        ("macro", "cocoa", "The word has only one C. The word has only one O."),
        ("possesses", "possessss", "The word has only five S's."),
        ("crane", "fuzzy", ""),
        ("erase", "speed", ""),
    ],
)
def test_a_grey_repeat_is_explained(words, answer, guess, why):
    assert spare_letters(guess, score(answer, guess), words.alphabet) == why
