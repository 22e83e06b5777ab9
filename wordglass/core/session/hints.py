"""Which hint comes next, and what it tells."""

from ..game.candidates import WIDER, candidates, tier_of
from ..game.dictionary import Dictionary
from ..game.hints import (
    BEST,
    COUNT,
    FROM_THE_COACH,
    LETTER,
    PLACE,
    STEPS,
    WORDS,
    letter_to_tell,
    place_to_tell,
)
from ..game.rules.base import Rules
from ..game.rules.index import rules_named
from ..records.hints import facts_in, hints_in
from ..records.record import GUESS, Record
from ..types import BoardState, CoachRequest, Data

QUIZ_STEPS = (LETTER, PLACE)  # No list holds what a pupil might think of, so there is no count.


def next_step(record: Record) -> str:
    """Return the step that a hint would take now, or "" once this turn has had the last."""
    now, puzzle = len(record.words(GUESS)), record.puzzle
    steps = QUIZ_STEPS if puzzle.quiz else rules_named(puzzle.rules).hint_steps or STEPS
    taken = [(step, told) for turn, step, told in hints_in(record) if turn == now]
    if not taken:
        return steps[0]
    step, told = taken[-1]
    only_rude_fit = step == WORDS and told.get("words") == [] and "board" not in told
    none_fit = step in FROM_THE_COACH and not told
    return (
        "" if only_rude_fit or none_fit or step not in steps[:-1] else steps[steps.index(step) + 1]
    )


def suggestion(record: Record) -> str:
    """Return the guess that a hint has given in this turn, or ""."""
    now = len(record.words(GUESS))
    best = [told for turn, step, told in hints_in(record) if (turn, step) == (now, BEST) and told]
    return best[0]["guess"] if best else ""


def gentle_hint(step: str, record: Record, words: Dictionary) -> Data:
    """Return what one of the steps that need no coach tells, of the first board that it can."""
    game = record.replay()
    if step == COUNT:
        return _counts(game, record, words)
    to_tell = letter_to_tell if step == LETTER else place_to_tell
    for number, board in enumerate(game.boards):
        if board.is_open and (told := to_tell(board.answer, board.rows, facts_in(record, number))):
            return dict(told, board=number) if len(game.boards) > 1 else told
    return {}


def _counts(game: Rules, record: Record, words: Dictionary) -> Data:
    """Several boards have `counts`, with a 0 for each that is solved or hidden."""
    counts, is_likely = [0] * len(game.boards), False
    for number, board in enumerate(game.boards):
        if board.is_open:
            facts = facts_in(record, number)
            tier, left = candidates(words, board.rows, tier_of(game.origin), facts)
            counts[number] = len(left)
            is_likely = is_likely or (tier == WIDER and len(words) > len(words.answers))
    if len(counts) > 1:
        return {"counts": counts, "likely": is_likely}
    return {"count": counts[0], "likely": is_likely}


def coach_request(record: Record, ask: str) -> CoachRequest:
    """Return the request for one of the coach's steps, or for a "review"."""
    puzzle, game = record.puzzle, record.replay()
    boards = [_state(game, record, number, ask == "review") for number in range(len(game.boards))]
    first: BoardState = boards[0] if len(boards) == 1 else {"rows": [], "told": [], "answer": None}
    request: CoachRequest = {
        "ask": ask,
        "rules": puzzle.rules,
        "kind": game.origin,
        "list": record.list_id,
        "length": puzzle.length,
        "mode": record.mode,
        "turns": puzzle.turns,
        "rows": first["rows"],
        "told": first["told"],
        "answer": first["answer"],
    }
    if len(boards) > 1:
        request["guesses"], request["boards"] = game.guesses, boards
    return request


def _state(game: Rules, record: Record, number: int, is_review: bool) -> BoardState:
    board = game.boards[number]
    rows = board.rows if is_review or board.shown_after is not None else []
    return {
        "rows": [[guess, list(marks)] for guess, marks in rows],
        "told": [list(fact) for fact in facts_in(record, number)],
        "answer": board.answer or None if is_review else None,
    }
