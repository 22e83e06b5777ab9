"""Totals from another game: where a file has them, which are current, and whether they add up."""

import json

from ..game.dates import date_of, day_number, is_date
from ..game.limits import TURNS
from ..sentences import tr
from ..types import Any, Callable, Data, Series
from .balance import read_totals, totals_data
from .format import need, number_in
from .stats import STANDARD, Balance, Stats

DAY_ZERO = 737960  # 2021-06-19, from which the New York Times counts its puzzles
DAY = 86_400_000
MAX_DEPTH = 16
ACCOUNT = ("player", "stats", "wordle")
# Where its page has stored totals over the years. What follows in a key names the player.
STORAGE_KEYS = (
    "nyt-wordle-statistics",
    "nyt-wordle-moogle/",
    "wordle-legacy-stats-",
    "games-state-wordleV2/",
)


class ForeignBalance(Balance):
    """A balance from another game's file. Its date is the day after its last win."""

    def __init__(self, data: Data, path: Any, today: str, now: int, last_played: int) -> None:
        self.path = path
        self.today = day_number(today)
        self.last_won = _last_won(data, self.today)
        self.is_dated = self.last_won > 0
        idle = (now - last_played) // DAY  # Under two days, the time zone would decide.
        if not self.last_won and 2 <= idle < self.today - DAY_ZERO:
            self.last_won = self.today - idle
        date = date_of(self.last_won + 1) if self.last_won else today
        super().__init__(read_totals(data), date, now)
        self.fails = data["guesses"].get("fail", self.totals.lost)
        self.rank = (path[-3:] == ACCOUNT, self.last_won, self.totals.played)  # how current it is

    def report(self, stats: Callable[[Series, str], Stats]) -> list[str]:
        """Return what to say once it is stored, given the store's `stats`."""
        totals, streak = self.totals, self.totals.current_streak
        # Dailies won here since its last win carry it on.
        since = self.today - day_number(self.date)
        ours = stats(STANDARD, date_of(self.today)).daily.current_streak
        lapsed = streak and since > 0 and ours <= since
        lines = [balance_sentence(totals.played, 0 if lapsed else streak)]
        if lapsed:
            lines.append(tr("Your streak of {streak} has lapsed: a day was missed.", streak=streak))
        elif streak and not self.last_won:
            lines.append(
                tr("The file does not date your last win, so it is taken to be yesterday.")
            )
        if (sum(totals.wins), self.fails) != (totals.won, totals.lost):
            doubt = tr(
                "These totals do not add up: {won} won and {lost} lost, but {wins} and {fails} "
                "by their guesses. To change them, correct the file and import it again.",
                won=totals.won,
                lost=totals.lost,
                wins=sum(totals.wins),
                fails=self.fails,
            )
            lines.append(doubt)
        return lines


def balance_sentence(played: int, streak: int) -> str:
    """Return the sentence that announces a new balance."""
    return tr("Starting balance: {count} played, streak {streak}.", count=played, streak=streak)


def find_balance(data: Any, today: str, now: int) -> ForeignBalance:
    """Return the one player's totals that are somewhere in this JSON, or raise ValueError."""
    sets: list[tuple[Any, Data]] = []
    times = [0]
    _search(data, (), sets, times)
    need(sets, "it is neither a wordglass export nor a file with Wordle totals")
    latest: dict[Any, ForeignBalance] = {}
    # Other games count "gamesPlayed" too, but no guesses.
    for path, fields in [(path, fields) for path, fields in sets if "guesses" in fields] or sets:
        try:
            balance = ForeignBalance(fields, path, today, now, max(times))
        except ValueError as error:
            where = f"in {_shown(path)}, " if path else ""
            raise ValueError(f"{where}{error}: correct that in the file") from None
        owner = _owner(path)
        if balance.totals.played and balance.rank >= latest.get(owner, balance).rank:
            latest[owner] = balance
    need(latest, "its totals have no games: get them from the browser or account that you play in")
    balances = list(latest.values())
    best = max(balances, key=lambda balance: balance.rank)
    if any(totals_data(balance.totals) != totals_data(best.totals) for balance in balances):
        names = sorted(
            [f"{_shown(balance.path)} ({balance.totals.played} played)" for balance in balances]
        )
        listed = ", ".join(names[:4] + ["..."] * (len(names) > 4))
        raise ValueError(f"it has totals that differ, in {listed}: keep only yours in the file")
    return best


def _search(node: Any, path: Any, sets: list[tuple[Any, Data]], times: list[int]) -> None:
    """Collect each set of totals with its path, and the times at which games were finished."""
    while isinstance(node, str) and "{" in node:  # A browser stores JSON as text.
        try:
            node = json.loads(node)
        except ValueError:
            return
    if len(path) > MAX_DEPTH:
        return
    if isinstance(node, list):
        for place, inner in enumerate(node):
            _search(inner, path + (place,), sets, times)
    elif isinstance(node, dict):
        is_export = "version" in node and "settings" in node and "games" in node
        need(not is_export, "it is an export that was altered: use the file as it was written")
        fields = _from_clone(node) if "winDistribution" in node else _current(node)
        if "gamesPlayed" in fields:
            sets.append((path, fields))
            return
        times.append(_number(node, "lastCompletedTs") or _number(node, "lastCompleted"))
        for name in sorted(node):
            _search(node[name], path + (name,), sets, times)


def _current(node: Data) -> Data:
    """Return an object's totals. An account has them in up to three parts, of different ages."""
    parts = [node.get(name) for name in ("legacyStats", "calculatedStats", "totalStats")]
    legacy, calculated, total = [part if isinstance(part, dict) else {} for part in parts]
    fields = dict(legacy or node)
    fields.update(calculated)
    # Counts in `calculatedStats` can leave out the games from before the account.
    if _number(legacy, "gamesPlayed") > _number(calculated, "gamesPlayed"):
        for name in ("gamesPlayed", "gamesWon", "guesses"):
            fields[name] = legacy.get(name)
    fields.update(total)
    return fields


def _from_clone(node: Data) -> Data:
    """Return the totals of react-wordle, or of a fork, in the New York Times' shape."""
    wins, played = node["winDistribution"], number_in(node, "totalGames")
    need(isinstance(wins, list) and len(wins) == TURNS, '"winDistribution" must list six numbers')
    won = played - number_in(node, "gamesFailed", 0, played)
    return {
        "gamesPlayed": played,
        "gamesWon": won,
        "currentStreak": node.get("currentStreak"),
        "maxStreak": number_in(node, "bestStreak", 0, won),
        "guesses": {str(guesses): count for guesses, count in enumerate(wins, 1)},
    }


def _last_won(data: Data, today: int) -> int:
    """Return the day of the last win, or 0 if none is given that could be true."""
    date: Any = data.get("lastWonPrintDate")
    need(not date or is_date(date), '"lastWonPrintDate" must be written YYYY-MM-DD')
    day = day_number(date) if date else DAY_ZERO + _number(data, "lastWonDayOffset")
    return day if DAY_ZERO < day <= today + 1 else 0  # It is tomorrow somewhere.


def _owner(path: Any) -> Any:
    """Return what is the same for the older and newer copies of one player's totals."""
    for place, key in enumerate(path):
        for start in STORAGE_KEYS:
            if str(key).startswith(start):
                return path[:place] + (key[len(start) :] or "ANON",)
    if path[-3:] == ACCOUNT:
        return path[:-3]
    # Each in a list of saved games has the totals as they stood after it.
    is_saved_game = len(path) > 2 and path[-1] == "setLegacyStats" and isinstance(path[-3], int)
    return path[:-4] if is_saved_game else path


def _number(data: Data, name: str) -> int:
    value = data.get(name)
    return value if isinstance(value, int) else 0


def _shown(path: Any) -> str:
    """Return a path in a form that is safe to print."""
    text = ".".join([str(key) for key in path])[:80]
    return '"' + "".join([char if " " <= char <= "~" else "?" for char in text]) + '"'
