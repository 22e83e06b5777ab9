"""How every front end names a game, its end and what comes next."""

from ..game.dictionary import ENGLISH
from ..game.limits import LOST, USUAL_LENGTH
from ..game.puzzles import ADVERSARY, CLASSIC, PRACTICE, QUIZ, daily_number
from ..game.rules.base import Rules
from ..game.rules.index import rules_named
from ..records.record import Record
from ..sentences import N_, tr
from ..session.midend import MidEnd
from ..session.session import Session
from ..types import Tile

YES, NO = N_("y yes"), N_("n no")  # the replies that are understood; the first is its key
CTRL_D_QUITS, Q_QUITS = ("Ctrl-D", N_("quit"), 0), ("Q", N_("quit"), 0)
NAMED_KEYS = (N_("Enter"), N_("Esc"), N_("_ Space"))  # A keyboard may have its own word for these.


def key_name(key: str) -> str:
    """Return a key as the player's keyboard, and a page's, label it."""
    return tr(key) if key in NAMED_KEYS else key


def is_reply(replies: str, text: str) -> bool:
    """Return whether a lower-case text is one of YES or of NO, in English or as it is spoken."""
    return text in replies.split() + tr(replies).split()


def title(session: Session, record: Record) -> list[str]:
    """Return what a game is, the most telling part first: ["No. 359", "6 letters", ...]."""
    puzzle, parts, attempt = record.puzzle, [name_of(record)], session.midend.attempt(record)
    place = attempt.places.get(attempt.progress.word_of(record)) if attempt else None
    if attempt and place is not None:
        parts = [tr("word {number} of {count}", number=place + 1, count=len(attempt.words))]
    parts += variant_of(record)
    if puzzle.length != USUAL_LENGTH:
        parts.append(tr("{count} letters", count=puzzle.length))
    if record.mode != "normal":
        parts.append(tr(record.mode))
    if record.list_id != ENGLISH:
        parts.append(attempt.quiz.title if attempt else record.list_name)
    return parts + ([puzzle.date] if puzzle.date else [])


def name_of(record: Record) -> str:
    """Return a daily's number, or any other game's source, or rules that have but one source."""
    date, rules = record.puzzle.date, rules_named(record.puzzle.rules)
    if len(rules.sources) == 1:
        return rules.label()
    return tr("No. {day}", day=daily_number(date)) if date else tr(record.puzzle.source)


def variant_of(record: Record) -> list[str]:
    """Return what a game's rules are called, unless they are the classic or its name says so."""
    rules = rules_named(record.puzzle.rules)
    return [] if record.puzzle.rules == CLASSIC or len(rules.sources) == 1 else [rules.label()]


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


def repeat_warning(midend: MidEnd, text: str) -> str:
    """Return what to say before a guess is played twice."""
    word = midend.written(midend.alphabet.fold(text.strip()))
    return tr("You have already tried {word}.", word=word)


def last_answer(game: Rules) -> str:
    """Return the word that a finished game ends on: the one that won it, or the first missed."""
    missed = [board.answer for board in game.boards if not board.is_solved]
    return missed[0] if missed else game.guesses[-1]


def verdict(midend: MidEnd) -> str:
    """Return how a finished game ended."""
    game = midend.game
    if len(game.boards) > 1:
        from . import several

        return several.verdict(game, midend.written)
    word = midend.written(last_answer(game))
    if not word:  # Only the other game knows it.
        return tr("You gave up.") if game.given_up else tr("Out of guesses.")
    if game.won and game.is_open_ended:
        return tr("You found {word} in {used}.", word=word, used=len(game.guesses))
    if game.won:
        found = N_("You found {word} in {count} of {turns}.")
        return tr(found, word=word, count=len(game.guesses), turns=game.turns)
    if game.puzzle.rules == ADVERSARY:
        ending = tr("You gave up.") if game.given_up else tr("Out of guesses.")
        return ending + " " + tr("{word} still fitted.", word=word)
    if game.given_up:
        return tr("You gave up. The word was {word}.", word=word)
    return tr("Out of guesses. The word was {word}.", word=word)


def meaning_of(session: Session) -> str:
    """Return what the last answer of a finished game means, or "" if that is not known."""
    record, game = session.midend.record, session.midend.game
    is_known = game.over and record.list_id == ENGLISH and last_answer(game)
    return session.library.meaning(last_answer(game)) if is_known else ""


def definition(midend: MidEnd, meaning: str) -> str:
    """Return that answer with its meaning, or "" if that is not known."""
    return meaning and midend.alphabet.upper(last_answer(midend.game)) + ": " + meaning + "."


def result_text(session: Session, address: str = "") -> str:
    """Return the share text of a finished game, or in a quiz its summary. Raises ValueError."""
    from ..records.share import share_text

    midend = session.midend
    if attempt := midend.attempt():
        from .quiz_summary import summary

        return summary(attempt)
    midend.expect_over()
    return share_text(midend.record, session.settings["share"], address)


def is_today_waiting(midend: MidEnd) -> bool:
    """Return whether today's daily is on offer, and the board is not today's at any length."""
    return _offered_date(midend) >= midend.today and midend.record.puzzle.date != midend.today


def countdown(session: Session) -> str:
    """Return how long it is until the next daily, unless today's is still to be played.

    In a quiz it is how that stands, and under rules that have no daily it is "".
    """
    attempt, clock = session.midend.attempt(), session.clock
    if attempt:
        from .quiz_summary import quiz_standing

        return quiz_standing(attempt)
    if session.midend.daily_rules != session.midend.record.puzzle.rules:
        return ""
    if is_today_waiting(session.midend):
        return tr("Today's puzzle is waiting.")
    hours, minutes = divmod(max(1, (clock.midnight() - clock.now() + 59_999) // 60_000), 60)
    if not hours:
        return tr("Next puzzle in {minutes} min.", minutes=minutes)
    return tr("Next puzzle in {hours} h {minutes} min.", hours=hours, minutes=minutes)


def offer_label(session: Session) -> str:
    """Return the name of the mid end's offer."""
    midend = session.midend
    if midend.offer["source"] == QUIZ:
        attempt = midend.attempt()
        return tr("Summary") if attempt and attempt.is_done else tr("Next word")
    if midend.offer["source"] == PRACTICE:
        return tr("Practice") if len(midend.game.sources) > 1 else tr("New game")
    is_today = _offered_date(midend) >= midend.today
    name = tr("Today's puzzle") if is_today else tr("Yesterday's puzzle")
    return name + _offered_length(session)


def welcome(midend: MidEnd) -> str:
    """Return how to play, for a first visit."""
    how = N_("Type a {count}-letter word, then Enter. Its colours lead you to the answer.")
    return tr(how, count=midend.record.puzzle.length)


def reminder(session: Session) -> str:
    """Return a sentence on the daily that waits beside an unfinished game in a terminal, or ""."""
    if is_today_waiting(session.midend):
        return tr("Type + for today's puzzle{length}.", length=_offered_length(session))
    offered = _offered_date(session.midend)
    if offered and offered < session.midend.today:
        return tr("Type + for yesterday's puzzle: it can still count.")
    return ""


def length_note(length: int) -> str:
    """Return what follows the name of a daily, where its length might be mistaken."""
    return " " + tr("({count} letters)", count=length)


def _offered_date(midend: MidEnd) -> str:
    return midend.offer.get("date") or ""


def _offered_length(session: Session) -> str:
    """The daily on offer is at the list's usual length, which the board's may not be."""
    length = session.library.own_list()[1]
    return "" if session.midend.record.puzzle.length == length else length_note(length)
