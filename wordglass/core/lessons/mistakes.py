"""Three classic mistakes. The game never uses them: they are here to be watched going wrong."""

from ..game.dictionary import Dictionary, slot_of
from ..game.scoring import ABSENT, CORRECT, PRESENT


def score_in_one_pass(answer: str, guess: str) -> tuple[int, ...]:
    """Mark each letter by itself, with no count of how many the answer has."""
    marks = [ABSENT] * len(guess)
    for place, letter in enumerate(guess):
        if letter == answer[place]:
            marks[place] = CORRECT
        # The mistake: every copy passes this test.
        elif letter in answer:
            marks[place] = PRESENT
    return tuple(marks)


def score_forgetting_greens(answer: str, guess: str) -> tuple[int, ...]:
    """Mark in two passes, the second of which does not look at the first one's marks."""
    marks = [ABSENT] * len(guess)

    unspent: dict[str, int] = {}
    for letter in answer:
        unspent[letter] = unspent.get(letter, 0) + 1

    for place, letter in enumerate(guess):
        if letter == answer[place]:
            marks[place] = CORRECT
            unspent[letter] -= 1

    for place, letter in enumerate(guess):
        # The mistake: a green passes this test too.
        if unspent.get(letter, 0) > 0:
            marks[place] = PRESENT
            unspent[letter] -= 1

    return tuple(marks)


def find_by_slot(table: "Booleans", word: str) -> bool:
    """Return whether a word is in the list, by a table with True at each word's slot."""
    slot = slot_of(word)
    is_taken: bool = table[slot]
    # The mistake: taken, but by which word?
    return is_taken


class Booleans:
    """Answers as a list of seven million booleans would, without the memory."""

    def __init__(self, words: Dictionary) -> None:
        self._pack = words.pack

    def __getitem__(self, slot: int) -> bool:
        pack = self._pack
        bucket = slot % pack.buckets
        entries = range(pack.starts[bucket], pack.starts[bucket + 1])
        return any(pack.slots[entry] == slot for entry in entries)
