"""The quizzes that a player's games hold, and which of them each game is filed under.

A teacher may send several editions under one title. One that shares half of its words with an
earlier one is a revision of it, and an attempt is filed under the last revision that it was played
in. Any other is a new list, and leaves the earlier attempts as they were.
"""

from ..quiz import links
from ..quiz.quiz import Quiz
from ..records.record import Record
from .games import Games
from .host import Library
from .progress import Progress, quiz_word


class Editions:
    """It keeps one `Progress` for each."""

    def __init__(self, games: Games, library: Library) -> None:
        self._games = games
        self._library = library
        self._known: dict[str, Progress] = {}  # by code
        self._filed: dict[str, Progress] = {}  # by a game's key

    def progress(self, code: str, is_fresh: bool = False) -> Progress:
        """Return the quiz of a code, or raise ValueError. One that `is_fresh` is read again."""
        progress = self._decoded(code)
        if is_fresh or not progress.is_read:
            progress.read()
        return progress

    def filed(self, record: Record) -> Progress:
        """Return the edition under which a saved game's attempt is shown."""
        if record.key not in self._filed:
            records = self._games.of_list(record.list_id)
            is_among = record.key in [other.key for other in records]
            self._file(records if is_among else [record] + records)
        return self._filed[record.key]

    def _decoded(self, code: str) -> Progress:
        if code not in self._known:
            self._known[code] = Progress(links.decode(code), code, self._games, self._library)
        return self._known[code]

    def _file(self, records: list[Record]) -> None:
        """File the games of one title, which are given the last begun first."""
        editions = self._editions_in(records)
        places = {progress.edition: at for at, progress in enumerate(editions)}
        firsts = _first_editions(editions)
        attempts: dict[tuple[int, int], list[Record]] = {}  # by first edition and number
        loose: dict[str, list[Record]] = {}  # by edition, where no game holds that whole
        for record in reversed(records):
            word = quiz_word(record)
            if word["edition"] in places:
                group = (firsts[places[word["edition"]]], word["attempt"])
                attempts.setdefault(group, []).append(record)
            else:
                loose.setdefault(word["edition"], []).append(record)
        for games in attempts.values():
            last = max([places[quiz_word(record)["edition"]] for record in games])
            self._filed.update({record.key: editions[last] for record in games})
        for edition, games in loose.items():
            heirs = [progress for progress in editions if progress.former == edition]
            progress = heirs[-1] if heirs else self._pieced_together(games, records)
            self._filed.update({record.key: progress for record in games})

    def _editions_in(self, records: list[Record]) -> list[Progress]:
        """Return the quizzes that these games hold whole, the oldest first."""
        editions: list[Progress] = []
        for word in map(quiz_word, reversed(records)):
            try:
                found = [self._decoded(word["code"])] if "code" in word else []
            except ValueError:  # A later release has made it.
                continue
            editions = [progress for progress in editions if progress not in found] + found
        for progress in editions:
            progress.read(records)
        return editions

    def _pieced_together(self, own: list[Record], records: list[Record]) -> Progress:
        """Return a quiz that no game holds whole, as far as its `own` games tell of it."""
        words: list[str] = []
        for record in own:
            word = quiz_word(record).get("word", record.puzzle.answers[0])
            words += [] if word in words else [word]
        quiz = Quiz(quiz_word(own[0])["title"], [(word, "") for word in words])
        code = links.unchecked_code(quiz)
        progress = self._known[code] = Progress(quiz, code, self._games, self._library)
        progress.stand_for(own[0])
        progress.read(records)
        return progress


def _first_editions(editions: list[Progress]) -> list[int]:
    """Return, for each, the place of the first edition that it goes back to by revisions."""
    firsts: list[int] = []
    for at, progress in enumerate(editions):
        revised = [earlier for earlier in range(at) if _revises(progress, editions[earlier])]
        firsts.append(firsts[revised[-1]] if revised else at)
    return firsts


def _revises(later: Progress, earlier: Progress) -> bool:
    kept = [word for word in earlier.quiz.clues if word in later.quiz.clues]
    return 2 * len(kept) >= max(len(earlier.quiz.clues), len(later.quiz.clues))
