"""Stats, past games and the calendar as lines to print, for the command line and for line mode."""

from ...core.sentences import tr
from ...core.types import Data, Line
from ...core.ui.charts import chart, headline
from .streams import can_print

WIDTH = 60


def stats_lines(title: str, figures: Data) -> list[Line]:
    """Return one kind of game's figures and chart."""
    if not figures["played"]:
        return [[(title, "accent")], [(tr("No finished games yet."), "muted")]]
    bars = chart(figures, 40, "│▇" if can_print("│▇") else "|#")
    return [[(title, "accent")], *headline(figures, WIDTH), [], *bars]


def stats_sentence(figures: Data) -> str:
    """Return the figures as a screen reader can speak them."""
    text = ", ".join(f"{name} {number}" for number, name in figures["numbers"])
    return f"{text[0].upper()}{text[1:]}."


def game_line(game: Data) -> str:
    """Return an entry of the history."""
    parts = f"{game['date']}  {game['name']:<9}  {game['progress']:<9}  {game['answer']}"
    return f"{parts}  {game['words']}".rstrip()


def calendar_lines(month: Data) -> list[str]:
    """Return a month, with the guesses of a win, X or a + after each day that has a game."""
    lines = [
        f"{month['month']}, {month['series']}",
        "".join(f"{it:<6}" for it in month["weekdays"]),
    ]
    for week in month["weeks"]:
        lines.append("".join(f"{_day(day):<6}" for day in week))
    key = tr("After a day: the guesses of a win, X for a loss, + for a game under way.")
    return [line.rstrip() for line in lines if line.strip()] + [key]


def _day(day: Data | None) -> str:
    if day is None or day["command"] is None:
        return ""
    sign = "+" if day["state"] == "present" else day["sign"]
    return f"{int(day['date'][8:])}{':' if sign else ''}{sign}"
