"""A record as plain data, as exports and both stores hold it. See docs/reference/formats.md."""

from ..game.alphabet import MAX_TOKEN, is_token
from ..game.dates import is_date
from ..game.dictionary import ENGLISH
from ..game.puzzles import DAILY, FIRST_DATE, KINDS, Puzzle
from ..game.state import MAX_TURNS, MODES, outcome_of
from ..types import Any, Move
from .record import DROP_HARD, GIVE_UP, GUESS, HINT, Record

MAX_MOVES = 1000
MAX_NUMBER = 2**53 - 1  # the most that survives JavaScript


def record_data(record: Record) -> dict[str, object]:
    """Return a record in the form that JSON can hold."""
    puzzle = record.puzzle
    return {
        "id": record.id,
        "kind": puzzle.kind,
        "date": puzzle.date,
        "answer": puzzle.answer,
        "mode": puzzle.mode,
        "turns": puzzle.turns,
        "list": [record.list_id, record.list_name],
        "begun": record.begun,
        "begun_on": record.begun_on,
        "moved": record.moved,
        "moves": [list(move) for move in record.moves],
    }


def is_unknown(data: Any) -> bool:
    """Return whether this is a later release's record: of a kind or mode that this one lacks."""
    if not isinstance(data, dict):
        return False
    kind, mode = data.get("kind"), data.get("mode")
    is_strange = is_token(kind) and (kind not in KINDS or (mode not in MODES and is_token(mode)))
    return is_strange and is_token(data.get("id"))


def read_record(data: Any) -> Record:
    """Return the record in this data, or raise ValueError if no game could have left it."""
    need(isinstance(data, dict), "it must be an object")
    kind, date, answer, names = (data.get(name) for name in ("kind", "date", "answer", "list"))
    need(is_token(data.get("id")), '"id" must be a short text without spaces')
    need(kind in KINDS, '"kind" must be daily, practice or challenge')
    if kind == DAILY:
        need(is_date(date) and date >= FIRST_DATE, f'"date" must be {FIRST_DATE} or later')
    else:
        need(date is None, 'only a daily has a "date"')
    need(data.get("mode") in MODES, '"mode" must be normal, hard or strict')
    need(
        isinstance(names, list) and len(names) == 2 and is_token(names[0]) and is_token(names[1]),
        '"list" must be an identity and a name',
    )
    need(_is_word(answer, names[0]), '"answer" must be a lower-case word')
    puzzle = Puzzle(kind, answer, data["mode"], number_in(data, "turns", 1, MAX_TURNS), date)
    moves = _read_moves(data.get("moves"), puzzle, names[0])
    need(is_date(data.get("begun_on")), '"begun_on" must be a date, written YYYY-MM-DD')
    record = Record(
        data["id"], puzzle, names[0], names[1], time_in(data, "begun"), data["begun_on"]
    )
    return record.with_moves(moves, time_in(data, "moved"))


def _read_moves(data: Any, puzzle: Puzzle, list_id: str) -> list[Move]:
    need(isinstance(data, list) and 0 < len(data) <= MAX_MOVES, '"moves" must list its moves')
    moves: list[Move] = []
    guesses: list[str] = []
    over = False
    for move in data:
        need(isinstance(move, list) and len(move) == 3, "a move is a date, an action and a word")
        date, action, word = move
        need(not over, "there is a move after the end of the game")
        need(is_date(date), "a move's date must be written YYYY-MM-DD")
        if action == GUESS:
            fits = _is_word(word, list_id) and len(word) == len(puzzle.answer)
            need(fits, "a guess must be a lower-case word as long as the answer")
            guesses.append(word)
        else:
            need(action in (HINT, DROP_HARD, GIVE_UP), "a move has an unknown action")
            need(word == "" or (action == HINT and is_token(word)), "a move has a stray word")
        over = outcome_of(puzzle.answer, guesses, puzzle.turns, action == GIVE_UP) is not None
        moves.append((date, action, word))
    return moves


def number_in(data: Any, name: str, least: int = 0, most: int = MAX_NUMBER) -> int:
    """Return a field that is a whole number within the limits, or raise ValueError."""
    value = data.get(name)
    if isinstance(value, int) and not isinstance(value, bool) and least <= value <= most:
        return value
    is_open_ended = least >= 0 and most == MAX_NUMBER
    limit = f"of {least} or more" if is_open_ended else f"from {least} to {most}"
    raise ValueError(f'"{name}" must be a whole number {limit}')


def time_in(data: Any, name: str) -> int:
    """Return a field of milliseconds since 1970. A clock that is set earlier makes it negative."""
    return number_in(data, name, -MAX_NUMBER)


def _is_word(word: Any, list_id: str) -> bool:
    if list_id == ENGLISH and isinstance(word, str):
        return 0 < len(word) <= MAX_TOKEN and not word.strip("abcdefghijklmnopqrstuvwxyz")
    return is_token(word)


def need(holds: object, otherwise: str) -> None:
    """Raise ValueError unless the condition holds."""
    if not holds:
        raise ValueError(otherwise)
