"""Each language's rude words of every length, in `packs/CODE.rude`."""

import gzip
from pathlib import Path
from string import ascii_lowercase

import pytest

from wordglass import Dictionary
from wordglass.core.game.dictionary import ENGLISH
from wordglass.core.game.pack import RUDE
from wordglass.wordlists.builtin import PACKS, languages, lengths_in
from wordglass.wordlists.language import language_of

each_language = pytest.mark.parametrize("code", languages())

# Rude words that no pack holds, then innocent ones, all as they are played.
SAMPLES = {
    "en": ("ass fag motherfuckers", "assassin cocktail cockfight grandmother intercourse sex"),
    "de": ("fick arschloch scheiße scheisse", "barsch marschieren nazi schwanz"),
    "es": ("coño cabron gilipollas", "ano folleto pene violar"),
    "fr": ("cul encule connard", "baiser chienne salopette"),
    "it": ("culo stronzo vaffanculo", "checche ditalini scopare"),
    "nl": ("kut klootzak kankerhoer", "kanker negeren schaamte"),
    "pl": ("chuj spierdalaj gowno", "pedały sperma podsłuchuje wagina"),
    "pt": ("cu caralho punheta", "cagado coitado porreiro"),
    "ru": ("бля пиздец долбоеб", "анус оскорблять хлебать"),
}


def contents(code):
    return Path(PACKS, f"{code}.rude").read_bytes()


def blocked(code):
    return set(contents(code).decode().split())


@each_language
def test_it_has_one_word_to_a_line_in_order(code):
    assert contents(code).decode() == "".join(f"{word}\n" for word in sorted(blocked(code)))


@each_language
def test_every_word_is_two_to_twenty_of_the_letters_as_played(code):
    letters = set(ascii_lowercase if code == ENGLISH else language_of(code).letters)
    words = blocked(code)
    assert [word for word in words if not 2 <= len(word) <= 20 or not set(word) <= letters] == []
    if code != ENGLISH:
        assert [word for word in words if language_of(code).fold(word) != word] == []


@each_language
def test_it_holds_the_packs_rude_words_and_no_other_guess_or_secret(code):
    words = blocked(code)
    for length in lengths_in(code):
        pack = Dictionary.builtin(length, code)
        assert words & set(pack) == set(pack.flagged(RUDE))
        assert words & {*pack.answers, *pack.schedule} == set()


@pytest.mark.parametrize("code", SAMPLES)
def test_it_tells_rude_words_from_innocent_ones_beyond_the_packs(code):
    rude, innocent = (set(sample.split()) for sample in SAMPLES[code])
    assert (rude | innocent) & blocked(code) == rude


def test_the_files_are_small():
    assert sum(len(gzip.compress(contents(code))) for code in languages()) < 25_000
