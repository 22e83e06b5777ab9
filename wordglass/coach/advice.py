"""The coach on a game's own dictionary: which words might be the secret, and the opening book."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from ..core.game.clues import candidates_after
from ..core.game.dictionary import Dictionary
from ..core.game.pack import PLAUSIBLE, RUDE
from ..core.types import Row
from .effort import DEFAULT, Effort
from .strategy import Coach, Strategy

BOOK = Path(__file__).parents[1] / "wordlists/packs/openings.tsv"
# Ever wider guesses at the secret: ours, what another game might choose, and anything.
ANSWERS, WIDER, ACCEPTED = "answers", "plausible", "accepted"
TIERS = (ANSWERS, WIDER, ACCEPTED)


class Contradiction(ValueError):
    """No accepted word fits the clues. The message names the row."""


class Adviser:
    """A coach over the narrowest tier, from `tier` up, in which some word fits the rows.

    With a `secret` it is the narrowest tier that holds that word.
    """

    def __init__(
        self,
        words: Dictionary,
        mode: str,
        turns: int,
        rows: Sequence[Row],
        tier: str = ANSWERS,
        secret: str | None = None,
    ) -> None:
        for self.tier in TIERS[TIERS.index(tier) :]:
            pool = tier_words(words, self.tier)
            if secret in pool if secret else candidates_after(pool, rows):
                break
        else:
            if secret is None:
                raise _contradiction(words, rows)
            pool.append(secret)
        guesses, rude = [*words, *(guess for guess, _ in rows)], words.flagged(RUDE)
        # A played word that is not in the list may be judged, but is never suggested.
        unlisted = [guess for guess, _ in rows if guess not in words]
        self.coach = Coach(guesses, pool, mode, turns, rude + unlisted)
        self.key = book_key(words, pool, mode, turns)

    def opening(self) -> Strategy | None:
        """Return the book's strategy for the first move, if it has one for these very words."""
        for line in BOOK.read_text(encoding="utf-8").splitlines():
            if line.startswith(self.key):
                guess, total, lost = line.split("\t")[-3:]
                return Strategy(guess, len(self.coach.answers), int(total), int(lost), False)
        return None

    def best(self, rows: Sequence[Row], effort: Effort = DEFAULT) -> Strategy:
        """Return the best strategy. The book has the first move, unless more effort beats it."""
        from_book = None if rows else self.opening()
        if from_book and effort.seconds <= DEFAULT.seconds:
            return from_book
        found = self.coach.best(rows, effort)
        return from_book if from_book and from_book.cost < found.cost else found


def tier_words(words: Dictionary, tier: str) -> list[str]:
    """Return the words of a tier. A list of one's own has no plausible words but its answers."""
    if tier == ACCEPTED:
        return list(words)
    return sorted({*words.answers, *(words.flagged(PLAUSIBLE) if tier == WIDER else ())})


def book_key(words: Dictionary, pool: list[str], mode: str, turns: int) -> str:
    """Return how a line of the book begins. Any change to the words makes another key."""
    parts = (words.pack.words, words.flagged(RUDE), pool)
    digest = hashlib.sha256("\n".join(" ".join(sorted(it)) for it in parts).encode())
    return f"{digest.hexdigest()[:12]}\t{words.length}\t{len(pool)}\t{mode}\t{turns}\t"


def _contradiction(words: Dictionary, rows: Sequence[Row]) -> Contradiction:
    left, number = list(words), 0
    while left:
        left, number = candidates_after(left, [rows[number]]), number + 1
    guess, marks = rows[number - 1]
    row = f"row {number} ({words.alphabet.upper(guess)} {''.join(map(str, marks))})"
    others = " together with the rows before it" if number > 1 else ""
    return Contradiction(f"No word fits {row}{others}. Check the marks.")
