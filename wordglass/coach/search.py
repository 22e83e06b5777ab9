"""Find the strategy of least cost: a memoised branch and bound, widened until it is a proof.

A strategy's *cost* is its guesses, plus LOSS if it fails to find the answer in time, summed over
the answers by their weights. So the least cost wins as often as possible, and then quickest.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from .effort import EXHAUSTIVE, Meter
from .ranking import Ranking
from .table import Group, Table

LOSS = 1 << 50
UNKNOWN = 1 << 100
MEMO_BYTES = 50_000_000
MEDIUM_GROUP, LARGE_GROUP = 20, 30  # answers


class Position(NamedTuple):
    """The answers that are left, the turns that are left, and the guesses that the mode allows."""

    group: Group
    turns: int
    legal: int


class Plan(NamedTuple):
    """A whole strategy. For a pattern without a plan, the first answer that fits is tried."""

    cost: int
    guess: int
    after: dict[int, "Plan"]


class Node:
    """What is known of a position. It is solved when the floor has risen to the plan's cost."""

    __slots__ = ("breadth", "cost", "floor", "narrow_floor", "plan", "position", "top_guess")

    def __init__(self, position: Position, floor: int) -> None:
        self.position = position
        self.floor = floor  # no strategy costs less
        self.top_guess: int | None = None  # the guess that ranks first, once they have been ranked
        self.cost = UNKNOWN
        self.plan: Plan | None = None
        # A pass of `breadth` found no plan below `narrow_floor`. A wider pass still might.
        self.breadth = self.narrow_floor = 0

    def adopt(self, plan: Plan) -> None:
        """Keep a plan if it is the best so far."""
        if plan.cost < self.cost:
            self.cost, self.plan = plan.cost, plan


class Search:
    """Set `meter` and `breadth`, then call `solve`. It may raise Spent at any point, harmlessly.

    `ranks` are sets of guesses. The first may always be played. Any other is played only as a
    candidate, when none of an earlier rank is left; the table's answers must be in that order.
    """

    meter: Meter

    def __init__(self, table: Table, mode: str, ranks: Sequence[int]) -> None:
        self.table = table
        self.mode = mode
        self.ranks = ranks
        self.breadth = EXHAUSTIVE
        self._remembered = lru_cache(200)(self.ranking)  # Each pass needs the large ones again.
        self.memo: dict[object, Node] = {}
        # In hard and strict mode each position holds a set of guesses of its own.
        self._memo_limit = MEMO_BYTES // (600 + (mode != "normal") * len(table.guesses) // 7)

    def node(self, position: Position) -> Node:
        """Return the position's node."""
        key = position[:2] if self.mode == "normal" else position
        node = self.memo.get(key)
        if node is None:
            if len(self.memo) >= self._memo_limit:
                self._forget()
            # At best the first answer takes one guess, and each of the others two.
            floor = 2 * self.table.weigh(position.group) - self.table.weights[position.group[0]]
            node = self.memo[key] = Node(position, floor)
        return node

    def allowed(self, position: Position) -> int:
        """Return the guesses that may be played."""
        first = self.table.as_guess[position.group[0]]
        if self.ranks[0] >> first & 1:
            return position.legal
        rank = next(guesses for guesses in self.ranks if guesses >> first & 1)
        return position.legal | rank & self.table.as_set(position.group)

    def ranking(self, position: Position) -> Ranking:
        """Return the ranking of the guesses that may be played."""
        return Ranking(self.table, position.group, self.allowed(position), self.meter)

    def branches(
        self, position: Position, guess: int, parts: dict[int, Group]
    ) -> tuple[int, dict[int, Node]]:
        """Return the cost of a guess and of its trivial patterns, and the nodes of the others."""
        group, turns, legal = position
        table = self.table
        weigh, weights = table.weigh, table.weights
        cost, nodes = weigh(group), {}
        for pattern, part in parts.items():
            if turns <= 2:  # One guess is left at most, and it finds one answer.
                found = (turns - 1) * weights[part[0]]
                cost += (turns - 1) * weigh(part) + LOSS * (weigh(part) - found)
            elif len(part) <= 2:
                cost += 2 * weigh(part) - weights[part[0]]
            else:
                still = legal
                if self.mode != "normal":
                    marks = table.marks(pattern)
                    still &= table.legal_after(table.guesses[guess], marks, self.mode)
                nodes[pattern] = self.node(Position(part, turns - 1, still))
        return cost, nodes

    def solve(
        self, node: Node, limit: int = UNKNOWN, reports: Iterator[float] | None = None
    ) -> int:
        """Return the least cost that this pass can find, or if none is below `limit`, a floor."""
        floor = node.narrow_floor if node.breadth == self.breadth else node.floor
        if floor >= min(limit, node.cost):
            return min(floor, node.cost)
        position = node.position
        ranking = self._rank(node)
        if ranking is None or node.floor >= min(limit, node.cost):
            return node.floor
        size, lowest, seen = len(position.group), UNKNOWN, set()
        most = 3 * self.table.weigh(position.group)
        for reach, guess in islice(ranking.in_order(), self.breadth):
            best = min(limit, node.cost)
            if most - reach >= best or node.floor >= best:
                lowest = min(lowest, max(most - reach, node.floor))
                break
            self.meter.spend(size)
            if reports:
                self.meter.progress(next(reports))
            parts = self.table.split(position.group, guess)
            # In normal mode, guesses that split the answers alike are as good as each other.
            if self.mode == "normal":
                likeness = tuple(parts.values())
                if likeness in seen:
                    continue
                if size <= LARGE_GROUP:
                    seen.add(likeness)
            cost, plan = self.try_guess(position, guess, parts, best)
            lowest = min(lowest, cost)
            if plan:
                node.adopt(plan)
        node.breadth, node.narrow_floor = self.breadth, min(lowest, node.cost)
        if self.breadth == EXHAUSTIVE:
            node.floor = max(node.floor, node.narrow_floor)
        return node.narrow_floor

    def try_guess(
        self, position: Position, guess: int, parts: dict[int, Group], limit: int
    ) -> tuple[int, Plan | None]:
        """Return the guess's cost and plan, or if that is not below `limit`, only a floor."""
        trivial, nodes = self.branches(position, guess, parts)
        # `cost` is always a floor, and rankings are the cheapest way to raise it. Medium groups go
        # first: a small one raises it little, and a large one costs the square of its size.
        floors = {branch: branch.floor for branch in nodes.values()}
        cost = trivial + sum(floors.values())
        for branch in sorted(
            floors, key=lambda branch: abs(len(branch.position.group) - MEDIUM_GROUP)
        ):
            if cost >= limit:
                return cost, None
            if branch.top_guess is None:
                self._rank(branch)
                cost, floors[branch] = cost + branch.floor - floors[branch], branch.floor
        for branch in sorted(floors, key=lambda branch: -len(branch.position.group)):
            if cost >= limit:
                return cost, None
            cost += self.solve(branch, limit - cost + floors[branch]) - floors[branch]
        if cost >= limit:
            return cost, None
        plans = {pattern: branch.plan for pattern, branch in nodes.items() if branch.plan}
        return cost, joined(trivial, guess, plans)

    def contenders(self, node: Node, limit: int = UNKNOWN) -> Iterator[int]:
        """Yield the guesses that might cost less than `limit`, the most promising first."""
        most = 3 * self.table.weigh(node.position.group)
        for reach, guess in self._ranked(node.position).in_order():
            if most - reach >= limit:
                return
            yield guess

    def _ranked(self, position: Position) -> Ranking:
        return (self._remembered if len(position.group) > LARGE_GROUP else self.ranking)(position)

    def _rank(self, node: Node) -> Ranking | None:
        """Rank the guesses, which raises a new node's floor. With few turns that settles it."""
        position, table = node.position, self.table
        if position.turns <= 2:
            self._settle(node, self._endgame(position))
            return None
        ranking = self._ranked(position)
        if node.top_guess is None:
            reach, level = ranking.best(ranking.allowed)
            node.top_guess = (level & ranking.candidates or level).bit_length() - 1
            node.floor = 3 * table.weigh(position.group) - reach
            if reach >= len(position.group) and not table.is_weighted:
                node.adopt(Plan(node.floor, node.top_guess, {}))  # No pattern has three answers.
        return ranking

    def _endgame(self, position: Position) -> int:
        """Return the best guess for the last two turns.

        The first of each pattern is won and no other, so the most weight in those is best, and
        then the heaviest candidate, which may save a guess.
        """
        table, group = self.table, position.group
        if position.turns == 1:
            return table.as_guess[group[0]]
        ranking = Ranking(table, group, self.allowed(position), self.meter, counts_own=False)
        _, level = ranking.best(ranking.allowed)
        own = (table.as_guess[answer] for answer in group if level >> table.as_guess[answer] & 1)
        return next(own, level.bit_length() - 1)

    def _settle(self, node: Node, guess: int) -> None:
        position = node.position
        cost, _ = self.branches(position, guess, self.table.split(position.group, guess))
        node.adopt(Plan(cost, guess, {}))
        node.floor, node.top_guess = cost, guess

    def _forget(self) -> None:
        """Drop the half of the memo that is quickest to work out again. Plans hold no nodes."""
        by_size = sorted(self.memo.items(), key=lambda item: -len(item[1].position.group))
        self.memo = dict(by_size[: len(by_size) // 2])


def joined(trivial: int, guess: int, after: dict[int, Plan]) -> Plan:
    """Return the plan of a guess, given the cost of its trivial patterns and plans for the rest."""
    return Plan(trivial + sum(plan.cost for plan in after.values()), guess, after)
