"""The hints in a record. Each is kept with what it told, so that it can be read again."""

from ..game.alphabet import is_token
from ..game.hints import BEST, COUNT, LETTER, PLACE, WORDS, fact_of
from ..types import Any, Data, Fact, Hint
from .record import GUESS, HINT, Record

ADVICE = ("guess", "expected", "chance", "proven")  # of the best word, and of any `obscure` rival
# The fields of what each step told. A hint that had nothing to tell has none.
FIELDS = {
    COUNT: ("count", "likely"),
    LETTER: ("letter", "count"),
    PLACE: ("letter", "place"),
    WORDS: ("candidates", "rarer_count", "words"),
    BEST: ADVICE + ("candidates", "rarer_count", "rough", "lost", "obscure"),
}
COUNTS = ("counts", "likely")  # what COUNT tells of several boards
OPTIONAL = ("board", "tests")  # which of several it is about; the letters that a guess is for
FLAGS = ("likely", "proven", "rough")
MEANS = ("expected", "chance")
MAX_FIGURE = 10**9


def hints_in(record: Record) -> list[Hint]:
    """Return the hints that can be read again. An older format did not keep what each told."""
    hints, turn = [], 0
    for _, action, step, told in record.standing:
        if action == GUESS:
            turn += 1
        elif action == HINT and told is not None:
            hints.append((turn, step, told))
    return hints


def facts_in(record: Record, board: int = 0) -> list[Fact]:
    """Return what hints have told of the letters of a board's answer."""
    hints = [hint for hint in hints_in(record) if hint[2].get("board", 0) == board]
    return [fact_of(turn, told) for turn, step, told in hints if told and step in (LETTER, PLACE)]


def told_by(step: str, reply: Data) -> Data:
    """Return what is kept of the coach's reply."""
    if not reply["candidates"]:
        return {}
    told = {name: reply[name] for name in FIELDS[step]}
    if "board" in reply:
        told["board"] = reply["board"]
    if step == BEST and reply["tests"]:
        told["tests"] = reply["tests"]
    if told.get("obscure"):
        told["obscure"] = {name: reply["obscure"][name] for name in ADVICE}
    return told


def is_told(step: str, told: Any, answers: list[str]) -> bool:
    """Return whether a hint of this step could have told that, in a game with these answers."""
    if step == COUNT and len(answers) > 1:
        return _has_fields(told, COUNTS) and len(told["counts"]) == len(answers)
    if step not in FIELDS or not _has_fields(told, FIELDS[step]):
        return step in FIELDS and told == {}
    board = told.get("board", 0)
    if board >= max(1, len(answers)):
        return False
    if step in (LETTER, PLACE):
        answer, (_, letter, count, place) = (answers or [""])[board], fact_of(0, told)
        letters = answer if place is None else answer[place : place + 1]
        return 0 < count <= list(letters).count(letter)
    return step != WORDS or len(told["words"]) <= told["candidates"]


def _has_fields(data: Any, names: tuple[str, ...]) -> bool:
    if not isinstance(data, dict) or set(data) - set(OPTIONAL) != set(names):
        return False
    return all(_is_sound(name, value) for name, value in data.items())


def _is_sound(name: str, value: Any) -> bool:
    if name == "obscure":
        return value is None or _has_fields(value, ADVICE)
    if name == "counts":
        return isinstance(value, list) and all(_is_sound("count", count) for count in value)
    if name in ("words", "tests"):
        return isinstance(value, list) and all(is_token(word) for word in value)
    if name in ("letter", "guess"):
        return is_token(value)
    if name in FLAGS:
        return isinstance(value, bool)
    return isinstance(value, (int, float) if name in MEANS else int) and 0 <= value <= MAX_FIGURE
