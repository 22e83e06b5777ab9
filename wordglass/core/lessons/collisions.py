"""Run the hash backwards, to find the other strings that share a word's slot."""

from ..game.dictionary import BASE, SLOTS, SUM_MODULUS, slot_of
from .samples import LETTERS


def rivals_of(word: str) -> list[str]:
    """Return every other string of as many letters, from a to z, that has the word's slot.

    A string's sum is that of "aaaaa", plus the string read as a number in base 26.

    >>> rivals_of("phage")
    ['iihot']
    """
    places = range(len(word))
    least = sum([ord("a") * BASE**place for place in places])
    strings = []
    for reduced in range(slot_of(word), SUM_MODULUS, SLOTS):
        for number in range((reduced - least) % SUM_MODULUS, BASE ** len(word), SUM_MODULUS):
            strings.append("".join([LETTERS[number // BASE**place % BASE] for place in places]))
    return [string for string in strings if string != word]
