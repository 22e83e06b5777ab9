"""A player's whole history, as an export holds it. Reading checks all before any is used."""

from ..sentences import tr
from ..types import Any, Callable, Data, Series
from .balance import balance_data, read_balance, totals_data
from .copies import longest
from .format import is_unknown, need, number_in, read_record, record_data
from .record import Record
from .settings import is_choice
from .stats import Balance, Stats
from .totals import ForeignBalance, balance_sentence, find_balance

FORMAT = "wordglass"
VERSION = 2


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

    def drop_beginnings(self) -> None:
        """Leave out each game that is only the beginning of another copy."""
        self.records = [record for copies in self.by_key().values() for record in longest(copies)]

    def unknown_besides(self, others: list[Any]) -> list[Any]:
        """Return its unknown games that are not among these, each once."""
        seen: dict[str, list[Any]] = {}
        for data in others:
            seen.setdefault(_outline(data), []).append(data)
        new = []
        for data in self.unknown:
            alike = seen.setdefault(_outline(data), [])
            if data not in alike:
                alike.append(data)
                new.append(data)
        return new


def later_balance(ours: Balance | None, theirs: Balance | None) -> Balance | None:
    """Return the balance to keep: the later one, unless it only repeats our totals."""
    if ours is None or theirs is None:
        return ours or theirs
    repeated = totals_data(ours.totals) == totals_data(theirs.totals)
    if isinstance(theirs, ForeignBalance) and theirs.is_dated and theirs.date != ours.date:
        repeated = False  # The day of the last win has been corrected.
    return ours if repeated or ours.at > theirs.at else theirs


def import_report(
    size: int,
    changed: int,
    balance: Balance | None,
    is_new: bool,
    stats: Callable[[Series, str], Stats],
) -> list[str]:
    """Return sentences that say what importing so many games, and any balance, did to `stats`."""
    lines = []
    if size or not balance:
        games = tr(
            "Imported {count} game; {known} already here.",
            "Imported {count} games; {known} already here.",
            count=changed,
            known=size - changed,
        )
        lines.append(games)
    if isinstance(balance, ForeignBalance) and is_new:
        lines += balance.report(stats)
    elif balance and is_new:
        lines.append(balance_sentence(balance.totals.played, balance.totals.current_streak))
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


def is_export(data: Any) -> bool:
    """Return whether this data says that it is an export."""
    return isinstance(data, dict) and data.get("format") == FORMAT


def read_history(data: Any, today: str, now: int, first: int = 1) -> History:
    """Return the history in an export, or in the totals of another game, as of now.

    Raises ValueError, naming the first thing that is wrong. Its games are numbered from `first`.
    """
    if not is_export(data):
        return History([], {}, find_balance(data, today, now), [])
    version = number_in(data, "version", 1)
    if version > VERSION:
        raise ValueError(f"it is in format {version}, from a newer wordglass: upgrade to read it")
    settings, games = data.get("settings"), data.get("games")
    need(isinstance(games, list), '"games" must be a list')
    need(isinstance(settings, dict), '"settings" must be an object')
    # A later release may add settings and choices without a new format.
    known = {name: choice for name, choice in data["settings"].items() if is_choice(name, choice)}
    balance = data.get("balance")
    history = History([], known, None if balance is None else read_balance(balance), [])
    for place, game in enumerate(data["games"], first):
        try:
            history.add(game if version == VERSION else _converted(game))
        except ValueError as error:
            raise ValueError(f"in game {place}, {error}") from None
    return history


def _converted(game: Any) -> Data:
    from .version1 import converted

    return converted(game)


def _outline(data: Data) -> str:
    """Return a text that equal games share. It leaves out objects, whose fields have no order."""
    values = [str(data[name]) for name in sorted(data)]
    return " ".join([value for value in values if "{" not in value])
