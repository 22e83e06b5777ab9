"""Every word in a list is played, or named as left out, however the list is dressed."""

import json
import re
import sys
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from layouts import LAYOUTS, QUESTIONS, WORDS
from support import run

from harness.processes import ROOT
from wordglass.core.lists.characters import cleaned
from wordglass.core.lists.names import TITLES
from wordglass.core.lists.reader import read_text
from wordglass.core.lists.reading import Question
from wordglass.wordlists.tables import read_table

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
TRICKY = ["february", "guess", "answer", "list", "total", "name", "monday", "week", "vix", "and"]
WORD = st.sampled_from(TRICKY) | st.text("abefiltéñжя", min_size=2, max_size=8)
MARKERS = ["", "{n}. ", "{n})\t", "({n}) ", "{n} ", "{n}.", "{n} - ", "{a}. ", "{A}) ", "#{n} "]
MARKERS += ["- ", "-", "* ", "• ", "●\t", "\uf0b7\t", "☐ ", "- [ ] ", "   ", "\u200b"]
ENDINGS = ["", " ", "\xa0", ",", "\t", " ✓", " (noun)", " - what it means", "\t{n}", " # note"]
HEADS = ["", "Spellings:\n", "# Autumn\n", "Autumn\n======\n", "Words\n", "Wörter\n\n", "Week 3\n"]
HEADS += ["Our autumn words\n\n", "Name: ______\nDate: ______\n\n", "\ufeff\n\n"]
FEET = ["", "\n", "\n\nScore: ____\n", "\n\n\n"]
CASES = [str.lower, str.upper, str.capitalize]


@st.composite
def dressed_lists(draw):
    words = draw(st.lists(WORD.filter(lambda word: word not in TITLES), min_size=2, unique=True))
    marker, ending = draw(st.sampled_from(MARKERS)), draw(st.sampled_from(ENDINGS))
    lines = []
    for at, word in enumerate(words):
        text = draw(st.sampled_from(CASES))(word).replace("fi", draw(st.sampled_from(["fi", "ﬁ"])))
        letter = chr(ord("a") + at % 26)
        lines.append((marker + text + ending).format(n=at + 1, a=letter, A=letter.upper()))
    body = draw(st.sampled_from(["\n", "\n\n"])).join(lines)
    text = draw(st.sampled_from(HEADS)) + body + draw(st.sampled_from(FEET))
    return words, text.replace("\n", draw(st.sampled_from(["\n", "\r\n", "\r"])))


@seeded
@given(dressed_lists())
def test_a_list_gives_the_same_words_however_it_is_dressed(dressed):
    words, text = dressed
    assert [entry.lower() for entry in read_text(text).entries] == words


PIECES = ["apple", "Lemon", "MANGO", "word", "Total", "Monday", "and", "été", "Week 2", "3", "1."]
PIECES += [*"\n\n\n\t,;|/ ()[]#:-*'\"_.", "\n\n", ", ", ": ", " - ", "____", "---", "//", "•"]


def read_as_csv(text, asked):
    return read_table(text, asked, "list.csv", is_csv=True)


@pytest.mark.parametrize("read", [read_text, read_as_csv])
@seeded
@given(pieces=st.lists(st.sampled_from(PIECES), max_size=30), choice=st.integers(0, 9))
def test_every_word_of_any_text_is_played_or_named(read, pieces, choice):
    text = "".join(pieces)
    try:
        reading = read(text, None)
    except Question as question:
        if not question.options:
            return
        try:
            reading = read(text, question.options[choice % len(question.options)].answer)
        except Question as again:
            assert not again.options, "an answer that was offered is refused"
            return
    told = "\n".join(
        [*reading.entries, *(text for texts in reading.left_out.values() for text in texts)]
    )
    for word, count in Counter(re.findall(r"[^\W\d_]{2,}", cleaned(text))).items():
        assert told.count(word) >= count, word


def test_a_page_reads_a_list_as_the_terminal_does(tmp_path):
    texts = [*LAYOUTS.values(), *WORDS, *(text for text, _ in QUESTIONS)]
    (tmp_path / "texts.json").write_text(json.dumps(texts, ensure_ascii=False), encoding="utf-8")
    portable = ROOT / "tests/portable"
    cpython = run(portable / "reading.py", tmp_path, command=[sys.executable])
    wasm = run(portable / "reading.py", tmp_path, command=["node", portable / "micropython.mjs"])
    assert wasm.stderr == ""
    ours, theirs = ([*map(json.loads, done.stdout.split("\n")[:-1])] for done in (cpython, wasm))
    assert len(ours) == len(texts)
    assert theirs == ours
