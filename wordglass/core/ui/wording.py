"""How every front end names a game, its end, its figures and what comes next."""

from ..game.dictionary import ENGLISH, is_language
from ..game.puzzles import CHALLENGE, DAILY, PRACTICE, daily_number
from ..game.limits import LOST
from ..game.limits import TURNS
from ..game.standalone import Game
from ..records.record import Record
from ..sentences import N_, decimal, tr
from ..session.midend import MidEnd
from ..session.quiz import QUIZ, Attempt, is_quiz_game
from ..types import TYPE_CHECKING, Data, Series, Tile

if TYPE_CHECKING:
    from ..records.stats import Totals

KIND_NAMES = {DAILY: N_("Daily"), PRACTICE: N_("Practice"), CHALLENGE: N_("Challenge")}
USUAL_LENGTH = 5
YES, NO = N_("y yes"), N_("n no")  # the replies that are understood; the first is its key


def is_reply(replies: str, text: str) -> bool:
    """Return whether a lower-case text is one of YES or of NO, in English or as it is spoken."""
    return text in replies.split() + tr(replies).split()


def title(midend: MidEnd) -> list[str]:
    """Return what the game is, the most telling part first: ["No. 359", "6 letters", ...]."""
    puzzle, words, mode = midend.record.puzzle, midend.words, midend.game.mode
    parts, quiz = [name_of(midend.record)], midend.quiz
    if quiz:
        number = quiz.words.index(puzzle.answer) + 1
        parts = [tr("word {number} of {count}", number=number, count=len(quiz.words))]
    if words.length != USUAL_LENGTH:
        parts.append(tr("{count} letters", count=words.length))
    if mode != "normal":
        parts.append(tr(mode))
    if words.identity != ENGLISH:
        parts.append(words.name)
    return parts + ([puzzle.date] if puzzle.date else [])


def name_of(record: Record) -> str:
    """Return a daily's number, or any other game's kind."""
    date = record.puzzle.date
    if is_quiz_game(record):
        return tr("quiz")
    return tr("No. {day}", day=daily_number(date)) if date else tr(record.puzzle.kind)


def progress(record: Record | None) -> str:
    """Return how far a game has got, in a few words."""
    if record is None:
        return tr("not played")
    if record.outcome is None:
        return tr("under way")
    return tr("lost") if record.outcome == LOST else tr("won in {count}", count=record.outcome)


def standing(record: Record | None) -> Tile:
    """Return the same as a tile."""
    if record is None:
        return "", "empty"
    if record.outcome is None:
        return "…", "present"
    return ("X", "absent") if record.outcome == LOST else (str(record.outcome), "correct")


def capitals(word: str, record: Record, midend: MidEnd) -> str:
    """Return a word of any saved game as tiles show it, without reading that game's list."""
    if not is_language(record.list_id) and not is_language(midend.finder.own()[0]):
        word = midend.finder.words().alphabet.upper(word)
    return "".join([it.upper() if len(it.upper()) == 1 else it for it in word])


def stats_title(series: Series, kind: str, list_name: str) -> list[str]:
    """Return which games some figures are about: ["Daily", "5 letters", "English"]."""
    list_id, length, turns = series
    name = tr("English") if list_id == ENGLISH else list_name
    parts = [tr(KIND_NAMES[kind]), tr("{count} letters", count=length), name]
    return parts + ([] if turns == TURNS else [tr("{count} turn", "{count} turns", count=turns)])


def figures(totals: "Totals", kind: str, latest: int | None = None) -> Data:
    """Return the headline numbers with their names, and the bars: label, count, is it `latest`."""
    average = totals.average
    hundredths = int((average or 0) * 100 + 0.5)
    numbers = [
        (str(totals.played), tr("played")),
        (f"{totals.win_rate}%", tr("won")),
        (decimal(f"{hundredths // 100}.{hundredths % 100:02}") if average else "-", tr("average")),
    ]
    streak = [(str(totals.current_streak), tr("day streak"))]
    best, run = [(str(totals.max_streak), tr("best"))], [(str(totals.in_a_row), tr("in a row"))]
    bars = [(str(at), count, at == latest) for at, count in enumerate(totals.wins, 1)]
    return {
        "played": totals.played,
        "numbers": numbers + (streak + best + run if kind == DAILY else run + best),
        "bars": bars + [("X", totals.lost, latest == LOST)],
    }


def verdict(game: Game) -> str:
    """Return how a finished game ended."""
    word = game.words.written(game.answer)
    if game.won:
        found = N_("You found {word} in {count} of {turns}.")
        return tr(found, word=word, count=len(game.rows), turns=game.turns)
    if game.given_up:
        return tr("You gave up. The word was {word}.", word=word)
    return tr("Out of guesses. The word was {word}.", word=word)


def definition(game: Game, meaning: str) -> str:
    """Return a finished game's word with its meaning, or "" if that is not known."""
    return meaning and game.words.alphabet.upper(game.answer) + ": " + meaning + "."


def is_today_waiting(midend: MidEnd) -> bool:
    """Return whether today's daily is on offer, and the board is not today's at any length."""
    is_offered = midend.offer["kind"] == DAILY and midend.offer["date"] >= midend.today
    return is_offered and midend.record.puzzle.date != midend.today


def countdown(midend: MidEnd) -> str:
    """Return how long it is until the next daily, unless today's is still to be played.

    In a quiz it is how that stands.
    """
    attempt = midend.attempt()
    if attempt:
        return quiz_standing(attempt)
    if is_today_waiting(midend):
        return tr("Today's puzzle is waiting.")
    hours, minutes = divmod(midend.minutes_left(), 60)
    if not hours:
        return tr("Next puzzle in {minutes} min.", minutes=minutes)
    return tr("Next puzzle in {hours} h {minutes} min.", hours=hours, minutes=minutes)


def quiz_standing(attempt: Attempt) -> str:
    """Return how many words have been found, and how many are to come."""
    found, count = len([it for it in attempt.finished if it.outcome]), len(attempt.games)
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


def offer_label(midend: MidEnd) -> str:
    """Return the name of the mid end's offer."""
    offer = midend.offer
    if offer["kind"] == QUIZ:
        return tr("Summary") if offer["is_done"] else tr("Next word")
    if offer["kind"] != DAILY:
        return tr("Practice") if offer["kind"] == PRACTICE else tr("Play again")
    name = tr("Today's puzzle") if offer["date"] >= midend.today else tr("Yesterday's puzzle")
    return name + _offered_length(midend)


def welcome(midend: MidEnd) -> str:
    """Return how to play, for a first visit."""
    how = N_("Type a {count}-letter word, then Enter. Its colours lead you to the answer.")
    return tr(how, count=midend.words.length)


def reminder(midend: MidEnd) -> str:
    """Return a sentence on the daily that waits beside an unfinished game in a terminal, or ""."""
    if is_today_waiting(midend):
        return tr("Type > for today's puzzle{length}.", length=_offered_length(midend))
    if midend.offer["kind"] == DAILY and midend.offer["date"] < midend.today:
        return tr("Type > for yesterday's puzzle: it can still count.")
    return ""


def _offered_length(midend: MidEnd) -> str:
    """Return what tells the daily on offer from one of another length that is on the board."""
    length = midend.finder.own()[1]
    is_plain = midend.record.puzzle.kind != DAILY or midend.words.length == length
    return "" if is_plain else " " + tr("({count} letters)", count=length)
