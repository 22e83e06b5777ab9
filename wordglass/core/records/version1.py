"""Convert a game of format 1. It is imported only where one has been found.

Format 1 had one kind of rules and one `answer`. A quiz word was a challenge with the quiz packed
into its id, and a turn's second and third `count` stood for the hints of a letter and a place.
"""

from ..game.alphabet import is_token
from ..game.hints import (
    FROM_THE_COACH,
    LETTER,
    PLACE,
    STEPS,
    fact_of,
    letter_to_tell,
    place_to_tell,
)
from ..game.limits import MODES
from ..game.puzzles import CHALLENGE, CLASSIC, DAILY, PRACTICE, QUIZ
from ..game.scoring import score
from ..types import Any, Data, Fact, Move, Row
from .format import is_unknown, need, read_record, record_data
from .record import GUESS, HINT, Record, quiz_game_id, quiz_list_id

KINDS = (DAILY, PRACTICE, CHALLENGE)
UNCHANGED = ("id", "date", "mode", "turns", "list", "begun", "begun_on", "moved", "moves")
TELLERS = {LETTER: letter_to_tell, PLACE: place_to_tell}


def converted(game: Any) -> Data:
    """Return a game's data in the current format. If it is unsound, this or reading it raises
    ValueError.
    """
    need(isinstance(game, dict), "it must be an object")
    if _was_unknown(game):
        return game if is_unknown(game) else dict(game, rules="unknown")
    answer = game.get("answer")
    need(game.get("kind") in KINDS, '"kind" must be daily, practice or challenge')
    need(is_token(answer), '"answer" must be a lower-case word')
    data = {name: game[name] for name in UNCHANGED if game.get(name) is not None}
    data.update(rules=CLASSIC, source=game["kind"], length=len(answer), answers=[answer])
    if game["kind"] == CHALLENGE and _is_quiz_id(game.get("id")):
        _unpack_quiz(data, read_record(data))
    if _has_hints(data.get("moves")):
        record = read_record(data)
        return record_data(record.with_moves(_with_named_hints(record), record.moved))
    return data


def _was_unknown(game: Data) -> bool:
    """Return whether format 1 kept this game unread, as a later release's."""
    kind, mode = game.get("kind"), game.get("mode")
    is_strange = kind not in KINDS or (mode not in MODES and is_token(mode))
    return is_strange and is_token(kind) and is_token(game.get("id"))


def _is_quiz_id(game_id: Any) -> bool:
    """It is q, eight digits for the quiz, four for the attempt and three for the word."""
    is_packed = isinstance(game_id, str) and len(game_id) == 16 and game_id[0] == "q"
    return is_packed and not game_id[9:].strip("0123456789") and game_id[9:13] != "0000"


def _unpack_quiz(data: Data, record: Record) -> None:
    quiz_id, attempt = record.id[1:9], int(record.id[9:13])
    data["id"] = quiz_game_id(quiz_id, attempt, record.puzzle.answers[0])
    data["source"] = QUIZ
    data["quiz"] = {"title": record.list_name, "edition": quiz_id, "attempt": attempt}
    data["list"] = [quiz_list_id(record.list_name), record.list_name]


def _has_hints(moves: Any) -> bool:
    return isinstance(moves, list) and any(
        isinstance(move, list) and HINT in move for move in moves
    )


def _step_after(step: str) -> str:
    """Return the step that follows this one, or the first for "". The last follows itself."""
    return STEPS[min(STEPS.index(step) + 1, len(STEPS) - 1)] if step else STEPS[0]


def _with_named_hints(record: Record) -> list[Move]:
    """Return the moves with each hint's step, and what it told if the answer decides that."""
    answer = record.puzzle.answers[0]
    moves: list[Move] = []
    rows: list[Row] = []
    facts: list[Fact] = []
    step = ""
    for date, action, word, _ in record.moves:
        told = None
        if action == GUESS:
            rows.append((word, score(answer, word)))
            step = ""
        elif action == HINT:
            step = word if word in FROM_THE_COACH else _step_after(step)
            told = TELLERS[step](answer, rows, facts) if step in TELLERS else None
            if told:
                facts.append(fact_of(len(rows), told))
        moves.append((date, action, step if action == HINT else word, told))
    return moves
