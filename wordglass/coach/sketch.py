"""Fill in what a search had no time for, ever more roughly as the grace runs out."""

import math

from .search import LOSS, Node, Plan, Search, joined
from .table import Group

SAMPLE_GUESSES = 12  # candidates to choose a guess from
SAMPLE_ANSWERS = 500  # answers to try them on


class Sketcher:
    """`is_rough` once it has had to leave a position unplayed, and count on the worst there."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.is_rough = False

    def plan(self, node: Node, must_guess: bool = False) -> Plan:
        """Return the node's plan, or make one. With `must_guess` its first move is real."""
        if node.plan:
            return node.plan
        search, position = self.search, node.position
        if search.meter.has_used(1) and not must_guess:
            return self._in_turn(position.group, position.turns)
        guess = node.top_guess
        if guess is None:
            is_hurried = search.meter.has_used(0.5) and not must_guess
            guess = self._pick(node, 1 if is_hurried else SAMPLE_GUESSES)
        cost, nodes = search.branches(position, guess, search.table.split(position.group, guess))
        plan = joined(cost, guess, {pattern: self.plan(child) for pattern, child in nodes.items()})
        if not self.is_rough:
            node.adopt(plan)
        return plan

    def _pick(self, node: Node, how_many: int) -> int:
        """Return the candidate that makes the most patterns, of a few."""
        table, group = self.search.table, node.position.group
        if how_many == 1:
            return table.as_guess[group[0]]
        allowed, seen = self.search.allowed(node.position), _sample(group, SAMPLE_ANSWERS)
        guesses = [table.as_guess[answer] for answer in _sample(group, how_many)]
        return max(
            (candidate for candidate in guesses if allowed >> candidate & 1),
            key=lambda candidate: len(set(map(table.patterns(seen, candidate).__getitem__, seen))),
        )

    def _in_turn(self, group: Group, turns: int) -> Plan:
        """Return the plan of trying each answer, costed as if no marks ever ruled one out."""
        self.is_rough, table = True, self.search.table
        found = sum(table.weights[answer] * at for at, answer in enumerate(group[:turns], 1))
        cost = found + (LOSS + turns) * table.weigh(group[turns:])
        return Plan(cost, table.as_guess[group[0]], {})


def _sample(group: Group, how_many: int) -> Group:
    return group[:: math.ceil(len(group) / how_many)]
