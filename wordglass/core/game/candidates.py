"""Which words might be the secret. Hints, reviews and `solve` all count them here."""

from ..types import Row, Sequence, Told
from .clues import candidates_after
from .dictionary import Dictionary
from .pack import PLAUSIBLE, RUDE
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


def candidates(
    words: Dictionary, rows: Sequence[Row], first: str, told: Sequence[Told] = ()
) -> tuple[str, list[str]]:
    """Return the narrowest tier, from `first` up, in which a likely word fits, and all that do."""
    for tier in TIERS[TIERS.index(first) :]:
        left = keeping_to(told, candidates_after(tier_words(words, tier), rows))
        if _has_likely(words, left):
            break
    return tier, left


def narrowing(
    words: Dictionary, rows: Sequence[Row], first: str, told: Sequence[Told] = ()
) -> list[list[str]]:
    """Return the candidates after each row."""
    left, found = list(tier_words(words, first)), []
    for count, row in enumerate(rows, 1):
        earlier = [it for it in told if it[0] < count]
        left = keeping_to(earlier, candidates_after(left, [row]))
        if not _has_likely(words, left):
            left = candidates(words, rows[:count], first, earlier)[1]
        found.append(left)
    return found


def keeping_to(told: Sequence[Told], words: list[str]) -> list[str]:
    """Return the words that agree with what hints have told."""
    for _, letter, count, at in told:
        words = [
            it for it in words if it.count(letter) >= count and (at is None or it[at] == letter)
        ]
    return words


def _has_likely(words: Dictionary, left: list[str]) -> bool:
    """A rude word is not likely. Nor is one of no commonness: CAKES is a better bet than HAJES."""
    for word in left:
        flags = words.flags_of(word)
        if flags != PLAUSIBLE and not flags & RUDE:
            return True
    return False
