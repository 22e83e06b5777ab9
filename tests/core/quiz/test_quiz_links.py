"""A quiz as the fragment of a link."""

import json

import pytest
from quizzing import code_of
from support import FIXTURES

from wordglass.core.game.digits import DIGITS
from wordglass.core.quiz import links
from wordglass.core.quiz.quiz import Quiz


@pytest.mark.parametrize("kept", json.loads((FIXTURES / "quiz-links-1.json").read_text("utf-8")))
def test_links_of_version_1_open_and_are_made_the_same(kept):
    quiz = links.decode(kept["code"])
    for name in ("title", "language", "options", "mode", "turns"):
        assert getattr(quiz, name) == kept[name]
    assert [list(entry) for entry in quiz.entries] == kept["entries"]
    assert quiz.words() == kept["asked"]
    assert links.encode(quiz) == kept["code"]
    assert links.decode(kept["code"].lower()).entries == quiz.entries


def test_a_link_that_is_cut_or_mistyped_anywhere_is_refused():
    code, start = code_of("because", ("friend", "a pal")), len(links.START)
    cut = [code[:end] for end in range(start - 1, len(code))]
    other = [DIGITS[DIGITS.index(digit) - 1] for digit in code[start:]]
    slips = [code[:at] + digit + code[at + 1 :] for at, digit in enumerate(other, start)]
    for damaged in [*cut, *slips, code + "2", code + "é"]:
        with pytest.raises(ValueError, match="damaged or incomplete"):
            links.decode(damaged)


def test_a_link_that_is_too_long_or_too_new_says_so():
    with pytest.raises(ValueError, match="too long"):
        links.decode(links.START + "A" * 1_000_000)
    with pytest.raises(ValueError, match="newer wordglass"):
        links.decode(code_of("cat").replace("quiz1", "quiz2"))
    words = [first + second + "x" for first in "abcdefghijklmnopqrst" for second in "abcdefghij"]
    with pytest.raises(ValueError, match="too much text"):
        code_of(*[(word, "y" * 200) for word in words])


@pytest.mark.parametrize(
    "quiz",
    [
        Quiz("\x1b[2J", [("cat", "")]),
        Quiz("Week 3", [("cat", "a \x9b pet")]),
        Quiz("Week 3", [("cat", "\u202e")]),
        Quiz("Week 3", [("c\x07t", "")]),
        Quiz("Week 3", [("Cat", "")]),
        Quiz("Week 3", [("cat", ""), ("cat", "")]),
        Quiz("Week 3", [("a" * 21, "")]),
        Quiz("Week 3", []),
        Quiz("Week 3", [("cat", "")], "../x"),
        Quiz("Week 3", [("cat", "")], turns=0),
    ],
)
def test_a_link_that_wordglass_would_not_make_is_refused(quiz):
    with pytest.raises(ValueError, match="damaged"):
        links.decode(links.unchecked_code(quiz))


def test_like_quizzes_have_unlike_links():
    one, other = code_of("because", "friend"), code_of("because", "fiend")
    assert sum(map(str.__eq__, one, other)) < len(links.START) + 10
