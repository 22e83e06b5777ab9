"""Search an ending for the strategy of least cost: a memoised branch and bound.

A strategy's *cost* is its misses, summed over the deals by their weights. The miss that loses
the game costs LOSS instead. So the least cost wins as often as possible, and then quickest.

Three facts keep the search small:

- A certain word may as well be played at once. It must be played some time, and its marks can
  only help sooner.
- A *probe*, which is no board's candidate, misses in every deal. So none is tried where a
  candidate averages one miss or less.
- A probe is no better than a guess that tells apart all the candidates that it does.
"""

from collections.abc import Iterator
from itertools import islice, pairwise

from ..effort import Meter
from ..table import members
from .policy import HASTY, Policy
from .positions import Position, overlap

LOSS = 1 << 100  # beyond the misses of all the deals, even on eight boards with weights
UNKNOWN = LOSS * LOSS
MEMO_LIMIT = 300_000  # positions
RANKING_STEPS = 10  # A step of work is one outcome; ranking the guesses costs about so many.


class Search:
    """Tries `breadth` candidates and as many probes in each position. It may raise Spent."""

    def __init__(self, policy: Policy, meter: Meter, breadth: int) -> None:
        self.policy = policy
        self.meter = meter
        self.breadth = breadth
        self._memo: dict[Position, tuple[int, bool]] = {}  # a floor, and whether it is the cost

    def solve(self, position: Position, limit: int = UNKNOWN) -> int:
        """Return a position's least cost, or if none is below `limit`, a floor that is not."""
        if not position.groups or len(position.groups[-1]) == 1:
            return 0
        floor, is_cost = self._memo.get(position, (0, False))
        if is_cost or floor >= limit:
            return floor
        best = limit
        for cost, _ in self.improvements(position, limit):
            best = cost
        if len(self._memo) >= MEMO_LIMIT:
            self._memo.clear()
        self._memo[position] = best, best < limit
        return best

    def improvements(self, position: Position, limit: int) -> Iterator[tuple[int, int]]:
        """Yield ever lower costs below `limit`, each with its guess."""
        tried = []
        for guess in self._candidates(position):
            tried.append(guess)
            if (cost := self.try_guess(position, guess, limit)) < limit:
                limit = cost
                yield cost, guess
        if position.spare == 0 or len(position.groups[0]) == 1:
            return
        one_miss = self.policy.outcomes.weight(position.groups)
        probes = islice(self._probes(position, tried), self.breadth)
        while limit > one_miss and (probe := next(probes, None)) is not None:
            if (cost := self.try_guess(position, probe, limit)) < limit:
                limit = cost
                yield cost, probe

    def try_guess(self, position: Position, guess: int, limit: int = UNKNOWN) -> int:
        """Return the least cost with this guess, or if none is below `limit`, a floor."""
        cost, open_ended = 0, []
        for after, solved, weight in self.policy.outcomes.of(position, guess):
            self.meter.spend(1)
            if after.spare < 0:
                cost += LOSS * weight
                continue
            cost += 0 if solved else weight
            if after.groups and len(after.groups[-1]) > 1:
                floor, times = self._floor(after, weight), solved or 1
                cost += times * floor
                open_ended.append((weight, after, times, floor))
            if cost >= limit:
                return cost
        # `cost` stays a floor, as each outcome's own is replaced by what its search finds.
        for _, after, times, floor in sorted(open_ended, reverse=True):
            if cost >= limit:
                break
            allowance = floor - (cost - limit) // times
            cost += times * (self.solve(after, allowance) - floor)
        return cost

    def _floor(self, position: Position, weight: int) -> int:
        """Return what the next guess alone must cost, in a position whose deals weigh so much."""
        if known := self._memo.get(position):
            return known[0]
        groups, table = position.groups, self.policy.table
        if len(groups[0]) == 1 or overlap(groups):
            return 0
        hits = max(weight // table.weigh(group) * table.weights[group[0]] for group in groups)
        return (weight - hits) * (1 if position.spare else LOSS)

    def _candidates(self, position: Position) -> list[int]:
        policy, first = self.policy, position.groups[0]
        if len(first) == 1:
            return [policy.table.as_guess[first[0]]]
        guesses = list(members(policy.candidates(position)))
        self.meter.spend(len(guesses))
        return policy.by_rating(position, guesses)[: self.breadth]

    def _probes(self, position: Position, tried: list[int]) -> Iterator[int]:
        """Yield the probes that none before them makes needless, the promising ones first."""
        policy = self.policy
        self.meter.spend(RANKING_STEPS)
        tally = policy.tally(position, HASTY)
        left = policy.probes & ~policy.candidates(position)
        for guess in tried:
            left &= self._telling_more(position, guess)
        while left:
            self.meter.spend(RANKING_STEPS)
            guess = policy.by_rating(position, list(islice(tally.in_order(left), HASTY.guesses)))[0]
            yield guess
            left &= self._telling_more(position, guess)

    def _telling_more(self, position: Position, guess: int) -> int:
        """Return the guesses that tell apart two candidates which this one leaves together."""
        guesses, outcomes = 0, self.policy.outcomes
        for group in position.groups:
            for part in outcomes.parts(group, guess):
                for pair in pairwise(part):
                    guesses |= next(outcomes.table.firsts(pair))
        return guesses
