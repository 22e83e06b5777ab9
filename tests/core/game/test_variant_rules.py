"""Several boards, the adversary and a game played elsewhere, without any front end."""

import datetime
import hashlib
import random
from collections import defaultdict

import pytest

from wordglass import Dictionary, score
from wordglass.core.game import codes
from wordglass.core.game.checks import InvalidGuess, broken_clue
from wordglass.core.game.puzzles import Puzzle, daily_answer
from wordglass.core.game.rules.adversary import reply
from wordglass.core.game.rules.several import SEVERAL
from wordglass.core.game.rules.variants import VARIANTS

FAR_FUTURE = "9999-12-30"
FOUR = ["crane", "moist", "pluck", "fjord"]


def begun(rules, answers=(), turns=None, mode="normal"):
    kind = VARIANTS[rules]
    turns = turns or kind.usual_turns
    return kind(Puzzle("practice", list(answers), mode, turns, rules=rules, length=5))


def play(game, words, *texts):
    for text in texts:
        word = game.check(text, words)
        game.enter(word, game.detail_of(text, words))
    return game


def date_of(day):
    return str(datetime.date(2026, 1, 1) + datetime.timedelta(day))


def test_there_are_five_more_turns_than_boards_and_one_more_in_sequence():
    assert {name: rules.usual_turns for name, rules in SEVERAL} == {
        **{"boards-2": 7, "boards-4": 9, "boards-8": 13},
        **{"sequence-2": 8, "sequence-4": 10, "sequence-8": 14},
    }


def test_a_guess_goes_to_each_unsolved_board(words):
    game = play(begun("boards-4", FOUR), words, "slate", "moist", "crane")
    assert [len(board.rows) for board in game.boards] == [3, 2, 3, 3]
    assert [board.marks_at(3) for board in game.boards] == [
        *((2, 2, 2, 2, 2), None, score("pluck", "crane"), score("fjord", "crane"))
    ]
    assert not game.over
    assert play(game, words, "fjord", "pluck").won


def test_one_missed_board_loses_the_game(words):
    game = play(begun("boards-2", FOUR[:2], turns=2), words, "crane", "slate")
    assert game.over
    assert not game.won
    with pytest.raises(InvalidGuess, match="over"):
        game.check("moist", words)


def test_in_sequence_a_board_is_hidden_until_those_before_it_are_solved(words):
    game = play(begun("sequence-4", FOUR), words, "moist")
    assert [board.is_open for board in game.boards] == [True, False, False, False]
    assert [board.marks_at(1) for board in game.boards[1:]] == [None] * 3
    play(game, words, "crane")  # The second was solved while it was hidden.
    assert [board.shown_after for board in game.boards] == [0, 2, 2, None]
    assert [board.is_open for board in game.boards] == [False, False, True, False]


@pytest.mark.parametrize(("language", "length"), [("en", 4), ("en", 5), ("it", 5)])
def test_no_daily_gives_away_a_classic_daily_of_that_week_or_another_of_its_day(language, length):
    words = Dictionary.builtin(length, language)
    classic = [daily_answer(words, date_of(day), FAR_FUTURE) for day in range(2707)]
    for day in [*range(120), *range(120, 2700, 7)]:
        date = date_of(day)
        dealt = [w for _, rules in SEVERAL for w in rules.daily_answers(words, date, FAR_FUTURE)]
        assert len(set(dealt)) == 28, date
        assert set(dealt).isdisjoint(classic[max(0, day - 7) : day + 8]), date


def test_the_dailies_and_the_seeds_are_frozen(words):
    assert VARIANTS["boards-2"].daily_answers(words, "2026-12-25", FAR_FUTURE) == ["phony", "prone"]
    assert VARIANTS["boards-4"].seeded_answers(words, 7) == ["mooch", "shack", "bread", "stern"]
    dealt = [
        rules.daily_answers(words, date_of(day), FAR_FUTURE)
        for day in range(0, 4000, 13)
        for _, rules in SEVERAL
    ]
    assert hashlib.sha256(repr(dealt).encode()).hexdigest()[:16] == "19c339958298c178"


def test_a_list_that_is_too_short_says_so():
    few = Dictionary.from_words(["crane", "moist", "pluck"])
    assert len(set(VARIANTS["boards-2"].random_answers(few, 5))) == 2
    with pytest.raises(ValueError, match="too few words for 4 boards"):
        VARIANTS["boards-4"].random_answers(few, 5)
    with pytest.raises(ValueError, match="Try a practice game"):
        VARIANTS["boards-2"].daily_answers(few, "2026-12-25", FAR_FUTURE)


@pytest.mark.parametrize(
    ("code", "rules", "turns"),
    [
        ("YXEYSCJNVZCWXJGV6Z3HJBFYZMY648ZJE7NVUVND4ZQ42", "boards-4", 9),
        ("Q62C494PWBFJ7YKDWFS2XD8W834GQ6L7UMYLL2YUNX4KJ", "sequence-4", 10),
    ],
)
def test_a_code_holds_the_words_and_their_order(code, rules, turns):
    puzzle, list_id, _ = codes.decode(code)
    assert puzzle.answers == FOUR
    assert puzzle.rules == rules
    assert puzzle.turns == turns
    assert codes.encode(puzzle, list_id, "") == code


def plain_reply(left, guess):
    groups = defaultdict(list)
    for word in left:
        groups[score(word, guess)].append(word)
    return min(
        groups.items(),
        key=lambda group: (-len(group[1]), group[0].count(2), group[0].count(1), group[0]),
    )


def test_the_adversary_gives_the_marks_that_leave_the_most(words):
    chance, answers = random.Random(24), list(words.answers)
    for _ in range(300):
        left = chance.sample(answers, chance.choice([1, 2, 3, 8, 60]))
        guess = chance.choice([chance.choice(left), chance.choice(answers), "queue"])
        marks, kept = reply(left, guess)
        assert (marks, sorted(kept)) == plain_reply(sorted(left), guess), (left, guess)


def test_the_adversary_is_beaten_only_with_one_word_left():
    words = Dictionary.from_words(["batch", "catch", "match"])
    game = play(begun("adversary"), words, "batch", "catch")
    assert game.counts == [2, 1]
    assert not game.over
    assert play(game, words, "match").won
    assert game.boards[0].answer == "match"


def test_the_adversary_keeps_to_hard_mode_and_names_a_word_that_fitted():
    words = Dictionary.from_words(["batch", "catch", "match", "fjord"])
    game = play(begun("adversary", mode="hard"), words, "batch")
    with pytest.raises(InvalidGuess, match="must be A"):
        game.check("fjord", words)
    game.give_up(game.detail_of("", words))
    assert game.boards[0].answer in ("catch", "match")


@pytest.mark.parametrize(
    "text", ["crane 01002", "CRANE:bybbg", "crane ⬛🟨⬛⬛🟩", "crane⬜️🟨⬜️⬜️🟩", "crane .y..g"]
)
def test_marks_from_elsewhere_are_read_as_people_write_them(words, text):
    assert play(begun("elsewhere"), words, text).rows == [("crane", (0, 1, 0, 0, 2))]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("horse 0100", "Give 5 marks"),
        ("horse 01003", "Give 5 marks"),
        ("moist =", r"MOIST does not fit row 1 \(CRANE\)"),
    ],
)
def test_marks_that_cannot_be_are_refused(words, text, why):
    game = play(begun("elsewhere"), words, "crane 01002")
    with pytest.raises(InvalidGuess, match=why):
        game.check(text, words)


def test_another_games_word_need_not_be_ours_and_known_greens_carry_over(words):
    game = play(begun("elsewhere"), words, "zzzze 00002")
    assert game.known_marks("horse") == (0, 0, 0, 0, 2)
    assert game.known_marks("earth") == (0, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("guess", "clue"),
    [
        ("horse", ""),
        ("cheap", "It went against a clue from CRANE: the 5th letter must be E."),
        ("house", "It went against a clue from CRANE: the guess must contain R."),
        ("force", "It went against a clue from CRANE: the word has no C."),
    ],
)
def test_the_clue_that_a_guess_went_against_is_named(words, guess, clue):
    assert broken_clue(guess, [("crane", (0, 1, 0, 0, 2))], words) == clue


def test_another_games_word_may_lack_an_accent_that_ours_has():
    assert begun("elsewhere").check("ninos 00000", Dictionary.builtin(5, "es")) == "ninos"
