import random
from collections import Counter

import pytest

from wordglass import score

CLASSICS = [
    ("ALLOW", "LOLLY", "11200"),
    ("BULLY", "LOLLY", "00222"),
    ("ROBIN", "ALERT", "00010"),
    ("ROBIN", "SONIC", "02120"),
    ("ROBIN", "ROBIN", "22222"),
    ("ERASE", "SPEED", "10110"),
    ("ABBEY", "ABOUT", "22000"),
    ("aB", "Ba", "11"),
    ("abc", "ABC", "000"),
    ("£ 🟩1", "🟩 £2", "1210"),
    ("", "", ""),
]


def digits(marks):
    return "".join(map(str, marks))


@pytest.mark.parametrize(("answer", "guess", "marks"), CLASSICS)
def test_known_pairs(answer, guess, marks):
    assert score(answer, guess) == tuple(map(int, marks))


def test_unequal_lengths_are_an_error():
    with pytest.raises(ValueError, match="same length"):
        score("ALLOW", "LOL")


def test_every_published_vector(reference_data):
    lines = (reference_data / "scoring-vectors.tsv").read_text().splitlines()[1:]
    rows = [line.split("\t") for line in lines]
    assert len(rows) > 70_000
    assert [row for row in rows if digits(score(row[0], row[1])) != row[2]] == []


def test_three_properties_that_together_define_the_marks():
    chance = random.Random(1)
    for _ in range(5000):
        length = chance.randint(1, 9)
        answer, guess = ("".join(chance.choices("abcD", k=length)) for _ in range(2))
        marks = score(answer, guess)
        assert [mark == 2 for mark in marks] == [a == g for a, g in zip(answer, guess, strict=True)]
        marked = Counter(letter for letter, mark in zip(guess, marks, strict=True) if mark)
        assert marked == Counter(answer) & Counter(guess)
        for letter in set(guess):
            rest = [
                m for guessed, m in zip(guess, marks, strict=True) if guessed == letter and m != 2
            ]
            assert rest == sorted(rest, reverse=True)  # yellows come before greys
