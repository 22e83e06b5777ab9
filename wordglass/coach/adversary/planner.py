"""The search on a game's own dictionary: which words are left, and which may be suggested."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ...core.game.clues import candidates_after, letters_tested
from ...core.game.dictionary import Dictionary
from ...core.game.rules.adversary import reply
from ...core.types import Row
from ..effort import Effort, Meter, Spent
from ..likelihood import Likelihood
from .promise import promise_on, sample
from .search import Search

STEPS_PER_LETTER = 12  # of each word, to set up a search
FAMILIAR_SHARE = 0.7  # of the effort, where rare words may yet be needed to win in time
FEW_TURNS = 8  # With more than these left, rare words are seldom needed.


@dataclass(frozen=True)
class Win:
    """Further guesses that beat the adversary, and whether it is `proven` that no fewer do.

    If it is `familiar`, only familiar words were tried, and a proof covers only those.
    """

    line: list[str]
    proven: bool
    familiar: bool = False


def played(pool: Sequence[str], guesses: Sequence[str]) -> tuple[list[Row], list[list[str]]]:
    """Return the rows of these guesses, and the words left at the start and after each row.

    A win leaves none, and ends the rows.
    """
    rows, lefts = list[Row](), [list(pool)]
    for guess in guesses:
        if lefts[-1]:
            marks, left = reply(lefts[-1], guess)
            rows.append((guess, marks))
            lefts.append([word for word in left if word != guess])
    return rows, lefts


class Planner:
    """Finds wins in one game. With `very_best`, it tries rare words as readily as familiar ones.

    After Ctrl-C it returns the best so far and sets `interrupted`, and then thinks no more.
    """

    def __init__(self, words: Dictionary, mode: str, turns: int, very_best: bool = False) -> None:
        self.words = words
        self.mode = mode
        self.turns = turns
        self.likelihood = Likelihood(words)
        self.avoids_obscure = bool(self.likelihood.obscure) and not very_best
        self.interrupted = False

    def named(self, left: list[str]) -> list[str]:
        """Return those of the words that may be spelled, the commonest first."""
        known = self.likelihood
        return [word for word in known.in_order(left) if word not in known.rude]

    def shortest(self, rows: Sequence[Row], left: list[str], effort: Effort) -> Win:
        """Return the shortest win in familiar words, unless only rare ones win in time.

        Its line is empty if no word is `left`, as after a win.
        """
        turns = self.turns - len(rows)
        win = Win(self._sketch(left), len(left) <= 1, self.avoids_obscure)
        if win.proven:
            return win
        share = FAMILIAR_SHARE if win.familiar and turns <= FEW_TURNS else 1
        win = self._shortened(win, len(win.line) - 1, rows, left, effort.share(share))
        if len(win.line) <= turns or not win.familiar:
            return win
        rest = effort.share(1 - FAMILIAR_SHARE)
        bolder = self._shortened(replace(win, familiar=False), turns, rows, left, rest)
        if len(bolder.line) <= turns:
            return bolder
        return replace(win, proven=win.proven and bolder.proven)

    def _shortened(
        self, win: Win, most: int, rows: Sequence[Row], left: list[str], effort: Effort
    ) -> Win:
        """Return the shortest win found of at most so many guesses, or else the given one."""
        if most < 2:  # It takes a guess to leave one word, and another to play it.
            return replace(win, proven=True)
        meter, line, proven = Meter(effort), win.line, False
        try:
            if not self.interrupted:
                probes = self._familiar if win.familiar else self._probes
                meter.spend(STEPS_PER_LETTER * len(probes) * self.words.length)
                search = Search(probes, left, rows, self.mode, self.likelihood.rude, meter)
                meter.progress(0)
                for shorter in search.ever_shorter(most):
                    line = shorter
                proven = True
        except Spent:
            pass
        except KeyboardInterrupt:
            self.interrupted = True
        return Win(line, proven, win.familiar)

    def _sketch(self, left: list[str]) -> list[str]:
        """Return a win without a search, by playing promising candidates. Any mode allows those."""
        known, line = self.likelihood, []
        while len(left) > 1:
            probes = [word for word in left if word not in known.withheld]
            familiar = [word for word in probes if word not in known.obscure]
            line.append(
                max(sample(familiar or probes or self.named(left) or left), key=promise_on(left))
            )
            left = reply(left, line[-1])[1]
        return line + left

    @cached_property
    def _probes(self) -> list[str]:
        """The words that may test letters, the commonest first."""
        known = self.likelihood
        return known.in_order(
            [word for word in self.words.pack.words if word not in known.withheld]
        )

    @cached_property
    def _familiar(self) -> list[str]:
        return [word for word in self._probes if word not in self.likelihood.obscure]


def tested_by(guess: str, rows: Sequence[Row], left: list[str]) -> list[str]:
    """Return the letters that a guess is there to test, or none if it fits every clue."""
    return [] if candidates_after([guess], rows) else letters_tested(guess, [left])
