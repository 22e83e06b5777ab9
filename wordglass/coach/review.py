"""Judge a game move by move: what each choice cost, and what its marks gave."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..core.game.scoring import CORRECT, score
from ..core.types import Marks, Row
from .advice import Adviser, Left
from .effort import Effort
from .strategy import Strategy

TOP = 99  # of the scores
NAMED = 12  # of the words left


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
    skill_score: int
    luck_score: int
    words: list[str]  # the likeliest of those left after it
    rarer: int  # how many other accepted words fit then
    fitted: bool  # whether the guess could have been the answer
    widened: bool  # whether it left only words that were not candidates before
    outcomes: int  # how many different marks it could have had


def review(adviser: Adviser, rows: Sequence[Row], effort: Effort) -> list[Move]:
    """Return each row's move. The effort is for each position."""
    judged = [_judge(adviser, rows[:at], guess, effort) for at, (guess, _) in enumerate(rows)]
    lefts = [adviser.left(rows[:at]) for at in range(len(rows))]
    moves = []
    for at, ((guess, marks), (yours, best)) in enumerate(zip(rows, judged, strict=True)):
        won, is_last_turn = set(marks) == {CORRECT}, at + 1 == adviser.turns
        before = lefts[at]
        after = Left(before.tier, {}, []) if won else adviser.left(rows[: at + 1])
        if at + 1 < len(rows):
            following: Strategy | None = judged[at + 1][1]
        else:  # The game ended here, perhaps by giving up with turns left.
            following = None if won or is_last_turn else adviser.lead(rows, effort.share(0.5))
        # A lost game ends sooner than it would have been won, which is no saving.
        expected = max(yours.expected, best.expected)
        luck = expected - 1 - (following.expected if following else 0)
        is_risky = yours.proven and yours.chance < best.chance
        kept = yours.chance / best.chance if is_risky else 1
        luck_score, outcomes = _luck(before, guess, marks, len(after.weights), is_last_turn)
        moves.append(
            Move(
                guess=guess,
                marks=marks,
                before=len(before.weights),
                after=len(after.weights),
                yours=expected,
                yours_proven=yours.proven,
                best=best.expected,
                best_guess=best.guess,
                best_proven=best.proven,
                risk=max(0, yours.lost - best.lost) if is_risky else 0,
                skill=best.expected - expected,
                # A last guess saves no guesses either way: its luck is the win beyond its chance.
                luck=won - yours.chance if is_last_turn else luck,
                luck_proven=yours.proven and (following is None or following.proven),
                skill_score=int(TOP * kept * max(0, 1 - (expected - best.expected))),
                luck_score=luck_score,
                words=after.words[:NAMED],
                rarer=0 if won else len(adviser.rarer(rows[: at + 1], after)),
                fitted=all(score(guess, word) == its for word, its in rows[:at]),
                widened=after.tier != before.tier,
                outcomes=outcomes,
            )
        )
    return moves


def scores(moves: list[Move]) -> dict[str, int]:
    """Return a game's skill and luck. A move with one possible outcome has no luck in it."""
    lucks = [move.luck_score for move in moves if move.outcomes > 1] or [round(TOP / 2)]
    return {
        "skill_score": sum(move.skill_score for move in moves) // len(moves),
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
        # More thought lowers an estimate, so the two guesses get the same. The book had far more.
        again = yours if best.guess == guess else adviser.after(best.guess, rows, share)
        best = best if rows and best.cost < again.cost else replace(again, proven=False)
    if guess == best.guess:
        return replace(best, proven=yours.proven and yours.cost == best.cost), best
    if yours.cost <= best.cost and guess not in adviser.likelihood.rude:
        best = replace(yours, proven=best.proven and yours.proven)
    return yours, best


def _luck(left: Left, guess: str, marks: Marks, after: int, is_last_turn: bool) -> tuple[int, int]:
    """Return how often other marks would have left more words, from 0 to TOP, and the outcomes.

    An equal outcome counts a half. On the last turn the only outcomes are a win and a loss.
    """
    counts, weights = Counter[Marks](), Counter[Marks]()
    for word, weight in left.weights.items():
        its = score(word, guess)
        counts[its] += word != guess
        weights[its] += weight
    counts[marks], most = after, 1 if is_last_turn else len(left.weights) + after
    sizes = {its: min(count, most) for its, count in counts.items()}
    halves = sum(
        weights[its] * (1 + (it > sizes[marks]) - (it < sizes[marks])) for its, it in sizes.items()
    )
    return round(TOP * halves / 2 / weights.total()), len(counts)
