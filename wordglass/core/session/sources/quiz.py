"""A spelling list, of which each word is played once in each attempt."""

from ...game.limits import TURNS
from ...game.puzzles import QUIZ
from ...records.record import Record
from ...sentences import tr
from ...types import Request
from ..host import Quiz
from .base import Source


class Attempt:
    """How far a pupil has got: for each word its game, or None."""

    def __init__(self, quiz: Quiz, number: int, games: list[Record | None]) -> None:
        self.quiz = quiz
        self.number = number
        self.games = games
        self.finished = [game for game in games if game and game.outcome is not None]
        self.is_begun = any(games)
        self.is_done = len(self.finished) == len(games)

    def next_place(self) -> int:
        """Return the place of the first word that is not finished, or else of the last."""
        waiting = [at for at, game in enumerate(self.games) if not game or game.outcome is None]
        return (waiting + [len(self.games) - 1])[0]


class QuizSource(Source):
    """The library's quiz. A word of any other quiz is a game like any other."""

    name = QUIZ

    def find(self, request: Request) -> Record:
        quiz = self.library.quiz
        if quiz is None:
            raise ValueError(tr("There is no quiz here."))
        attempt = self._last_attempt(quiz)
        number = request.get("attempt") or attempt.number
        # A bookmark's attempt may be at last week's quiz, so it must not leave a gap.
        if number < attempt.number or (number == attempt.number + 1 and attempt.is_done):
            attempt = self._attempt(quiz, number)
        if attempt.is_done and request.get("again"):
            attempt = self._attempt(quiz, attempt.number + 1)
        place = attempt.next_place()
        return attempt.games[place] or self._new_word(quiz, attempt.number, place)

    def offer_after(self, record: Record) -> Request | None:
        number = self._attempt_number(record)
        return {"source": QUIZ, "attempt": number} if number else None

    def takes_any(self, record: Record) -> bool:
        quiz = self.library.quiz
        return bool(quiz and self._attempt_number(record) and record.puzzle.length in quiz.free)

    def code_of(self, record: Record, request: Request) -> str:
        return QUIZ if self._attempt_number(record) else ""

    def attempt_of(self, record: Record) -> Attempt | None:
        """Return the attempt that a game is a word of, if it is one of this quiz's."""
        quiz, number = self.library.quiz, self._attempt_number(record)
        return self._attempt(quiz, number) if quiz and number else None

    def last_attempt(self) -> Attempt | None:
        """Return the last attempt that was begun, or else the first, if there is a quiz."""
        return self._last_attempt(self.library.quiz) if self.library.quiz else None

    def _attempt_number(self, record: Record) -> int:
        quiz, word = self.library.quiz, record.puzzle.quiz
        return word["attempt"] if quiz and word and quiz.place_of(record) is not None else 0

    def _attempt(self, quiz: Quiz, number: int) -> Attempt:
        return Attempt(quiz, number, self.games.find_all(quiz.ids(number)))

    def _last_attempt(self, quiz: Quiz) -> Attempt:
        attempt = self._attempt(quiz, 1)
        while attempt.is_done:
            following = self._attempt(quiz, attempt.number + 1)
            if not following.is_begun:
                break
            attempt = following
        return attempt

    def _new_word(self, quiz: Quiz, attempt: int, place: int) -> Record:
        answer = quiz.words[place]
        words = self.library.needed(None, len(answer))
        puzzle = self.puzzle_for({}, [answer], words, self.settings.turns or TURNS)
        puzzle.quiz = {"id": quiz.identity, "name": quiz.name, "attempt": attempt}
        return self.new(puzzle, words, quiz.ids(attempt)[place])
