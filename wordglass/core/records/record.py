"""A saved game: a puzzle and the moves made on it. Everything else is derived by replay."""

from ..game.puzzles import CLASSIC, Puzzle, scramble
from ..game.rules.base import Rules, outcome_of
from ..game.rules.index import rules_named
from ..types import Any, Data, Final, Move, Series, T

GUESS: Final = "guess"
HINT: Final = "hint"
DROP_HARD: Final = "drop-hard"
GIVE_UP: Final = "give-up"
TAKE_BACK: Final = "take-back"  # the last guess, where the player gave its marks
MISSPELL: Final = "misspell"  # in a quiz: a guess that was refused, and cost no turn
REVIEW: Final = "review"  # It follows the end, and keeps the game's skill and luck.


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
        other = self.with_moves(self.moves, moved)
        other.puzzle = self.puzzle.in_mode(mode)
        return other

    def with_scores(self, skill: int, luck: int | None) -> "Record":
        """Return the finished game with a review's scores. Its date and its time stay."""
        review = (self.moves[-1][0], REVIEW, "", {"skill": skill, "luck": luck})
        return self.with_moves(self.moves + [review], self.moved)

    def words(self, action: str) -> list[str]:
        """Return the word of each standing move of this action, in order."""
        return [move[2] for move in self.standing if move[1] == action]

    @property
    def standing(self) -> list[Move]:
        """The moves, less each guess that was taken back and the hints that followed it."""
        moves: list[Move] = []
        for move in self.moves:
            if move[1] == TAKE_BACK:
                last = max([at for at, kept in enumerate(moves) if kept[1] == GUESS])
                moves[last:] = [later for later in moves[last:] if later[1] == DROP_HARD]
            else:
                moves.append(move)
        return moves

    @property
    def scores(self) -> Data | None:
        """The `skill` and the `luck` that a review has found, if it has had one."""
        return self.moves[-1][3] if self.moves and self.moves[-1][1] == REVIEW else None

    @property
    def key(self) -> str:
        """What is counted once: a daily, however many machines played it, or else this game."""
        puzzle = self.puzzle
        if puzzle.date is None:
            return self.id
        return daily_key(self.list_id, puzzle.length, puzzle.date, puzzle.rules)

    @property
    def series(self) -> Series:
        """The list, length, turns and rules, which have figures of their own."""
        return self.list_id, self.puzzle.length, self.puzzle.turns, self.puzzle.rules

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
        moves = self.standing
        guesses = [move for move in moves if move[1] == GUESS]
        return outcome_after(self.puzzle, guesses, GIVE_UP in [move[1] for move in moves])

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
        ours = (self.id, self.puzzle.answers, self.series, moves_text(self.moves))
        beginning = moves_text(other.moves[: len(self.moves)])
        return ours == (other.id, other.puzzle.answers, other.series, beginning)

    def replay(self) -> Rules:
        """Return the game after these moves. That needs no word list."""
        return self.play_out(rules_named(self.puzzle.rules)(self.puzzle))

    def play_out(self, game: Rules) -> Rules:
        """Make the moves in a game that has just been begun, and return it."""
        for _, action, word, detail in self.standing:
            if action == GUESS:
                game.enter(word, detail)
            elif action == GIVE_UP:
                game.give_up(detail)
        game.mode = self.mode
        return game


def outcome_after(puzzle: Puzzle, guesses: list[Move], given_up: bool) -> int | None:
    """Return the outcome of a puzzle after these guesses, without marking them."""
    is_won = rules_named(puzzle.rules).is_won_by(puzzle, guesses)
    return outcome_of(is_won, len(guesses), puzzle.turns, given_up)


def daily_key(list_id: str, length: int, date: str, rules: str = CLASSIC) -> str:
    """Return the key that every copy of a daily has."""
    return f"{rules} {list_id} {length} {date}"


def shared_id(name: str) -> str:
    """Return the id of a game that every window must find under this name. It is a digest."""
    return "".join([f"{scramble((half + name).encode()):08x}" for half in "ab"])


def quiz_list_id(name: str) -> str:
    """Return the identity of the list that a quiz's games have. It comes from the title alone."""
    return shared_id("quiz " + name)


def quiz_game_id(quiz_id: str, attempt: int, word: str) -> str:
    """Return the id of a word's game, in one attempt at a quiz."""
    return shared_id(f"quiz {quiz_id} {attempt} {word}")


def move_text(move: Move) -> str:
    """Return what tells a move from others of its day: its action, its word and any saved marks."""
    _, action, word, detail = move
    marks = detail["marks"] if detail and action == GUESS else []
    return " ".join([action, word] + [str(mark) for mark in marks])


def moves_text(moves: list[Move]) -> str:
    """Return what tells these moves from others, a line each."""
    return "\n".join([move[0] + " " + move_text(move) for move in moves])


def in_order(items: list[T], ranks: list[Any]) -> list[T]:
    """Return the items by their ranks. MicroPython's `sorted` is quadratic on ordered input."""
    if len(items) < 2:
        return items
    import heapq

    heap = [(rank, at) for at, rank in enumerate(ranks)]
    heapq.heapify(heap)
    return [items[heapq.heappop(heap)[1]] for _ in ranks]
