"""The definitions that ship, and `wordglass define`."""

import json
import re
import sys
from functools import cache
from itertools import pairwise

import pytest
from support import run

from harness.processes import ROOT
from wordglass import Dictionary
from wordglass.core.game.meanings import meaning_in
from wordglass.site.words import word_files
from wordglass.wordlists.builtin import LENGTHS, rude_words
from wordglass.wordlists.meanings import meaning_of

builtin = cache(Dictionary.builtin)
each_length = pytest.mark.parametrize("length", LENGTHS)
FILES = (ROOT / "wordglass/wordlists/packs").glob("en-*.meanings")
DEFINED = sorted(int(path.stem.removeprefix("en-")) for path in FILES)
PACKLESS = [length for length in DEFINED if length not in LENGTHS]
each_file = pytest.mark.parametrize("length", DEFINED)
DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
MONTHS = {
    "january": "first",
    "february": "second",
    "march": "third",
    "april": "fourth",
    "may": "fifth",
    "june": "sixth",
    "july": "seventh",
    "august": "eighth",
    "september": "ninth",
    "october": "tenth",
    "november": "eleventh",
    "december": "twelfth",
}


def path_of(length):
    return ROOT / f"wordglass/wordlists/packs/en-{length}.meanings"


@cache
def meanings(length):
    return dict(line.split("\t") for line in path_of(length).read_text("ascii").splitlines())


def words_in(text):
    return set(re.findall("[a-z]+", text.lower()))


@each_length
def test_every_secret_is_defined(length):
    secrets = {*builtin(length).answers, *builtin(length).schedule}
    assert secrets - meanings(length).keys() == set()


@each_file
def test_a_file_has_a_sorted_line_for_each_of_some_words(length):
    lines = (f"{word}\t{text}\n" for word, text in sorted(meanings(length).items()))
    assert path_of(length).read_bytes() == "".join(lines).encode()
    assert {len(word) for word in meanings(length)} == {length}


def test_a_word_of_a_pack_s_length_is_a_guess_or_a_day_month_or_feast():
    others = {word for n in LENGTHS for word in meanings(n) if word not in builtin(n)}
    assert others <= {*DAYS, *MONTHS, "easter"}


def test_days_and_months_are_defined():
    for before, day in pairwise([DAYS[-1], *DAYS]):
        assert meaning_of(day) == f"the day after {before.capitalize()}"
    for month, place in MONTHS.items():
        assert f"the {place} month" in meaning_of(month)
        assert month not in words_in(meaning_of(month))


@pytest.mark.parametrize("length", PACKLESS)
def test_a_short_or_long_word_is_not_in_its_own_definition(length):
    assert [word for word, text in meanings(length).items() if word in words_in(text)] == []


@pytest.mark.parametrize("word", ["meted", "maned", "paned"])
def test_a_word_is_not_taken_for_a_form_of_a_short_one_by_its_look(word):
    assert not meaning_of(word).startswith(f"a form of {word[:3]}:")


def test_a_site_has_the_meanings_of_every_length_whatever_its_lists():
    files = word_files([builtin(5)])
    for length in DEFINED:
        assert files[f"en-{length}.meanings"] == path_of(length).read_bytes()


def test_the_files_are_small():
    assert path_of(5).stat().st_size < 400_000
    assert sum(path_of(length).stat().st_size for length in LENGTHS) < 3_000_000
    assert sum(path_of(length).stat().st_size for length in PACKLESS) < 250_000


@each_file
def test_definitions_are_short_and_whole(length):
    texts = meanings(length).values()
    assert [text for text in texts if not 0 < len(text) <= 100] == []
    assert sum(map(len, texts)) / len(texts) <= 70
    untidy = re.compile(r'["`]|^\s|\s\s|[\s.,;:]$| (?:an?|the|and|or|especially)$')
    assert [text for text in texts if untidy.search(text)] == []
    unfinished = re.compile(r" (?:after being|in accord(?:ance)?|that (?:deals|enables|involves))$")
    assert [text for text in texts if unfinished.search(text)] == []
    assert [text for text in texts if text.count("(") != text.count(")")] == []


@pytest.mark.parametrize(
    ("word", "opening"),
    [
        ("geese", "plural of goose: a large water bird"),
        ("women", "plural of woman: "),
        ("cranes", "plural of crane: large long-necked wading bird"),
        ("wrote", "a form of write: to put words"),
        ("stopped", "a form of stop: "),
        ("tries", "a form of try: "),
        ("nicer", "a form of nice: "),
        ("pined", "a form of pine: "),  # These look like forms of "pin", "cut" and "strip".
        ("cutest", "a form of cute: "),
        ("striped", "a form of stripe: "),
    ],
)
def test_an_inflection_names_its_headword(word, opening):
    assert meaning_of(word).startswith(opening)


@pytest.mark.parametrize("word", ["tenner", "setter", "topper"])
def test_a_word_with_no_superlative_is_not_called_a_comparative(word):
    assert not meaning_of(word).startswith("a form of")


@pytest.mark.parametrize(
    ("word", "says"),
    [
        ("crane", "bird"),  # These five are names too.
        ("swift", "fast"),
        ("frost", "ice"),
        ("bacon", "hog"),
        ("turkey", "bird"),
        ("tiger", "feline"),  # These have a demeaning or rarer sense too.
        ("shrew", "mammal"),
        ("fairy", "magical"),
        ("pansy", "plant"),
        ("tart", "pie"),
        ("news", "information"),  # These only look like inflections.
        ("morning", "dawn"),
        ("adieu", "farewell"),
        ("which", "what one"),
        ("cat", "purrs"),  # These have no pack.
        ("at", "place"),
        ("was", "past tense"),
        ("the", "noun"),
        ("who", "person"),
        ("necessary", "needed"),
        ("accommodate", "room"),
        ("environment", "surroundings"),
        ("dictionary", "book"),
        ("neighbour", "next door"),
    ],
)
def test_the_sense_is_the_usual_one(word, says):
    assert says in meaning_of(word)


@each_file
def test_no_definition_is_a_biography(length):
    dates = re.compile(r"\(\d{3,4}-\d{2,4}\)|\(born \d|United States (?:writer|poet|actor)")
    assert [text for text in meanings(length).values() if dates.search(text)] == []


@each_file
def test_no_rude_word_is_defined_or_used(length):
    text = path_of(length).read_text().lower()
    assert words_in(text) & set(rude_words("en").split()) == set()
    assert re.findall("ethnic slur|(?:offensive|obscene|disparaging|derogatory) term", text) == []


def test_meaning_in_matches_whole_words_and_stops_at_the_first():
    lines = iter(["cranes\tbirds\n", "crane\ta bird\r\n", "crank\ta handle"])
    assert meaning_in(lines, "crane") == "a bird"
    assert meaning_in(lines, "crank") == "a handle"
    assert meaning_in(["crane\ta bird\n"], "cran") == ""


@pytest.mark.parametrize("word", ["", "a", "zzz", "zzzzz", "crâne", "dictionaries", "z" * 21])
def test_an_unknown_word_has_no_meaning(word):
    assert meaning_of(word) == ""


def test_a_look_up_imports_nothing_heavy():
    code = (
        "import sys, wordglass.wordlists.meanings as m; m.meaning_of('crane'); print(*sys.modules)"
    )
    loaded = set(run(command=[sys.executable, "-S", "-c", code]).stdout.split())
    assert "wordglass.wordlists.meanings" in loaded
    assert loaded.isdisjoint({"re", "json", "typing", "pathlib"})


@pytest.mark.parametrize("word", ["crane", "cat", "wednesday"])
def test_define(word):
    done = run("define", f" {word.capitalize()} ")
    assert done.returncode == 0
    assert done.stdout == f"{word.upper()}: {meaning_of(word)}\n"


def test_define_as_json():
    found = json.loads(run("define", "GEESE", "--json").stdout)
    assert found == {"word": "geese", "definition": meaning_of("geese")}


@pytest.mark.parametrize("arguments", [["zzzzz"], ["zzz"], ["whore"], [""], ["zzzzz", "--json"]])
def test_define_without_a_definition(arguments):
    done = run("define", *arguments)
    assert done.returncode == 1
    assert done.stdout == ""
    assert f"There is no definition of '{arguments[0]}'." in done.stderr


@pytest.mark.parametrize("words", [[], ["crane", "geese"]])
def test_define_takes_one_word(words):
    done = run("define", *words)
    assert done.returncode == 2
    assert done.stdout == ""
    assert "one word" in done.stderr
