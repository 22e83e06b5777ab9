import random

import pytest

from wordglass import Dictionary
from wordglass.core.game.dictionary import SLOTS, SUM_MODULUS, slot_of
from wordglass.wordlists.packing import build_pack


def pack_of(*words):
    return build_pack(identity="t", name="t", guesses=words, answers=words, dailies=words)


def test_the_hash_is_the_classic_one():
    assert [slot_of(word) for word in ("allow", "crane", "phage")] == [3300394, 2049971, 1926692]


def test_a_non_word_in_an_occupied_slot_is_refused(words):
    assert slot_of("iihot") == slot_of("phage")
    assert "phage" in words
    assert "iihot" not in words


def test_words_that_share_a_slot_are_both_accepted(words):
    assert slot_of("fetid") == slot_of("years")
    assert "fetid" in words
    assert "years" in words


def test_every_string_that_collides_with_a_word_is_judged_exactly(words):
    listed = set(words)
    base = ord("a") * sum(26**place for place in range(5))
    colliding = set()
    for word in listed:
        # The hash is the word read in base 26, so colliding strings can be solved for.
        for reduced in range(slot_of(word), SUM_MODULUS, SLOTS):
            number = (reduced - base) % SUM_MODULUS
            if number < 26**5:
                colliding.add("".join(chr(97 + number // 26**place % 26) for place in range(5)))
    assert len(colliding - listed) > 7000
    assert {other for other in colliding if other in words} == listed


@pytest.mark.parametrize("length", [4, 5, 6, 7, 8])
def test_lookup_agrees_with_a_set_in_few_probes(length):
    words = Dictionary.builtin(length)
    listed = list(words)
    assert listed == sorted(set(listed))
    assert len(words) == len(listed)
    chance, known = random.Random(length), set(listed)
    for word in chance.sample(listed, 1500):
        typo = word[1:] + chance.choice("aes")
        assert word in words
        assert (typo in words) == (typo in known)
    starts = words.pack.starts
    assert max(starts[at + 1] - starts[at] for at in range(words.pack.buckets)) <= 16


def test_membership_takes_anything(words):
    assert "CRANE" in words
    for value in ("", "crane ", "cranes", "crañe", 5, None, "\udc80" * 5):
        assert value not in words


def test_a_list_of_one_word():
    words = Dictionary(pack_of("ñu"))
    assert list(words) == ["ñu"]
    assert words.answers == ("ñu",)
    assert "nu" not in words


def test_a_pack_does_not_depend_on_the_order_of_its_words():
    assert pack_of("one", "two", "six") == pack_of("six", "two", "one")


@pytest.mark.parametrize("data", [b"", b"crane\n", pack_of("one")[:-1]])
def test_other_bytes_are_no_pack(data):
    with pytest.raises(ValueError, match="pack"):
        Dictionary(data)


def test_a_length_that_is_not_built_in():
    with pytest.raises(ValueError, match="4 to 8"):
        Dictionary.builtin(9)
