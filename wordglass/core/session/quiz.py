"""A spelling list, of which each word is played once.

Nothing new is stored. Each word is a challenge whose id names the list, the attempt and the word.
"""

from ..records.record import Record

QUIZ = "quiz"  # as a request's kind, and as a page's code
MAX_WORDS = 500  # An id has three digits for a word's number.
ID_LENGTH = 16


class Quiz:
    """The `words`, in the order that they are asked. At the `free` lengths any letters will do."""

    def __init__(self, identity: str, name: str, words: list[str], free: list[int]) -> None:
        self.identity = identity
        self.name = name
        self.words = words
        self.free = free
        # The ids outlast a change of order.
        self._numbers = {word: number for number, word in enumerate(sorted(words))}

    def ids(self, attempt: int) -> list[str]:
        """Return the id of each word's game."""
        return [f"q{self.identity}{attempt:04}{self._numbers[word]:03}" for word in self.words]

    def attempt_in(self, game_id: str) -> int:
        """Return the attempt that a game belongs to, from 1, or 0 if it is none of this quiz's."""
        digits = game_id[-7:-3]
        is_ours = game_id.startswith("q" + self.identity) and digits.isdigit()
        return int(digits) if is_ours and game_id in self.ids(int(digits)) else 0


class Attempt:
    """How far a pupil has got: for each word its game, or None."""

    def __init__(self, quiz: Quiz, number: int, games: list[Record | None]) -> None:
        self.quiz = quiz
        self.number = number
        self.games = games
        self.finished = [it for it in games if it and it.outcome is not None]
        self.is_done = len(self.finished) == len(games)

    def next_id(self) -> str:
        """Return the id of the first word that is not finished, or else of the last."""
        ids = self.quiz.ids(self.number)
        waiting = [at for at, it in enumerate(self.games) if not it or it.outcome is None]
        return ids[(waiting + [-1])[0]]


def is_quiz_game(record: Record) -> bool:
    """Return whether a saved game is a word of any quiz."""
    return len(record.id) == ID_LENGTH and record.id[0] == "q" and record.id[-7:].isdigit()
