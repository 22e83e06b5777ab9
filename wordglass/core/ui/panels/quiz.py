"""How a quiz stands, and its summary to hand in."""

from ...records.record import HINT, Record
from ...records.share import result_of
from ...sentences import tr
from ...session.midend import MidEnd
from ...session.quiz import QUIZ, Attempt
from ...types import Command, Data
from .. import commands as c
from ..text import padded
from ..wording import quiz_standing
from .panel import Panel


class QuizPanel(Panel):
    """It goes on with the quiz, or once that is done copies the summary, or begins again."""

    def __init__(self, midend: MidEnd) -> None:
        super().__init__(midend)
        attempt = midend.attempt_to_show()
        assert attempt
        self.attempt = attempt
        self.summary = summary(attempt, midend)

    def data(self) -> Data:
        return {"summary": self.summary, "is_done": self.attempt.is_done}

    def pick(self) -> Command | None:
        if self.attempt.is_done:
            return c.COPY, "", self.summary
        return c.OPEN, {"kind": QUIZ, "attempt": self.attempt.number}

    def cycle(self, steps: int) -> Command | None:
        return (c.OPEN, {"kind": QUIZ, "again": True}) if self.attempt.is_done else None


def summary(attempt: Attempt, midend: MidEnd) -> str:
    """Return a heading, the score and a line for each finished word."""
    dates = [it.moves[-1][0] for it in attempt.finished]
    about = [max(dates)] if dates else []
    about += [tr("attempt {number}", number=attempt.number)] if attempt.number > 1 else []
    lines = [tr("wordglass quiz: {name}", name=attempt.quiz.name), ", ".join(about)]
    lines = [it for it in lines if it] + [quiz_standing(attempt), ""]
    words = [_written(it, midend) for it in attempt.finished]
    width, digits = max([len(it) for it in words] + [0]), len(str(len(attempt.games)))
    for word, record in zip(words, attempt.finished):
        number = str(attempt.games.index(record) + 1)
        lines.append(padded(number + ".", digits + 2) + padded(word, width + 2) + _result(record))
    return "\n".join(lines).strip()


def _written(record: Record, midend: MidEnd) -> str:
    answer = record.puzzle.answer
    return midend.finder.words(None, len(answer)).written(answer)


def _result(record: Record) -> str:
    result = result_of(record)
    return tr("{result} with hints", result=result) if record.words(HINT) else result
