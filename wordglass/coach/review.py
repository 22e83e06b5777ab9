"""Judge a game move by move: what each choice cost, and what its marks gave."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..core.game.limits import MAX_SCORE
from ..core.game.scoring import CORRECT, score
from ..core.types import Marks, Row
from .advice import Adviser, Left
from .effort import Effort
from .strategy import Strategy

MAX_NAMED = 12  # how many of the words left are named


@dataclass(frozen=True)
class Move:
    """One move. `yours` and `best` are the expected further guesses, this one included.

    Skill and luck are in guesses saved, so skill is never above 0. For a game won without hints,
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
    best_tests: list[str]  # the letters that it is there to test, if it cannot be the answer
    best_proven: bool
    risk: int  # how many more candidates it provably leaves unwinnable than the best move
    skill: float
    luck: float
    luck_proven: bool
    skill_score: int
    luck_score: int
    words: list[str]  # the likeliest of those left after it
    rarer: int  # how many other accepted words fit then
    yours_chance: float  # of a win
    best_chance: float
    yours_leaves: float  # how many candidates, on average
    best_leaves: float
    outcomes: int  # how many different marks it could have had
    hinted: bool  # whether a hint had just told of a letter
    foreseen: bool  # whether the answer was among the candidates, for all that its marks show
    familiar: bool  # whether `best` is the best of the familiar words only
    rough: bool  # whether there was no time to judge it, so that its figures mean little


def review(adviser: Adviser, rows: Sequence[Row], effort: Effort) -> list[Move]:
    """Return each row's move, judged by what was known then. The effort is for each position."""
    advisers = [adviser.at_turn(at) for at in range(len(rows))]
    judged = [_judge(then, rows[:at], rows[at][0], effort) for at, then in enumerate(advisers)]
    moves = []
    for at, then in enumerate(advisers):
        played = rows[: at + 1]
        if set(rows[at][1]) == {CORRECT} or at + 1 == adviser.turns:
            following = None
        elif at + 1 < len(rows) and advisers[at + 1].told == then.told:
            following = judged[at + 1][1]
        else:  # The player gave up, or took a hint, which must not count as this move's luck.
            following = then.lead(played, effort.share(0.5))
        moves.append(_move(then, played, *judged[at], following))
    return moves


def _move(
    adviser: Adviser, rows: Sequence[Row], yours: Strategy, best: Strategy, then: Strategy | None
) -> Move:
    """Return the last row's move. `then` is the best strategy after it, if the game goes on."""
    guess, marks = rows[-1]
    won, is_last_turn = set(marks) == {CORRECT}, len(rows) == adviser.turns
    before = adviser.left(rows[:-1])
    after = Left(before.tier, {}, []) if won else adviser.left(rows)
    outcomes = _Outcomes(before, guess)
    # A losing line uses fewer guesses than a winning one, which must not make it look better.
    expected = max(yours.expected, best.expected)
    luck = expected - 1 - (then.expected if then else 0)
    is_risky = yours.proven and yours.chance < best.chance
    kept = yours.chance / best.chance if is_risky else 1
    is_wasted = set(outcomes.counts) == {marks} and not won and best.guess != guess
    return Move(
        guess=guess,
        marks=marks,
        before=len(before.weights),
        after=len(after.weights),
        yours=expected,
        yours_proven=yours.proven,
        best=best.expected,
        best_guess=best.guess,
        best_tests=adviser.tested_by(best.guess, rows[:-1]),
        best_proven=best.proven,
        risk=max(0, yours.lost - best.lost) if is_risky else 0,
        skill=best.expected - expected,
        # On the last turn no guesses can be saved, so luck is the result less its chance.
        luck=won - yours.chance if is_last_turn else luck,
        luck_proven=yours.proven and (then is None or then.proven),
        skill_score=0
        if is_wasted
        else int(MAX_SCORE * kept * max(0, 1 - (expected - best.expected))),
        luck_score=outcomes.luck(marks, len(after.weights), is_last_turn),
        words=after.words[:MAX_NAMED],
        rarer=0 if won else len(adviser.rarer(rows, after)),
        yours_chance=yours.chance,
        best_chance=best.chance,
        yours_leaves=outcomes.mean(),
        best_leaves=_Outcomes(before, best.guess).mean(),
        outcomes=len({*outcomes.counts, marks}),
        hinted=any(turn == len(rows) - 1 for turn, *_ in adviser.told),
        foreseen=marks in outcomes.counts,
        familiar=adviser.avoids_obscure,
        rough=any(strategy.rough for strategy in (yours, best, then) if strategy),
    )


def scores(moves: list[Move]) -> dict[str, int]:
    """Return a game's skill and luck. A move with one possible outcome has no luck in it."""
    lucks = [move.luck_score for move in moves if move.outcomes > 1] or [round(MAX_SCORE / 2)]
    judged = [move for move in moves if not move.rough]
    skills = [move.skill_score for move in judged or moves]
    return {
        "skill_score": sum(skills) // len(skills),
        "luck_score": round(sum(lucks) / len(lucks)),
    }


def _judge(
    adviser: Adviser, rows: Sequence[Row], guess: str, effort: Effort
) -> tuple[Strategy, Strategy]:
    """Return the strategy that goes on with the guess, and the best one."""
    share = effort.share(1 / 3)
    best = adviser.lead(rows, share)
    yours = best if best.proven and best.guess == guess else adviser.after(guess, rows, share)
    if not best.proven:
        # Searching longer lowers an estimate, so give both guesses the same effort. That goes for
        # the book's opener too, whose own figure came from a far longer search.
        again = yours if best.guess == guess else adviser.after(best.guess, rows, share)
        best = best if rows and best.cost < again.cost else replace(again, proven=False)
    if guess == best.guess:
        return replace(best, proven=yours.proven and yours.cost == best.cost), best
    if yours.cost <= best.cost and guess not in adviser.likelihood.withheld:
        best = replace(yours, proven=best.proven and yours.proven)
    return yours, best


class _Outcomes:
    """For each of the marks that a guess can get, the candidates that it leaves and its weight."""

    def __init__(self, left: Left, guess: str) -> None:
        self.counts, self.weights = Counter[Marks](), Counter[Marks]()
        for word, weight in left.weights.items():
            marks = score(word, guess)
            self.counts[marks] += word != guess
            self.weights[marks] += weight

    def mean(self) -> float:
        total = sum(self.weights[pattern] * count for pattern, count in self.counts.items())
        return total / self.weights.total()

    def luck(self, marks: Marks, after: int, is_last_turn: bool) -> int:
        """Return how often other marks would have left more words, from 0 to MAX_SCORE.

        An equal outcome counts a half. On the last turn the only outcomes are a win and a loss.
        """
        sizes = {**self.counts, marks: after}
        if is_last_turn:
            sizes = {pattern: min(size, 1) for pattern, size in sizes.items()}
        halves = sum(
            self.weights[pattern] * (1 + (size > sizes[marks]) - (size < sizes[marks]))
            for pattern, size in sizes.items()
        )
        return round(MAX_SCORE * halves / 2 / self.weights.total())
