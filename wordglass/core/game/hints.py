"""The steps of a hint, from the gentlest, and which letter or place a hint gives away."""

from ..types import Data, Fact, Row
from .scoring import ABSENT, CORRECT

COUNT, LETTER, PLACE, WORDS, BEST = STEPS = ("count", "letter", "place", "words", "best")
FROM_THE_COACH = (WORDS, BEST)


def letter_to_tell(answer: str, rows: list[Row], facts: list[Fact]) -> Data:
    """Return a `letter` and the `count` that the answer has at least, or {} if all are known.

    Of the least known letters it is the first in the alphabet, which hides its place.
    """
    shown = [[letter for letter, mark in zip(*row) if mark != ABSENT] for row in rows]
    shown.append([answer[place] for place in _known_places(rows, facts)])
    shown += [[letter] * count for _, letter, count, _ in facts]
    known = [(max([letters.count(letter) for letters in shown]), letter) for letter in answer]
    for count, letter in sorted(known):
        if count < answer.count(letter):
            return {"letter": letter, "count": count + 1}
    return {}


def place_to_tell(answer: str, rows: list[Row], facts: list[Fact]) -> Data:
    """Return a `letter` and its `place`, from 0, or {} if all are known.

    It is a place of the letter that was told last, if that has one left.
    """
    known = _known_places(rows, facts)
    places = [place for place in range(len(answer)) if place not in known]
    places = [place for place in places if facts and answer[place] == facts[-1][1]] or places
    return {"letter": answer[places[0]], "place": places[0]} if places else {}


def fact_of(turn: int, told: Data) -> Fact:
    """Return what one of those two told, after so many guesses."""
    return turn, told["letter"], told.get("count", 1), told.get("place")


def _known_places(rows: list[Row], facts: list[Fact]) -> set[int]:
    greens = [place for _, marks in rows for place, mark in enumerate(marks) if mark == CORRECT]
    return set(greens + [place for _, _, _, place in facts if place is not None])
