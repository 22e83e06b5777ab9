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
    from .advice import advice, joined, rival

    return joined(advice(told, written), rival(told, written))


def review_for(game: Rules, reply: Data, words: Dictionary, has_figures: bool) -> list[Block]:
    """Return all that a review says."""
    if len(game.boards) > 1:
        from . import coach_boards

        return coach_boards.review_blocks(reply, words, has_figures)
    if game.puzzle.rules == ADVERSARY:
        from . import coach_adversary

        return coach_adversary.review_blocks(reply, words, has_figures)
    from . import review

    return review.review_blocks(reply, words, has_figures)


def turning_point_for(game: Rules, moves: list[Data], written: Callable[[str], str]) -> str:
    """Return a sentence on the move that mattered most."""
    from . import coach_adversary, coach_boards, review

    if len(game.boards) > 1:
        return coach_boards.turning_point(moves, written)
    if game.puzzle.rules == ADVERSARY:
        return coach_adversary.turning_point(moves, written)
    return review.turning_point(moves, written)
