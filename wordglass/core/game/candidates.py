"""Which words might be the secret. Hints, reviews and `solve` all count them here."""

from ..types import Row, Sequence
from .clues import candidates_after
from .dictionary import Dictionary
from .pack import PLAUSIBLE
from .puzzles import CHALLENGE

# Ever wider guesses at the secret: ours, what another setter might choose, and anything.
ANSWERS, WIDER, ACCEPTED = "answers", "plausible", "accepted"
TIERS = (ANSWERS, WIDER, ACCEPTED)


def tier_of(kind: str) -> str:
    """Return the first tier for a kind of game. A friend's word need not be one of our secrets."""
    return WIDER if kind == CHALLENGE else ANSWERS


def tier_words(words: Dictionary, tier: str) -> Sequence[str]:
    """Return the words of a tier. A list of one's own has no plausible words but its answers."""
    if tier == ACCEPTED:
        return list(words.pack.words)
    return (tier == WIDER and words.flagged(PLAUSIBLE)) or words.answers


def candidates(words: Dictionary, rows: Sequence[Row], first: str) -> tuple[str, list[str]]:
    """Return the narrowest tier, from `first` up, in which a polite word fits, and all that do."""
    for tier in TIERS[TIERS.index(first) :]:
        left = candidates_after(tier_words(words, tier), rows)
        if any(not words.is_rude(word) for word in left):
            break
    return tier, left


def narrowing(words: Dictionary, rows: Sequence[Row], first: str) -> list[list[str]]:
    """Return the candidates after each row."""
    left, found = list(tier_words(words, first)), []
    for count, row in enumerate(rows, 1):
        left = candidates_after(left, [row])
        if all(words.is_rude(word) for word in left):
            left = candidates(words, rows[:count], first)[1]
        found.append(left)
    return found
