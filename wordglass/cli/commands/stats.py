"""`wordglass stats`"""

import json

from ...core.game.limits import TURNS
from ...core.game.puzzles import CLASSIC, COUNTED, DAILY, PRACTICE
from ...core.records.settings import with_defaults
from ...core.records.stats import Totals
from ...core.sentences import tr
from ...core.types import Figures, Line
from ...core.ui.charts import chart, headline
from ...core.ui.figures import figures, stats_title
from ...core.ui.themes import styled
from ...hosts.clock import SystemClock
from ...hosts.terminal.streams import can_print, colour_depth
from ..arguments import Arguments
from ..choices import LISTS, SHAPE, chosen_words
from ..language import speak_players_language
from ..saved import players_store

HELP = """\
Examples:
  wordglass stats
  wordglass stats --length 6 --json
  wordglass stats --all

Usage: wordglass stats [OPTIONS]

Shows your daily and practice games apart. Each length, turn limit and word
list has figures of its own; challenges have none.
"""
OPTIONS = (*SHAPE, *LISTS, "--all", "--json")
FIGURES_WIDTH = 60


def run(arguments: Arguments) -> int:
    """Print the figures."""
    arguments.expect((0,), "options only")
    today = SystemClock().today()
    with players_store() as store:
        words = chosen_words(arguments, language=speak_players_language(arguments, store))
        ours = (words.identity, words.length, arguments.turns or TURNS, CLASSIC)
        names = {ours: words.name}
        others = {series: name for series, _, name in store.series() if series != ours}
        names |= others if arguments.all else {}
        found = {series: store.stats(series, today) for series in names}
        theme = with_defaults(store.settings())["theme"]
    lines: list[Line] = []
    for series, stats in found.items():
        if arguments.json:
            which = dict(zip(("list", "length", "turns", "rules"), series, strict=True))
            data = {DAILY: _data(stats.daily), PRACTICE: _data(stats.practice)}
            print(json.dumps(data | which if arguments.all else data))
        for source in COUNTED:
            if series == ours or stats.of(source).played:
                title = ", ".join(stats_title(series, source, names[series]))
                lines += [[], *_lines(title, figures(stats.of(source), source))]
    if others and not arguments.all:
        more = tr(
            "You have games of other lengths, turns or lists too: see 'wordglass stats --all'."
        )
        lines += [[], [(more, "muted")]]
    if not arguments.json:
        print("\n".join(styled(line, theme, colour_depth()) for line in lines[1:]))
    return 0


def _lines(title: str, figures: Figures) -> list[Line]:
    """Return one kind of game's figures and chart."""
    if not figures["played"]:
        return [[(title, "accent")], [(tr("No finished games yet."), "muted")]]
    bars = chart(figures, 40, "│▇" if can_print("│▇") else "|#")
    return [[(title, "accent")], *headline(figures, FIGURES_WIDTH), [], *bars]


def _data(totals: Totals) -> dict[str, object]:
    return {
        "played": totals.played,
        "won": totals.won,
        "average": totals.average,
        "current_streak": totals.current_streak,
        "max_streak": totals.max_streak,
        "wins_in_a_row": totals.in_a_row,
        "distribution": {str(guesses): count for guesses, count in enumerate(totals.wins, 1)},
    }
