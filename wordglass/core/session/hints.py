"""The steps of a hint, from the gentlest, and how a record holds them."""

from ..records.record import GUESS, HINT, Record

COUNT, LETTER, PLACE, WORDS, BEST = STEPS = ("count", "letter", "place", "words", "best")
FROM_THE_COACH = (WORDS, BEST)


def stored_as(step: str) -> str:
    """Return a step's word in a record. Format 1 has three, so a repeated count stands for two."""
    return step if step in FROM_THE_COACH else COUNT


def steps_in(record: Record) -> list[tuple[int, str]]:
    """Return the step of each hint, after the number of guesses that came before it."""
    steps, turn, step = [], 0, ""
    for _, action, word in record.moves:
        if action == GUESS:
            turn, step = turn + 1, ""
        elif action == HINT:
            step = word if word in FROM_THE_COACH else step_after(step)
            steps.append((turn, step))
    return steps


def last_step(record: Record) -> str:
    """Return the step that has been reached since the last guess, or ""."""
    turn, step = ([(0, "")] + steps_in(record))[-1]
    return step if turn == len(record.words(GUESS)) else ""


def step_after(step: str) -> str:
    """Return the step that follows this one, or the first for "". The last follows itself."""
    return STEPS[min(STEPS.index(step) + 1, len(STEPS) - 1)] if step else COUNT
