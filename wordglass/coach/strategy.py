"""The coach's public face: the best strategy from a position, or the best after a given guess."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, islice

from ..core.game.clues import candidates_after
from ..core.game.state import MODES, TURNS
from ..core.types import Row
from .effort import DEFAULT, Effort, Meter, Spent
from .ranking import Ranking
from .search import BREADTHS, EXHAUSTIVE, LOSS, Node, Plan, Position, Search, joined
from .table import Group, Table, set_of


@dataclass(frozen=True)
class Strategy:
    """A way to play on. `total` sums the further guesses, this one included, over the candidates.

    It is always achievable, and `proven` if the search has excluded every better one.
    `lost` counts the candidates that it does not find in time; their guesses are in the total.
    """

    guess: str
    candidates: int
    total: int
    lost: int
    proven: bool
    lines: dict[str, tuple[str, ...]] = field(default_factory=dict, repr=False, compare=False)

    @property
    def mean(self) -> float:
        """The expected number of further guesses."""
        return self.total / self.candidates

    @property
    def cost(self) -> tuple[int, int]:
        """What makes one strategy better than another: the lower, the better."""
        return self.lost, self.total


class Coach:
    """Advises on games whose answer is equally likely to be any of `answers`.

    It suggests any of the `guesses` but the `rude` ones, and any answer that is still possible.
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
    ) -> None:
        self.answers = sorted(set(answers))
        # Among equals the highest number is suggested, so answers go last, in reverse.
        words = sorted(set(guesses).difference(self.answers), reverse=True) + self.answers[::-1]
        if mode not in MODES or len({len(word) for word in words}) != 1 or not self.answers:
            raise ValueError("A coach needs a known mode, some answers, and words of one length.")
        self.mode = mode
        self.turns = turns
        self.interrupted = False
        self.table = Table(words, self.answers)
        self._search = Search(self.table, mode)
        rude = set(rude)
        self._polite = set_of(number for number, word in enumerate(words) if word not in rude)

    def best(self, rows: Sequence[Row] = (), effort: Effort = DEFAULT) -> Strategy:
        """Return the best strategy after these guesses and their marks."""
        position = self._position(rows)
        node = self._search.node(position)
        self._improve([node], effort)
        plan = self._search.sketch(node)
        # Only one answer can be found by the first guess, whatever the search had time for.
        floor = max(node.floor, 2 * len(position.group) - 1)
        return self._strategy(position, plan, floor >= plan.cost)

    def after(self, guess: str, rows: Sequence[Row] = (), effort: Effort = DEFAULT) -> Strategy:
        """Return the best strategy that goes on with this guess, which must be a known word."""
        if guess not in self.table.numbers:
            raise ValueError(f"'{guess}' is not among the coach's words.")
        position, number = self._position(rows), self.table.numbers[guess]
        trivial, nodes = self._search.branches(
            position, number, self.table.split(position.group, number)
        )
        self._improve(sorted(nodes.values(), key=lambda it: len(it.position.group)), effort)
        plans = {pattern: self._search.sketch(node) for pattern, node in nodes.items()}
        proven = all(node.floor >= node.cost for node in nodes.values())
        return self._strategy(position, joined(trivial, number, plans), proven)

    def promising(
        self, how_many: int, rows: Sequence[Row] = (), effort: Effort = DEFAULT
    ) -> list[str]:
        """Return the guesses that split the candidates most, or none if the effort runs out."""
        group, _, allowed = self._position(rows)
        try:
            ranking = Ranking(self.table, group, allowed, Meter(effort))
        except Spent:
            return []
        return [self.table.guesses[guess] for _, guess in islice(ranking.in_order(), how_many)]

    def _position(self, rows: Sequence[Row]) -> Position:
        left = set(candidates_after(self.answers, rows))
        if not left or len(rows) >= self.turns:
            raise ValueError("No answer fits those clues." if not left else "No turn is left.")
        allowed = self._polite
        for word, marks in rows if self.mode != "normal" else ():
            allowed &= self.table.legal_after(word, marks, self.mode)
        group = tuple(number for number, word in enumerate(self.answers) if word in left)
        return Position(group, self.turns - len(rows), allowed)

    def _improve(self, nodes: list[Node], effort: Effort) -> None:
        """Search each position ever more widely, until all are solved or the effort is spent."""
        search = self._search
        search.meter = Meter(effort)
        try:
            search.meter.progress(0)
            for breadth in () if self.interrupted else BREADTHS:
                search.breadth = breadth
                unsolved = [node for node in nodes if node.floor < node.cost]
                reports = None
                if effort.progress and breadth == EXHAUSTIVE:
                    steps = max(1, sum(map(search.contenders_left, unsolved)))
                    reports = (step / steps for step in count())
                for node in unsolved:
                    search.solve(node, reports=reports)
        except Spent:
            pass
        except KeyboardInterrupt:
            self.interrupted = True

    def _strategy(self, position: Position, plan: Plan, proven: bool) -> Strategy:
        lost, total = divmod(plan.cost, LOSS)
        lines = dict(self._lines(position.group, plan, position.turns, ()))
        return Strategy(
            self.table.guesses[plan.guess], len(position.group), total, lost, proven, lines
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
        for pattern, part in table.split(group, guess).items():
            yield from self._lines(part, plan and plan.after.get(pattern), turns - 1, played)
