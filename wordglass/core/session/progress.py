"""How far a pupil has got in a quiz. That goes by the quiz's title and the word."""

from ..game.limits import LOST
from ..game.puzzles import QUIZ, scramble
from ..quiz.letters import QuizAlphabet
from ..quiz.quiz import Quiz, name_of
from ..records.record import Record, in_order, quiz_list_id
from ..types import Request
from .games import Games
from .host import Library

SHORT_NAME = 16  # letters of its file's name, by which a quiz of format 1 is known
EDITION_DIGITS = 20  # of its code, which begins with a checksum of the whole


class Attempt:
    """One go at some `words` of a quiz: all of them, or those that the last go missed."""

    def __init__(self, progress: "Progress", number: int, words: list[str], is_retry: bool) -> None:
        self.progress = progress
        self.quiz = progress.quiz
        self.number = number
        self.words = words
        self.is_retry = is_retry
        self.places = {word: place for place, word in enumerate(words)}
        self.games: dict[str, Record] = {}  # by word
        self.finished: set[str] = set()
        self.missed: set[str] = set()

    @property
    def is_done(self) -> bool:
        """Whether every word is finished."""
        return len(self.finished) == len(self.words)

    def request(self) -> Request:
        """Return the request for its next word."""
        code = self.progress.code
        return {"source": QUIZ, "quiz": code, "attempt": self.number, "retry": self.is_retry}

    def note(self, word: str, record: Record) -> None:
        """Take in a word's game as it stands now."""
        if word in self.places and record.moves:
            self.games[word], outcome = record, record.outcome
            if outcome is not None:
                self.finished.add(word)
            if outcome == LOST:
                self.missed.add(word)


class Progress:
    """A quiz, with the pupil's games under its title. Have it `read` those, and `note` more."""

    def __init__(self, quiz: Quiz, code: str, games: Games, library: Library) -> None:
        self.quiz = quiz
        self.code = code
        self.name = name_of(quiz.title, library)
        self.list_id = quiz_list_id(self.name)
        self.edition = f"{scramble(code[:EDITION_DIGITS].encode()):08x}"
        self.strict, self.loose = (
            QuizAlphabet(quiz, library, ignores) for ignores in (False, True)
        )
        self._games = games
        self._words = quiz.words()
        self._is_one_edition = False
        # Where words share their tiles, the one with no sign or ignored accent has them.
        plainest_last = in_order(self._words, [-len(word) for word in self._words])
        self.by_tiles = {
            alphabet.fold(word): word
            for alphabet in (self.loose, self.strict)
            for word in plainest_last
        }

    def keep_to(self, record: Record) -> None:
        """Stand for a game's own edition alone, and pass over the games of any other."""
        assert record.puzzle.quiz
        self.list_id, self.edition = record.list_id, record.puzzle.quiz["edition"]
        self._is_one_edition = True

    def read(self, records: list[Record] | None = None) -> None:
        """Take in the games under the title, the last begun first. By default it looks them up."""
        records = self._games.of_list(self.list_id) if records is None else list(records)
        if len(self.name) > SHORT_NAME:
            short = self._games.of_list(quiz_list_id(self.name[:SHORT_NAME].rstrip("-")))
            records += [record for record in short if "word" not in (record.puzzle.quiz or {})]
        self._records: dict[int, dict[str, Record]] = {}  # by attempt, and then by word
        self._attempts: dict[int, Attempt] = {}
        self.is_kept = False  # whether the last quiz that the store has under this title is this
        for record in reversed(records):
            self.note(record)

    def word_of(self, record: Record) -> str:
        """Return which of the words a game asks, or "" if it is of another title or word."""
        quiz = record.puzzle.quiz
        if not quiz or (self._is_one_edition and quiz["edition"] != self.edition):
            return ""
        if "word" in quiz or self._is_one_edition:
            word = quiz.get("word", record.puzzle.answers[0])
            return word if record.list_id == self.list_id and word in self.quiz.clues else ""
        # A game of format 1 has only its tiles, which a language left without accents.
        is_ours = quiz["title"] == self.name[:SHORT_NAME].rstrip("-")
        return self.by_tiles.get(record.puzzle.answers[0], "") if is_ours else ""

    def note(self, record: Record) -> None:
        """Take in a game as it stands now."""
        quiz, word = record.puzzle.quiz, self.word_of(record)
        if not quiz or not record.moves:
            return
        if "code" in quiz:
            self.is_kept = quiz["code"] == self.code
        number = quiz["attempt"]
        if word:
            self._records.setdefault(number, {})[word] = record
            if number in self._attempts:
                self._attempts[number].note(word, record)

    def attempt(self, number: int, is_retry: bool = False) -> Attempt:
        """Return an attempt. Only one that is not begun is told whether it `is_retry`."""
        records = self._records.get(number, {})
        for record in list(records.values())[:1]:
            is_retry = "retry" in (record.puzzle.quiz or {})
        known = self._attempts.get(number)
        if known and (records or known.is_retry == is_retry):
            return known
        words = self._words
        if is_retry:
            earlier = self._records.get(number - 1, {})
            missed = {word for word in earlier if earlier[word].outcome == LOST} | set(records)
            words = [word for word in words if word in missed] or words
        attempt = self._attempts[number] = Attempt(self, number, words, is_retry)
        for word, record in records.items():
            attempt.note(word, record)
        return attempt

    def last_attempt(self) -> Attempt:
        """Return the first attempt that is not done, or else the last that was begun."""
        attempt = self.attempt(1)
        while attempt.is_done and attempt.number + 1 in self._records:
            attempt = self.attempt(attempt.number + 1)
        return attempt

    def request_again(self, is_retry: bool = False) -> Request:
        """Return the request for that attempt, or once it is done, for another."""
        return {"source": QUIZ, "quiz": self.code, "again": True, "retry": is_retry}
