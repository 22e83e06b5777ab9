"""Hunspell dictionaries as word lists."""

import sys
from importlib.resources import files

import pytest
from support import guesses_in, play, run

RULES = """SET UTF-8
FORBIDDENWORD !
NEEDAFFIX n
ONLYINCOMPOUND c
PFX R Y 1
PFX R 0 re .
SFX S Y 2
SFX S 0 s [^y]
SFX S y ies y
"""
STEMS = "7\ncasa/S\nyear/S\ntry/SR\nwierd/!\ncasas/!\nclot/nS\nfugen/c\n"


@pytest.fixture
def dictionary(read, tmp_path):
    def dictionary(stems, rules, *flags):
        (tmp_path / "xx.aff").write_bytes(rules)
        return read(stems, *flags, name="xx.dic")

    return dictionary


def test_affixes_make_words_and_marked_entries_are_none(dictionary):
    _, words, said = dictionary(STEMS.encode(), RULES.encode(), "--length", "5")
    assert words == ["years", "retry", "tries", "clots"]
    assert "2 that the dictionary marks as misspellings (wierd; casas)" in said
    assert "2 that need an affix or another word (clot; fugen)" in said


@pytest.mark.parametrize(("combines", "more"), [("Y", ["redos"]), ("N", [])])
def test_a_prefix_joins_a_suffix_only_where_both_allow_it(dictionary, combines, more):
    rules = f"PFX R {combines} 1\nPFX R 0 re .\nSFX S Y 1\nSFX S 0 s .\n"
    assert dictionary(b"1\ndo/RS\n", rules.encode())[1] == ["do", "dos", "redo", *more]


def test_a_quiz_has_the_lengths_that_only_forms_have(dictionary, tmp_path):
    dictionary(b"1\ncrane/S\n", RULES.encode())
    assert "CRANES" in run("quiz", tmp_path / "xx.dic", stdin="crane\ncranes\n").stdout


def test_a_form_is_a_guess():
    english = files("spylls") / "hunspell/data/en/en_US.dic"
    events = play("--words", english, "--answer", "crane", guesses=["years", "yeers", "tried"])
    assert guesses_in(events) == ["years", "tried"]


def test_the_affix_file_names_the_encoding(dictionary):
    stems = "2\nmasło/A\nśnieg\n".encode("iso8859-2")
    rules = b"# SET UTF-8\r\nSET ISO8859-2\r\nTRY \xb3\r\n"
    assert dictionary(stems, rules) == (0, ["masło", "śnieg"], "")
    unknown = b"SET ISCII-DEVANAGARI\n"
    assert "unknown encoding" in dictionary(stems, unknown)[2]
    assert dictionary(stems, unknown, "--encoding", "latin2")[1] == ["masło", "śnieg"]


def test_a_damaged_affix_file_is_named(dictionary):
    assert "xx.aff is damaged" in dictionary(STEMS.encode(), b"SFX S Y many\n")[2]


def test_without_its_affix_file_it_gives_its_stems(read):
    _, words, said = read(b"year/SM\ntry/SR\n", name="xx.dic")
    assert words == ["year", "try"]
    assert "no .aff file" in said


def test_a_clone_names_the_library(dictionary, monkeypatch):
    monkeypatch.setitem(sys.modules, "spylls", None)
    assert 'pip install "spylls>=' in dictionary(STEMS.encode(), RULES.encode())[2]
