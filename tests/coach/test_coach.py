"""The search, held to a plain brute force and to published optima."""

import csv
import functools
import random

import pytest

from wordglass import Dictionary, Game, InvalidGuess, score
from wordglass.coach import EXACT, Coach, Effort, book, ranking, search, table
from wordglass.coach.advice import Adviser
from wordglass.coach.review import review
from wordglass.core.game.candidates import ANSWERS, WIDER, tier_words
from wordglass.core.game.limits import MODES
from wordglass.wordlists.builtin import LENGTHS
from wordglass.wordlists.packing import build_pack

# About what the default two seconds buy, so that no test depends on the machine's speed.
USUAL = Effort(work=1_500_000)


def dictionary_of(guesses, answers):
    return Dictionary(
        build_pack(identity="t", name="t", guesses=guesses, answers=answers, dailies=answers)
    )


def random_lists(chance, letters="abcde", length=3, guesses=22, answers=12):
    words = sorted({"".join(chance.choices(letters, k=length)) for _ in range(guesses)})
    return words, chance.sample(words, min(answers, len(words)))


def is_legal(words, mode, rows, guess):
    game = Game(guess, words, mode, turns=99)
    game.rows = list(rows)
    try:
        return bool(game.check(guess, words))
    except InvalidGuess:
        return False


def brute_force(words, answers, mode, turns, rude=(), weights=None, obscure=()):
    """Return the least (lost, total) by weight, by trying every legal guess in every position."""
    ranks = dict.fromkeys(words, 0) | dict.fromkeys(obscure, 1) | dict.fromkeys(rude, 2)

    def weigh(left):
        return sum(weights[word] for word in left) if weights else len(left)

    @functools.cache
    def best(left, turns, rows):
        if turns == 0:
            return weigh(left), 0
        costs = []
        for guess in words:
            is_last_resort = guess in left and ranks[guess] == min(map(ranks.get, left))
            if (ranks[guess] and not is_last_resort) or not is_legal(words, mode, rows, guess):
                continue
            groups = {}
            for answer in left:
                if answer != guess:
                    groups.setdefault(score(answer, guess), []).append(answer)
            if [len(group) for group in groups.values()] == [len(left)]:
                continue  # It tells nothing.
            after = [
                best(tuple(group), turns - 1, rows | {(guess, marks)} if mode != "normal" else rows)
                for marks, group in groups.items()
            ]
            lost, total = sum(cost[0] for cost in after), sum(cost[1] for cost in after)
            costs.append((lost, weigh(left) + total))
        return min(costs)

    return best(tuple(answers), turns, frozenset())


def replayed(strategy, words, mode, turns):
    """Play each line through the real game. Return (lost, total), once sure that it is one tree."""
    lost, choices = 0, {}
    for answer, line in strategy.lines.items():
        game = Game(answer, words, mode, turns)
        for guess in line:
            assert choices.setdefault(tuple(game.rows), guess) == guess
            game.guess(guess)
        assert game.over
        lost += not game.won
    return lost, sum(map(len, strategy.lines.values()))


@pytest.mark.parametrize("turns", [1, 2, 3, 4, 6])
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.slow
def test_it_equals_a_brute_force(mode, turns):
    chance = random.Random(f"{mode} {turns}")
    for trial in range(12):
        guesses, answers = random_lists(chance, "abcdefg"[: 3 + trial % 5], 2 + trial % 3)
        words, rude = dictionary_of(guesses, answers), chance.sample(guesses, len(guesses) // 3)
        found = Coach(guesses, answers, mode, turns, rude).best(effort=EXACT)
        assert found.proven
        assert (
            found.cost
            == brute_force(words, answers, mode, turns, rude)
            == replayed(found, words, mode, turns)
        )


@pytest.mark.parametrize("turns", [1, 2, 3, 6])
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.slow
def test_with_weights_it_equals_a_weighted_brute_force(mode, turns):
    chance = random.Random(f"weighted {mode} {turns}")
    for trial in range(10):
        guesses, answers = random_lists(chance, "abcdefg"[: 3 + trial % 5], 2 + trial % 3)
        words, (rude, obscure) = dictionary_of(guesses, answers), (guesses[::7], guesses[1::4])
        weights = {word: chance.choice([1, 1, 2, 3, 8, 37]) for word in answers}
        coach = Coach(guesses, answers, mode, turns, rude, weights, obscure=obscure)
        found = coach.best(effort=EXACT)
        assert found.proven
        assert found.cost == brute_force(words, answers, mode, turns, rude, weights, obscure)
        assert (found.lost, found.total) == replayed(found, words, mode, turns)
        by_weight = sum(weights[word] * len(line) for word, line in found.lines.items())
        assert found.expected == by_weight / sum(weights.values())


def test_weights_may_be_fractions_or_missing_but_not_nothing():
    both = ["addle", "apple"]
    assert Coach(both, both, weights={"apple": 8, "addle": 1}).best().expected == 10 / 9
    assert Coach(both, both, weights={"apple": 0.01}).best().guess == "addle"
    with pytest.raises(ValueError, match="'apple' has 0"):
        Coach(both, both, weights={"apple": 0})


def test_of_equal_guesses_it_takes_the_commonest():
    answers, probes = ["aa", "ba", "ca", "da"], ["bc", "cb", "bd", "db", "cd", "dc"]
    for probe in probes:
        coach = Coach(probes, answers, turns=3, commonness={probe: 9})
        assert coach.best(effort=EXACT).guess == probe


@pytest.mark.parametrize("mode", MODES)
def test_families_that_cannot_all_be_won(mode):
    answers = [first + "ight" for first in "befmnrst"]
    guesses = [*answers, "femur", "stomb", "brent", "might"]
    words = dictionary_of(guesses, answers)
    for turns in (2, 3, 4):
        found = Coach(guesses, answers, mode, turns).best(effort=EXACT)
        assert found.cost == brute_force(words, answers, mode, turns)


def test_tiny_caches_and_the_other_way_of_ranking_change_no_result(monkeypatch):
    guesses, answers = random_lists(random.Random(9), "abcdefgh", 4, 120, 60)
    usual = Coach(guesses, answers, "hard", 4).best(effort=EXACT)
    monkeypatch.setattr(ranking, "PAIRWISE_LIMIT", 5)
    monkeypatch.setattr(search, "MEMO_BYTES", 5000)
    monkeypatch.setattr(table, "CACHE_BYTES", 3000)
    monkeypatch.setattr(table, "SHORT_ROW", -3000)
    assert Coach(guesses, answers, "hard", 4).best(effort=EXACT).cost == usual.cost


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("room", [500, 10**9])
def test_kept_planes_change_neither_the_strategy_nor_the_work(monkeypatch, mode, room):
    guesses, answers = random_lists(random.Random(9), "abcdefgh", 4, 120, 40)

    def outcome():
        coach = Coach(guesses, answers, mode, 3)
        return coach.best(effort=Effort(work=10**9)).lines, coach._search.meter.work

    afresh = outcome()
    monkeypatch.setattr(ranking, "KEPT_GROUP", 0)
    monkeypatch.setattr(ranking, "KEPT_GUESSES", room)
    assert outcome() == afresh


@pytest.mark.parametrize("length", [5, 6])
def test_both_ways_of_ranking_give_the_same_order(monkeypatch, length):
    guesses, answers = random_lists(random.Random(length), "abcdefgh", length, 120, 40)
    by_pairs = Coach(guesses, answers).promising(len(guesses), effort=EXACT)
    monkeypatch.setattr(ranking, "PAIRWISE_LIMIT", 0)
    assert Coach(guesses, answers).promising(len(guesses), effort=EXACT) == by_pairs


@pytest.mark.parametrize("length", [1, 5, 6, 9, 11, 20])
def test_every_row_of_the_table_agrees_with_score(length):
    guesses, answers = random_lists(random.Random(length), "añß", length, 60, 40)
    patterns = table.Table(guesses, answers)
    for number, guess in enumerate(guesses):
        assert list(map(patterns.marks, patterns.row(number))) == [
            score(secret, guess) for secret in answers
        ]


@pytest.mark.parametrize("length", [1, 3, 5, 11, 20])
def test_the_guesses_that_tell_answers_apart_agree_with_score(length):
    chance = random.Random(length)
    guesses, answers = random_lists(chance, "aaaabbcdeñß", length, 40, 12)
    guesses += random_lists(chance, "abxyz", length, 10)[0]  # with letters that no answer has
    firsts = table.Table(guesses, answers).firsts(tuple(range(len(answers))))
    for at, found in zip(range(1, len(answers)), firsts, strict=True):
        assert found == table.set_of(
            number
            for number, guess in enumerate(guesses)
            if score(answers[at], guess) not in {score(other, guess) for other in answers[:at]}
        )


def test_any_effort_gives_an_achievable_strategy_and_more_is_never_worse(words):
    rows, totals = [("fuzzy", (0, 2, 0, 0, 0))], []
    for work in (0, 20_000, 100_000, 100_000):
        found = Coach(words, words.answers).best(rows, Effort(work=work))
        assert sum(map(len, found.lines.values())) == found.total
        assert not found.proven
        totals.append(found.total)
    assert totals[0] > totals[1] >= totals[2] == totals[3]


def test_a_rude_word_is_suggested_only_when_no_other_fits():
    answers = ["aa", "ba", "ca"]
    assert Coach(["bc", *answers], answers, turns=2).best(effort=EXACT).guess == "bc"
    polite = Coach(["bc", *answers], answers, turns=2, rude=["bc", *answers]).best(effort=EXACT)
    assert polite.guess in answers
    assert polite.lost == 1
    assert Coach(answers, answers, rude=["aa", "ca"], weights={"aa": 99}).best().guess == "ba"


@pytest.mark.parametrize("length", LENGTHS)
def test_the_book_is_for_todays_words(length):
    words = Dictionary.builtin(length)
    games = ((ANSWERS, False), (WIDER, False), (WIDER, True))
    for (tier, equal), mode in zip(games, MODES, strict=True):
        adviser = Adviser(words, mode, 6, tier, equal=equal)
        opening = book.look_up(adviser.book_key())
        assert opening.guess not in adviser.likelihood.rude | adviser.likelihood.obscure
        assert 2 < opening.mean < 5


def test_more_effort_never_loses_to_the_book(words):
    adviser = Adviser(words, "normal", 6)
    hasty = Effort(seconds=99, breadth=0)
    assert adviser.lead([], hasty) == book.look_up(adviser.book_key())


def test_skill_and_luck_add_up_to_the_game(words):
    rows = [(guess, score("allow", guess)) for guess in ("crane", "moist", "lolly", "allow")]
    moves = review(Adviser(words, "normal", 6, played=dict(rows)), rows, Effort(work=300_000))
    assert moves[0].best - sum(move.skill + move.luck for move in moves) == pytest.approx(4)
    assert [(move.before, move.after) for move in moves] == [(2123, 119), (119, 8), (8, 1), (1, 0)]
    assert [move.best_proven for move in moves][::2] == [False, True]
    assert moves[2].yours == 19 / 8
    assert moves[2].best == 2


@pytest.fixture(scope="module")
def original(reference_data):
    folder = reference_data / "benchmark-lists"
    return [
        (folder / f"original-{kind}.txt").read_text().split() for kind in ("guesses", "answers")
    ]


def test_the_wider_tier_covers_the_new_york_times(reference_data, words):
    theirs = set((reference_data / "benchmark-lists/nyt-answers.txt").read_text().split())
    assert len(theirs.intersection(tier_words(words, WIDER))) >= 0.99 * len(theirs)


def test_the_published_optima(original):
    words = dictionary_of(*original)
    normal = Coach(*original).after("salet", effort=EXACT)
    assert normal.proven
    assert replayed(normal, words, "normal", 6) == (0, 7920)
    hard = Coach(*original, mode="hard").after("salet", effort=Effort(work=6_000_000))
    assert replayed(hard, words, "hard", 6) == (0, 8122)


def test_published_positions(reference_data, original):
    with open(reference_data / "positions.tsv") as file:
        positions = list(csv.DictReader(file, delimiter="\t"))
    optimal = 0
    for position in positions:
        clues = (clue.split(":") for clue in position["history"].split())
        rows = [(guess, tuple(map(int, marks))) for guess, marks in clues]
        coach, total = Coach(*original), int(position["optimal_total"])
        found = coach.best(rows, USUAL)
        assert found.candidates == int(position["candidates"])
        assert found.total >= total
        optimal += found.total == total
        if found.candidates <= 270:
            proof = coach.best(rows, EXACT)
            assert proof.total == total
            assert proof.lost == 0
            assert proof.proven
    assert optimal >= 0.95 * len(positions)
