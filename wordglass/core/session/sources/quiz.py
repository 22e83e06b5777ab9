"""A word of a spelling quiz. Each attempt at the quiz plays a word once."""

from ...game.dictionary import ENGLISH, Dictionary
from ...game.limits import MODES
from ...game.puzzles import QUIZ, Puzzle
from ...game.rules.base import Rules
from ...quiz.clues import blanked, blanked_meaning
from ...quiz.quiz import HINTS, REAL_WORDS
from ...quiz.rules import Guesses, QuizWords, Spelling
from ...records.record import Record, quiz_game_id
from ...sentences import tr
from ...types import QuizWord, Request
from ..editions import Editions
from ..games import Games
from ..host import Clock, Library
from ..progress import MAX_NAME, Attempt, Progress, quiz_word
from ..settings import Settings
from .base import Source


class QuizSource(Source):
    """A quiz comes from a link, from the host, or from the games that were played at it."""

    name = QUIZ

    def __init__(self, games: Games, clock: Clock, library: Library, settings: Settings) -> None:
        super().__init__(games, clock, library, settings)
        self._editions = Editions(games, library)
        self._asked: list[Progress] = []  # by requests, the latest first
        self._clues: dict[tuple[str, str], str] = {}  # by edition and word
        self._rude: dict[str, set[str]] = {}  # by language

    def find(self, request: Request) -> Record:
        progress = self._progress_for(request)
        attempt, is_retry = progress.last_attempt(), bool(request.get("retry"))
        number = request.get("attempt") or attempt.number
        if attempt.is_done and request.get("again"):
            number += 1
        # A bookmark's attempt may be at last week's quiz, so it must not leave a gap.
        if number < attempt.number or (number == attempt.number + 1 and attempt.is_done):
            attempt = progress.attempt(number, is_retry and bool(attempt.missed))
        self._asked = [progress] + [other for other in self._asked if other is not progress]
        return self._next_word(attempt)

    def attempt_of(self, record: Record) -> Attempt:
        """Return the attempt that the game on the board is a word of, as that stands now."""
        progress, word = self._progress_of(record), quiz_word(record)
        progress.note(record)
        return progress.attempt(word["attempt"], "retry" in word, progress.word_of(record))

    def filed_attempt(self, record: Record) -> Attempt:
        """Return the attempt under which the history lists a game."""
        progress = self._editions.filed(record)
        progress.note(record)
        return progress.attempt(quiz_word(record)["attempt"])

    def offer_after(self, record: Record) -> Request | None:
        return self.attempt_of(record).request()

    def words_of(self, record: Record) -> Dictionary:
        progress, puzzle = self._progress_of(record), record.puzzle
        word, alphabet = progress.word_of(record), progress.alphabet
        if alphabet.fold(word) != puzzle.answers[0]:  # It was begun under the other rule.
            alphabet = progress.strict if alphabet is progress.loose else progress.loose
        guesses = Guesses(
            progress.by_tiles,
            self._dictionary(progress, puzzle.length),
            self._rude_words(progress.quiz.language),
            progress.loose,
        )
        return QuizWords(record.list_id, word, alphabet, puzzle.length, guesses)

    def game_of(self, record: Record, words: Dictionary | None) -> Rules:
        assert isinstance(words, QuizWords)
        attempt = self.attempt_of(record)
        is_first = attempt.number == 1 and not attempt.finished
        has_hints = HINTS in attempt.quiz.options
        return record.play_out(Spelling(record.puzzle, words, has_hints, is_first))

    def language_of(self, record: Record) -> str:
        return self._progress_of(record).quiz.language

    def code_of(self, record: Record, request: Request) -> str:
        progress = self._progress_of(record)
        code = progress.code if progress.is_whole else ""
        return QUIZ if progress.code == self.library.quiz else code

    def clue_of(self, record: Record) -> str:
        progress = self._progress_of(record)
        quiz, word = progress.quiz, progress.word_of(record)
        which = (progress.edition, word)
        if which in self._clues:
            return self._clues[which]
        clue = blanked(quiz.clues[word], word, self.library)
        if not clue and quiz.language == ENGLISH:
            meaning = self.library.meaning_at_hand(word)
            if meaning is None:
                return ""
            clue = blanked_meaning(meaning, word)
        self._clues[which] = clue
        return clue

    def _progress_for(self, request: Request) -> Progress:
        """Return the quiz that is named, with "" for the host's, or else the last that was open."""
        last_asked = self._asked[0].code if self._asked and "quiz" not in request else ""
        code = request.get("quiz") or last_asked or self.library.quiz
        if code:
            return self._editions.progress(code, is_fresh=not request.get("attempt"))
        last = self.games.last(QUIZ)
        if last is None:
            raise ValueError(tr("There is no quiz here."))
        return self._editions.filed(last)

    def _progress_of(self, record: Record) -> Progress:
        """Return the quiz that the game on the board was found in."""
        return next(progress for progress in self._asked if progress.word_of(record))

    def _next_word(self, attempt: Attempt) -> Record:
        """Return the first word that no window has finished, or else the last."""
        progress = attempt.progress
        for word in attempt.words:
            if word in attempt.finished:
                continue
            game_id = quiz_game_id(progress.list_id, attempt.number, word)
            stored = self.games.find(attempt.games[word].key if word in attempt.games else game_id)
            if stored is None:
                return self._new_word(attempt, word, game_id)
            progress.note(stored)
            attempt.note(word, stored)
            if stored.outcome is None:
                return _holding(stored, progress)
        return attempt.games[attempt.words[-1]]

    def _new_word(self, attempt: Attempt, word: str, game_id: str) -> Record:
        progress, quiz, clock = attempt.progress, attempt.quiz, self.clock
        which: QuizWord = {
            "title": quiz.title,
            "edition": progress.edition,
            "attempt": attempt.number,
            "word": word,
        }
        if attempt.is_retry:
            which["retry"] = True
        if not progress.is_kept:
            which["code"] = progress.code
        mode = self.settings["mode"] if quiz.mode == MODES[0] else quiz.mode
        turns = self.settings.turns or quiz.turns
        puzzle = Puzzle(QUIZ, [progress.alphabet.fold(word)], mode, turns, quiz=which)
        name = progress.name[:MAX_NAME]
        return Record(game_id, puzzle, progress.list_id, name, clock.now(), clock.today())

    def _dictionary(self, progress: Progress, length: int) -> Dictionary | None:
        """Return the words that a guess must be among, unless any letters will do."""
        if self.library.is_offline:
            return None
        if progress.code == self.library.quiz and length in self.library.quiz_dictionaries:
            return self.library.words(self.library.quiz_dictionaries[length], length)
        if REAL_WORDS in progress.quiz.options and progress.quiz.language:
            return self.library.words(progress.quiz.language, length)
        return None

    def _rude_words(self, language: str) -> set[str]:
        """Pupils know the English ones, whatever they are learning."""
        if language not in self._rude:
            texts = [self.library.rude_words(code) for code in {ENGLISH, language}]
            self._rude[language] = set(" ".join(texts).split())
        return self._rude[language]


def _holding(record: Record, progress: Progress) -> Record:
    """Return a game under way, which will save a new edition with its next move if it can."""
    which = quiz_word(record).copy()
    if progress.is_kept or "code" in which or "word" not in which:
        return record
    which["edition"], which["code"] = progress.edition, progress.code
    held = record.with_mode(record.puzzle.mode, record.moved)
    held.puzzle.quiz = which
    return held
