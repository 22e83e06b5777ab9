"""Requests as plain data: to the mid end for a game, and to the coach about one.

A request for a game may leave out any key. With none, it asks for where the player left off.

- Which puzzle: `kind`, with a `date`, `seed`, `code` or `answer`; or a saved game's `id`.
- Which words: `list` and `length`. Which rules, if the game is new: `mode` and `turns`.
- The kind "quiz" asks for the next word of the library's quiz, in an `attempt` or the last.
- `again` begins a challenge or a quiz anew rather than show its result; `on` dates a bookmark.
"""

from ..game.dates import is_date
from ..game.puzzles import DAILY, KINDS
from ..game.scoring import score
from ..game.limits import MAX_TURNS
from ..game.limits import MODES
from ..records.record import GUESS, Record
from ..types import Request
from .quiz import QUIZ


def bookmark(record: Record, today: str) -> str:
    """Return the request for this game as text, for a page to keep through a reload."""
    puzzle = record.puzzle
    words = f"{record.list_id} {len(puzzle.answer)}"
    return f"{puzzle.kind} {puzzle.date or record.id} {today} {words} {puzzle.mode} {puzzle.turns}"


def request_in(text: str, code: str = "") -> Request:
    """Return the request in a page's challenge code, or else in what is sound of its bookmark."""
    kind, which, on, list_id, length, mode, turns = (text.split(" ") + [""] * 6)[:7]
    if code == QUIZ:
        return {"kind": QUIZ}
    if code or kind not in KINDS:
        return {"code": code or None}
    return {
        "kind": kind,
        "date" if kind == DAILY else "id": which or None,
        "on": on if is_date(on) else None,
        "list": list_id or None,
        "length": _number(length),
        "mode": mode if mode in MODES else None,
        "turns": _number(turns),
    }


def coach_request(record: Record, ask: str) -> Request:
    """Return the request for a step of a hint, or for a "review". Only that has the answer."""
    from .told import told_in

    puzzle = record.puzzle
    return {
        "ask": ask,
        "kind": puzzle.kind,
        "list": record.list_id,
        "length": len(puzzle.answer),
        "mode": record.mode,
        "turns": puzzle.turns,
        "rows": [[guess, list(score(puzzle.answer, guess))] for guess in record.words(GUESS)],
        "told": [list(it) for it in told_in(record)],
        "answer": puzzle.answer if ask == "review" else None,
    }


def _number(text: str) -> int | None:
    is_digits = 0 < len(text) < 3 and not text.strip("0123456789")
    return int(text) if is_digits and 0 < int(text) <= MAX_TURNS else None
