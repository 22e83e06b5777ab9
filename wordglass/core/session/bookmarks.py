"""A request for the game on the board, as a text that a page keeps through a reload."""

from ..game.dates import is_date
from ..game.limits import MAX_TURNS, MODES
from ..game.puzzles import ADVERSARY, DAILY, QUIZ, SOURCES
from ..game.rules.index import is_rules
from ..records.record import Record
from ..types import Request
from .challenges import code_in_address, is_quiz_code

RETRY = "retry"


def bookmark(record: Record, today: str) -> str:
    """Return the bookmark of a game.

    A quiz's names only the attempt, which goes on at its first unfinished word. A page rewrites
    its address for each new bookmark, and a quiz's address is long.
    """
    puzzle = record.puzzle
    if quiz := puzzle.quiz:
        return f"{QUIZ} {quiz['attempt']} {RETRY if 'retry' in quiz else 'all'}"
    which = f"{puzzle.source} {puzzle.date or record.id} {today}"
    rules = f"{puzzle.mode} {puzzle.turns} {puzzle.rules}"
    return f"{which} {record.list_id} {puzzle.length} {rules}"


def request_in(text: str, fragment: str = "") -> Request:
    """Return the request in what follows # in a page's address, or else in its bookmark."""
    fields = text.split(" ") + [""] * 7
    name, which, on, list_id, length, mode, turns, rules = fields[:8]
    source = SOURCES[SOURCES.index(name)] if name in SOURCES else None
    code = code_in_address(fragment)
    if code == QUIZ or is_quiz_code(code):
        attempt, scope = fields[1:3] if source == QUIZ else ["", ""]
        return {
            "source": QUIZ,
            "quiz": "" if code == QUIZ else code,
            "attempt": _number(attempt) or 0,
            "retry": scope == RETRY,
        }
    if code == ADVERSARY or (code.startswith(("boards-", "sequence-")) and is_rules(code)):
        return {"rules": code}
    if code or source in (None, QUIZ):
        return {"code": code or None}
    return {
        "source": source,
        "date": which or None if source == DAILY else None,
        "id": None if source == DAILY else which or None,
        "on": on if is_date(on) else None,
        "list": list_id or None,
        "length": _number(length),
        "rules": rules if is_rules(rules) else None,
        "mode": mode if mode in MODES else None,
        "turns": _number(turns),
    }


def _number(text: str) -> int | None:
    is_digits = 0 < len(text) < 3 and not text.strip("0123456789")
    return int(text) if is_digits and 0 < int(text) <= MAX_TURNS else None
