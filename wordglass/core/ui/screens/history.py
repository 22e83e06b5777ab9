"""Past games, the last played first. An attempt at a quiz is one entry."""

from ...game.alphabet import Alphabet
from ...game.dictionary import ENGLISH
from ...game.limits import USUAL_LENGTH
from ...game.scoring import ABSENT, CORRECT
from ...records.record import Record
from ...records.share import BOARDS_ACROSS
from ...sentences import N_, tr
from ...session.games import PAGE
from ...session.host import AnyLetters, Library
from ...types import Command, Item, KeyLabel, Keys, Place, Preview, Request, Shape
from .. import commands as c
from .. import front_end
from ..boards import boards_of, captions_of
from ..wording import CTRL_D_QUITS, name_of, progress, standing, title, variant_of
from .base import BACK, UP_AND_DOWN, Screen, paragraph

LEAP = 10
SUMMARY: Command = (c.SHOW, "quiz")


class History(Screen):
    """It reads only as far as the cursor, and what may be seen beyond it."""

    def begin(self) -> None:
        self._records: list[Record] = []

    def read(self) -> None:
        """The cursor stays on its game, if another has been played meanwhile."""
        chosen = [record.key for record in self._records[self.cursor : self.cursor + 1]]
        self._records = []
        self._items: list[Item] = []  # for each of those
        self._attempts: set[tuple[str, int]] = set()  # those listed, by edition and number
        self._pages, self._has_more = 0, True
        self.select(0)
        keys = [record.key for record in self._records]
        if chosen and chosen[0] in keys:
            self.cursor = keys.index(chosen[0])

    def shape(self) -> Shape:
        about = ""
        if not self._records:
            about = tr("Each game appears here after its first move.")
        elif self.front_end.name == front_end.PAGE:
            about = tr("Open a game to look at it, share it again or resume it.")
        return {
            "shape": "list",
            "title": tr("History"),
            "items": self._items,
            "cursor": self.cursor,
            "has_more": self._has_more,
            "preview": self._preview(self._records[self.cursor]) if self._records else None,
            "blocks": paragraph(about, "muted"),
            "buttons": [],
        }

    def keys(self) -> list[Keys]:
        return [UP_AND_DOWN, {"q": (c.BACK,), "c": (c.WRITE, ""), "r": (c.WRITE, "")}]

    def footer(self) -> list[KeyLabel]:
        actions = [("Enter", N_("open"), 1), ("C", N_("copy"), 2), ("R", N_("review"), 3)]
        return actions + [("↑↓", N_("move"), 4), BACK, CTRL_D_QUITS]

    def revisit(self, place: Place) -> None:
        """Put the cursor back, if the game on the board was opened from there."""
        if self.front_end.name == front_end.LINES:  # It would hide the games above the cursor.
            return
        self.select(place["cursor"])
        if self._records and self._records[self.cursor].key != self.midend.record.key:
            self.cursor = 0

    def select(self, rows: int) -> None:
        self._read_past(self.cursor + rows)
        self.cursor = max(0, min(self.cursor + rows, len(self._records) - 1))

    def leap(self, pages: int) -> None:
        self.select(pages * LEAP)

    def point(self, index: int) -> None:
        self._read_past(index)
        if not 0 <= index < len(self._records):
            raise ValueError(tr("There are no games there."))
        self.cursor = index

    def pick(self) -> Command | None:
        if not self._records:
            return None
        record = self._records[self.cursor]
        request = self._request(record)
        return (c.OPEN_AND, request, SUMMARY) if record.puzzle.quiz else c.opening(request)

    def write(self, text: str) -> Command | None:
        """Open the game under the cursor: with C to copy its result, and with R to review it."""
        if not self._records:
            return None
        record = self._records[self.cursor]
        if record.outcome is None and not record.puzzle.quiz:
            raise ValueError(tr("That game is not over. Enter resumes it."))
        following: Command = (c.SHARE,) if text.lower() == "c" else (c.SHOW, "review")
        return c.OPEN_AND, self._request(record), following

    def _request(self, record: Record) -> Request:
        attempt = self.midend.attempt(record)
        return attempt.request() if attempt else {"id": record.key}

    def _read_past(self, index: int) -> None:
        while self._has_more:
            wanted = index + (LEAP + 1 if self._attempts else 2 * PAGE)  # A quiz is many games.
            if len(self._records) >= wanted:
                return
            pages = (wanted - len(self._records) + PAGE - 1) // PAGE
            found = self.session.games.history(self._pages, pages)
            for record in found:
                self._add(record)
            self._has_more, self._pages = bool(found), self._pages + pages

    def _add(self, record: Record) -> None:
        attempt = self.midend.attempt(record)
        if attempt is None:
            self._items.append(item_of(record, self.session.library))
        elif (attempt.progress.edition, attempt.number) in self._attempts:
            return
        else:
            from ..quiz_summary import attempt_item

            self._attempts.add((attempt.progress.edition, attempt.number))
            self._items.append(attempt_item(attempt, record))
        self._records.append(record)

    def _preview(self, record: Record) -> Preview:
        game = record.replay()
        boards, turn = boards_of(game, self._alphabet(record)), len(game.guesses) - 1
        captions = captions_of(game, lambda word: _written(word, record, self.session.library))
        name = title(self.session, record)
        return {"title": name, "boards": boards, "captions": captions, "turn": turn}

    def _alphabet(self, record: Record) -> Alphabet:
        words = self.session.library.at_hand(record.list_id, record.puzzle.length)
        return AnyLetters(self.session.library) if words is None else words.alphabet


def item_of(record: Record, library: Library) -> Item:
    """Return what a list shows of a game."""
    is_over, length, boards = (
        record.outcome is not None,
        record.puzzle.length,
        record.replay().boards,
    )
    quiz = record.puzzle.quiz
    words = variant_of(record)
    words += [] if is_over or length == USUAL_LENGTH else [tr("{count} letters", count=length)]
    is_named = quiz or record.list_id == (library.language or ENGLISH)
    words += [] if is_named else [record.list_name]
    answers = [_written(board.answer, record, library) for board in boards] if is_over else []
    if is_over and quiz and "word" in quiz:
        answers = [AnyLetters(library).upper(quiz["word"])]
    marks = [marks for _, marks in boards[0].rows]
    if len(boards) > 1:  # Each has a square, and the first word stands for them all.
        shown = [board.is_solved and (is_over or board.shown_after is not None) for board in boards]
        squares = tuple([CORRECT if is_solved else ABSENT for is_solved in shown])
        marks = [squares[at : at + BOARDS_ACROSS] for at in range(0, len(boards), BOARDS_ACROSS)]
        answers = [answer + "…" for answer in answers[:1]]
    return {
        "key": "",
        "label": quiz["title"] if quiz else name_of(record),
        "detail": progress(record),
        "game": {
            "date": record.day,
            "words": ", ".join(words),
            "standing": standing(record),
            "answer": "".join(answers),
            "marks": marks,
        },
    }


def _written(word: str, record: Record, library: Library) -> str:
    """A record holds only tiles, so a game whose list is gone shows its word without accents."""
    words = library.at_hand(record.list_id, record.puzzle.length)
    return AnyLetters(library).upper(word) if words is None else words.written(word)
