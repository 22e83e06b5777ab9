"""What reading a list gives: its entries and what was left out, or else a question."""

from ..types import Iterable
from .characters import has_letter

# Why a text was left out. Each follows a count, as in "2 in other columns".
TITLE = "in titles and headers"
COMMENT = "in comments"
NOTE = "in definitions and notes"
OTHER_COLUMN = "in other columns"
ODD_LINE = "unlike the other sentences"

# Answers to a question, besides a name or a number. In a quiz, whole LINES can be words.
ALL, NONE, LINES = "all", "none", "lines"
SAMPLE_ROWS = 2000  # A file's layout is that of its first rows.


class Reading:
    """The `entries` to play, in the file's order, and the texts that were left out, by reason.

    For a quiz it also keeps the table that they stood in. Lines in two parts are two columns.
    """

    def __init__(self) -> None:
        self.entries: list[str] = []
        self.left_out: dict[str, list[str]] = {}
        self.is_quiz = False
        self.headings: list[str] = []  # for each column, its name or ""
        self.played: set[int] = set()  # the columns of the entries
        self.is_in_parts = False
        self._records: list[list[str]] = []
        self._records_of: dict[str, list[list[str]]] = {}  # by entry

    def keep_row(self, entries: list[str], record: list[str]) -> None:
        """Record the cells of a row that these entries are from, as they were written."""
        self._records.append(record)
        self.headings += [""] * (len(record) - len(self.headings))
        for entry in entries:
            self._records_of.setdefault(entry, []).append(record)

    def beside(self, entry: str, column: int | None, repeat: int = 0) -> str:
        """Return what stands in a column on an entry's row, or on that of a `repeat`, or ""."""
        records = self._records_of.get(entry, [])
        cells = records[repeat] if repeat < len(records) else []
        return "" if column is None else "".join(cells[column : column + 1])

    def column(self, at: int) -> list[str]:
        """Return the texts of a column."""
        return [record[at] for record in self._records if any(record[at : at + 1])]

    def other_columns(self) -> list[int]:
        """Return the columns that are not played and hold anything, even numbers or pictures."""
        return [at for at in range(len(self.headings)) if at not in self.played and self.column(at)]

    def other_texts(self) -> list[int]:
        """Return those of them that hold letters."""
        return [at for at in self.other_columns() if has_letter("".join(self.column(at)))]

    def leave_out(self, reason: str, texts: list[str]) -> None:
        """Record that these texts are not played."""
        if texts:
            self.left_out.setdefault(reason, []).extend(texts)


class Option:
    """One way to read a list. Its `answer` chooses it, and its `samples` would then be played."""

    def __init__(self, answer: str, label: str, samples: list[str]) -> None:
        self.answer = answer
        self.label = label
        self.samples = samples[:3]


class Question(Exception):
    """The list can be read in several ways. Read it again with the answer of one option.

    The `cause` follows the list's name, as in "has 2 columns". The `subject` is what is chosen.
    """

    may_have_header = False  # The samples may begin with headings, which are answers too.

    def __init__(self, cause: str, options: list[Option], subject: str = "column") -> None:
        super().__init__(cause)
        self.cause = cause
        self.options = options
        self.subject = subject


def mostly(facts: Iterable[bool]) -> bool:
    """Return whether more than half are true."""
    return sum(1 if fact else -1 for fact in facts) > 0
