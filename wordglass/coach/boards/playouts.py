"""Estimate how a game will go, by playing random deals out with the quick policy."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..effort import EXACT, Meter, Spent
from ..table import Group
from .deals import Dealer, Dealt, Hidden
from .policy import HASTY, Policy
from .positions import Outcomes, Position, position_of
from .search import LOSS, Search

SEARCHED = 40  # deals: so small an ending is worked out instead, which also lessens the noise
DECOYS = 4  # boards that stand in for the hidden ones, which a playout must not look at
FEWEST, MOST = 8, 1_000  # deals
CHOICE_STEPS, STEPS_PER_BOARD, WORDS_PER_STEP = 20, 4, 8  # what the policy's choice costs
SURPRISE_SHARE = 0.5  # It about halves the variance; more or less does worse.


class Result(NamedTuple):
    """How a deal ends."""

    guesses: float
    loss: float  # its chance


def playouts(
    policy: Policy, position: Position, hidden: Hidden, guesses: Sequence[int], meter: Meter
) -> Iterator[list[Result]]:
    """Yield, for one deal after another, the result of going on with each of some guesses.

    It ends when the meter runs out, though not before the FEWEST deals.
    """
    dealer = Dealer(policy.table, position.groups, hidden)
    search = Search(policy, Meter(EXACT), breadth=2)
    shown = 1 if hidden.boards else len(position.groups)
    turns = position.spare + len(position.groups) + hidden.boards
    for number in range(MOST):
        if number == FEWEST:
            search.meter = meter
        boards, decoys = dealer.deal(), dealer.decoys(DECOYS)
        try:
            yield [_play(search, boards, shown, decoys, turns, guess) for guess in guesses]
        except Spent:
            return


def _play(
    search: Search, boards: list[Dealt], shown: int, decoys: list[Dealt], turns: int, guess: int
) -> Result:
    """Return how a deal ends. The player sees only so many of its boards.

    Part of each move's surprise is taken off the guesses, for the same mean with less noise.
    """
    policy, spent = search.policy, 0.0
    while True:
        seen = after(policy.outcomes, boards[:shown], guess)
        surprise = policy.surprise(_groups(boards[:shown]), guess, _groups(seen))
        spent, turns = spent + 1 - SURPRISE_SHARE * surprise, turns - 1
        boards = seen + after(policy.outcomes, boards[shown:], guess)
        if len(boards) > turns:
            return Result(spent + turns, 1)
        if all(len(board.group) == 1 for board in boards):
            return Result(spent + len(boards), 0)
        position = position_of(_groups(boards[:shown]), turns - len(boards))
        if len(boards) <= shown and position.size <= SEARCHED:
            lost, misses = divmod(search.solve(position), LOSS)
            weight = policy.outcomes.weight(position.groups)
            return Result(spent + len(boards) + misses / weight, lost / weight)
        decoys = after(policy.outcomes, decoys, guess) if len(boards) > shown else []
        rated = [*position.groups, *_groups(decoys)]
        words = sum(map(len, rated))
        search.meter.spend(CHOICE_STEPS + STEPS_PER_BOARD * len(rated) + words // WORDS_PER_STEP)
        guess = policy.choose(position, HASTY, _groups(decoys))


def after(outcomes: Outcomes, boards: list[Dealt], guess: int) -> list[Dealt]:
    """Return the boards that a guess does not solve, each narrowed by its marks."""
    unsolved = []
    for answer, group in boards:
        if outcomes.table.as_guess[answer] != guess:
            parts = outcomes.parts(group, guess) if len(group) > 1 else [group]
            unsolved.append(Dealt(answer, next(part for part in parts if answer in part)))
    return unsolved


def _groups(boards: list[Dealt]) -> list[Group]:
    return [board.group for board in boards]
