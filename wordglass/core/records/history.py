"""A player's whole history, as an export holds it. Reading checks all before any is used."""

from ..game.dates import is_date
from ..game.state import TURNS
from ..sentences import tr
from ..types import Any, Data
from .format import is_unknown, need, number_in, read_record, record_data
from .record import Record
from .settings import is_choice
from .stats import Balance, Totals

FORMAT = "wordglass"
VERSION = 1


class History:
    """Games, saved settings, a starting balance, and the data of a later release's games."""

    def __init__(
        self,
        records: list[Record],
        settings: dict[str, str],
        balance: Balance | None,
        unknown: list[Any],
    ) -> None:
        self.records = records
        self.settings = settings
        self.balance = balance
        self.unknown = unknown

    @property
    def size(self) -> int:
        """How many games it has."""
        return len(self.records) + len(self.unknown)

    def add(self, data: Any) -> None:
        """Add a game from its data, or raise ValueError."""
        if is_unknown(data):
            self.unknown.append(data)
        else:
            self.records.append(read_record(data))

    def by_key(self) -> dict[str, list[Record]]:
        """Return the copies of each game."""
        copies: dict[str, list[Record]] = {}
        for record in self.records:
            copies.setdefault(record.key, []).append(record)
        return copies

    def unknown_besides(self, others: list[Any]) -> list[Any]:
        """Return its unknown games that are not among these."""
        by_id: dict[str, list[Any]] = {}
        for data in others:
            by_id.setdefault(data["id"], []).append(data)
        return [data for data in self.unknown if data not in by_id.get(data["id"], [])]


def later_balance(ours: Balance | None, theirs: Balance | None) -> Balance | None:
    """Return the balance to keep: the later one, unless it only repeats our totals."""
    if ours is None or theirs is None:
        return ours or theirs
    repeated = totals_data(ours.totals) == totals_data(theirs.totals)
    return ours if repeated or ours.at > theirs.at else theirs


def import_report(size: int, changed: int, balance: Balance | None, is_new: bool) -> list[str]:
    """Return sentences that say what importing so many games, and any balance, did."""
    lines = []
    if size or not balance:
        one = "Imported {count} game; {known} already here."
        several = "Imported {count} games; {known} already here."
        lines.append(tr(one, several, count=changed, known=size - changed))
    if balance and is_new:
        start = "Starting balance: {count} played, streak {streak}."
        lines.append(tr(start, count=balance.totals.played, streak=balance.totals.current_streak))
    elif balance:
        lines.append(tr("Your starting balance is unchanged."))
    return lines


def history_data(history: History) -> Data:
    """Return a history in the form that JSON can hold."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "settings": history.settings,
        "balance": history.balance and balance_data(history.balance),
        "games": [record_data(record) for record in history.records] + history.unknown,
    }


def balance_data(balance: Balance) -> Data:
    """Return a balance in the form that JSON can hold."""
    return {"date": balance.date, "at": balance.at, "totals": totals_data(balance.totals)}


def totals_data(totals: Totals) -> Data:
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


def read_history(data: Any, today: str, now: int, first: int = 1) -> History:
    """Return the history in an export, or in totals from the New York Times, as of now.

    Raises ValueError, naming the first thing that is wrong. Its games are numbered from `first`.
    """
    fields = data if isinstance(data, dict) else {}
    if "legacyStats" in fields or "gamesPlayed" in fields:
        totals = _read_totals(fields.get("legacyStats", fields))
        return History([], {}, Balance(totals, today, now), [])
    if fields.get("format") != FORMAT:
        raise ValueError("it is neither a wordglass export nor totals from the New York Times")
    version = number_in(fields, "version", 1)
    if version > VERSION:
        raise ValueError(f"it is in format {version}, from a newer wordglass: upgrade to read it")
    settings, games = fields.get("settings"), fields.get("games")
    need(isinstance(games, list), '"games" must be a list')
    need(isinstance(settings, dict), '"settings" must be an object')
    # A later release may add settings and choices without a new format.
    known = {name: it for name, it in data["settings"].items() if is_choice(name, it)}
    balance = fields.get("balance")
    history = History([], known, None if balance is None else read_balance(balance), [])
    for place, game in enumerate(data["games"], first):
        try:
            history.add(game)
        except ValueError as error:
            raise ValueError(f"in game {place}, {error}") from None
    return history


def read_balance(data: Any) -> Balance:
    """Return the balance in this data, or raise ValueError."""
    need(isinstance(data, dict) and is_date(data.get("date")), 'the balance needs a "date"')
    return Balance(_read_totals(data.get("totals")), data["date"], number_in(data, "at"))


def _read_totals(data: Any) -> Totals:
    need(isinstance(data, dict), "the totals must be an object")
    need(isinstance(data.get("guesses"), dict), 'the totals need "guesses"')
    totals = Totals(TURNS)
    totals.played = number_in(data, "gamesPlayed")
    totals.won = number_in(data, "gamesWon", 0, totals.played)
    totals.wins = [number_in(data["guesses"], str(count + 1)) for count in range(TURNS)]
    if "fail" in data["guesses"]:
        number_in(data["guesses"], "fail", 0, totals.played)
    need(sum(totals.wins) <= totals.played, '"guesses" counts more games than "gamesPlayed"')
    totals.current_streak = number_in(data, "currentStreak", 0, totals.won)
    totals.max_streak = max(totals.current_streak, number_in(data, "maxStreak", 0, totals.won))
    return totals
