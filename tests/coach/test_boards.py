"""The coach for several boards, against a brute force, and through the requests of real games."""

import json
import random
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

import pytest
from support import LIBRARY, new_session

from wordglass import Dictionary, score
from wordglass.coach import EXACT, Effort
from wordglass.coach.boards import requests
from wordglass.coach.boards.advice import BoardsAdviser
from wordglass.coach.boards.policy import Policy
from wordglass.coach.boards.positions import Outcomes, position_of
from wordglass.coach.boards.strategy import BoardsCoach
from wordglass.coach.boards.views import Clues, view_of
from wordglass.coach.requests import answer
from wordglass.coach.table import Table
from wordglass.core.game.candidates import WIDER
from wordglass.core.records.hints import is_told, told_by
from wordglass.core.records.record import GUESS
from wordglass.core.session.hints import coach_request
from wordglass.core.ui.coach_boards import advice, review_blocks

FAMILY = ["bight", "fight", "light", "might", "night", "right", "sight", "tight"]


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(requests, "FOR_A_HINT", Effort(work=4_000))
    monkeypatch.setattr(requests, "FOR_A_MOVE", Effort(work=4_000))


def brute_force(guesses, weights, boards, turns):
    """Return each first guess's chance of a loss and its expected guesses, by trying everything."""

    def weigh(deals):
        return sum(prod(weights[word] for word in deal) for deal in deals)

    def after(guess, deals, played, turns):
        parts, played = {}, played | {guess}
        for deal in deals:
            parts.setdefault(tuple(score(word, guess) for word in deal), []).append(deal)
        costs = [least(tuple(part), played & {*part[0]}, turns - 1) for part in parts.values()]
        return sum(lost for lost, _ in costs), weigh(deals) + sum(used for _, used in costs)

    @cache
    def least(deals, played, turns):
        if played.issuperset(deals[0]):
            return 0, 0
        if not turns:
            return weigh(deals), 0
        return min(after(guess, deals, played, turns) for guess in guesses)

    deals = tuple(deal for deal in product(*boards) if len(set(deal)) == len(deal))
    costs = {guess: after(guess, deals, frozenset(), turns) for guess in guesses}
    return {guess: [Fraction(n, weigh(deals)) for n in cost] for guess, cost in costs.items()}


def small_game(seed):
    """Return some guesses, their weights, boards that may share words, and the turns."""
    chance = random.Random(seed)
    guesses = chance.sample(["".join(letters) for letters in product("abcde", "abc", "ad")], 10)
    weights = {word: chance.choice([1, 2, 8] if seed % 2 else [1]) for word in guesses[:7]}
    count = chance.choice([1, 2, 2, 3])
    boards = [
        {own, *chance.sample(guesses[:7], chance.randint(0, 7 - 2 * count + 1))}
        for own in guesses[:count]
    ]
    return guesses, weights, [sorted(board) for board in boards], count + chance.randint(0, 3)


def coach_for(guesses, weights, boards, turns):
    answers = sorted(weights, key=lambda word: -weights[word])
    outcomes = Outcomes(Table(guesses, answers, [weights[word] for word in answers]))
    coach = BoardsCoach(Policy(outcomes, (1 << len(guesses)) - 1, [0] * len(answers)))
    return coach, position_of([outcomes.group_of(board) for board in boards], turns - len(boards))


def test_the_search_finds_what_a_brute_force_does():
    for seed in range(120):
        game = small_game(seed)
        truth, (coach, position) = brute_force(*game), coach_for(*game)
        other = game[0][seed % 10]
        yours, best = coach.compare(other, position, EXACT)
        assert truth[best.guess] == min(truth.values()), seed
        for outlook in (yours, best):
            assert outlook.proven, seed
            figures = [1 - outlook.chance, outlook.expected]
            assert figures == pytest.approx(truth[outlook.guess]), seed


def test_playouts_come_near_the_truth_and_claim_no_proof(words):
    chance = random.Random(1)
    pool = chance.sample(list(words.answers), 40)
    coach, position = coach_for(pool, dict.fromkeys(pool, 1), [pool[:20], pool[20:]], 7)
    estimate, exact = coach.best(position, Effort(work=700)), coach.best(position, EXACT)
    assert not estimate.searched
    assert not estimate.proven
    assert estimate.expected == pytest.approx(exact.expected, abs=0.25)


def record_of(secrets, guesses, in_sequence=False, **more):
    session, count = new_session(), len(secrets.split(","))
    rules = f"sequence-{count}" if in_sequence else f"boards-{count}"
    session.open({"source": "challenge", "answer": secrets, "rules": rules, **more})
    for guess in guesses.split():
        session.midend.move(GUESS, guess)
    assert session.midend.game.guesses == guesses.split()
    return session.midend.record


def reply_to(record, ask, **changes):
    request = json.loads(json.dumps({**coach_request(record, ask), "kind": "daily", **changes}))
    return json.loads(json.dumps(answer(request, LIBRARY.words)))


def said(reply, words):
    return [block.get("says") for block in review_blocks(reply, words, has_figures=True)]


def test_hints_can_be_kept_and_say_which_board(words):
    record = record_of("crane,plant", "crane moist")
    listed, best = reply_to(record, "words"), reply_to(record, "best")
    assert listed["board"] == 1
    assert listed["words"] == ["plant"]
    for step, reply in (("words", listed), ("best", best)):
        assert is_told(step, told_by(step, reply), ["crane", "plant"])
    assert advice(told_by("best", best), words.written) == "Board 2: It can only be PLANT."


def test_a_guess_that_tests_letters_says_so(words):
    best = reply_to(record_of("crane,might", "crane tight"), "best")
    assert best["proven"]
    assert "board" not in best
    assert "cannot be the answer. It is there to test" in advice(best, words.written)


def test_a_lost_cause_is_called_one(words):
    record = record_of("allow,shore", "crane moist", turns=3)
    assert advice(reply_to(record, "best"), words.written).startswith("Too few turns are left")
    review = reply_to(record_of("allow,shore", "crane moist shore", turns=3), "review")
    assert review["moves"][2]["skill_score"] is None
    assert "Too few turns are left" in said(review, words)[3]


def test_a_hint_knows_nothing_of_a_hidden_board():
    # The second game's last board is solved already, unseen.
    one, other = (record_of(secrets, "crane", True) for secrets in ("allow,shore", "allow,crane"))
    whole = coach_request(other, "review")["boards"]
    best = reply_to(one, "best")
    assert not best["proven"]
    assert reply_to(other, "best") == best
    assert reply_to(other, "best", boards=[{**board, "answer": None} for board in whole]) == best


def test_a_review_judges_by_what_could_be_seen():
    games = [record_of(f"allow,{word}", f"crane moist allow {word}", True) for word in FAMILY[3:5]]
    one, other = (reply_to(game, "review")["moves"] for game in games)
    for at in range(3):
        for name in ("before", "yours", "best", "best_guess", "skill_score", "luck_score"):
            assert one[at][name] == other[at][name], (at, name)
    assert one[1]["after"][1] == 0


def test_a_review_names_the_known_word_and_the_clue(words):
    review = reply_to(record_of("plant,shore", "crane moist fuzzy plant shore"), "review")
    wasted, certain = review["moves"][2:4]
    assert wasted["skill_score"] == 0
    assert certain["skill_score"] == 99
    assert certain["solved"] == 0
    turning_point, *moves = said(review, words)
    assert turning_point.endswith("guess 3: PLANT would have done better than FUZZY.")
    assert "Board 1: It went against" in moves[2]


def test_a_hint_of_a_letter_narrows_only_its_board_and_only_from_then_on():
    rows = (("crane", score("might", "crane")),)
    boards = [Clues(rows, ((1, "g", 1, 2),)), Clues(rows)]
    adviser = BoardsAdviser(Dictionary.from_words([*FAMILY, "crane", "moist"]), 7)
    assert view_of([], boards, False).open[0] == Clues(())
    lefts = adviser.candidates.of(view_of(["crane"], boards, False))
    assert set(lefts[1].words) - set(lefts[0].words) == {"moist"}


def test_a_word_outside_the_list_waits_in_a_hint_and_is_reviewed(words):
    hint = reply_to(record_of("zzzzq,plant", "crane moist fuzzy"), "best", kind="challenge")
    assert hint["guess"] == "plant"
    assert not hint["proven"]
    record = record_of("zzzzq,plant", "crane moist fuzzy plant zzzzq")
    review = reply_to(record, "review", kind="challenge")
    assert [move["solved"] for move in review["moves"]] == [None, None, None, 1, 0]


def test_boards_that_share_one_answer_look_among_the_other_words():
    words = Dictionary.from_words([*FAMILY, "crane"], answers=["fight", "crane"])
    board = Clues((("tight", score("fight", "tight")),))
    adviser, view = BoardsAdviser(words, 7, WIDER), view_of(["tight"], [board, board], False)
    lefts = adviser.candidates.of(view)
    assert [len(left.words) for left in lefts.values()] == [7, 7]
    assert adviser.lead(view, lefts, EXACT).proven


def test_a_rude_word_is_not_suggested_while_another_board_is_open(words):
    rude = next(word for word in words if words.is_rude(word))
    adviser = BoardsAdviser(words, 7, WIDER)
    facts = tuple((0, letter, 1, place) for place, letter in enumerate(rude))
    view = view_of([], [Clues((), facts), Clues((), ((0, "z", 2, None),))], False)
    lefts = adviser.candidates.of(view)
    assert list(lefts[0].weights) == [rude]
    assert lefts[0].words == []
    assert not words.is_rude(adviser.choose(view, lefts, Effort(work=4_000)))
