"""A game being played, and its record. Every way of playing goes through here."""

from __future__ import annotations

from ..game.dictionary import ENGLISH
from ..game.puzzles import Puzzle, daily_number
from ..game.records import DROP_HARD, GIVE_UP, GUESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.dictionary import Dictionary
    from ..game.records import Record


class Session:
    """One sitting at one game.

    Its moves carry the date on which it was opened, so a game that is open at
    midnight finishes as the day it began.
    """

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
        if action == GUESS:
            text = self.game.check(text)
        elif self.game.over or (action == DROP_HARD and self.game.mode == "normal"):
            return
        self.adopt(self.record.with_moves(self.record.moves + [(self.today, action, text)]))

    def rebase(self, stored: Record) -> None:
        """Make the last move again, after those that another window saved first.

        Raises InvalidGuess if the guess no longer stands. The same move made in
        the same place by both windows is one move.
        """
        place = len(self.record.moves) - 1
        _, action, text = self.record.moves[place]
        self.adopt(stored)
        if place >= len(stored.moves) or stored.moves[place][1:] != (action, text):
            self.play(action, text)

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
