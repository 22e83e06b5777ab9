"""What every kind of rules answers. Nothing above the rules compares a guess with an answer."""

from ...sentences import N_
from ...types import Data, Marks, Move, Row, Sequence
from ..dictionary import Dictionary
from ..limits import LOST, MAX_TURNS, TURNS
from ..puzzles import (
    CHALLENGE,
    CLASSIC,
    DAILY,
    PRACTICE,
    Puzzle,
    daily_answer,
    random_answer,
    seeded_answer,
)

NO_MODES = N_("Hard and strict mode do not apply to several boards.")


class Board:
    """One word's share of a game: each guess with its marks, and the answer that it hides."""

    def __init__(self, answer: str) -> None:
        self.answer = answer  # or "" for as long as there is none
        self.rows: list[Row] = []
        self.is_solved = False
        self.shown_after: int | None = 0  # so many guesses; None while its marks are hidden

    @property
    def is_open(self) -> bool:
        """Whether the player can see it, and has yet to solve it."""
        return self.shown_after is not None and not self.is_solved

    def marks_at(self, turn: int) -> Marks | None:
        """Return the marks that a guess was shown as it was played, if any. Turns count from 1."""
        is_shown = self.shown_after is not None and self.shown_after <= turn <= len(self.rows)
        return self.rows[turn - 1][1] if is_shown else None


class Rules:
    """A game in progress. To make one is to begin it, and `boards` shows how far it has got."""

    answer_count = 1  # that a puzzle has. With none, each guess is saved with its marks.
    usual_turns = TURNS
    sources: tuple[str, ...] = (DAILY, PRACTICE, CHALLENGE)
    has_modes = True  # whether hard and strict mode apply
    in_sequence = False  # whether a board is hidden until those before it are solved
    takes_marks = False  # whether the player gives the marks, and so may take a row back
    has_hints = True
    signs: Sequence[str] = ()  # what stands before each tile and after the last, as in DON'T
    overflow = 0  # how many letters can be typed beyond a row's end, to be refused with it
    hint_steps: tuple[str, ...] = ()  # in order, if they are not the usual ones

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.mode = puzzle.mode
        self.turns = puzzle.turns
        self.boards = [Board(answer) for answer in puzzle.answers or [""]]
        self.guesses: list[str] = []
        self.counts: list[int] = []  # of the words left after each guess, if it was saved with that
        self.given_up = False

    @classmethod
    def label(cls) -> str:
        """Return what the player's language calls these rules."""
        raise NotImplementedError

    @classmethod
    def about(cls) -> str:
        """Return how they are played, in a sentence or two."""
        raise NotImplementedError

    @classmethod
    def daily_answers(cls, words: Dictionary, date: str, today: str) -> list[str]:
        """Return the answers of a date's puzzle, or raise ValueError."""
        return [daily_answer(words, date, today)]

    @classmethod
    def seeded_answers(cls, words: Dictionary, seed: int) -> list[str]:
        """Return the answers of a seed's puzzle, or raise ValueError."""
        return [seeded_answer(words, seed)][: cls.answer_count]

    @classmethod
    def random_answers(cls, words: Dictionary, entropy: int) -> list[str]:
        """Return the answers that a large random number picks, or raise ValueError."""
        return [random_answer(words, entropy)][: cls.answer_count]

    def check(self, text: str, words: Dictionary) -> str:
        """Return the text as a word that may be played now, or raise InvalidGuess."""
        raise NotImplementedError

    def enter(self, word: str, detail: Data | None = None) -> None:
        """Take a turn unchecked, as replaying a saved game does."""
        raise NotImplementedError

    def give_up(self, detail: Data | None = None) -> None:
        """End the game as lost."""
        self.given_up = True

    def detail_of(self, text: str, words: Dictionary) -> Data | None:
        """Return what must be saved with a checked guess, or with "" for giving up.

        There is nothing where the puzzle settles the marks and the answers.
        """
        return None

    def unmarked(self, text: str, words: Dictionary) -> str:
        """Return the word of a sound guess that lacks only the player's marks. Else ""."""
        return ""

    def misspelling_in(self, text: str, words: Dictionary) -> str:
        """Return the letters of a refused guess, if they are worth keeping. Else ""."""
        return ""

    def text_of(self, guess: Move) -> str:
        """Return the text that makes a saved guess again."""
        return guess[2]

    def remark(self, words: Dictionary) -> str:
        """Return a sentence on the last guess, if there is more to say than its marks do."""
        return ""

    def status(self, words: Dictionary) -> str:
        """Return what to keep on show while the game goes on, if the boards do not say it all."""
        return "" if self.guesses or self.puzzle.rules == CLASSIC else self.about()

    @staticmethod
    def is_won_by(puzzle: Puzzle, guesses: list[Move]) -> bool:
        """Return whether these saved guesses win. It is asked of whole histories, so be quick."""
        raise NotImplementedError

    @property
    def origin(self) -> str | None:
        """The source that chose the answers, or None if another game did."""
        return self.puzzle.source

    @property
    def is_open_ended(self) -> bool:
        """Whether the turns are so many by these rules that they are not worth naming."""
        return self.turns == self.usual_turns == MAX_TURNS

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
