"""What hints have told of the answer's letters. It follows from the record, so it is not stored."""

from ..game.scoring import ABSENT, CORRECT, score
from ..records.record import GUESS, Record
from ..types import Row, Fact
from .hints import LETTER, PLACE, steps_in


def told_in(record: Record) -> list[Fact]:
    """Return what each hint of a letter or a place told, unless there was nothing left to tell."""
    answer = record.puzzle.answer
    rows = [(guess, score(answer, guess)) for guess in record.words(GUESS)]
    told: list[Fact] = []
    for turn, step in steps_in(record):
        if step == LETTER:
            told += _letter(answer, rows[:turn], told)
        elif step == PLACE:
            told += _place(answer, rows[:turn], told)
    return told


def _letter(answer: str, rows: list[Row], told: list[Fact]) -> list[Fact]:
    """Of the least known letters it is the first in the alphabet, which hides its place."""
    shown = [[it for it, mark in zip(*row) if mark != ABSENT] for row in rows]
    shown.append([answer[at] for at in _known_places(rows, told)])
    shown += [[letter] * count for _, letter, count, _ in told]
    known = sorted([(max([letters.count(it) for letters in shown]), it) for it in answer])
    unknown = [(count, it) for count, it in known if count < answer.count(it)]
    return [(len(rows), it, count + 1, None) for count, it in unknown[:1]]


def _place(answer: str, rows: list[Row], told: list[Fact]) -> list[Fact]:
    """It is a place of the letter that was told last, if that has one left."""
    known = _known_places(rows, told)
    places = [at for at in range(len(answer)) if at not in known]
    places = [at for at in places if told and answer[at] == told[-1][1]] or places
    return [(len(rows), answer[at], 1, at) for at in places[:1]]


def _known_places(rows: list[Row], told: list[Fact]) -> set[int]:
    greens = [at for _, marks in rows for at, mark in enumerate(marks) if mark == CORRECT]
    return set(greens + [at for _, _, _, at in told if at is not None])
