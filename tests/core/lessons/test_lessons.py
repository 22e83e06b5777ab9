"""The guided lessons and the three mistakes."""

import itertools
import json
import random
import re
import string

import pytest
from support import run

from wordglass import score
from wordglass.cli import options
from wordglass.core.game.dictionary import slot_of
from wordglass.core.lessons import mistakes
from wordglass.core.lessons.comparison import MISTAKES, rival_for
from wordglass.core.lessons.guided import LESSONS
from wordglass.core.lessons.samples import SCORERS, sample
from wordglass.wordlists.builtin import rude_words

ANSWERS = {
    "buffer": ["'type'", "'sp'", "'sp'", "'s'"],
    "hash": ["2704", "1", "no"],
    "passes": ["2", "0", "1, yellow", "1, yellow", "0, grey"],
    "ansi": ["\\x1b[3;11H", "a style", "no"],
}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson["name"])
def test_a_lesson_goes_forwards_and_the_run_gives_its_answers(inspector, lesson):
    inspector.begin(lesson)
    inspector.add(list(lesson["keys"]), False)
    places, answers = [], []
    for number in range(len(lesson["parts"])):
        part = inspector.part(lesson["name"], number)
        assert part["step"] in part["stops"]
        assert part["stops"][-1] == part["last"]
        if 0 < part["stops"][0] < part["step"]:  # It leads up from where the last part ended.
            assert (part["key"], part["stops"][0]) == places[-1]
        places += [(part["key"], part["step"]), (part["key"], part["last"])]
        if question := part.get("question"):
            assert question["choices"].count(question["right"]) == 1
            assert part["last"] > part["step"]
            answers.append(question["right"])
    assert places == sorted(places)
    assert answers == ANSWERS[lesson["name"]]


def test_the_mistakes_go_wrong_as_they_are_known_to(words):
    assert mistakes.score_in_one_pass("abide", "speed") == (0, 0, 1, 1, 1)
    assert mistakes.score_forgetting_greens("abbey", "about") == (2, 1, 0, 0, 0)
    assert mistakes.find_by_slot(mistakes.Booleans(words), "iihot")
    assert tuple(mistake["name"] for mistake in MISTAKES) == options.MISTAKES


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake["name"])
def test_each_example_parts(inspector, mistake):
    for example in mistake["examples"]:
        parting = inspector.compare(mistake["name"], *example)["parting"]
        assert inspector.compared(parting)["says"].startswith("Here they part")


@pytest.mark.parametrize("name", SCORERS)
def test_two_scorers_part_at_the_step_where_a_mark_first_goes_wrong(inspector, name):
    chance, parted = random.Random(11), 0
    for _ in range(60):
        length = chance.randint(1, 8)
        answer, guess = ("".join(chance.choices("abc", k=length)) for _ in "ag")
        right, wrong = score(answer, guess), SCORERS[name](answer, guess)
        compared = inspector.compare(name, answer, guess)
        scenes = [inspector.compared(step) for step in range(compared["steps"])]
        assert tuple(scenes[-1]["ours"]["panel"]["marks"]) == right
        assert tuple(scenes[-1]["mistake"]["panel"]["marks"]) == wrong
        assert (compared["parting"] is None) == (right == wrong)
        if right != wrong:
            parted += 1
            place = next(at for at in range(length) if right[at] != wrong[at])
            before, at = scenes[compared["parting"] - 1 : compared["parting"] + 1]
            assert at["ours"]["panel"]["place"] == at["mistake"]["panel"]["place"] == place
            assert at["ours"]["panel"]["marks"][place] == right[place]
            assert at["mistake"]["panel"]["marks"][place] == wrong[place]
            assert before["mistake"]["panel"]["marks"][place] != wrong[place]
    assert parted > 10


def test_a_lookup_agrees_on_words_and_on_most_nonsense(inspector):
    for guess, verb in (("phage", "accepts"), ("qqqqq", "refuses")):
        compared = inspector.compare("slot", "", guess)
        assert compared["parting"] is None
        assert compared["verdict"] == f"They agree: each {verb} {guess.upper()}."


@pytest.mark.parametrize(
    ("guess", "says"),
    [
        ("crane", "But VRHVT, which is no word, has the same slot."),
        ("acorn", "No other string has its slot, but [A-Z]{5} has that of ACRID."),
        ("split", "No non-word fit to show has its slot, but "),  # ZOEAE is listed.
        ("zzzzz", "No word has its slot, but [A-Z]{5} has that of AB"),
    ],
)
def test_a_lookup_that_agrees_offers_a_guess_that_parts(inspector, guess, says):
    offer = inspector.compare("slot", "", guess)["offer"]
    assert re.match(says, offer["says"])
    offered = inspector.compare("slot", "", offer["guess"])
    assert offered["parting"] is not None
    assert offered["offer"] is None


def test_no_rival_is_listed_or_holds_a_rude_word(words):
    rivals = {rival_for(word, words) for word in words}
    assert rivals & set(words) == set()
    parts = {rival[at:end] for rival in rivals for at in range(3) for end in range(at + 3, 6)}
    assert parts & set(rude_words("en").split()) == set(), "Add these to RUDE_PARTS."


@pytest.mark.parametrize(
    ("name", "answer", "guess", "says"),
    [
        ("greens", "abbey", "about", "A stays green only by luck"),
        ("greens", "abbey", "about", "That spends a second B on the same tile"),
        ("greens", "ababa", "abxxx", "B at place 1 was green, and is wrongly overwritten"),
        ("one-pass", "those", "geese", "yellow, whether or not THOSE has one to spare"),
    ],
)
def test_a_faulty_line_has_a_sentence_of_its_own(inspector, name, answer, guess, says):
    steps = inspector.compare(name, answer, guess)["steps"]
    said = [inspector.compared(step)["says"] for step in range(steps)]
    theirs = " ".join(text for text in said if text.startswith("The mistake: "))
    assert says in theirs
    assert not re.search("no letter pays for two|but elsewhere", theirs)


def test_the_samples_are_what_they_say(words):
    slots, every = {slot_of(word) for word in words}, set(words)
    strings = itertools.islice(itertools.product(string.ascii_lowercase, repeat=5), 0, None, 499)
    passed = [slot_of(text) in slots and text not in every for text in map("".join, strings)]
    found = sample("slot", words)
    assert found["wrong"] == sum(passed)
    assert found["tried"] == len(passed)
    # The one pass is wrong just where the guess has a grey copy of a letter that the answer has.
    pairs = list(itertools.product(words.answers[::20], repeat=2))
    greys = [{b[at] for at, mark in enumerate(score(a, b)) if not mark} & set(a) for a, b in pairs]
    found = sample("one-pass", words)
    assert found["wrong"] == sum(map(bool, greys))
    assert found["tried"] == len(pairs)
    assert f"{found['wrong']:,} of {found['tried']:,} pairs" in found["says"]


def test_trace_shows_a_mistake(home):
    told = run("trace", "ABBEY", "about", "--mistake", "greens").stdout
    for text in ("def score_forgetting_greens", "> 34 Here they part", "2 1 0 0 0", "every 20th"):
        assert text in " ".join(told.split())
    report = json.loads(run("trace", "--mistake", "slot", "--json").stdout)
    assert report["guess"] == "iihot"
    assert report["ours"] is False
    assert report["theirs"] is True
    assert "finds PHAGE" in report["steps"][report["parting"]]
    assert report["offer"] is None
    told = run("trace", "crane", "--mistake", "slot").stdout
    assert "Try: wordglass trace vrhvt --mistake slot" in told
    assert not home.exists()


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["abbey", "ab", "--mistake", "greens"], "The answer has 5 letters"),
        (["abbey", "--mistake", "greens"], "an answer and a guess"),
        (["abb3y", "about", "--mistake", "one-pass"], "'3' is not a letter"),
        (["4", "iihot", "--mistake", "slot"], "'4' is not a letter"),
        (["cat", "--mistake", "slot"], "The table's words have 5 letters"),
        (["--mistake", "typo"], "one-pass"),
    ],
)
@pytest.mark.slow
def test_trace_explains_words_that_a_mistake_cannot_take(arguments, says):
    result = run("trace", *arguments)
    assert result.returncode == 2
    assert says in result.stderr
