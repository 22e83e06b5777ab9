"""The best guess in a position on several boards, and what to expect of it or of another."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import copysign, fsum, sqrt

from ..effort import EXHAUSTIVE, Effort, Meter, Spent
from .deals import NONE_HIDDEN, Dealer, Hidden
from .playouts import playouts
from .policy import THOROUGH, Policy
from .positions import Position
from .search import LOSS, UNKNOWN, Search

BREADTHS = (2, 6, EXHAUSTIVE)  # how many candidates, and probes, each pass tries in each position
LEADERS = 8  # of the policy's shortlist, which the first pass compares
STEPS_PER_SECOND = 100_000  # roughly
USUAL_SIZE = 3_000 * 5**3  # answers, times the cube of their length
MOST_DEALS = 5_000_000  # that any search is begun on
DECOYS = 32  # boards that stand in for the hidden ones
CHOICES_KEPT = 2_000


@dataclass(frozen=True)
class Outlook:
    """A guess, with the further guesses to expect, this one included, and the chance of a win.

    A lost game counts as all its turns. Figures that were `searched` are those of a strategy
    that achieves them, and `proven` if none does better. Any others are means of playouts.
    """

    guess: str
    expected: float
    chance: float
    searched: bool = False
    proven: bool = False

    @property
    def cost(self) -> tuple[float, float]:
        """What makes one outlook better than another: the lower, the better."""
        return -self.chance, self.expected


@dataclass
class _Finding:
    """The best guess that a search has found so far."""

    guess: int
    cost: int = UNKNOWN
    proven: bool = False


class BoardsCoach:
    """Advises with the guesses that a policy may play. What it was asked never changes a reply.

    Half of an effort is for a search, and half for playouts if the search finds nothing.
    After Ctrl-C it returns the best so far, sets `interrupted`, and searches no more.
    """

    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self.table = policy.table
        self.interrupted = False
        self._find = lru_cache(CHOICES_KEPT)(self._search)

    def choose(self, position: Position, effort: Effort, hidden: Hidden = NONE_HIDDEN) -> str:
        """Return the guess that `best` would, without working out its figures."""
        if len(position.groups[0]) == 1:
            return self.table.answers[position.groups[0][0]]
        return self.table.guesses[self._find(position, effort, hidden).guess]

    def is_proven_risky(self, position: Position, effort: Effort) -> bool:
        """Return whether the search proves that no guess of this coach makes a win certain."""
        found = self._find(position, effort, NONE_HIDDEN)
        return found.proven and found.cost >= LOSS

    def best(self, position: Position, effort: Effort, hidden: Hidden = NONE_HIDDEN) -> Outlook:
        """Return the best guess that this effort finds."""
        found = self._find(position, effort, hidden)
        if found.cost < UNKNOWN:
            return self._searched(position, found)
        return self._estimates(position, [found.guess], effort, hidden)[0]

    def compare(
        self, guess: str, position: Position, effort: Effort, hidden: Hidden = NONE_HIDDEN
    ) -> tuple[Outlook, Outlook]:
        """Return the outlook of a guess, proven only of what follows it, and that of the best.

        Both are worked out the same way, since playouts do a little worse than a search.
        """
        best, yours = self._find(position, effort, hidden), _Finding(self.table.numbers[guess])
        if yours.guess == best.guess:
            outlook = self.best(position, effort, hidden)
            return outlook, outlook
        with self._patience():
            for search in self._passes(position, effort, hidden) if best.cost < UNKNOWN else ():
                yours.cost = min(yours.cost, search.try_guess(position, yours.guess, yours.cost))
                yours.proven = search.breadth == EXHAUSTIVE
        if yours.cost < UNKNOWN:
            return self._searched(position, yours), self._searched(position, best)
        ours, theirs = self._estimates(position, [best.guess, yours.guess], effort, hidden)
        return theirs, ours

    def _search(self, position: Position, effort: Effort, hidden: Hidden) -> _Finding:
        ahead = [decoy.group for decoy in Dealer(self.table, (), hidden).decoys(DECOYS)]
        leaders = self.policy.ranked(position, THOROUGH, ahead)[:LEADERS]
        found = _Finding(leaders[0])
        with self._patience():
            for search in self._passes(position, effort, hidden):
                # The best so far goes first. It sets a tight limit, and keeps its place in a tie.
                for guess in dict.fromkeys([found.guess, *leaders]):
                    if (cost := search.try_guess(position, guess, found.cost)) < found.cost:
                        found.guess, found.cost = guess, cost
                for cost, guess in search.improvements(position, found.cost):
                    found.guess, found.cost = guess, cost
                found.proven = search.breadth == EXHAUSTIVE
        return found

    def _passes(self, position: Position, effort: Effort, hidden: Hidden) -> Iterator[Search]:
        """Yield ever wider searches that share half the effort, if one has a hope of ending."""
        half = self._half(effort)
        most = min(half.work, half.seconds * STEPS_PER_SECOND, MOST_DEALS)
        if position.size <= most and position.spare >= 0 and not hidden.boards:
            meter = Meter(half)
            for done, breadth in enumerate(() if self.interrupted else BREADTHS):
                meter.progress(done / len(BREADTHS))
                yield Search(self.policy, meter, breadth)

    def _half(self, effort: Effort) -> Effort:
        """Return half of an effort, with fewer steps where many or long words slow each one."""
        half, size = effort.share(0.5), len(self.table.answers) * self.table.length**3
        return replace(half, work=half.work / max(1, size / USUAL_SIZE))

    def _searched(self, position: Position, found: _Finding) -> Outlook:
        weight = self.policy.outcomes.weight(position.groups)
        lost, misses = divmod(found.cost, LOSS)
        guess, expected = self.table.guesses[found.guess], len(position.groups) + misses / weight
        return Outlook(guess, expected, (weight - lost) / weight, True, found.proven)

    def _estimates(
        self, position: Position, guesses: list[int], effort: Effort, hidden: Hidden
    ) -> list[Outlook]:
        """Return outlooks from the same deals. Each differs from the first only beyond noise."""
        words = [self.table.guesses[guess] for guess in guesses]
        turns = position.spare + len(position.groups) + hidden.boards
        if position.spare < 0 and not hidden.played:
            return [Outlook(word, turns, 0, searched=True, proven=True) for word in words]
        games = playouts(self.policy, position, hidden, guesses, Meter(self._half(effort)))
        deals = [next(games)]
        with self._patience():
            while not self.interrupted and (deal := next(games, None)):
                deals.append(deal)
        lead, outlooks = [deal[0] for deal in deals], []
        for word, results in zip(words, zip(*deals, strict=True), strict=True):
            expected, loss = map(_mean, zip(*results, strict=True), zip(*lead, strict=True))
            expected = min(turns, max(len(position.groups), expected))
            outlooks.append(Outlook(word, expected, 1 - loss))
        return outlooks

    @contextlib.contextmanager
    def _patience(self) -> Iterator[None]:
        """Think until the effort is spent, or Ctrl-C is pressed."""
        try:
            yield
        except Spent:
            pass
        except KeyboardInterrupt:
            self.interrupted = True


def _mean(values: Sequence[float], lead: Sequence[float]) -> float:
    """Return the mean of some values, brought nearer to the lead's by a standard error."""
    count, gaps = len(values), [value - other for value, other in zip(values, lead, strict=True)]
    gap = fsum(gaps) / count
    error = sqrt(fsum((each - gap) ** 2 for each in gaps)) / count
    return fsum(lead) / count + copysign(max(0, abs(gap) - error), gap)
