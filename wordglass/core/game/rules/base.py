"""What every kind of rules answers. Nothing above the rules compares a guess with an answer."""

from ...types import Data, Move, Row
from ..dictionary import Dictionary
from ..limits import LOST
from ..puzzles import Puzzle


class Board:
    """One word's share of a game: each guess with its marks, and the answer that it hides."""

    def __init__(self, answer: str) -> None:
        self.answer = answer
        self.rows: list[Row] = []
        self.is_solved = False


class Rules:
    """A game in progress. To make one is to begin it, and `boards` shows how far it has got."""

    answer_count = 1  # that a puzzle has. With none, each guess is saved with its marks.
    has_coach = False  # whether hints and reviews know these rules

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.mode = puzzle.mode
        self.turns = puzzle.turns
        self.boards = [Board(answer) for answer in puzzle.answers]
        self.guesses: list[str] = []
        self.given_up = False
        self.takes_any = False  # whether any letters are a guess, even where a list has words

    @staticmethod
    def answers_from(first: str, words: Dictionary) -> list[str]:
        """Return a new puzzle's answers, given the word that its source has chosen."""
        return [first]

    def check(self, text: str, words: Dictionary) -> str:
        """Return the text as a word that may be played now, or raise InvalidGuess."""
        raise NotImplementedError

    def enter(self, word: str, detail: Data | None = None) -> None:
        """Take a turn unchecked, as replaying a saved game does."""
        raise NotImplementedError

    def detail_of(self, word: str, words: Dictionary) -> Data | None:
        """Return what must be saved with a new guess, if the puzzle does not settle its marks."""
        return None

    def remark(self, words: Dictionary) -> str:
        """Return a sentence on the last guess, if there is more to say than its marks do."""
        return ""

    @staticmethod
    def is_won_by(puzzle: Puzzle, guesses: list[Move]) -> bool:
        """Return whether these saved guesses win. It is asked of whole histories, so be quick."""
        raise NotImplementedError

    @property
    def won(self) -> bool:
        """Whether every board is solved."""
        return all(board.is_solved for board in self.boards)

    @property
    def over(self) -> bool:
        """Whether the game is won, out of turns or given up."""
        return outcome_of(self.won, len(self.guesses), self.turns, self.given_up) is not None


def outcome_of(is_won: bool, guesses: int, turns: int, given_up: bool) -> int | None:
    """Return the number of guesses of a win, LOST, or None while the game goes on."""
    if is_won:
        return guesses
    return LOST if given_up or guesses >= turns else None
