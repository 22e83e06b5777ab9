"""Which words might be on each open board, given that the answers all differ."""

from collections.abc import Mapping
from functools import lru_cache

from ...core.game.candidates import TIERS, candidates, keeping_to, tier_words
from ...core.game.clues import candidates_after
from ...core.types import Row
from ..advice import Adviser, Left
from .positions import weight_of_deals
from .views import Clues, View

BOARDS_KEPT = 5_000
Lefts = dict[int, Left]  # by the boards' numbers


class Candidates:
    """Goes by the words, first tier and weights of a classic game's adviser."""

    def __init__(self, classic: Adviser) -> None:
        self._classic = classic
        self._likely = set(classic.words.answers) - classic.likelihood.rude
        self._first_tier = lru_cache(BOARDS_KEPT)(self._in_first_tier)

    def of(self, view: View) -> Lefts:
        """Return what fits each open board, which may be nothing. Boards may still clash.

        Those that clash in one tier are looked for in the next, and at last take their secrets.
        """
        first = self._classic.first
        distinct = {clues: self._left(clues, view, first) for clues in set(view.open.values())}
        lefts = {number: distinct[clues] for number, clues in view.open.items()}
        for tier in TIERS[TIERS.index(first) + 1 :]:
            for number in clashing(lefts):
                if TIERS.index(lefts[number].tier) < TIERS.index(tier):
                    lefts[number] = self._left(view.open[number], view, tier)
        for number in clashing(lefts):
            if secret := view.open[number].secret:
                lefts[number] = self._weighed(TIERS[-1], [*{*lefts[number].weights, secret}])
        return lefts

    def _left(self, clues: Clues, view: View, tier: str) -> Left:
        is_first = tier == self._classic.first
        fitting = keeping_to(clues.told, self._first_tier(clues.rows)) if is_first else []
        if self._likely.isdisjoint(fitting):
            tier, fitting = candidates(self._classic.words, clues.rows, tier, clues.told)
        # `solve` may lack the first rows of a board that was hidden. No guess has solved it.
        fitting = [word for word in fitting if word not in view.guesses]
        return self._weighed(tier, fitting or ([clues.secret] if clues.secret else []))

    def _in_first_tier(self, rows: tuple[Row, ...]) -> list[str]:
        if rows:
            return candidates_after(self._first_tier(rows[:-1]), rows[-1:])
        return list(tier_words(self._classic.words, self._classic.first))

    def _weighed(self, tier: str, fitting: list[str]) -> Left:
        known, weights = self._classic.likelihood, self._classic.weights
        ordered = known.in_order(fitting)
        inoffensive = [word for word in ordered if word not in known.rude]
        return Left(tier, {word: weights.get(word, 1) for word in ordered}, inoffensive)


def clashing(lefts: Mapping[int, Left]) -> list[int]:
    """Return some boards that have too few words between them to differ, if there are such."""
    # A board with a word for every board can always differ from the rest.
    scarce = {number: [*left.weights] for number, left in lefts.items() if left.weights}
    scarce = {number: words for number, words in scarce.items() if len(words) < len(lefts)}
    if _can_differ(scarce):
        return []
    for number in list(scarce):
        others = {other: words for other, words in scarce.items() if other != number}
        scarce = scarce if _can_differ(others) else others
    return list(scarce)


def _can_differ(boards: dict[int, list[str]]) -> bool:
    return weight_of_deals(list(boards.values()), lambda word: 1) > 0
