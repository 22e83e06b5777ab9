"""A game that was finished elsewhere, from its answer and its guesses."""

from ..game.checks import InvalidGuess, spelled
from ..game.dictionary import Dictionary
from ..game.rules.elsewhere import digits_of
from ..game.scoring import score
from ..records.record import GUESS, Record
from ..sentences import N_, tr
from ..types import Data, Move


def finished_game(fresh: Record, answer: str, text: str, words: Dictionary) -> Record:
    """Return a new game with the guesses in a text, and their marks. Raises ValueError."""
    game, answer = fresh.replay(), spelled(answer, words)
    moves: list[Move] = []
    for number, typed in enumerate(text.split(), 1):
        try:
            guess = spelled(typed, words)
            marks = score(answer, guess)
            game.check(guess + " " + digits_of(marks), words)
        except InvalidGuess as refusal:
            why = N_("Guess {number} cannot have been played. {why}")
            raise ValueError(tr(why, number=number, why=refusal.message)) from None
        detail: Data = {"marks": list(marks)}
        game.enter(guess, detail)
        if game.over and not game.won:
            detail["answer"] = answer
        moves.append((fresh.begun_on, GUESS, guess, detail))
    if not game.over:
        why = N_("That game is not over. Give the winning guess too, or all {count} of a loss.")
        raise ValueError(tr(why, count=game.turns))
    return fresh.with_moves(moves, fresh.begun)
