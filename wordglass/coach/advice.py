"""The coach on a game's own dictionary: what might be the secret, and what to tell a person."""

import copy
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from ..core.game.candidates import ANSWERS, DICTIONARY, WIDER, candidates, keeping_to, tier_words
from ..core.game.clues import candidates_after, letters_tested
from ..core.game.dictionary import Dictionary
from ..core.types import Fact, Row
from . import book
from .effort import DEFAULT, Effort
from .likelihood import Likelihood
from .strategy import Coach, Strategy

UNLISTED = "unlisted"  # the tier of a secret that is not in the list
OTHERS = 4
NO_FIT = "No word in the list fits the marks and the hints."
# Shares of the effort: for the guess that leads, for the very best, and for the runners-up.
LEAD_SHARE, RIVAL_SHARE, RUNNERS_UP_SHARE = 0.55, 0.3, 0.15


class Contradiction(ValueError):
    """No accepted word fits the clues. The message names the `row`, if one is at fault."""

    def __init__(self, message: str, row: int = 0) -> None:
        super().__init__(message)
        self.row = row


@dataclass(frozen=True)
class Left:
    """What fits some rows: the candidates of one tier with their weights, the likeliest first."""

    tier: str
    weights: dict[str, int]
    words: list[str]  # the candidates that are not rude


@dataclass(frozen=True)
class Advice:
    """The guess that leads, an obscure one if that does better, and the runners-up."""

    lead: Strategy
    obscure: Strategy | None = None
    others: list[Strategy] = field(default_factory=list)


class Adviser:
    """Advises on one game, whose secret is looked for from the tier `first` up.

    `played` are guesses to be judged, which need not be in the list, and a `secret` is the
    candidate when nothing in the list is. With `very_best`, an obscure word may lead.
    `told` is what hints have told.
    """

    def __init__(
        self,
        words: Dictionary,
        mode: str,
        turns: int,
        first: str = ANSWERS,
        *,
        played: Iterable[str] = (),
        secret: str | None = None,
        told: Iterable[Fact] = (),
        equal: bool = False,
        very_best: bool = False,
    ) -> None:
        self.words = words
        self.mode = mode
        self.turns = turns
        self.first = first
        self.played = list(played)
        self.secret = [secret] if secret else []
        self.told = tuple(told)
        self.likelihood = known = Likelihood(words)
        self.weights = {} if equal or first == ANSWERS else known.weights
        self.avoids_obscure = bool(known.obscure) and not very_best
        self._coaches: dict[tuple[str, bool, int], Coach] = {}

    @property
    def interrupted(self) -> bool:
        """Whether Ctrl-C has stopped its thinking."""
        return any(coach.interrupted for coach in self._coaches.values())

    def at_turn(self, turn: int) -> "Adviser":
        """Return the adviser that knows only the hints taken with so many guesses made."""
        earlier = copy.copy(self)
        earlier.told = tuple(hint for hint in self.told if hint[0] <= turn)
        return earlier

    def left(self, rows: Sequence[Row]) -> Left:
        """Return what fits the rows, or raise Contradiction."""
        tier, fitting = self._candidates(rows)
        ordered = self.likelihood.in_order(fitting)
        inoffensive = [word for word in ordered if word not in self.likelihood.rude]
        return Left(tier, {word: self.weights.get(word, 1) for word in ordered}, inoffensive)

    def rarer(self, rows: Sequence[Row], left: Left) -> list[str]:
        """Return the other accepted words that fit, withheld ones too. None is a secret of ours."""
        if left.tier not in (WIDER, DICTIONARY) or len(self.words) == len(self.words.answers):
            return []
        fitting = keeping_to(self.told, candidates_after(self.words.pack.words, rows))
        return self.likelihood.in_order([word for word in fitting if word not in left.weights])

    def tested_by(self, guess: str, rows: Sequence[Row]) -> list[str]:
        """Return the letters that a guess is there to test, or none if it might be the answer."""
        if keeping_to(self.told, candidates_after([guess], rows)):
            return []
        return letters_tested(guess, [self._candidates(rows)[1]])

    def lead(self, rows: Sequence[Row], effort: Effort = DEFAULT) -> Strategy:
        """Return the best strategy in familiar words, unless only others make sure of a win."""
        return self._advise(rows, effort, is_full=False).lead

    def advise(self, rows: Sequence[Row], effort: Effort = DEFAULT) -> Advice:
        """Return the same, with its rivals."""
        return self._advise(rows, effort, is_full=True)

    def after(self, guess: str, rows: Sequence[Row], effort: Effort) -> Strategy:
        """Return the best strategy after a guess, going on as `lead` would."""
        coach = self.coach(rows, self.avoids_obscure)
        is_known = guess in coach.table.numbers
        found = coach.after(guess, rows, effort, whole=False) if is_known else None
        if found is None or (found.lost and found.proven and self.avoids_obscure):
            bolder = self.coach(rows, False).after(guess, rows, effort, whole=False)
            return found if found and bolder.lost else bolder
        return found

    def coach(self, rows: Sequence[Row], avoids_obscure: bool) -> Coach:
        """Return the coach for these rows' tier: in familiar words, or in any."""
        tier, known = self._candidates(rows)[0], self.likelihood
        key = (tier, avoids_obscure, len(self.told))
        if key not in self._coaches:
            obscure = known.obscure if avoids_obscure else set()
            guesses = [word for word in tier_words(self.words, DICTIONARY) if word not in obscure]
            unlisted = [word for word in self.played if word not in self.words]
            answers = self.secret if tier == UNLISTED else list(tier_words(self.words, tier))
            self._coaches[key] = Coach(
                guesses + self.played,
                keeping_to(self.told, answers),
                self.mode,
                self.turns,
                [*known.rude, *unlisted],
                self.weights,
                obscure=obscure | known.reserved,
                commonness=known.commonness,
            )
        coach = self._coaches[key]
        coach.interrupted = self.interrupted
        return coach

    def book_key(self) -> str:
        """Return the key of this game's first move in the book."""
        return book.key_of(self.words, self.first, bool(self.weights), self.mode, self.turns)

    def _candidates(self, rows: Sequence[Row]) -> tuple[str, list[str]]:
        tier, fitting = candidates(self.words, rows, self.first, self.told)
        if not fitting and not self.secret:
            raise Contradiction(NO_FIT) if self.told else _contradiction(self.words, rows)
        return (tier, fitting) if fitting else (UNLISTED, self.secret)

    def _advise(self, rows: Sequence[Row], effort: Effort, is_full: bool) -> Advice:
        opening = None if rows or self.told else book.look_up(self.book_key())
        if opening and (effort.seconds <= DEFAULT.seconds or effort.work < math.inf):
            return Advice(opening)
        coach = self.coach(rows, self.avoids_obscure)
        share = LEAD_SHARE if self.avoids_obscure else LEAD_SHARE + RIVAL_SHARE
        lead = coach.best(rows, effort.share(share), whole=False)
        if opening and opening.cost < lead.cost:
            return Advice(opening)
        if not (rows or self.told) or lead.rough or lead.candidates < 3:
            return Advice(lead)
        others: list[Strategy] = []
        if is_full:
            # The runners-up get a second at most, even in an exact search, which proves the best.
            limited = replace(effort.share(RUNNERS_UP_SHARE), progress=None)
            limited = replace(limited, seconds=min(limited.seconds, 1))
            best, *others = sorted([lead, *_others(coach, rows, lead, limited)], key=_cost)
            # A runner-up that comes out ahead is not proven best: only its own figure is proven.
            lead = best if best is lead else replace(best, proven=False)
        if not self.avoids_obscure or not (is_full or lead.lost):
            return Advice(lead, None, others)
        rival = self.coach(rows, False).best(rows, effort.share(RIVAL_SHARE), whole=False)
        if lead.lost and not rival.lost:
            rest = [other for other in (lead, *others) if other.guess != rival.guess]
            return Advice(rival, None, rest)
        known = self.likelihood
        is_better = rival.cost < lead.cost and rival.guess in known.obscure - known.withheld
        return Advice(lead, rival if is_better and rival.guess != lead.guess else None, others)


def _cost(strategy: Strategy) -> tuple[int, int]:
    return strategy.cost


def _others(coach: Coach, rows: Sequence[Row], lead: Strategy, effort: Effort) -> list[Strategy]:
    share = effort.share(1 / (OTHERS + 1))
    guesses = [word for word in coach.promising(OTHERS + 1, rows, share) if word != lead.guess]
    found = (coach.after(guess, rows, share, whole=False) for guess in guesses[:OTHERS])
    return [strategy for strategy in found if not strategy.rough]


def _contradiction(words: Dictionary, rows: Sequence[Row]) -> Contradiction:
    left, number = list(words.pack.words), 0
    while left:
        left, number = candidates_after(left, [rows[number]]), number + 1
    row = f"row {number} ({words.written(rows[number - 1][0])})"
    others = " together with the rows before it" if number > 1 else ""
    return Contradiction(f"No word fits {row}{others}. Check the marks.", number)
