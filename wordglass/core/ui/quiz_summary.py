"""How a quiz stands, and its summary to hand in."""

from ..records.record import HINT, Record
from ..records.share import result_of
from ..sentences import tr
from ..session.host import Library
from ..session.sources.quiz import Attempt
from .text import padded


def quiz_standing(attempt: Attempt) -> str:
    """Return how many words have been found, and how many are to come."""
    found, count = len([game for game in attempt.finished if game.outcome]), len(attempt.games)
    if attempt.is_done:
        return tr("Found {found} of {count}.", found=found, count=count)
    played = len(attempt.finished)
    if not played:
        return tr("{count} word to find.", "{count} words to find.", count=count)
    return tr(
        "Found {found} of {played}; {count} to go.",
        found=found,
        played=played,
        count=count - played,
    )


def summary(attempt: Attempt, library: Library) -> str:
    """Return a heading, the score and a line for each finished word."""
    dates = [game.moves[-1][0] for game in attempt.finished]
    about = [max(dates)] if dates else []
    about += [tr("attempt {number}", number=attempt.number)] if attempt.number > 1 else []
    lines = [tr("wordglass quiz: {name}", name=attempt.quiz.name), ", ".join(about)]
    lines = [line for line in lines if line] + [quiz_standing(attempt), ""]
    words = [_written(game, library) for game in attempt.finished]
    width, digits = max([len(word) for word in words] + [0]), len(str(len(attempt.games)))
    for word, record in zip(words, attempt.finished):
        number = str(attempt.games.index(record) + 1)
        lines.append(padded(number + ".", digits + 2) + padded(word, width + 2) + _result(record))
    return "\n".join(lines).strip()


def _written(record: Record, library: Library) -> str:
    return library.needed(None, record.puzzle.length).written(record.puzzle.answers[0])


def _result(record: Record) -> str:
    result = result_of(record)
    return tr("{result} with hints", result=result) if record.words(HINT) else result
