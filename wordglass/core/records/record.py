"""A saved game: a puzzle and the moves made on it. Everything else is derived by replay."""

from __future__ import annotations

from ..game.state import TURNS, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.dictionary import Dictionary
    from ..game.puzzles import Puzzle

    Move = tuple[str, str, str]  # the local date, the action, and its word or ""

GUESS = "guess"
HINT = "hint"
DROP_HARD = "drop-hard"
GIVE_UP = "give-up"
LOST = 0  # as an outcome; a win is its number of guesses


class Record:
    """One game. Its times are in milliseconds since 1970 UTC, and order games across machines."""

    def __init__(
        self, game_id: str, puzzle: Puzzle, list_id: str, list_name: str, begun: int, begun_on: str
    ) -> None:
        self.id = game_id
        self.puzzle = puzzle
        self.list_id = list_id
        self.list_name = list_name
        self.begun = begun
        self.begun_on = begun_on  # the local date
        self.moves: list[Move] = []
        self.moved = begun  # the time of the last move

    def with_moves(self, moves: list[Move], moved: int) -> Record:
        """Return the same game at another point."""
        other = Record(
            self.id, self.puzzle, self.list_id, self.list_name, self.begun, self.begun_on
        )
        other.moves = moves
        other.moved = moved
        return other

    def words(self, action: str) -> list[str]:
        """Return the word of each move of this action, in order."""
        return [move[2] for move in self.moves if move[1] == action]

    @property
    def key(self) -> str:
        """What is counted once: a daily, however many machines played it, or else this game."""
        if self.puzzle.date is None:
            return self.id
        return f"{self.list_id} {len(self.puzzle.answer)} {self.puzzle.date}"

    @property
    def mode(self) -> str:
        """The mode in force after the last move."""
        return "normal" if self.words(DROP_HARD) else self.puzzle.mode

    @property
    def outcome(self) -> int | None:
        """The number of guesses of a win, LOST, or None while the game goes on."""
        guesses = self.words(GUESS)
        if guesses and guesses[-1] == self.puzzle.answer:
            return len(guesses)
        return LOST if len(guesses) >= self.puzzle.turns or self.words(GIVE_UP) else None

    def leads_to(self, other: Record) -> bool:
        """Return whether the other record is this same game, at this point or a later one."""
        ours = (self.id, self.puzzle.answer, self.puzzle.mode, self.puzzle.turns, self.moves)
        start = other.moves[: len(self.moves)]
        return ours == (other.id, other.puzzle.answer, other.puzzle.mode, other.puzzle.turns, start)

    def replay(self, words: Dictionary) -> Game:
        """Return the game after these moves, whether or not the list still has their words."""
        game = Game(self.puzzle.answer, words, self.mode, self.puzzle.turns, trusted=True)
        for guess in self.words(GUESS):
            game.enter(guess)
        game.given_up = bool(self.words(GIVE_UP))
        return game


def moves_text(moves: list[Move]) -> str:
    """Return the moves as text, a line each. No part of a move holds white space."""
    return "\n".join([" ".join(move) for move in moves])


def foremost(copies: list[Record]) -> Record:
    """Return the one that counts, of records with one key.

    It is the one begun first, except that a finished game comes before an unfinished
    one, and a game of six turns before one with another limit.
    """
    return min(copies, key=_precedence)


def _precedence(record: Record) -> tuple[bool, bool, int, str]:
    tie_break = record.id + moves_text(record.moves)
    return (record.outcome is None, record.puzzle.turns != TURNS, record.begun, tie_break)
