"""Judge a game on several boards move by move, each by what the player could see then."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import prod

from ...core.game.limits import MAX_SCORE
from ...core.game.scoring import CORRECT
from ..effort import Effort
from ..review import MAX_NAMED
from .advice import BoardsAdviser, Problem, board_for, fits, tested_by
from .candidates import Lefts
from .deals import NONE_HIDDEN, Dealer
from .playouts import after
from .strategy import Outlook
from .views import Clues, View, view_of

LUCK_DEALS = 1_000
CLEAR_RISK = 0.05  # of losing, that playouts must show


@dataclass(frozen=True)
class Move:
    """One move, as in a classic review. Lists have an item for each board.

    A count of words is 0 for a board that is solved or hidden.
    """

    guess: str
    marks: list[list[int] | None]  # None for a board that was solved before
    before: list[int]
    after: list[int]
    words: list[list[str]]  # the likeliest of those left after it
    solved: int | None  # the open board that it solved
    fitted: bool  # whether it agreed with all the clues of some open board
    yours: float
    yours_proven: bool
    yours_chance: float
    best: float
    best_guess: str
    best_board: int | None  # the board that it is likeliest to solve, if any
    best_tests: list[str]
    best_proven: bool
    best_chance: float
    risk: bool  # whether it gave up some of the chance of a win
    skill: float
    luck: float
    luck_proven: bool
    skill_score: int | None  # None once too few turns are left for a win
    luck_score: int | None  # None if it had only one possible outcome
    familiar: bool  # whether `best` is the best of the familiar words only


def review(
    adviser: BoardsAdviser,
    guesses: Sequence[str],
    boards: Sequence[Clues],
    in_sequence: bool,
    effort: Effort,
) -> list[Move]:
    """Return each guess's move. The effort is for each position."""
    moves = []
    for at, guess in enumerate(guesses):
        view = view_of(guesses[:at], boards, in_sequence)
        # A hint taken after the move must not count as its luck.
        then = [each._replace(told=tuple(f for f in each.told if f[0] <= at)) for each in boards]
        marks = [list(each.rows[at][1]) if at < len(each.rows) else None for each in boards]
        following = view_of(guesses[: at + 1], then, in_sequence)
        moves.append(_move(adviser, view, guess, marks, following, effort))
    return moves


def scores(moves: list[Move]) -> dict[str, int | None]:
    """Return a game's skill and luck: the means of the moves that have them."""
    skills = [move.skill_score for move in moves if move.skill_score is not None]
    lucks = [move.luck_score for move in moves if move.luck_score is not None]
    return {
        "skill_score": sum(skills) // max(1, len(skills)),
        "luck_score": round(sum(lucks) / len(lucks)) if lucks else None,
    }


def _move(
    adviser: BoardsAdviser,
    view: View,
    guess: str,
    marks: list[list[int] | None],
    following: View,
    effort: Effort,
) -> Move:
    before, left = adviser.candidates.of(view), adviser.candidates.of(following)
    problem = adviser.problem(view, before)
    yours, best = _judge(adviser, problem, guess, effort)
    is_over = not left or len(following.guesses) == adviser.turns
    then = None if is_over else adviser.lead(following, left, effort.share(0.5))
    solved = next((n for n in before if min(marks[n] or [0]) == CORRECT), None)
    sizes = [len(left[number].weights) for number in before if number != solved]
    luck_score = _luck(problem, guess, (solved is None, prod(sizes)))
    # A losing line uses fewer guesses than a winning one, which must not make it look better.
    expected = max(yours.expected, best.expected)
    risk = best.chance - yours.chance > (0 if yours.proven else CLEAR_RISK) or (
        yours.chance == 0 < best.chance
    )
    merit = (yours.chance / best.chance if risk else 1) * max(0, 1 - (expected - best.expected))
    is_wasted = luck_score is None and solved is None and not view.hidden and best.guess != guess
    luck = expected - 1 - (then.expected if then else 0)
    if problem.position.spare <= 0:  # No guess can be saved, so luck is the chance that it gained.
        luck = (then.chance if then else not left) - yours.chance
    numbers = range(len(marks))
    return Move(
        guess=guess,
        marks=marks,
        before=_counts(before, numbers),
        after=_counts(left, numbers),
        words=[left[number].words[:MAX_NAMED] if number in left else [] for number in numbers],
        solved=solved,
        fitted=fits(guess, view),
        yours=expected,
        yours_proven=yours.proven,
        yours_chance=yours.chance,
        best=best.expected,
        best_guess=best.guess,
        best_board=board_for(best.guess, before),
        best_tests=tested_by(best.guess, view, before),
        best_proven=best.proven,
        best_chance=best.chance,
        risk=risk,
        skill=best.expected - expected,
        luck=0 if luck_score is None and not view.hidden else luck,
        luck_proven=yours.proven and (then is None or then.proven),
        skill_score=None
        if problem.position.spare < 0
        else int(MAX_SCORE * merit * (not is_wasted)),
        luck_score=luck_score,
        familiar=adviser.classic.avoids_obscure,
    )


def _judge(
    adviser: BoardsAdviser, problem: Problem, guess: str, effort: Effort
) -> tuple[Outlook, Outlook]:
    """Return the outlook of the guess, and that of the best one."""
    coach, position, hidden, _ = problem
    if coach.policy.is_certain(guess, position):  # Any certain word is as good as another.
        best = replace(coach.best(position, effort, hidden), guess=guess)
        return best, best
    yours, best = coach.compare(guess, position, effort, hidden)
    if yours.cost <= best.cost and guess not in adviser.classic.likelihood.withheld:
        best = replace(yours, proven=best.proven and yours.proven)
    return yours, best


def _luck(problem: Problem, guess: str, outcome: tuple[bool, int]) -> int | None:
    """Return how often other marks would have been worse, from 0 to MAX_SCORE. A tie is a half.

    An outcome is whether the guess missed, and the product of the counts that it left.
    """
    outcomes, groups = problem.coach.policy.outcomes, problem.position.groups
    number = outcomes.table.numbers[guess]
    if all(len(outcomes.parts(group, number)) == 1 for group in groups):
        return None
    dealer, halves = Dealer(outcomes.table, groups, NONE_HIDDEN), 0
    for _ in range(LUCK_DEALS):
        boards = after(outcomes, dealer.deal(), number)
        other = len(boards) == len(groups), prod(len(board.group) for board in boards)
        halves += 1 + (other > outcome) - (other < outcome)
    return round(MAX_SCORE * halves / 2 / LUCK_DEALS)


def _counts(lefts: Lefts, numbers: range) -> list[int]:
    return [len(lefts[number].weights) if number in lefts else 0 for number in numbers]
