"""Judge a game move by move: what each choice cost, and what its marks gave."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.game.clues import candidates_after
from ..core.game.scoring import CORRECT
from ..core.types import Row
from .advice import Adviser
from .effort import DEFAULT, Effort
from .strategy import Strategy


@dataclass(frozen=True)
class Move:
    """One move. `yours` and `best` are the expected further guesses, this one included.

    Skill and luck are in guesses saved, so skill is never above 0. For a game that was won,
    the first move's `best`, less all the skill and all the luck, is the guesses that it took.
    """

    guess: str
    marks: tuple[int, ...]
    before: int
    after: int
    yours: float
    yours_proven: bool
    best: float
    best_guess: str
    best_proven: bool
    risk: int  # how many more candidates it provably leaves unwinnable than the best move
    skill: float
    luck: float
    luck_proven: bool


def review(adviser: Adviser, rows: Sequence[Row], effort: Effort = DEFAULT) -> list[Move]:
    """Return each row's move. The effort is for each position."""
    coach = adviser.coach
    judged = [_judge(adviser, rows[:at], guess, effort) for at, (guess, _) in enumerate(rows)]
    moves = []
    for at, ((guess, marks), (yours, best)) in enumerate(zip(rows, judged, strict=True)):
        won = all(mark == CORRECT for mark in marks)
        if at + 1 < len(rows):
            following: Strategy | None = judged[at + 1][1]
        else:  # The game ended here, perhaps by giving up with turns left.
            following = (
                None if won or len(rows) == coach.turns else coach.best(rows, effort.share(0.5))
            )
        # A last guess saves no guesses either way, so its luck is the win beyond its chance.
        last_luck = won - (1 - yours.lost / yours.candidates)
        luck = yours.mean - 1 - (following.mean if following else 0)
        moves.append(
            Move(
                guess=guess,
                marks=marks,
                before=yours.candidates,
                after=0 if won else len(candidates_after(coach.answers, rows[: at + 1])),
                yours=yours.mean,
                yours_proven=yours.proven,
                best=best.mean,
                best_guess=best.guess,
                best_proven=best.proven,
                risk=yours.lost - best.lost if yours.proven else 0,
                skill=min(0.0, best.mean - yours.mean),
                luck=last_luck if at + 1 == coach.turns else luck,
                luck_proven=yours.proven and (following is None or following.proven),
            )
        )
    return moves


def _judge(
    adviser: Adviser, rows: Sequence[Row], guess: str, effort: Effort
) -> tuple[Strategy, Strategy]:
    """Return the strategy that goes on with the guess, and the best one."""
    # Neither half of a large position is provable in the usual time, and a third each does as well.
    share = effort.share(1 / 3)
    best = adviser.best(rows, share)
    yours = adviser.coach.after(guess, rows, share)
    if yours.cost < best.cost or (yours.cost == best.cost and yours.proven >= best.proven):
        proven = yours.cost == best.cost and best.proven
        best = Strategy(guess, yours.candidates, yours.total, yours.lost, proven)
    elif guess == best.guess:  # The book has thought longer about the same word.
        yours = best
    return yours, best
