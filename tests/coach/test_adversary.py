"""The adversary's coach: against a brute force, on the published lists, and in a game."""

import json
import random
from collections import Counter
from functools import cache

import pytest
from window import Window, coached

from wordglass import Dictionary, score
from wordglass.coach import EXACT, Effort
from wordglass.coach.adversary import Planner
from wordglass.coach.adversary.planner import played
from wordglass.coach.adversary.requests import answer, review_data
from wordglass.core.records.hints import is_told, told_by
from wordglass.core.ui.coach_adversary import advice, review_blocks

IGHT = [f"{letter}ight" for letter in "flmnrst"]
TRAP = Dictionary.from_words([*IGHT, "films", "snarl"], answers=IGHT)


@cache
def marked(left, guess):
    """Return the adversary's marks and the words that they leave, straight from the rule."""
    given = [score(word, guess) for word in left]
    marks = min(
        given, key=lambda marks: (-given.count(marks), marks.count(2), marks.count(1), marks)
    )
    return marks, tuple(word for word, its in zip(left, given, strict=True) if its == marks)


@cache
def keeps_to(word, guess, marks, mode):
    if mode != "hard":
        return mode == "normal" or score(word, guess) == marks
    if any(mark == 2 and word[at] != guess[at] for at, mark in enumerate(marks)):
        return False
    return not Counter(guess[at] for at, mark in enumerate(marks) if mark) - Counter(word)


def legal(words, rows, mode):
    return tuple(word for word in words if all(keeps_to(word, *row, mode) for row in rows))


def fewest_guesses(words, left, rows, mode):
    """Try every legal guess in every position, a turn at a time, until one wins."""
    positions, seen = {(tuple(left), legal(words, rows, mode))}, set()
    for turn in range(1, len(left) + 1):
        moves = [
            (guess, *marked(before, guess), guesses)
            for before, guesses in positions - seen
            for guess in guesses
        ]
        if any(set(marks) == {2} for _, marks, _, _ in moves):
            return turn
        seen |= positions
        positions = {
            (after, guesses if mode == "normal" else legal(guesses, [(guess, marks)], mode))
            for guess, marks, after, guesses in moves
        }
    raise AssertionError("playing the candidates always wins")


def assert_wins(line, left, rows=(), mode="normal"):
    rows = list(rows)
    for guess in line:
        assert legal([guess], rows, mode)
        marks, left = marked(tuple(left), guess)
        rows.append((guess, marks))
    assert set(rows[-1][1]) == {2}


def small_list(seed):
    """Return words that mostly differ in one place, so that wins are long and ties are common."""
    chance = random.Random(seed)
    letters, ends = "abcdefghij", ["".join(chance.choices("abcd", k=2)) for _ in range(3)]
    answers = {chance.choice(letters) + chance.choice(ends) + "k" for _ in range(18)}
    others = {"".join(chance.choices(letters + "k", k=3)) + chance.choice("ak") for _ in range(8)}
    return Dictionary.from_words(sorted(answers | others), answers=sorted(answers))


def asked(ask, words, guesses, turns=99, mode="normal", played_on=None, secret=None):
    """Return the coach's reply as a carrier brings it. The game may be from another list."""
    rows, _ = played((played_on or words).answers, guesses)
    request = {"ask": ask, "rows": rows, "mode": mode, "turns": turns, "answer": secret}
    return json.loads(json.dumps(answer(request, words)))


def said(review, words):
    blocks = review_blocks(review, words, True)[:-1]
    return [" ".join([block["says"], block["left"], block["figures"]]) for block in blocks]


@pytest.fixture(scope="module")
def original(reference_data):
    guesses, answers = (
        (reference_data / f"benchmark-lists/original-{name}.txt").read_text().split()
        for name in ("guesses", "answers")
    )
    return Dictionary.from_words(guesses, answers=answers)


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_the_proven_win_is_as_short_as_a_brute_force_finds(mode):
    lengths = set()
    for seed in range(20):
        words = small_list(seed)
        rows, lefts = played(words.answers, random.Random(seed).sample(list(words), seed % 2))
        win = Planner(words, mode, 99).shortest(rows, lefts[-1], EXACT)
        assert win.proven, seed
        assert len(win.line) == fewest_guesses(words, lefts[-1], rows, mode), seed
        assert_wins(win.line, lefts[-1], rows, mode)
        lengths.add(len(win.line))
    assert lengths >= {2, 3, 4, 5}


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_review_has_the_figures_of_a_brute_force(mode):
    for seed in range(5):
        words, chance = small_list(seed), random.Random(seed)
        left, rows, fewest = words.answers, [], []
        while not rows or set(rows[-1][1]) != {2}:
            fewest.append(fewest_guesses(words, left, rows, mode))
            guess = chance.choice(chance.choice([legal(words, rows, mode), left]))
            marks, left = marked(left, guess)
            rows.append((guess, marks))
        moves = asked("review", words, [guess for guess, _ in rows], mode=mode)["moves"]
        assert [move["best"] for move in moves] == fewest, seed
        assert [move["yours"] - 1 for move in moves] == [*fewest[1:], 0], seed
        assert all((move["skill_score"] == 99) == (move["skill"] == 0) for move in moves), seed


def test_terns_leaves_256_of_the_original_answers(original):
    rows, lefts = played(original.answers, ["terns"])
    assert rows == [("terns", (0, 0, 0, 0, 0))]
    assert len(lefts[-1]) == 256


@pytest.mark.parametrize("line", ["agile snort dumpy chuck", "arson plied beech fugue"])
def test_the_published_lines_win(original, line):
    guesses = line.split()
    rows, lefts = played(original.answers, guesses)
    assert len(rows) == 4
    assert lefts[-2:] == [guesses[-1:], []]
    win = Planner(original, "normal", 99).shortest(rows[:1], lefts[1], EXACT)
    assert len(win.line) == 3


@pytest.mark.parametrize("work", [0, 300_000, 600_000])
def test_a_search_cut_short_still_wins_and_claims_no_proof(words, work):
    planner, left = Planner(words, "hard", 99), list(words.answers)
    win = planner.shortest([], left, Effort(work=work))
    assert not win.proven
    assert_wins(win.line, left, mode="hard")


def test_ctrl_c_keeps_the_best_so_far():
    def interrupt(_):
        raise KeyboardInterrupt

    planner = Planner(TRAP, "normal", 99)
    win = planner.shortest([], IGHT, Effort(progress=interrupt))
    assert planner.interrupted
    assert not win.proven
    assert_wins(win.line, IGHT)


def test_a_rare_word_is_suggested_only_to_win_in_time(words):
    rows, lefts = played(words.answers, ["teary", "blond"])
    patient, hurried = (Planner(words, "normal", turns) for turns in (99, 4))
    assert len(patient.shortest(rows, lefts[-1], EXACT).line) == 3
    win = hurried.shortest(rows, lefts[-1], EXACT)
    assert len(win.line) == 2
    assert win.line[0] in hurried.likelihood.obscure
    assert not win.familiar


def test_a_hint_can_be_kept_and_says_what_its_guess_is_for():
    told = told_by("best", asked("best", TRAP, ["might"]))
    assert is_told("best", told, [])
    assert advice(told, TRAP.written) == (
        "Best guess: SNARL, for a win in 3 guesses. No everyday word wins sooner. "
        "SNARL cannot be the answer. It is there to test S, N, R, L."
    )


def test_a_hint_says_when_it_is_an_estimate_or_too_late():
    told = told_by("best", asked("best", TRAP, ["might"], turns=3, mode="hard"))
    assert advice(told, TRAP.written).endswith("Too few turns are left for that win.")
    assert "A shorter win may exist." in advice(told | {"proven": False}, TRAP.written)


def test_a_review_names_the_clue_that_a_guess_went_against():
    review = asked("review", TRAP, ["might", "might"])
    assert "It went against a clue from MIGHT: the word has no M." in said(review, TRAP)[2]
    assert review["moves"][1]["skill_score"] == 0
    assert review["luck_score"] is None


def test_a_review_names_the_move_that_gave_the_win_away():
    review = asked("review", TRAP, ["fight", "light", "might"], turns=3)
    assert [move["risk"] for move in review["moves"]] == [1, 0, 0]
    assert "guess 1: FIGHT put the win at risk" in said(review, TRAP)[0]


def test_a_wasted_guess_costs_a_turn_even_if_the_player_then_beats_the_coach():
    rows, _ = played(IGHT, ["zzzzz", "films", "night"])
    review = review_data(Planner(TRAP, "normal", 99), rows, None, Effort(work=0))
    assert review["moves"][0]["skill"] == -1


@pytest.mark.parametrize("seed", range(6))
def test_a_game_is_reviewed_after_its_list_has_changed(seed):
    old, chance = small_list(seed), random.Random(seed)
    guesses = chance.sample(list(old), 2) + list(old.answers * 2 if seed % 2 else ())
    rows, lefts = played(old.answers, guesses)
    secret = (lefts[-1] or [rows[-1][0]])[0]
    some = chance.sample(list(old), 8)
    for new in (
        Dictionary.from_words(some, answers=some[:3]),
        Dictionary.from_words(list(old)),
        Dictionary.from_words(["zzzz"]),
    ):
        review = asked("review", new, guesses, mode="hard", played_on=old, secret=secret)
        assert [tuple(move["marks"]) for move in review["moves"]] == [marks for _, marks in rows]
        assert all(0 <= move["skill_score"] <= 99 for move in review["moves"])
        assert all(said(review, new))


@pytest.mark.parametrize("ask", ["words", "best", "review"])
def test_the_coach_says_when_no_word_fits_any_more(ask):
    reply = asked(ask, Dictionary.from_words(["crane"]), ["might"], played_on=TRAP)
    assert reply["candidates"] == 0
    assert reply["row"] == 1


def test_a_rude_word_is_counted_but_not_spelled(words):
    rude = Dictionary.from_words(["bitch"])
    assert asked("words", words, ["bitcz"], played_on=rude)["words"] == []
    rows, _ = played(rude.answers, ["bitcz", "ditch"])
    review = review_data(Planner(words, "normal", 99), rows, "bitch", Effort(work=0))
    text = " ".join(said(review, words))
    assert "B**** was the one likely word left." in text
    assert "BITCH" not in text


def test_hints_and_the_review_in_a_game():
    window = Window(request={"source": "practice", "rules": "adversary"}, turns=99)
    window.type("teary\rslunk\r")
    assert "16 words left" in coached(window.type("/")).prose
    assert "Best guess: MACHO, for a win in 2 guesses." in coached(window.type("/")).prose
    coached(window.type("macho\rvivid\r", "r"))
    assert "TEARY skill 99 No everyday word was better." in window.pane
