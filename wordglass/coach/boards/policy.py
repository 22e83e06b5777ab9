"""Choose a guess by looking one move ahead, quickly enough to play thousands of games.

A shortlist comes from counting, for all guesses at once, the patterns that each makes on each
board. Each guess on it is then rated by the misses that it can expect, now and afterwards.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from math import ceil, exp, log2
from typing import NamedTuple

from ..table import Group
from .positions import Outcomes, Position
from .tally import Tally

TALLIES_KEPT, EFFECTS_KEPT = 2_000, 100_000
# These were chosen by playing some thousands of games, whose mean changes little around them.
DOUBT_PER_BIT = 0.25
SHARING = 0.7  # A guess serves every board, so n boards' doubt costs 1 / n**SHARING of its sum.
FORESIGHT = 0.4  # what a hidden board's doubt counts for, beside the open one's
DIGITS = 9  # of a rating that count: machines may differ in a logarithm's last bit


class Care(NamedTuple):
    """How hard the policy looks."""

    words: int  # of each board, on which the patterns are counted
    guesses: int  # on the shortlist: so many candidates, and so many probes


THOROUGH, HASTY = Care(words=64, guesses=40), Care(words=20, guesses=5)


class Effect(NamedTuple):
    """What a guess does to one board, on average.

    A board's *doubt* stands for the misses that it would cost alone. It is the chance that its
    likeliest word is wrong, and a little more for each halving that the board still needs.
    """

    hit: float  # the chance that it solves the board
    doubt: float  # that it leaves


Ahead = Sequence[Group]  # a sample of what the next hidden board of a sequence may hold


class Policy:
    """`probes` is the set of guesses that may be played just to test letters.

    Any other is played only as a candidate, of a board that has none of a lower rank.
    """

    def __init__(self, outcomes: Outcomes, probes: int, ranks: Sequence[int]) -> None:
        self.outcomes = outcomes
        self.table = outcomes.table
        self.probes = probes
        self._ranks = ranks  # of each answer
        self._patterns = lru_cache(TALLIES_KEPT)(self._count_patterns)
        self._playable = lru_cache(TALLIES_KEPT)(self._playable_set)
        self._effect = lru_cache(EFFECTS_KEPT)(self._effect_on)

    def choose(self, position: Position, care: Care, ahead: Ahead = ()) -> int:
        """Return the guess that rates best."""
        return self.ranked(position, care, ahead)[0]

    def ranked(self, position: Position, care: Care, ahead: Ahead = ()) -> list[int]:
        """Return the shortlist, the best first. A certain word has it to itself."""
        if len(position.groups[0]) == 1:
            return [self.table.as_guess[position.groups[0][0]]]
        tally, candidates = self.tally(position, care, ahead), self.candidates(position)
        guesses = list(islice(tally.in_order(candidates), care.guesses))
        if position.spare > 0:
            guesses += islice(tally.in_order(self.probes & ~candidates), care.guesses)
        return self.by_rating(position, guesses, ahead)

    def by_rating(self, position: Position, guesses: list[int], ahead: Ahead = ()) -> list[int]:
        """Return some guesses, the best first. Ties go to the highest number."""
        return sorted(guesses, key=lambda guess: (self._rating(position, guess, ahead), -guess))

    def is_certain(self, guess: str, position: Position) -> bool:
        """Return whether a word is the only candidate of some board."""
        answers = self.table.answers
        return any(len(group) == 1 and answers[group[0]] == guess for group in position.groups)

    def candidates(self, position: Position) -> int:
        """Return the set of the candidates that may be played."""
        guesses = 0
        for group in position.groups:
            guesses |= self._playable(group)
        return guesses

    def tally(self, position: Position, care: Care, ahead: Ahead = ()) -> Tally:
        """Return each guess's patterns, summed over the boards. A small board's count for more."""
        total, top = Tally(), care.words.bit_length()
        samples = [_sample(group, care.words) for group in position.groups]
        boost = len(ahead).bit_length() - 1 if ahead else 0
        for group, sample in zip(position.groups, samples, strict=True):
            total.include(self._patterns(sample), boost + top - len(sample).bit_length())
            total.add(self._playable(group), boost + max(0, top + 1 - len(group).bit_length()))
        for group in ahead:
            sample = _sample(group, HASTY.words)
            total.include(self._patterns(sample), top - len(sample).bit_length())
        return total

    def surprise(self, before: Sequence[Group], guess: int, after: Sequence[Group]) -> float:
        """Return how many more misses a guess's marks cost than it expected: on average, none."""
        effects = [self._effect(group, guess) for group in before]
        doubt = sum(self._doubt(group) / self.table.weigh(group) for group in after)
        more_doubt = doubt - sum(effect.doubt for effect in effects)
        more_hits = len(before) - len(after) - sum(effect.hit for effect in effects)
        return float(more_doubt / len(before) ** SHARING - more_hits)

    def _rating(self, position: Position, guess: int, ahead: Ahead) -> float:
        """Return the misses to expect with a guess, but for a constant: the fewer, the better."""
        hit = later = 0.0
        for group in position.groups:
            effect = self._effect(group, guess)
            hit += effect.hit
            later += effect.doubt
        for group in ahead:
            later += FORESIGHT * self._effect(group, guess).doubt / len(ahead)
        later /= len(position.groups) ** SHARING
        # With no miss to spare, the game is won only by a hit now and no miss later.
        return round(later - hit if position.spare > 0 else -hit * exp(-later), DIGITS)

    def _effect_on(self, group: Group, guess: int) -> Effect:
        whole, parts = self.table.weigh(group), self.table.split(group, guess).values()
        is_candidate = sum(map(len, parts)) < len(group)
        hit = self.outcomes.own_weights[guess] if is_candidate else 0
        return Effect(hit / whole, sum(map(self._doubt, parts)) / whole)

    def _doubt(self, group: Group) -> float:
        """Return a board's doubt, times its weight."""
        if len(group) == 1:
            return 0
        weight, likeliest = self.table.weigh(group), self.table.weights[group[0]]
        return weight - likeliest + DOUBT_PER_BIT * weight * log2(weight / likeliest)

    def _count_patterns(self, group: Group) -> Tally:
        tally = Tally()
        for guesses in self.table.firsts(group):
            tally.add(guesses)
        return tally

    def _playable_set(self, group: Group) -> int:
        ranks = self._ranks
        least = min(map(ranks.__getitem__, group))
        return self.table.as_set(tuple(answer for answer in group if ranks[answer] == least))


def _sample(group: Group, most: int) -> Group:
    return group[:: ceil(len(group) / most)]
