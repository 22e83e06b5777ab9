"""Which words might be the secret. Hints, reviews and `solve` all count them here."""

from ..types import Fact, Row, Sequence
from .clues import candidates_after
from .dictionary import Dictionary
from .pack import PLAUSIBLE, RESERVED, RUDE
from .puzzles import CHALLENGE

# Ever wider guesses at the secret: ours, what another setter might choose, the rest of the
# dictionary, and at last the reserved words too.
ANSWERS, WIDER, DICTIONARY, ACCEPTED = "answers", "plausible", "dictionary", "accepted"
TIERS = (ANSWERS, WIDER, DICTIONARY, ACCEPTED)
UNLIKELY = (DICTIONARY, ACCEPTED)


def tier_of(origin: str | None) -> str:
    """Return the first tier for a source, or with None for another game.

    A word that somebody else chose need not be one of our answers.
    """
    return WIDER if origin in (CHALLENGE, None) else ANSWERS


def tier_words(words: Dictionary, tier: str) -> Sequence[str]:
    """Return the words of a tier. A list of one's own has no plausible words but its answers."""
    if tier == ACCEPTED:
        return list(words.pack.words)
    if tier == DICTIONARY:
        pack = words.pack
        return [word for word, flags in zip(pack.words, pack.flags) if not flags & RESERVED]
    return (tier == WIDER and words.flagged(PLAUSIBLE)) or words.answers


def candidates(
    words: Dictionary, rows: Sequence[Row], first: str, facts: Sequence[Fact] = ()
) -> tuple[str, list[str]]:
    """Return the narrowest tier, from `first` up, in which a likely word fits, and all that do."""
    for tier in TIERS[TIERS.index(first) :]:
        left = keeping_to(facts, candidates_after(tier_words(words, tier), rows))
        if _has_likely(words, left):
            break
    return tier, left


def narrowing(
    words: Dictionary, rows: Sequence[Row], first: str, facts: Sequence[Fact] = ()
) -> list[list[str]]:
    """Return the candidates after each row."""
    left, found = list(tier_words(words, first)), []
    for count, row in enumerate(rows, 1):
        earlier = [fact for fact in facts if fact[0] < count]
        left = keeping_to(earlier, candidates_after(left, [row]))
        if not _has_likely(words, left):
            left = candidates(words, rows[:count], first, earlier)[1]
        found.append(left)
    return found


def keeping_to(facts: Sequence[Fact], words: list[str]) -> list[str]:
    """Return the words that agree with what hints have told."""
    for _, letter, count, place in facts:
        words = [word for word in words if word.count(letter) >= count]
        if place is not None:
            words = [word for word in words if word[place] == letter]
    return words


def _has_likely(words: Dictionary, left: list[str]) -> bool:
    """A rude word is not likely. Nor is one of no commonness: CAKES is a better bet than HAJES."""
    for word in left:
        flags = words.flags_of(word)
        if flags != PLAUSIBLE and not flags & RUDE:
            return True
    return False
