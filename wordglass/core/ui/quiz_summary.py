"""How a quiz stands, and its summary to hand in."""

from ..game.scoring import ABSENT, CORRECT
from ..quiz.rules import with_signs
from ..records.record import GUESS, HINT, MISSPELL, Record
from ..records.share import result_of
from ..sentences import N_, tr
from ..session.progress import Attempt
from ..types import Item, Table
from .text import table_lines

NO_PROOF = N_("This is for practice, and is no proof for an examination.")
SQUARES_ACROSS = 5


def quiz_standing(attempt: Attempt) -> str:
    """Return how many words have been found, and how many are to come."""
    played, count = len(attempt.finished), len(attempt.words)
    found = played - len(attempt.missed)
    if attempt.is_done and not attempt.progress.is_whole:
        return tr("Found {found} of {played}, out of the words played.", found=found, played=played)
    if attempt.is_done:
        return tr("Found {found} of {count}.", found=found, count=count)
    if not played:
        return tr("{count} word to find.", "{count} words to find.", count=count)
    standing = N_("Found {found} of {played}; {count} to go.")
    return tr(standing, found=found, played=played, count=count - played)


def attempt_name(attempt: Attempt) -> str:
    """Return which attempt it is, and whether it leaves out the words that were found."""
    if attempt.is_retry:
        return tr("attempt {number}, missed words only", number=attempt.number)
    return tr("attempt {number}", number=attempt.number)


def dateline(attempt: Attempt) -> str:
    """Return the date of the last move, if there is one, and which attempt it is."""
    dates = sorted([game.moves[-1][0] for game in attempt.games.values()])
    return ", ".join(dates[-1:] + [attempt_name(attempt)])


def results(attempt: Attempt) -> Table:
    """Return a row for each finished word, with the pupil's wrong spellings."""
    rows = []
    for place, word in enumerate(attempt.words, 1):
        if word in attempt.finished:
            record, alphabet = attempt.games[word], attempt.progress.strict
            signs, answer = alphabet.signs_in(word), record.puzzle.answers[0]
            tried = [move[2] for move in record.moves if move[1] in (GUESS, MISSPELL)]
            wrong = [with_signs(guess, signs) for guess in tried if guess != answer]
            spellings = alphabet.upper(", ".join(wrong))
            rows.append([f"{place}.", alphabet.upper(word), _result(record), spellings])
    headings = [tr("No."), tr("Word"), tr("Guesses"), tr("Wrong spellings")]
    return {"kind": "table", "headings": headings, "rows": rows}


def summary(attempt: Attempt) -> str:
    """Return all of that as a text to copy."""
    heading = tr("wordglass quiz: {name}", name=attempt.quiz.title)
    parts = [[heading, dateline(attempt), quiz_standing(attempt)]]
    parts += [table_lines(results(attempt)["rows"]), [tr(NO_PROOF)]]
    return "\n\n".join(["\n".join(lines) for lines in parts if lines])


def attempt_item(attempt: Attempt, record: Record) -> Item:
    """Return what the history shows of an attempt, whose last game is this."""
    played = [word for word in attempt.words if word in attempt.finished]
    squares = tuple([ABSENT if word in attempt.missed else CORRECT for word in played])
    rows = [squares[at : at + SQUARES_ACROSS] for at in range(0, len(squares), SQUARES_ACROSS)]
    is_whole = attempt.is_done and attempt.progress.is_whole
    found = len(played) - len(attempt.missed)
    return {
        "key": "",
        "label": attempt.quiz.title,
        "detail": tr("{at} of {count}", at=found, count=len(attempt.words)),
        "game": {
            "date": record.day,
            "words": attempt_name(attempt),
            "standing": ("✓", "correct") if is_whole else ("…", "present"),
            "answer": "",
            "marks": rows,
        },
    }


def _result(record: Record) -> str:
    result = result_of(record)
    return tr("{result} with hints", result=result) if record.words(HINT) else result
