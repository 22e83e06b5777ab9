"""The coach's public face: the best strategy from a position, or the best after a given guess."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, islice

from ..core.game.clues import candidates_after
from ..core.game.limits import MODES, TURNS
from ..core.types import Row
from .effort import DEFAULT, EXACT, EXHAUSTIVE, Effort, Meter, Spent
from .search import LOSS, Node, Plan, Position, Search, joined
from .sketch import Sketcher
from .table import Group, Table, set_of

BREADTHS = (1, 8, 50, 250, EXHAUSTIVE)  # how many guesses each pass tries in each position
MAX_WEIGHT = 1 << 20

GuessesByAnswer = dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Strategy:
    """A way to play on. `total` sums the further guesses, this one included, over the candidates.

    It is always achievable, and `proven` if the search has excluded every better one.
    `lost` counts the candidates that it does not find in time; their guesses are in the total.
    If it is `rough`, time ran out before all of it was played through, and it does much better.
    """

    guess: str
    candidates: int
    total: int
    lost: int
    proven: bool
    lines: GuessesByAnswer = field(default_factory=dict, repr=False, compare=False)
    weighted: tuple[int, int, int] | None = None  # `lost`, `total` and `candidates`, by weight
    rough: bool = False

    @property
    def mean(self) -> float:
        """The further guesses, on average over the candidates."""
        return self.total / self.candidates

    @property
    def expected(self) -> float:
        """The same, by the candidates' weights."""
        return self.weighted[1] / self.weighted[2] if self.weighted else self.mean

    @property
    def chance(self) -> float:
        """The chance of a win."""
        lost, _, weight = self.weighted or (self.lost, self.total, self.candidates)
        return 1 - lost / weight

    @property
    def cost(self) -> tuple[int, int]:
        """What makes one strategy better than another: the lower, the better."""
        return self.weighted[:2] if self.weighted else (self.lost, self.total)


class Coach:
    """Advises on games whose answer is one of `answers`, as likely as its weight, or else 1.

    A `rude` word is suggested only when no other fits, and an `obscure` one only when no
    familiar one does. Of equally good guesses it takes the one with the greatest `commonness`.
    What it learns in one position it keeps for the next. After Ctrl-C it returns the best
    so far and sets `interrupted`, and then thinks no more.
    """

    def __init__(
        self,
        guesses: Iterable[str],
        answers: Iterable[str],
        mode: str = "normal",
        turns: int = TURNS,
        rude: Iterable[str] = (),
        weights: Mapping[str, float] | None = None,
        *,
        obscure: Iterable[str] = (),
        commonness: Mapping[str, float] | None = None,
    ) -> None:
        self.answers = sorted(dict.fromkeys(answers))
        is_answer = set(self.answers)
        others = sorted(word for word in dict.fromkeys(guesses) if word not in is_answer)
        if mode not in MODES or len(set(map(len, self.answers + others))) != 1 or not is_answer:
            raise ValueError("A coach needs a known mode, some answers, and words of one length.")
        self.mode = mode
        self.turns = turns
        self.interrupted = False
        self._commonness = common = commonness or weights or {}
        whole = _whole_weights(self.answers, weights) if weights else {}
        ranks = dict.fromkeys(obscure, 1) | dict.fromkeys(rude, 2)
        # The order breaks ties: the search prefers the table's last guess, and its first answer.
        words, in_turn = self.answers + others, list(self.answers)
        if common:
            words.sort(key=lambda word: -common.get(word, 0))
            in_turn.sort(key=lambda word: (-whole.get(word, 1), -common.get(word, 0)))
        if not is_answer.isdisjoint(ranks):
            in_turn.sort(key=lambda word: ranks.get(word, 0))
        self.table = Table(words[::-1], in_turn, [whole[word] for word in in_turn] if whole else ())
        numbers = self.table.numbers
        later = [
            set_of(numbers[word] for word in ranks if ranks[word] == rank and word in numbers)
            for rank in (1, 2)
        ]
        self._search = Search(self.table, mode, [(1 << len(words)) - 1 - sum(later), *later])

    def best(
        self, rows: Sequence[Row] = (), effort: Effort = DEFAULT, whole: bool = True
    ) -> Strategy:
        """Return the best strategy after these guesses and marks.

        If it need not be `whole`, it is left rough, without its lines, once the grace has gone.
        """
        self._search.meter = Meter(effort)
        node = self._search.node(self._position(rows))
        self._patiently(lambda: self._improve([node], effort))
        if self._commonness and node.floor >= node.cost:
            self._patiently(lambda: self._break_tie(node))
        return self._finish(
            node.position, lambda sketcher: sketcher.plan(node, must_guess=True), [node], whole
        )

    def after(
        self, guess: str, rows: Sequence[Row] = (), effort: Effort = DEFAULT, whole: bool = True
    ) -> Strategy:
        """Return the best strategy that goes on with this guess, which must be a known word."""
        self._search.meter = Meter(effort)
        position, number = self._position(rows), self._number(guess)
        parts = self.table.split(position.group, number)
        trivial, nodes = self._search.branches(position, number, parts)
        by_size = sorted(nodes.values(), key=lambda child: len(child.position.group))
        self._patiently(lambda: self._improve(by_size, effort))

        def plan(sketcher: Sketcher) -> Plan:
            plans = {pattern: sketcher.plan(child) for pattern, child in nodes.items()}
            return joined(trivial, number, plans)

        return self._finish(position, plan, by_size, whole)

    def may_match(self, guess: str, cost: tuple[int, int]) -> bool:
        """Return whether a strategy that opens with the guess can cost as little as this."""
        search, position, number = self._search, self._position(()), self._number(guess)
        search.meter, search.breadth = Meter(EXACT), EXHAUSTIVE
        parts, limit = self.table.split(position.group, number), cost[0] * LOSS + cost[1] + 1
        return search.try_guess(position, number, parts, limit)[1] is not None

    def promising(
        self, how_many: int, rows: Sequence[Row] = (), effort: Effort = DEFAULT
    ) -> list[str]:
        """Return the guesses that split the candidates most, or none if the effort runs out."""
        self._search.meter, found = Meter(effort), list[int]()
        node = self._search.node(self._position(rows))
        self._patiently(lambda: found.extend(islice(self._search.contenders(node), how_many)))
        return [self.table.guesses[guess] for guess in found]

    def _number(self, guess: str) -> int:
        if guess not in self.table.numbers:
            raise ValueError(f"'{guess}' is not among the coach's words.")
        return self.table.numbers[guess]

    def _position(self, rows: Sequence[Row]) -> Position:
        answers, legal = self.table.answers, self._search.ranks[0]
        group = tuple(range(len(answers)))
        if rows:
            left = set(candidates_after(answers, rows))
            group = tuple(number for number, word in enumerate(answers) if word in left)
        if not group or len(rows) >= self.turns:
            raise ValueError("No answer fits those clues." if not group else "No turn is left.")
        for word, marks in rows if self.mode != "normal" else ():
            legal &= self.table.legal_after(word, marks, self.mode)
        return Position(group, self.turns - len(rows), legal)

    def _patiently(self, think: Callable[[], object]) -> None:
        """Think until the effort is spent, or Ctrl-C is pressed."""
        try:
            if not self.interrupted:
                think()
        except Spent:
            pass
        except KeyboardInterrupt:
            self.interrupted = True

    def _improve(self, nodes: list[Node], effort: Effort) -> None:
        """Search each position ever more widely, until all are solved."""
        search = self._search
        search.meter.progress(0)
        narrower = [breadth for breadth in BREADTHS if breadth < effort.breadth]
        for breadth in [*narrower, effort.breadth]:
            search.breadth = breadth
            unsolved = [node for node in nodes if node.floor < node.cost]
            reports = None
            if effort.progress and breadth == EXHAUSTIVE:
                steps = sum(1 for child in unsolved for _ in search.contenders(child, child.cost))
                reports = (step / max(1, steps) for step in count())
            for node in unsolved:
                search.solve(node, reports=reports)

    def _break_tie(self, node: Node) -> None:
        """Give a solved node the plan of the commonest guess that is as good as its own."""
        assert node.plan
        search, table, position = self._search, self.table, node.position
        search.breadth = EXHAUSTIVE
        to_beat = self._commonness.get(table.guesses[node.plan.guess], 0)
        for guess in sorted(search.contenders(node, node.cost + 1), reverse=True):
            if self._commonness.get(table.guesses[guess], 0) <= to_beat:
                return
            search.meter.spend(len(position.group))
            parts = table.split(position.group, guess)
            if plan := search.try_guess(position, guess, parts, node.cost + 1)[1]:
                node.plan = plan
                return

    def _finish(
        self, position: Position, sketch: Callable[[Sketcher], Plan], nodes: list[Node], whole: bool
    ) -> Strategy:
        """Return the strategy of a plan, once the gaps in these nodes have been sketched in."""
        table, sketcher, plans = self.table, Sketcher(self._search), list[Plan]()
        self._patiently(lambda: plans.append(sketch(sketcher)))
        if not plans:
            self._search.meter.stop()
            plans.append(sketch(sketcher))
        guess, size = table.guesses[plans[0].guess], len(position.group)
        proven = all(node.floor >= node.cost for node in nodes)
        if sketcher.is_rough and not whole and not table.is_weighted:
            lost, total = divmod(plans[0].cost, LOSS)
            return Strategy(guess, size, total, lost, proven=False, rough=True)
        played = dict(self._lines(position.group, plans[0], position.turns, ()))
        weights = {table.answers[answer]: table.weights[answer] for answer in position.group}
        missed = [weights[answer] for answer, line in played.items() if line[-1] != answer]
        weighted_total = sum(weights[answer] * len(line) for answer, line in played.items())
        weighted = (sum(missed), weighted_total, sum(weights.values()))
        total = sum(map(len, played.values()))
        return Strategy(
            guess, size, total, len(missed), proven, played, weighted if table.is_weighted else None
        )

    def _lines(
        self, group: Group, plan: Plan | None, turns: int, played: tuple[str, ...]
    ) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Yield each answer with the guesses that are played when it is the secret."""
        table = self.table
        if not turns:
            yield from ((table.answers[answer], played) for answer in group)
            return
        guess = plan.guess if plan else table.as_guess[group[0]]
        played = (*played, table.guesses[guess])
        if any(table.as_guess[answer] == guess for answer in group):
            yield played[-1], played
        for pattern, part in table.split(group, guess).items() if plan or group[1:] else ():
            yield from self._lines(part, plan and plan.after.get(pattern), turns - 1, played)


def _whole_weights(answers: list[str], weights: Mapping[str, float]) -> dict[str, int]:
    """Return each answer's weight as a whole number up to MAX_WEIGHT, nearly in proportion."""
    given = {word: weights.get(word, 1) for word in answers}
    for word, weight in given.items():
        if not 0 < weight < math.inf:
            raise ValueError(f"A weight must be a number above 0, but '{word}' has {weight}.")
    heaviest = max(given.values())
    is_whole = heaviest <= MAX_WEIGHT and all(weight == int(weight) for weight in given.values())
    scale = 1 if is_whole else MAX_WEIGHT / heaviest
    return {word: max(1, round(weight * scale)) for word, weight in given.items()}
