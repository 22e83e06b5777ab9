"""Past games, the last played first."""

from ...game.dictionary import ENGLISH
from ...game.scoring import score
from ...records.record import GUESS, Record
from ...sentences import tr
from ...session.midend import PAGE, MidEnd
from ...types import Command, Data
from .. import commands as c
from ..wording import USUAL_LENGTH, capitals, name_of, progress, standing
from .panel import Panel

LEAP = 10


class History(Panel):
    """It reads only as far as can be seen, and a page beyond."""

    def __init__(self, midend: MidEnd) -> None:
        super().__init__(midend)
        self.records: list[Record] = []
        self.has_more = True
        self._pages = 0
        self.select(0)

    def data(self) -> Data:
        return {"count": len(self.records), "has_more": self.has_more}

    def entries(self, first: int, count: int) -> list[Data]:
        """Return what there is to show of some of the games."""
        return [entry(record, self.midend) for record in self.records[first : first + count]]

    def preview(self) -> Record | None:
        return self.records[self.cursor] if self.records else None

    def read(self, count: int) -> None:
        """Read on until there are so many games, or no more."""
        while self.has_more and len(self.records) < count:
            pages = (count - len(self.records) + PAGE - 1) // PAGE
            found = self.midend.store.safely(self.midend.history, self._pages, pages) or []
            self.records += found
            self.has_more, self._pages = bool(found), self._pages + pages

    def select(self, rows: int) -> None:
        self.read(self.cursor + rows + 2 * PAGE)
        self.cursor = max(0, min(self.cursor + rows, len(self.records) - 1))

    def leap(self, pages: int) -> None:
        self.select(pages * LEAP)

    def pick(self) -> Command | None:
        return (c.OPEN, {"id": self.records[self.cursor].key}) if self.records else None


def entry(record: Record, midend: MidEnd) -> Data:
    """Return what a list shows of a game. It has no answer until the game is over."""
    puzzle, (sign, state) = record.puzzle, standing(record)
    is_over, length = record.outcome is not None, record.series[1]
    words = [] if is_over or length == USUAL_LENGTH else [tr("{count} letters", count=length)]
    is_usual = record.list_id == (midend.library.language or ENGLISH)
    words += [] if is_usual else [record.list_name]
    return {
        "name": name_of(record),
        "date": record.day,
        "words": ", ".join(words),
        "state": state,
        "sign": sign,
        "progress": progress(record),
        "answer": capitals(puzzle.answer, record, midend) if is_over else "",
        "marks": [score(puzzle.answer, guess) for guess in record.words(GUESS)],
        "command": (c.OPEN, {"id": record.key}),
    }
