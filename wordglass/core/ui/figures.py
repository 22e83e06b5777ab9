"""A player's figures, with the names that every front end gives them."""

from ..game.dictionary import ENGLISH
from ..game.limits import LOST, TURNS
from ..game.puzzles import CLASSIC, DAILY, PRACTICE
from ..records.stats import Totals
from ..sentences import N_, decimal, tr
from ..types import Figures, Series

STATS_NAMES = {DAILY: N_("Daily"), PRACTICE: N_("Practice")}


def stats_title(series: Series, source: str, list_name: str) -> list[str]:
    """Return which games some figures are about: ["Daily", "5 letters", "English"]."""
    list_id, length, turns, rules = series
    parts = [tr(STATS_NAMES[source])] + ([] if rules == CLASSIC else [tr(rules)])
    parts += [
        tr("{count} letters", count=length),
        tr("English") if list_id == ENGLISH else list_name,
    ]
    return parts + ([] if turns == TURNS else [tr("{count} turn", "{count} turns", count=turns)])


def figures(totals: Totals, source: str, latest: int | None = None) -> Figures:
    """Return the headline numbers and the bars, of which one may hold the `latest` outcome."""
    average = totals.average
    hundredths = int((average or 0) * 100 + 0.5)
    numbers = [
        (str(totals.played), tr("played")),
        (f"{totals.win_rate}%", tr("won")),
        (decimal(f"{hundredths // 100}.{hundredths % 100:02}") if average else "-", tr("average")),
    ]
    streak = [(str(totals.current_streak), tr("day streak"))]
    best, run = [(str(totals.max_streak), tr("best"))], [(str(totals.in_a_row), tr("in a row"))]
    bars = [(str(at), count, at == latest) for at, count in enumerate(totals.wins, 1)]
    return {
        "played": totals.played,
        "numbers": numbers + (streak + best + run if source == DAILY else run + best),
        "bars": bars + [("X", totals.lost, latest == LOST)],
    }
