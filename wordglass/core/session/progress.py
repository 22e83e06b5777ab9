"""How far a pupil has got in a quiz. That goes by the quiz's title and the word."""

from ..game.limits import LOST
from ..game.puzzles import QUIZ, scramble
from ..lists.characters import DIGITS
from ..lists.reading import mostly
from ..quiz.letters import QuizAlphabet
from ..quiz.quiz import IGNORE_ACCENTS, Quiz, name_of
from ..quiz.spelling import is_tile
from ..records.record import Record, in_order, quiz_list_id
from ..types import QuizWord, Request
from .games import Games
from .host import Library

MAX_NAME = 16  # of a list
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
        self.former = ""  # the edition of format 1 that it goes on from, if any
        self.is_read = False
        self.is_whole = True  # or only the words that were played are known
        self.is_kept = False  # whether the last quiz that the store has under this title is this
        self.strict = QuizAlphabet(quiz, library, ignores_accents=False)
        self.loose = QuizAlphabet(quiz, library, ignores_accents=True)
        self._games = games
        self._words = quiz.words()
        self._records: dict[int, dict[str, Record]] = {}  # by attempt, and then by word
        self._attempts: dict[int, Attempt] = {}
        # Where words share their tiles, the one with no sign or ignored accent has them.
        plainest_last = in_order(self._words, [-len(word) for word in self._words])
        self.by_tiles = {
            alphabet.fold(word): word
            for alphabet in (self.loose, self.strict)
            for word in plainest_last
        }

    @property
    def alphabet(self) -> QuizAlphabet:
        """The one that the teacher chose."""
        return self.loose if IGNORE_ACCENTS in self.quiz.options else self.strict

    def stand_for(self, record: Record) -> None:
        """Take the place of a game's edition, of which only the played words are known."""
        self.list_id, self.former = record.list_id, quiz_word(record)["edition"]
        self.is_whole = False
        self.by_tiles.update({word: word for word in self._words})

    def read(self, records: list[Record] | None = None) -> None:
        """Take in the games under the title, the last begun first. By default it looks them up."""
        records = self._games.of_list(self.list_id) if records is None else records
        if self.is_whole:
            former_id = quiz_list_id(_former_name(self.name))
            if former_id != self.list_id:
                records = records + self._games.of_list(former_id)
            self.former = self._former_edition(records)
        self._records, self._attempts, self.is_kept, self.is_read = {}, {}, False, True
        for record in reversed(records):
            self.note(record)

    def word_of(self, record: Record) -> str:
        """Return which of the words a game asks, or "" if it is of another title or word."""
        quiz = quiz_word(record)
        if "word" in quiz:
            is_ours = record.list_id == self.list_id and quiz["word"] in self.quiz.clues
            return quiz["word"] if is_ours else ""
        # A game of format 1 has only its tiles, which a language left without accents.
        is_ours = quiz["edition"] == self.former
        return self.by_tiles.get(record.puzzle.answers[0], "") if is_ours else ""

    def note(self, record: Record) -> None:
        """Take in a game as it stands now."""
        quiz, word = quiz_word(record), self.word_of(record)
        if "code" in quiz and record.moves and record.list_id == self.list_id:
            self.is_kept = quiz["code"] == self.code
        if not word or not record.moves:
            return
        number = quiz["attempt"]
        known = self._attempts.get(number)
        if number not in self._records or (known and known.is_retry and "retry" not in quiz):
            self._attempts = {}  # Which words an attempt has depends on the others.
        elif known and word in known.places:
            known.note(word, record)
        else:
            self._attempts.pop(number, None)
        self._records.setdefault(number, {})[word] = record

    def attempt(self, number: int, is_retry: bool = False, having: str = "") -> Attempt:
        """Return an attempt. Only one that is not begun is told whether it `is_retry`.

        Another window may have begun it in the other way, so name the word on the board.
        """
        records, known = self._records.get(number, {}), self._attempts.get(number)
        is_alike = known and (records or known.is_retry == is_retry)
        if known and is_alike and (not having or having in known.places):
            return known
        is_retry = self._is_retry(number) if records else is_retry
        asked = set(self._words)
        if number < self._last_whole():  # It is over, and takes no word that is added.
            asked = set()
        elif is_retry:
            earlier = self._records.get(number - 1, {})
            asked = {word for word in earlier if earlier[word].outcome == LOST}
        asked |= set(records) | {having}
        words = [word for word in self._words if word in asked] or self._words
        attempt = self._attempts[number] = Attempt(self, number, words, is_retry)
        for word, record in records.items():
            attempt.note(word, record)
        return attempt

    def last_attempt(self) -> Attempt:
        """Return the last attempt at every word, or once that is done, the retry that follows."""
        attempt = self.attempt(self._last_whole())
        while attempt.is_done and attempt.number + 1 in self._records:
            attempt = self.attempt(attempt.number + 1)
        return attempt

    def request_again(self, is_retry: bool = False) -> Request:
        """Return the request for that attempt, or once it is done, for another."""
        return {"source": QUIZ, "quiz": self.code, "again": True, "retry": is_retry}

    def _is_retry(self, number: int) -> bool:
        return all("retry" in quiz_word(record) for record in self._records[number].values())

    def _last_whole(self) -> int:
        return max([number for number in self._records if not self._is_retry(number)] + [1])

    def _former_edition(self, records: list[Record]) -> str:
        """Return the last edition of format 1 whose played words are mostly among ours, or ""."""
        editions: list[str] = []  # MicroPython's dicts keep no order.
        played: dict[str, set[str]] = {}
        for record in records:
            quiz = quiz_word(record)
            if "word" not in quiz:
                editions += [] if quiz["edition"] in played else [quiz["edition"]]
                played.setdefault(quiz["edition"], set()).add(record.puzzle.answers[0])
        for edition in editions:
            if mostly(word in self.by_tiles for word in played[edition]):
                return edition
        return ""


def quiz_word(record: Record) -> QuizWord:
    """Return what a game of a quiz says of that."""
    assert record.puzzle.quiz
    return record.puzzle.quiz


def _former_name(name: str) -> str:
    """Return what format 1 called a quiz: the start of its file's name, in playable letters."""
    parts = "".join([sign if is_tile(sign) or sign in DIGITS else "-" for sign in name]).split("-")
    is_led = not parts[0]  # Its leading dash counted towards the length.
    text = "-".join([part for part in parts if part])[: MAX_NAME - int(is_led)]
    return text.rstrip("-") or "words"
