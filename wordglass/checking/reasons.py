"""Say in a sentence why a pair's right marks are right."""

from ..core.game.clues import number, ordinal
from ..core.game.scoring import ABSENT, CORRECT, PRESENT, score
from ..core.types import Marks

COLOURS = {ABSENT: "grey", PRESENT: "yellow", CORRECT: "green"}


def reason(answer: str, guess: str, got: Marks) -> str:
    """Return why the first mark that a scorer got wrong is as it is."""
    right = score(answer, guess)
    place = next(at for at in range(len(guess)) if right[at] != got[at])
    letter, mark = guess[place], right[place]
    count = answer.count(letter)
    if mark == CORRECT:
        why = f"{answer} has {letter} in that place"
    elif not count:
        why = f"{answer} has no {letter}"
    elif mark == PRESENT:
        why = f"{answer} has {letter} in another place, and no other mark has used that one"
    else:
        users = [
            f"the {COLOURS[right[at]]} {ordinal(at)} letter"
            for at in range(len(guess))
            if guess[at] == letter and right[at] != ABSENT
        ]
        has = f"one {letter}" if count == 1 else f"{number(count)} {letter}'s"
        used = "has used it" if count == 1 else "have used them"
        why = f"{answer} has only {has}, and {' and '.join(users)} {used}"
    return f"The {ordinal(place)} letter, {letter}, is {COLOURS[mark]} because {why}."
