"""A classic game for other programs to play: `wordglass.Game`."""

from ..types import Marks
from .checks import spelled
from .dictionary import Dictionary
from .limits import MAX_TURNS, MODES, TURNS
from .puzzles import CHALLENGE, Puzzle
from .rules.classic import Classic


class Game(Classic):
    """A game in progress. `rows` holds each accepted guess with its marks."""

    def __init__(
        self, answer: str, words: Dictionary, mode: str = "normal", turns: int = TURNS
    ) -> None:
        if not isinstance(answer, str) or not isinstance(turns, (int, float)):
            raise TypeError('The answer is a str and turns an int: Game("apple", words, turns=6).')
        if not isinstance(words, Dictionary):
            raise TypeError(
                "A game's words are a Dictionary. Use Dictionary.builtin(5) for the built-in "
                'words, or Dictionary.from_words(["apple", "grape"]) for your own.'
            )
        if mode not in MODES:
            raise ValueError(f"The mode must be normal, hard or strict, not {mode!r}.")
        if not 1 <= turns <= MAX_TURNS:
            raise ValueError(f"A game has 1 to {MAX_TURNS} turns, not {turns}.")
        super().__init__(Puzzle(CHALLENGE, [spelled(answer, words)], mode, turns))
        self.words = words

    def guess(self, text: str) -> Marks:
        """Take a turn and return its marks, or raise InvalidGuess and change nothing."""
        if not isinstance(text, str):
            raise TypeError('A guess is a str, as in game.guess("apple").')
        self.enter(self.check(text, self.words))
        return self.rows[-1][1]
