"""Say in a sentence why a pair's right marks are right."""

from ..core.game.clues import MARK_COLOURS, number, ordinal
from ..core.game.scoring import ABSENT, CORRECT, PRESENT, score
from ..core.types import Marks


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
            f"the {MARK_COLOURS[right[at]]} {ordinal(at)} letter"
            for at in range(len(guess))
            if guess[at] == letter and right[at] != ABSENT
        ]
        has = f"one {letter}" if count == 1 else f"{number(count)} {letter}'s"
        used = "has used it" if count == 1 else "have used them"
        why = f"{answer} has only {has}, and {' and '.join(users)} {used}"
    return f"The {ordinal(place)} letter, {letter}, is {MARK_COLOURS[mark]} because {why}."
