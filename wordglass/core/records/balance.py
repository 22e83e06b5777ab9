"""A starting balance as plain data, as exports and both stores hold it."""

from ..game.dates import is_date
from ..game.limits import TURNS
from ..types import Any, Data
from .format import need, number_in, time_in
from .stats import Balance, Totals


def read_balance(data: Any) -> Balance:
    """Return the balance in this data, or raise ValueError."""
    need(isinstance(data, dict) and is_date(data.get("date")), 'the balance needs a "date"')
    return Balance(read_totals(data.get("totals")), data["date"], time_in(data, "at"))


def balance_data(balance: Balance) -> Data:
    """Return a balance in the form that JSON can hold."""
    return {"date": balance.date, "at": balance.at, "totals": totals_data(balance.totals)}


def read_totals(data: Any) -> Totals:
    """Return totals in the New York Times' shape, or raise ValueError if they are impossible."""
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


def totals_data(totals: Totals) -> Data:
    """Return totals in the shape that the New York Times gives them."""
    guesses = {str(count): wins for count, wins in enumerate(totals.wins, 1)}
    guesses["fail"] = totals.lost
    return {
        "gamesPlayed": totals.played,
        "gamesWon": totals.won,
        "currentStreak": totals.current_streak,
        "maxStreak": totals.max_streak,
        "guesses": guesses,
    }
