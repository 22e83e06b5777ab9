"""Judge a game against the adversary move by move. It has no luck in it, only skill."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...core.game.limits import MAX_SCORE
from ...core.game.rules.adversary import left_after, reply
from ...core.game.scoring import CORRECT
from ...core.types import Row
from ..effort import Effort
from ..review import MAX_NAMED
from .planner import Planner, Win, tested_by

NEAR_MISS = 90  # the most that a move can score if it lengthens the shortest win


@dataclass(frozen=True)
class Move:
    """One move. `yours` and `best` are the guesses that a win takes, this one included."""

    guess: str
    marks: list[int]
    before: int
    after: int
    words: list[str]  # the commonest of those left after it
    yours: int
    yours_proven: bool
    best: int
    best_guess: str
    best_tests: list[str]  # the letters that it is there to test, if it cannot be the answer
    best_proven: bool
    best_leaves: int
    risk: int  # 1 if it provably gave away a win within the turns
    skill: int  # in guesses saved, so never above 0
    skill_score: int
    familiar: bool  # whether `best` is the best of the familiar words only


def review(planner: Planner, rows: Sequence[Row], answer: str | None, effort: Effort) -> list[Move]:
    """Return each row's move. The effort is for the whole game.

    The `answer` is the one word left wherever none in the list fits; without it, one must fit.
    It works back from the end, so that a position's win is never longer than the player's own.
    """
    lefts = [left_after(rows[:at], planner.words) or [answer or ""] for at in range(len(rows) + 1)]
    if set(rows[-1][1]) == {CORRECT}:  # It was the last word then, whatever else fits by now.
        lefts[-2:] = [rows[-1][0]], []
    wins, moves = _wins(planner, rows, lefts, effort), []
    for at in reversed(range(len(rows))):
        then = wins[at + 1]
        yours = Win([rows[at][0], *then.line], then.proven)
        # After a guess that rules nothing out, any win could have been played a turn sooner.
        line = then.line if lefts[at] == lefts[at + 1] else yours.line
        if len(line) <= len(wins[at].line):
            wins[at] = replace(wins[at], line=line)
        moves.append(_move(planner, rows[: at + 1], lefts[at], lefts[at + 1], yours, wins[at]))
    return moves[::-1]


def skill_score(cost: int, before: int, after: int, best_after: int) -> int:
    """Return the score of a move that lengthens the shortest win by `cost` guesses.

    Whole guesses are too coarse a measure. So a move that costs any is graded by how much it
    narrowed the words, beside the best move: the share of the halvings that it achieved.
    """
    if not cost:
        return MAX_SCORE
    if after >= before:
        return 0
    share = math.log(before / after) / math.log(before / min(after, best_after))
    return round(NEAR_MISS * share / cost)


def _wins(
    planner: Planner, rows: Sequence[Row], lefts: list[list[str]], effort: Effort
) -> list[Win]:
    """Return the coach's win at the start and after each row. Larger positions get more effort."""
    is_repeat = [False] + [
        lefts[at] == lefts[at + 1] and (planner.mode == "normal" or row in rows[:at])
        for at, row in enumerate(rows)
    ]
    weights = [math.sqrt(len(left)) for left in lefts]
    whole = sum(weight for at, weight in enumerate(weights) if not is_repeat[at])
    wins: list[Win] = []
    for at, left in enumerate(lefts):
        if is_repeat[at] and at + len(wins[-1].line) <= planner.turns:
            wins.append(wins[-1])
        else:
            wins.append(planner.shortest(rows[:at], left, effort.share(weights[at] / whole)))
    return wins


def _move(
    planner: Planner,
    rows: Sequence[Row],
    before: list[str],
    after: list[str],
    yours: Win,
    best: Win,
) -> Move:
    """Return the last row's move."""
    (guess, marks), best_guess = rows[-1], best.line[0]
    cost, turns = len(yours.line) - len(best.line), planner.turns - len(rows) + 1
    risk = int(yours.proven and len(best.line) <= turns < len(yours.line))
    leaves = len(reply(before, best_guess)[1]) if best.line[1:] else 0
    return Move(
        guess=guess,
        marks=list(marks),
        before=len(before),
        after=len(after),
        words=planner.named(after)[:MAX_NAMED],
        yours=len(yours.line),
        yours_proven=yours.proven or (best.proven and not cost),
        best=len(best.line),
        best_guess=best_guess,
        best_tests=tested_by(best_guess, rows[:-1], before),
        best_proven=best.proven,
        best_leaves=leaves,
        risk=risk,
        skill=-cost,
        skill_score=skill_score(cost + risk, len(before), len(after), leaves),
        familiar=best.familiar,
    )
