"""A record as plain data, as exports and both stores hold it. See docs/reference/formats.md."""

from ..game.alphabet import MAX_TOKEN, is_printable, is_token
from ..game.dates import is_date
from ..game.dictionary import ENGLISH
from ..game.limits import MAX_QUIZ_CODE, MAX_SCORE, MAX_TITLE, MAX_TURNS, MODES
from ..game.puzzles import CLASSIC, DAILY, FIRST_DATE, QUIZ, SOURCES, Puzzle
from ..game.rules.index import is_rules, rules_named
from ..types import Any, Data, Move, QuizWord
from .record import (
    DROP_HARD,
    GIVE_UP,
    GUESS,
    HINT,
    MISSPELL,
    REVIEW,
    TAKE_BACK,
    Record,
    outcome_after,
)

MAX_MOVES = 1000
MAX_NUMBER = 2**53 - 1  # the most that survives JavaScript


def record_data(record: Record) -> Data:
    """Return a record in the form that JSON can hold."""
    puzzle = record.puzzle
    data = {
        "id": record.id,
        "rules": puzzle.rules,
        "mode": puzzle.mode,
        "turns": puzzle.turns,
        "source": puzzle.source,
        "date": puzzle.date,
        "quiz": puzzle.quiz,
        "list": [record.list_id, record.list_name],
        "length": puzzle.length,
        "answers": puzzle.answers,
        "begun": record.begun,
        "begun_on": record.begun_on,
        "moved": record.moved,
        "moves": [list(move[:3] if move[3] is None else move) for move in record.moves],
    }
    return {name: value for name, value in data.items() if value is not None}


def is_unknown(data: Any) -> bool:
    """Return whether this is a later release's record: its rules, source or mode is new to us."""
    if not isinstance(data, dict):
        return False
    rules, source, mode = data.get("rules"), data.get("source"), data.get("mode")
    fields = ((rules, is_rules(rules)), (source, source in SOURCES), (mode, mode in MODES))
    is_new = any(not is_known and is_token(value) for value, is_known in fields)
    return is_new and is_token(data.get("id"))


def read_record(data: Any) -> Record:
    """Return the record in this data, or raise ValueError if no game could have left it."""
    need(isinstance(data, dict), "it must be an object")
    need(is_token(data.get("id")), '"id" must be a short text without spaces')
    names = data.get("list")
    need(
        isinstance(names, list) and len(names) == 2 and is_token(names[0]) and is_token(names[1]),
        '"list" must be an identity and a name',
    )
    puzzle = _read_puzzle(data, names[0])
    moves = _read_moves(data.get("moves"), puzzle, names[0])
    need(is_date(data.get("begun_on")), '"begun_on" must be a date, written YYYY-MM-DD')
    record = Record(
        data["id"], puzzle, names[0], names[1], time_in(data, "begun"), data["begun_on"]
    )
    return record.with_moves(moves, time_in(data, "moved"))


def _read_puzzle(data: Any, list_id: str) -> Puzzle:
    rules, source, date = data.get("rules"), data.get("source"), data.get("date")
    need(is_rules(rules), '"rules" must name the rules, such as classic')
    kind = rules_named(rules)
    need(source in SOURCES, '"source" must be daily, practice, challenge or quiz')
    need(source in kind.sources or rules == CLASSIC, 'those "rules" have no such "source"')
    if source == DAILY:
        need(is_date(date) and date >= FIRST_DATE, f'"date" must be {FIRST_DATE} or later')
    else:
        need(date is None, 'only a daily has a "date"')
    need(source == QUIZ or data.get("quiz") is None, 'only the word of a quiz has a "quiz"')
    quiz = _read_quiz(data.get("quiz")) if source == QUIZ else None
    need(data.get("mode") in MODES, '"mode" must be normal, hard or strict')
    need(kind.has_modes or data["mode"] == MODES[0], 'those "rules" have no such "mode"')
    answers, length = data.get("answers"), number_in(data, "length", 1, MAX_TOKEN)
    need(
        isinstance(answers, list) and len(answers) == kind.answer_count,
        '"answers" must list a word for each board',
    )
    for answer in answers:
        fits = _is_word(answer, list_id, length)
        need(fits, 'an answer must be a lower-case word of that "length"')
    need(len(set(answers)) == len(answers), '"answers" must all differ')
    turns = number_in(data, "turns", 1, MAX_TURNS)
    return Puzzle(source, answers, data["mode"], turns, date, quiz, rules, length)


def _read_quiz(data: Any) -> QuizWord:
    need(isinstance(data, dict), '"quiz" must be an object')
    need(is_token(data.get("edition")), '"quiz" must have an "edition"')
    quiz: QuizWord = {
        "title": _text_in(data, "title", MAX_TITLE),
        "edition": data["edition"],
        "attempt": number_in(data, "attempt", 1),
    }
    if "word" in data:
        quiz["word"] = _text_in(data, "word", MAX_TOKEN)
    if "code" in data:
        quiz["code"] = _text_in(data, "code", MAX_QUIZ_CODE)
    if data.get("retry"):
        quiz["retry"] = True
    return quiz


def _text_in(data: Any, name: str, most: int) -> str:
    text: str = data.get(name)
    need(is_printable(text) and 0 < len(text) <= most, f'"{name}" must be one line of text')
    return text


def _read_moves(data: Any, puzzle: Puzzle, list_id: str) -> list[Move]:
    need(isinstance(data, list) and 0 < len(data) <= MAX_MOVES, '"moves" must list its moves')
    moves: list[Move] = []
    guesses: list[Move] = []
    over = False
    for fields in data:
        is_move = isinstance(fields, list) and 3 <= len(fields) <= 4
        need(is_move, "a move is a date, an action and a word")
        move = (fields[0], fields[1], fields[2], fields[3] if len(fields) == 4 else None)
        need(is_date(move[0]), "a move's date must be written YYYY-MM-DD")
        if move[1] == REVIEW:
            need(over and fields is data[-1], "a review must be the last move, after the end")
            _check_review(move)
            return moves + [move]
        is_mended = move[1] == TAKE_BACK and moves and moves[-1][1] == GUESS
        need(is_mended or not over, "there is a move after the end of the game")
        if move[1] == GUESS:
            _check_guess(move, puzzle, list_id)
            guesses.append(move)
        elif move[1] == HINT:
            _check_hint(move, puzzle)
        elif move[1] == MISSPELL and puzzle.quiz:
            need(is_token(move[2]) and move[3] is None, "a misspelling must be a word")
        else:
            _check_other(move, puzzle, list_id)
        if move[1] == TAKE_BACK:
            need(guesses and rules_named(puzzle.rules).takes_marks, "no guess can be taken back")
            guesses.pop()
        over = outcome_after(puzzle, guesses, move[1] == GIVE_UP) is not None
        moves.append(move)
    return moves


def _check_guess(move: Any, puzzle: Puzzle, list_id: str) -> None:
    _, _, word, detail = move
    fits = _is_word(word, list_id, puzzle.length)
    need(fits, "a guess must be a lower-case word as long as the answer")
    if puzzle.answers:
        need(detail is None, "a guess has marks only where there is no answer")
        return
    marks = detail.get("marks") if isinstance(detail, dict) else None
    is_row = isinstance(marks, list) and len(marks) == puzzle.length
    is_row = is_row and all(type(mark) is int and 0 <= mark <= 2 for mark in detail["marks"])
    need(is_row, 'a guess must have its "marks"')
    if "left" in detail:
        number_in(detail, "left", 1)
    if "answer" in detail:
        _check_named_answer(detail, puzzle, list_id)


def _check_other(move: Any, puzzle: Puzzle, list_id: str) -> None:
    _, action, word, detail = move
    need(action in (DROP_HARD, GIVE_UP, TAKE_BACK), "a move has an unknown action")
    names_answer = action == GIVE_UP and not puzzle.answers and isinstance(detail, dict)
    need(word == "" and (detail is None or names_answer), "a move has a stray word")
    if names_answer:
        _check_named_answer(detail, puzzle, list_id)


def _check_named_answer(detail: Any, puzzle: Puzzle, list_id: str) -> None:
    fits = _is_word(detail.get("answer"), list_id, puzzle.length)
    need(fits, 'an "answer" must be a lower-case word of that "length"')


def _check_review(move: Any) -> None:
    _, _, word, scores = move
    is_whole = word == "" and isinstance(scores, dict) and "luck" in scores
    need(is_whole, 'a review must have its "skill" and its "luck"')
    number_in(scores, "skill", 0, MAX_SCORE)
    if scores["luck"] is not None:
        number_in(scores, "luck", 0, MAX_SCORE)


def _check_hint(move: Any, puzzle: Puzzle) -> None:
    from .hints import is_told

    _, _, step, told = move
    need(step == "" or is_token(step), "a hint must name its step")
    is_sound = told is None or is_told(step, told, puzzle.answers)
    need(is_sound, "a hint has told what no hint of its step could")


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


def _is_word(word: Any, list_id: str, length: int) -> bool:
    if not isinstance(word, str) or len(word) != length:
        return False
    return not word.strip("abcdefghijklmnopqrstuvwxyz") if list_id == ENGLISH else is_token(word)


def need(holds: object, otherwise: str) -> None:
    """Raise ValueError unless the condition holds."""
    if not holds:
        raise ValueError(otherwise)
