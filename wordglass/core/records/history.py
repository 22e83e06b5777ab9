"""A player's whole history as plain data, for export files and browser storage.

Reading checks everything before anything is used. The format is in docs/formats.md.
"""

from __future__ import annotations

from ..game.alphabet import MAX_TOKEN, is_token
from ..game.dates import is_date
from ..game.dictionary import ENGLISH
from ..game.puzzles import CHALLENGE, DAILY, FIRST_DATE, PRACTICE, Puzzle
from ..game.state import MAX_TURNS, MODES, TURNS
from .record import DROP_HARD, GIVE_UP, GUESS, HINT, Record
from .settings import CHOICES
from .stats import Balance, Totals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .record import Move

FORMAT = "wordglass"
VERSION = 1
MAX_MOVES = 1000
MAX_NUMBER = 2**53 - 1  # the most that survives JavaScript


class History:
    """Games, saved settings and a starting balance."""

    def __init__(
        self, records: list[Record], settings: dict[str, str], balance: Balance | None
    ) -> None:
        self.records = records
        self.settings = settings
        self.balance = balance


def merged(copies: list[Record], new: Record) -> list[Record]:
    """Return the records of one key after `new` joins them: `copies` itself if it adds nothing.

    Of two copies of a game the longer wins if the other is its prefix. Otherwise both stay.
    """
    if any(new.leads_to(copy) for copy in copies):
        return copies
    return [copy for copy in copies if not copy.leads_to(new)] + [new]


def later_balance(ours: Balance | None, theirs: Balance | None) -> Balance | None:
    """Return the balance to keep: the later one, unless it only repeats our totals."""
    if ours is None or theirs is None:
        return ours or theirs
    repeated = totals_data(ours.totals) == totals_data(theirs.totals)
    return ours if repeated or ours.at > theirs.at else theirs


def import_report(history: History, changed: int, new_balance: bool) -> list[str]:
    """Return sentences that say what importing a history did."""
    lines = []
    if history.records or not history.balance:
        known = len(history.records) - changed
        lines.append(f"Imported {changed} game{'' if changed == 1 else 's'}; {known} already here.")
    if history.balance and new_balance:
        totals = history.balance.totals
        lines.append(f"Starting balance: {totals.played} played, streak {totals.current_streak}.")
    elif history.balance:
        lines.append("Your starting balance is unchanged.")
    return lines


def history_data(history: History) -> dict[str, object]:
    """Return a history in the form that JSON can hold."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "settings": history.settings,
        "balance": history.balance and balance_data(history.balance),
        "games": [record_data(record) for record in history.records],
    }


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


def balance_data(balance: Balance) -> dict[str, object]:
    """Return a balance in the form that JSON can hold."""
    return {"date": balance.date, "at": balance.at, "totals": totals_data(balance.totals)}


def totals_data(totals: Totals) -> dict[str, object]:
    """Return totals in the shape that the New York Times gives them."""
    guesses = {str(count): wins for count, wins in enumerate(totals.wins, 1)}
    guesses["fail"] = totals.played - totals.won
    return {
        "gamesPlayed": totals.played,
        "gamesWon": totals.won,
        "currentStreak": totals.current_streak,
        "maxStreak": totals.max_streak,
        "guesses": guesses,
    }


def read_history(data: Any, today: str, now: int) -> History:
    """Return the history in an export, or in totals from the New York Times, as of now.

    Raises ValueError, naming the first thing that is wrong.
    """
    fields = data if isinstance(data, dict) else {}
    if "legacyStats" in fields or "gamesPlayed" in fields:
        totals = _read_totals(fields.get("legacyStats", fields))
        return History([], {}, Balance(totals, today, now))
    if fields.get("format") != FORMAT:
        raise ValueError("it is neither a wordglass export nor totals from the New York Times")
    version = _number(fields, "version", 1)
    if version > VERSION:
        raise ValueError(f"it is in format {version}, from a newer wordglass: upgrade to read it")
    settings, games = fields.get("settings"), fields.get("games")
    _need(isinstance(games, list), '"games" must be a list')
    _need(isinstance(settings, dict), '"settings" must be an object')
    records = []
    for place, game in enumerate(data["games"], 1):
        try:
            records.append(read_record(game))
        except ValueError as error:
            raise ValueError(f"in game {place}, {error}") from None
    # A later release may add settings and choices without a new format.
    known = {name: it for name, it in data["settings"].items() if it in CHOICES.get(name, ())}
    balance = fields.get("balance")
    return History(records, known, None if balance is None else read_balance(balance))


def read_record(data: Any) -> Record:
    """Return the record in this data, or raise ValueError if no game could have left it."""
    _need(isinstance(data, dict), "it must be an object")
    kind, date, answer, names = (data.get(name) for name in ("kind", "date", "answer", "list"))
    _need(is_token(data.get("id")), '"id" must be a short text without spaces')
    _need(kind in (DAILY, PRACTICE, CHALLENGE), '"kind" must be daily, practice or challenge')
    if kind == DAILY:
        _need(is_date(date) and date >= FIRST_DATE, f'"date" must be {FIRST_DATE} or later')
    else:
        _need(date is None, 'only a daily has a "date"')
    _need(data.get("mode") in MODES, '"mode" must be normal, hard or strict')
    _need(
        isinstance(names, list) and len(names) == 2 and is_token(names[0]) and is_token(names[1]),
        '"list" must be an identity and a name',
    )
    _need(_is_word(answer, names[0]), '"answer" must be a lower-case word')
    puzzle = Puzzle(kind, answer, data["mode"], _number(data, "turns", 1, MAX_TURNS), date)
    moves = _read_moves(data.get("moves"), puzzle, names[0])
    _need(is_date(data.get("begun_on")), '"begun_on" must be a date, written YYYY-MM-DD')
    record = Record(
        data["id"], puzzle, names[0], names[1], _number(data, "begun"), data["begun_on"]
    )
    return record.with_moves(moves, _number(data, "moved"))


def read_balance(data: Any) -> Balance:
    """Return the balance in this data, or raise ValueError."""
    _need(isinstance(data, dict) and is_date(data.get("date")), 'the balance needs a "date"')
    return Balance(_read_totals(data.get("totals")), data["date"], _number(data, "at"))


def _read_moves(data: Any, puzzle: Puzzle, list_id: str) -> list[Move]:
    _need(isinstance(data, list) and 0 < len(data) <= MAX_MOVES, '"moves" must list its moves')
    moves, guesses, over = [], 0, False
    for move in data:
        _need(isinstance(move, list) and len(move) == 3, "a move is a date, an action and a word")
        date, action, word = move
        _need(not over, "there is a move after the end of the game")
        _need(is_date(date), "a move's date must be written YYYY-MM-DD")
        if action == GUESS:
            fits = _is_word(word, list_id) and len(word) == len(puzzle.answer)
            _need(fits, "a guess must be a lower-case word as long as the answer")
            guesses += 1
            over = word == puzzle.answer or guesses == puzzle.turns
        else:
            _need(action in (HINT, DROP_HARD, GIVE_UP), "a move has an unknown action")
            _need(word == "" or (action == HINT and is_token(word)), "a move has a stray word")
            over = action == GIVE_UP
        moves.append((date, action, word))
    return moves


def _read_totals(data: Any) -> Totals:
    _need(isinstance(data, dict), "the totals must be an object")
    _need(isinstance(data.get("guesses"), dict), 'the totals need "guesses"')
    totals = Totals(TURNS)
    totals.played = _number(data, "gamesPlayed")
    totals.won = _number(data, "gamesWon", 0, totals.played)
    totals.wins = [_number(data["guesses"], str(count + 1)) for count in range(TURNS)]
    if "fail" in data["guesses"]:
        _number(data["guesses"], "fail", 0, totals.played)
    _need(sum(totals.wins) <= totals.played, '"guesses" counts more games than "gamesPlayed"')
    totals.current_streak = _number(data, "currentStreak", 0, totals.won)
    totals.max_streak = max(totals.current_streak, _number(data, "maxStreak", 0, totals.won))
    return totals


def _number(data: Any, name: str, least: int = 0, most: int = MAX_NUMBER) -> int:
    value = data.get(name)
    if isinstance(value, int) and not isinstance(value, bool) and least <= value <= most:
        return value
    limit = f"of {least} or more" if most == MAX_NUMBER else f"from {least} to {most}"
    raise ValueError(f'"{name}" must be a whole number {limit}')


def _is_word(word: Any, list_id: str) -> bool:
    if list_id == ENGLISH and isinstance(word, str):
        return 0 < len(word) <= MAX_TOKEN and not word.strip("abcdefghijklmnopqrstuvwxyz")
    return is_token(word)


def _need(holds: object, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)
