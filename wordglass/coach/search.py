"""Find the strategy of least cost: a memoised branch and bound, widened until it is a proof.

A strategy's *cost* is its guesses summed over the answers, plus LOSS for each answer that
it fails to find in time. So the least cost wins for as many as possible, and then quickest.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from .effort import Meter
from .ranking import Ranking
from .table import Group, Table

LOSS = 1 << 40
UNKNOWN = 1 << 80
EXHAUSTIVE = 1 << 30
BREADTHS = (1, 3, 12, 50, 250, EXHAUSTIVE)  # how many guesses each pass tries in each position
MEMO_BYTES = 50_000_000
SAMPLE = 12  # candidates that a sketch chooses from
LARGE = 30


class Position(NamedTuple):
    """The answers that are left, the turns that are left, and the guesses that may be played."""

    group: Group
    turns: int
    allowed: int


class Plan(NamedTuple):
    """A whole strategy. A pattern without a plan has so few answers that they are tried in turn."""

    cost: int
    guess: int
    after: dict[int, "Plan"]


class Node:
    """What is known of a position. It is solved when the floor has risen to the plan's cost."""

    __slots__ = ("breadth", "cost", "floor", "narrow_floor", "plan", "position")

    def __init__(self, position: Position) -> None:
        self.position = position
        self.floor = 0  # no strategy costs less; 0 until the guesses have been ranked
        self.cost = UNKNOWN
        self.plan: Plan | None = None
        # A pass of this breadth found nothing below this, which proves nothing.
        self.breadth = self.narrow_floor = 0

    def adopt(self, plan: Plan) -> None:
        """Keep a plan if it is the best so far."""
        if plan.cost < self.cost:
            self.cost, self.plan = plan.cost, plan


class Search:
    """Set `meter` and `breadth`, then call `solve`. It may raise Spent at any point, harmlessly."""

    meter: Meter

    def __init__(self, table: Table, mode: str) -> None:
        self.table = table
        self.mode = mode
        self.breadth = EXHAUSTIVE
        self._remembered = lru_cache(200)(self._ranking)  # Each pass needs the large ones again.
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
            node = self.memo[key] = Node(position)
        return node

    def branches(
        self, position: Position, guess: int, parts: dict[int, Group]
    ) -> tuple[int, dict[int, Node]]:
        """Return the cost of a guess and of its trivial patterns, and the nodes of the others."""
        group, turns, allowed = position
        cost, nodes = len(group), {}
        for pattern, part in parts.items():
            if turns <= 2:  # One guess is left at most, and it finds one answer.
                cost += (turns - 1) * len(part) + LOSS * (len(part) + 1 - turns)
            elif len(part) <= 2:
                cost += 2 * len(part) - 1
            else:
                legal = allowed
                if self.mode != "normal":
                    marks = self.table.marks(pattern)
                    legal &= self.table.legal_after(self.table.guesses[guess], marks, self.mode)
                nodes[pattern] = self.node(Position(part, turns - 1, legal))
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
        if node.floor >= min(limit, node.cost):
            return node.floor
        size, lowest, seen = len(position.group), UNKNOWN, set()
        for reach, guess in islice(ranking.in_order(), self.breadth):
            best = min(limit, node.cost)
            if 3 * size - reach >= best or node.floor >= best:
                lowest = min(lowest, max(3 * size - reach, node.floor))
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
                if size <= 30:
                    seen.add(likeness)
            lowest = min(lowest, self._try(node, guess, parts, best))
        node.breadth, node.narrow_floor = self.breadth, min(lowest, node.cost)
        if self.breadth == EXHAUSTIVE:
            node.floor = max(node.floor, node.narrow_floor)
        return node.narrow_floor

    def sketch(self, node: Node) -> Plan:
        """Return the node's plan, making a rough one at once if it has none."""
        if node.plan is None:
            group, table = node.position.group, self.table
            guesses = [table.as_guess[it] for it in group[:: math.ceil(len(group) / SAMPLE)]]
            guess = max(guesses, key=lambda it: len(table.split(group, it)))
            cost, nodes = self.branches(node.position, guess, table.split(group, guess))
            node.adopt(joined(cost, guess, {it: self.sketch(each) for it, each in nodes.items()}))
        assert node.plan
        return node.plan

    def contenders_left(self, node: Node) -> int:
        """Return how many guesses an exhaustive pass may have to try."""
        least = 3 * len(node.position.group) - node.cost
        return sum(reach > least for reach, _ in self._rank(node).in_order())

    def _ranking(self, group: Group, allowed: int) -> Ranking:
        return Ranking(self.table, group, allowed, self.meter)

    def _rank(self, node: Node) -> Ranking:
        """Rank the guesses, which gives the node its first floor, and may settle it."""
        group, turns, allowed = node.position
        rank = self._remembered if len(group) > LARGE else self._ranking
        ranking = rank(group, allowed if turns > 1 else 0)
        if node.floor:
            return ranking
        reach, level = ranking.best(ranking.allowed)
        node.floor = 3 * len(group) - reach
        if turns <= 2:
            # Each pattern wins once, so the most patterns is best, from a candidate if possible.
            own_reach, own = ranking.best(ranking.candidates)
            other_reach, others = ranking.best(ranking.allowed ^ ranking.candidates)
            level = own if own_reach > other_reach else others
        if turns <= 2 or reach >= len(group):  # Or no pattern is left with three answers.
            guess = (level & ranking.candidates or level).bit_length() - 1
            cost, nodes = self.branches(node.position, guess, self.table.split(group, guess))
            assert not nodes
            node.adopt(Plan(cost, guess, {}))
            node.floor = cost
        return ranking

    def _try(self, node: Node, guess: int, parts: dict[int, Group], limit: int) -> int:
        """Return the guess's cost, adopting it, or if that is not below `limit`, a floor."""
        trivial, nodes = self.branches(node.position, guess, parts)
        # `cost` is always a floor. The largest groups raise it most, and rankings are cheapest.
        order = sorted(nodes.values(), key=lambda it: -len(it.position.group))
        floors = [it.floor or 2 * len(it.position.group) - 1 for it in order]
        cost = trivial + sum(floors)
        for at, branch in enumerate(order):
            if cost >= limit:
                return cost
            if not branch.floor:
                self._rank(branch)
                cost, floors[at] = cost + branch.floor - floors[at], branch.floor
        for branch, floor in zip(order, floors, strict=True):
            if cost >= limit:
                return cost
            cost += self.solve(branch, limit - cost + floor) - floor
        if cost < limit:
            node.adopt(
                joined(trivial, guess, {it: self.sketch(each) for it, each in nodes.items()})
            )
        return cost

    def _forget(self) -> None:
        """Drop the half of the memo that is quickest to work out again. Plans hold no nodes."""
        by_size = sorted(self.memo.items(), key=lambda item: -len(item[1].position.group))
        self.memo = dict(by_size[: len(by_size) // 2])


def joined(trivial: int, guess: int, after: dict[int, Plan]) -> Plan:
    """Return the plan of a guess, given the cost of its trivial patterns and plans for the rest."""
    return Plan(trivial + sum(plan.cost for plan in after.values()), guess, after)
