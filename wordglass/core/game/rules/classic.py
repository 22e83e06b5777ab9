"""The classic game: one board, and one answer that is chosen beforehand."""

from ...sentences import tr
from ...types import Data, Move
from ..checks import InvalidGuess, check_hard, check_strict, spelled
from ..dictionary import Dictionary, is_language
from ..puzzles import Puzzle
from ..scoring import score
from ..slips import missing_accent, unlisted
from .base import Rules


class Classic(Rules):
    """Each guess is marked against the answer, and the answer itself wins."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.answer = self.boards[0].answer
        self.rows = self.boards[0].rows

    @classmethod
    def label(cls) -> str:
        return tr("Classic game")

    @classmethod
    def about(cls) -> str:
        return tr("Find one word, on one board.")

    def check(self, text: str, words: Dictionary) -> str:
        """Return the text as a word that may be played now, or raise InvalidGuess."""
        if self.over:
            raise InvalidGuess("game-over", tr("The game is over."))
        alphabet = words.alphabet
        word = spelled(text, words)
        if words.find(word) is None and word != self.answer and not self.takes_marks:
            self.check_unlisted(word, words)
        if self.mode != "normal":
            check = check_hard if self.mode == "hard" else check_strict
            for row in reversed(self.rows):
                check(word, row, alphabet, self.mode)
        return word

    def check_unlisted(self, word: str, words: Dictionary) -> None:
        """Refuse a word that the list lacks, unless any letters will do."""
        if message := missing_accent(word, self.answer, words):
            raise InvalidGuess("not-a-word", message)
        if not words.pack.takes_any:
            raise InvalidGuess("not-a-word", unlisted(word, words))

    def enter(self, word: str, detail: Data | None = None) -> None:
        """Take a turn: mark the word, and add its row to the board."""
        marks = score(self.answer, word)
        self.rows.append((word, marks))
        self.guesses.append(word)
        self.boards[0].is_solved = word == self.answer

    def remark(self, words: Dictionary) -> str:
        """In a list of one's own, say so if only an accent keeps the last guess from winning."""
        alphabet, word = words.alphabet, self.guesses[-1]
        if is_language(words.identity) or alphabet.bare(word) != alphabet.bare(self.answer):
            return ""
        return tr("{word} is right but for an accent.", word=words.written(word))

    @staticmethod
    def is_won_by(puzzle: Puzzle, guesses: list[Move]) -> bool:
        return bool(guesses) and guesses[-1][2] == puzzle.answers[0]
