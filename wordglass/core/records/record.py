"""A saved game: a puzzle and the moves made on it. Everything else is derived by replay."""

from ..game.dictionary import Dictionary
from ..game.puzzles import Puzzle
from ..game.state import Game, outcome_of
from ..types import Any, Move, Series, T

GUESS = "guess"
HINT = "hint"
DROP_HARD = "drop-hard"
GIVE_UP = "give-up"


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

    def with_moves(self, moves: list[Move], moved: int) -> "Record":
        """Return the same game at another point."""
        other = Record(
            self.id, self.puzzle, self.list_id, self.list_name, self.begun, self.begun_on
        )
        other.moves = moves
        other.moved = moved
        return other

    def with_mode(self, mode: str, moved: int) -> "Record":
        """Return the same game, which must be unbegun, under another mode."""
        other, old = self.with_moves(self.moves, moved), self.puzzle
        other.puzzle = Puzzle(old.kind, old.answer, mode, old.turns, old.date)
        return other

    def words(self, action: str) -> list[str]:
        """Return the word of each move of this action, in order."""
        return [move[2] for move in self.moves if move[1] == action]

    @property
    def key(self) -> str:
        """What is counted once: a daily, however many machines played it, or else this game."""
        date = self.puzzle.date
        return daily_key(self.list_id, len(self.puzzle.answer), date) if date else self.id

    @property
    def series(self) -> Series:
        """The list, length and turns, which have figures of their own."""
        return self.list_id, len(self.puzzle.answer), self.puzzle.turns

    @property
    def day(self) -> str:
        """A daily's date, or the local date on which any other game was begun."""
        return self.puzzle.date or self.begun_on

    @property
    def mode(self) -> str:
        """The mode in force after the last move."""
        return "normal" if self.words(DROP_HARD) else self.puzzle.mode

    @property
    def outcome(self) -> int | None:
        """The number of guesses of a win, LOST, or None while the game goes on."""
        puzzle = self.puzzle
        return outcome_of(puzzle.answer, self.words(GUESS), puzzle.turns, bool(self.words(GIVE_UP)))

    @property
    def under_way(self) -> bool:
        """Whether it has a move, and is not over."""
        return bool(self.moves) and self.outcome is None

    @property
    def is_unbegun(self) -> bool:
        """Whether it has no move but hints, so that a mode can still be taken up."""
        return len(self.words(HINT)) == len(self.moves)

    def leads_to(self, other: "Record") -> bool:
        """Return whether the other record is this same game, at this point or a later one."""
        took_up_a_mode = self.is_unbegun and self.moved < other.moved
        if self.puzzle.mode != other.puzzle.mode and not took_up_a_mode:
            return False
        ours = (self.id, self.puzzle.answer, self.series, self.moves)
        return ours == (other.id, other.puzzle.answer, other.series, other.moves[: len(self.moves)])

    def replay(self, words: Dictionary) -> Game:
        """Return the game after these moves, whether or not the list still has their words."""
        game = Game(self.puzzle.answer, words, self.mode, self.puzzle.turns, trusted=True)
        for guess in self.words(GUESS):
            game.enter(guess)
        game.given_up = bool(self.words(GIVE_UP))
        return game


def daily_key(list_id: str, length: int, date: str) -> str:
    """Return the key that every copy of a daily has."""
    return f"{list_id} {length} {date}"


def moves_text(moves: list[Move]) -> str:
    """Return the moves as text, a line each. No part of a move holds white space."""
    return "\n".join([" ".join(move) for move in moves])


def in_order(items: list[T], ranks: list[Any]) -> list[T]:
    """Return the items by their ranks. MicroPython's `sorted` is quadratic on ordered input."""
    if len(items) < 2:
        return items
    import heapq

    heap = [(rank, at) for at, rank in enumerate(ranks)]
    heapq.heapify(heap)
    return [items[heapq.heappop(heap)[1]] for _ in ranks]
