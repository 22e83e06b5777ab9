"""The coach for several boards on a game's own dictionary: from a view to a position, and back."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ...core.game.candidates import ANSWERS, TIERS, keeping_to, tier_words
from ...core.game.clues import candidates_after, letters_tested
from ...core.game.dictionary import Dictionary
from ..advice import NO_FIT, Adviser, Contradiction, Left
from ..effort import Effort
from ..table import Group, Table, set_of
from .candidates import Candidates, Lefts, clashing
from .deals import NONE_HIDDEN, Hidden
from .policy import Policy
from .positions import Outcomes, Position, position_of
from .strategy import BoardsCoach, Outlook
from .views import View


class Problem(NamedTuple):
    """A view, as a coach takes it. Each board that is set `aside` counts as one more guess."""

    coach: BoardsCoach
    position: Position
    hidden: Hidden
    aside: int


class BoardsAdviser:
    """Advises on games of so many turns, whose secrets are looked for from the tier `first` up.

    `played` are guesses and secrets that need not be in the list. With `very_best`, an obscure
    word may lead.
    """

    def __init__(
        self,
        words: Dictionary,
        turns: int,
        first: str = ANSWERS,
        *,
        played: Iterable[str] = (),
        equal: bool = False,
        very_best: bool = False,
    ) -> None:
        self.turns = turns
        self.classic = Adviser(words, "normal", turns, first, equal=equal, very_best=very_best)
        self.candidates = Candidates(self.classic)
        self._unlisted = sorted({word for word in played if word not in words})
        self._coaches: dict[tuple[str, bool], BoardsCoach] = {}

    @property
    def interrupted(self) -> bool:
        """Whether Ctrl-C has stopped its thinking."""
        return any(coach.interrupted for coach in self._coaches.values())

    def lead(self, view: View, lefts: Lefts, effort: Effort) -> Outlook:
        """Return the best guess in familiar words, unless only others make sure of a win."""
        coach, position, hidden, aside = self.problem(view, lefts)
        lead = self._rescue(view, lefts, effort) or coach.best(position, effort, hidden)
        return replace(lead, expected=lead.expected + aside, proven=lead.proven and not aside)

    def choose(self, view: View, lefts: Lefts, effort: Effort) -> str:
        """Return the guess that leads, without the playouts that only its figures need."""
        coach, position, hidden, _ = self.problem(view, lefts)
        rescue = self._rescue(view, lefts, effort)
        return rescue.guess if rescue else coach.choose(position, effort, hidden)

    def problem(self, view: View, lefts: Lefts, is_bold: bool = False) -> Problem:
        """Return what there is to solve, or raise Contradiction if no open board has a word.

        A board waits if it has no word, or only another board's, or in a hint only rude ones.
        """
        named = {n: left for n, left in lefts.items() if left.words or view.open[n].secret}
        kept = named or {number: left for number, left in lefts.items() if left.weights}
        while clash := clashing(kept):
            del kept[clash[-1]]
        if not kept:
            raise Contradiction(NO_FIT)
        coach = self._coach(max((left.tier for left in kept.values()), key=TIERS.index), is_bold)
        groups = [coach.policy.outcomes.group_of(left.weights) for left in kept.values()]
        spare = self.turns - len(view.guesses) - len(lefts) - view.hidden
        hidden = self._hidden(view, coach.policy.outcomes) if view.hidden else NONE_HIDDEN
        return Problem(coach, position_of(groups, spare), hidden, len(lefts) - len(kept))

    def _rescue(self, view: View, lefts: Lefts, effort: Effort) -> Outlook | None:
        """Return a sure win in any words, if it is proven that familiar ones have none."""
        if not self.classic.avoids_obscure or view.hidden:
            return None
        coach, position, _, _ = self.problem(view, lefts)
        if not coach.is_proven_risky(position, effort):
            return None
        bolder = self.problem(view, lefts, is_bold=True).coach.best(position, effort.share(0.5))
        return bolder if bolder.searched and bolder.chance == 1 else None

    def _hidden(self, view: View, outcomes: Outcomes) -> Hidden:
        table = outcomes.table
        pool = set(tier_words(self.classic.words, self.classic.first)).difference(view.found)
        parts: list[Group] = [outcomes.group_of(pool)]
        for guess in view.guesses:
            number = table.numbers[guess]
            parts = [part for group in parts for part in table.split(group, number).values()]
        return Hidden(view.hidden, tuple(parts), outcomes.group_of(pool.intersection(view.guesses)))

    def _coach(self, tier: str, is_bold: bool) -> BoardsCoach:
        if (tier, is_bold) not in self._coaches:
            self._coaches[tier, is_bold] = BoardsCoach(self._policy(tier, is_bold))
        coach = self._coaches[tier, is_bold]
        coach.interrupted = self.interrupted
        return coach

    def _policy(self, tier: str, is_bold: bool) -> Policy:
        classic, known = self.classic, self.classic.likelihood
        words, tiers = classic.words, TIERS[TIERS.index(classic.first) : TIERS.index(tier) + 1]
        pool = {word for each in tiers for word in tier_words(words, each)}
        answers = known.in_order([*pool, *(self._unlisted if tier == TIERS[-1] else ())])
        answers.sort(key=lambda word: -classic.weights.get(word, 1))
        guesses = known.in_order([*words.pack.words, *self._unlisted])
        # The highest number wins a tie, so the commonest word goes last.
        table = Table(guesses[::-1], answers, [classic.weights.get(word, 1) for word in answers])
        obscure = known.obscure if classic.avoids_obscure and not is_bold else set()
        shunned = obscure | known.withheld | set(self._unlisted)
        probes = set_of(table.numbers[word] for word in guesses if word not in shunned)
        ranks = [(word in shunned) + (word in known.rude) for word in answers]
        return Policy(Outcomes(table), probes, ranks)


def board_for(guess: str, lefts: Lefts) -> int | None:
    """Return the board that a guess is likeliest to solve, if it is a candidate on any."""
    homes = [number for number, left in lefts.items() if guess in left.weights]
    return max(homes, key=lambda number: _chance(guess, lefts[number]), default=None)


def fits(guess: str, view: View) -> bool:
    """Return whether a guess agrees with all the clues of some open board."""
    boards = view.open.values()
    return any(keeping_to(told, candidates_after([guess], rows)) for rows, told, _ in boards)


def tested_by(guess: str, view: View, lefts: Lefts) -> list[str]:
    """Return the letters that a guess is there to test, or none if it might be an answer."""
    if fits(guess, view):
        return []
    return letters_tested(guess, [list(left.weights) for left in lefts.values()])


def _chance(guess: str, left: Left) -> float:
    return left.weights[guess] / sum(left.weights.values())
