"""Put the coach's replies into sentences, in the way that suits a game's rules."""

from ..game.dictionary import Dictionary
from ..game.puzzles import ADVERSARY
from ..game.rules.base import Rules
from ..types import Block, Callable, Data


def advice_for(game: Rules, told: Data, written: Callable[[str], str]) -> str:
    """Return a hint of the best guess."""
    if len(game.boards) > 1:
        from . import coach_boards

        return coach_boards.advice(told, written)
    if game.puzzle.rules == ADVERSARY:
        from . import coach_adversary

        return coach_adversary.advice(told, written)
    from .advice import advice, rival

    return (advice(told, written) + " " + rival(told, written)).strip()


def review_for(game: Rules, reply: Data, words: Dictionary, has_figures: bool) -> list[Block]:
    """Return all that a review says. The first block's `says` is its turning point."""
    if len(game.boards) > 1:
        from . import coach_boards

        return coach_boards.review_blocks(reply, words, has_figures)
    if game.puzzle.rules == ADVERSARY:
        from . import coach_adversary

        return coach_adversary.review_blocks(reply, words, has_figures)
    from . import review

    return review.review_blocks(reply, words, has_figures)
