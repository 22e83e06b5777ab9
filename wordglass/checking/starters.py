"""The code that the page's editor begins with: a stub, or one of the mistakes to mend."""

import inspect

from ..core.lessons.comparison import MISTAKES
from ..core.lessons.samples import SCORERS
from ..core.types import Data

STUB = '''\
GREY, YELLOW, GREEN = 0, 1, 2


def score(answer: str, guess: str) -> list[int]:
    """Return a mark for each letter of the guess. Both are in capitals."""
    marks = [GREY] * len(guess)
    for place, letter in enumerate(guess):
        if letter == answer[place]:
            marks[place] = GREEN
    # Your turn: mark the yellows.
    return marks
'''
MARKS = "ABSENT, PRESENT, CORRECT = 0, 1, 2  # grey, yellow, green\n\n\n"
# The inspector's own has a table of booleans, which has lost what a mend needs.
LOOKUP = '''\
def find_by_slot(table, word: str) -> bool:
    """Return whether a word is in the list.

    table[slot] lists the words that have that slot.
    """
    slot = slot_of(word)
    occupants = table[slot]
    # The mistake: taken, but by which word?
    return len(occupants) > 0
'''


def starters() -> list[Data]:
    """Return the `name`, `title`, `source` and example `words` of each."""
    own = {"name": "own", "title": "My scorer", "source": STUB, "words": ["ALLOW", "LOLLY"]}
    return [own, *map(_to_mend, MISTAKES)]


def _to_mend(mistake: Data) -> Data:
    name, source, words = mistake["name"], LOOKUP, mistake["examples"][0][1:]
    if flawed := SCORERS.get(name):
        source = MARKS + inspect.getsource(flawed).replace(flawed.__name__, "score")
        words = [word.upper() for word in mistake["examples"][0]]
    return {"name": name, "title": f"Mend: {mistake['title']}", "source": source, "words": words}
