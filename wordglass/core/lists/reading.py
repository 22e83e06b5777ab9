"""What reading a list gives: its entries and what was left out, or else a question."""

from ..types import Iterable

# Why a text was left out. Each follows a count, as in "2 in other columns".
TITLE = "in titles and headers"
COMMENT = "in comments"
NOTE = "in definitions and notes"
OTHER_COLUMN = "in other columns"

ALL, NONE = "all", "none"  # answers to a question, besides a name or a number
SAMPLE_ROWS = 2000  # A file's layout is that of its first rows.


class Reading:
    """The `entries` to play, in the file's order, and the texts that were left out, by reason."""

    def __init__(self) -> None:
        self.entries: list[str] = []
        self.left_out: dict[str, list[str]] = {}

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
