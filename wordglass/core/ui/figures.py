"""A player's figures, with the names that every front end gives them."""

from ..game.dictionary import ENGLISH
from ..game.limits import LOST, MAX_TURNS
from ..game.puzzles import CLASSIC, DAILY, PRACTICE
from ..game.rules.index import rules_named
from ..records.stats import Totals
from ..sentences import N_, Nn_, decimal, tr
from ..types import Block, Figures, Series

STATS_NAMES = {DAILY: N_("Daily"), PRACTICE: N_("Practice")}
TREND_GAMES = 15


def stats_title(series: Series, source: str, list_name: str) -> list[str]:
    """Return which games some figures are about: ["Daily", "5 letters", "English"]."""
    list_id, length, turns, rules = series
    kind = rules_named(rules)
    parts = [tr(STATS_NAMES[source])] if len(kind.sources) > 1 else []
    parts += [] if rules == CLASSIC else [kind.label()]
    parts += [
        tr("{count} letters", count=length),
        tr("English") if list_id == ENGLISH else list_name,
    ]
    is_usual = turns == kind.usual_turns
    return parts + ([] if is_usual else [tr("{count} turn", "{count} turns", count=turns)])


def figures(totals: Totals, source: str, rules: str, latest: int | None = None) -> Figures:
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
    more, kind = streak + best + run if source == DAILY else run + best, rules_named(rules)
    bars = [(str(at), count, at == latest) for at, count in enumerate(totals.wins, 1)]
    bars = bars[max(0, kind.answer_count - 1) :]  # Each board takes a guess.
    if kind.usual_turns == MAX_TURNS:  # Such a game is nearly always won, and only speed counts.
        more = [(str(totals.fewest or "-"), tr("fewest"))]
        bars = [bar for bar in bars if bar[1]]
    return {
        "played": totals.played,
        "numbers": numbers + more,
        "bars": bars + [("X", totals.lost, latest == LOST)],
    }


def trend(skills: list[int]) -> list[Block]:
    """Return the chart of skill over the last reviewed games, or nothing if there are none."""
    shown = skills[-TREND_GAMES:]
    if not shown:
        return []
    caption = Nn_(
        "Skill in your last {count} reviewed game: {mean} on average, {last} in the latest.",
        "Skill in your last {count} reviewed games: {mean} on average, {last} in the latest.",
    )
    text = tr(*caption, count=len(shown), mean=sum(shown) // len(shown), last=shown[-1])
    if len(shown) == 1:
        text = tr("Skill in your one reviewed game: {last}.", last=shown[0])
    return [{"kind": "trend", "text": text, "scores": shown}]
