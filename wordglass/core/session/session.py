"""A game being played, and its record. Every way of playing goes through here."""

from __future__ import annotations

from ..game.dictionary import ENGLISH
from ..game.puzzles import Puzzle, daily_number
from ..records.record import DROP_HARD, GIVE_UP, GUESS, HINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.dictionary import Dictionary
    from ..records.record import Record

HINT_STEPS = ("count", "words", "best")


class Session:
    """One sitting at one game, opened on the date `today`."""

    def __init__(self, record: Record, words: Dictionary, today: str) -> None:
        self.words = words
        self.today = today
        self.adopt(record)

    def adopt(self, record: Record) -> None:
        """Go on from this record."""
        self.record = record
        self.game = record.replay(self.words)

    def play(self, action: str, text: str = "") -> None:
        """Make a move, or raise InvalidGuess. Giving up or dropping hard mode twice is no move."""
        game = self.game
        if action == GUESS:
            game.guess(text)
            text = game.rows[-1][0]
        elif game.over or (action == DROP_HARD and game.mode == "normal"):
            return
        elif action == DROP_HARD:
            game.mode = "normal"
        elif action == GIVE_UP:
            game.given_up = True
        moves = self.record.moves + [(self.today, action, text)]
        self.record = self.record.with_moves(moves, self.record.moved)

    def next_hint(self) -> tuple[str, bool]:
        """Return this turn's next step of a hint, and whether it has yet to be taken."""
        taken = 0
        for _, action, _ in self.record.moves:
            taken = 0 if action == GUESS else taken + (action == HINT)
        return HINT_STEPS[min(taken, len(HINT_STEPS) - 1)], taken < len(HINT_STEPS)

    def stamp(self, date: str, time: int) -> None:
        """Say when the last move was made, which only a host can know."""
        moves = self.record.moves
        self.record = self.record.with_moves(moves[:-1] + [(date,) + moves[-1][1:]], time)

    def rebase(self, stored: Record) -> None:
        """Make our unsaved moves again, after those that another window saved first.

        Raises InvalidGuess at a guess that no longer stands. The same move made
        in the same place by both windows is one move.
        """
        ours, shared = self.record, 0
        for mine, theirs in zip(ours.moves, stored.moves):
            if mine[1:] != theirs[1:]:
                break
            shared += 1
        self.adopt(stored)
        for date, action, text in ours.moves[shared:]:
            self.play(action, text)
            if self.record is not stored:
                self.stamp(date, max(ours.moved, stored.moved))

    def choose_mode(self, mode: str) -> bool:
        """Take up a mode if no move has been made. Return whether the game is now in it."""
        if not self.record.moves:
            old = self.record.puzzle
            self.record.puzzle = Puzzle(old.kind, old.answer, mode, old.turns, old.date)
            self.adopt(self.record)
        return self.game.mode == mode

    def title(self) -> list[str]:
        """Return what the game is, the most telling part first: ["No. 359", "hard", ...]."""
        puzzle = self.record.puzzle
        parts = [f"No. {daily_number(puzzle.date)}" if puzzle.date else puzzle.kind]
        if self.game.mode != "normal":
            parts.append(self.game.mode)
        if self.words.identity != ENGLISH:
            parts.append(self.words.name)
        return parts + ([puzzle.date] if puzzle.date else [])

    def verdict(self) -> str:
        """Return how the finished game ended, as a sentence."""
        game = self.game
        answer = self.words.alphabet.upper(game.answer)
        if game.won:
            return f"You found {answer} in {len(game.rows)} of {game.turns}."
        reason = "You gave up" if self.record.words(GIVE_UP) else "Out of guesses"
        return f"{reason}. The word was {answer}."
