"""A game that was finished elsewhere, from its answer and its guesses."""

from ..game.checks import InvalidGuess, spelled
from ..game.dictionary import Dictionary
from ..game.rules.elsewhere import finished
from ..records.record import GUESS, Record
from ..sentences import tr
from ..types import Move


def finished_game(fresh: Record, answer: str, text: str, words: Dictionary) -> Record:
    """Return a new game with the guesses in a text, and their marks. Raises ValueError."""
    guesses = []
    for number, guess in enumerate(text.replace(",", " ").split()[: fresh.puzzle.turns + 1], 1):
        try:
            guesses.append(spelled(guess, words))
        except InvalidGuess as refusal:
            why = refusal.message
            raise ValueError(
                tr("Guess {number} cannot have been played. {why}", number=number, why=why)
            ) from None
    details = finished(spelled(answer, words), guesses, fresh.puzzle, words)
    moves: list[Move] = [
        (fresh.begun_on, GUESS, guess, detail) for guess, detail in zip(guesses, details)
    ]
    return fresh.with_moves(moves, fresh.begun)
