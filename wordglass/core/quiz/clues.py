"""Keep a clue from spelling its word."""

from ..lists.characters import is_letter
from .spelling import Writing, as_written

GAP = "____"
STEM = 4  # letters, that a word must share with its kin


def blanked(clue: str, word: str, writing: Writing) -> str:
    """Return a teacher's clue with a gap wherever it has the word itself."""
    pieces, wanted = _pieces(clue), _pieces(word)
    plain = [as_written(piece, writing) for piece in pieces]
    at = 0
    while at < len(pieces):
        if plain[at : at + len(wanted)] == wanted:
            pieces[at : at + len(wanted)] = plain[at : at + len(wanted)] = [GAP]
        at += 1
    return "".join(pieces)


def blanked_meaning(meaning: str, word: str) -> str:
    """Return an English word's meaning with a gap for it and for its kin: FRIEND, FRIENDLY."""
    return "".join([GAP if _are_kin(piece.lower(), word) else piece for piece in _pieces(meaning)])


def _are_kin(one: str, other: str) -> bool:
    shorter, longer = (one, other) if len(one) < len(other) else (other, one)
    stem = shorter[:-1] if len(shorter) > STEM else shorter  # as in HAPPY and HAPPIER
    return len(stem) >= STEM and stem in longer


def _pieces(text: str) -> list[str]:
    """Return each run of letters, and each other character."""
    pieces: list[str] = []
    is_in_word = False
    for character in text:
        if is_in_word and is_letter(character):
            pieces[-1] += character
        else:
            pieces.append(character)
        is_in_word = is_letter(character)
    return pieces
