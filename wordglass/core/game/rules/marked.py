"""One board with no answer chosen beforehand. Each guess is saved with the marks that it got."""

from ...types import Data, Move
from ..puzzles import PRACTICE, Puzzle
from ..scoring import CORRECT
from .classic import Classic


class Marked(Classic):
    """Its board has an answer once it is won, or once the move that loses it names one."""

    answer_count = 0
    sources = (PRACTICE,)

    def enter(self, word: str, detail: Data | None = None) -> None:
        assert detail
        [board] = self.boards
        self.rows.append((word, tuple(detail["marks"])))
        self.guesses.append(word)
        board.is_solved = _is_win(detail)
        board.answer = word if board.is_solved else detail.get("answer", "")

    def give_up(self, detail: Data | None = None) -> None:
        self.given_up = True
        self.boards[0].answer = detail["answer"] if detail else ""

    @staticmethod
    def is_won_by(puzzle: Puzzle, guesses: list[Move]) -> bool:
        return bool(guesses) and _is_win(guesses[-1][3] or {})


def _is_win(detail: Data) -> bool:
    return all(mark == CORRECT for mark in detail["marks"])
