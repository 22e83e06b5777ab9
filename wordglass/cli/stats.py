"""`wordglass stats`"""

import json

from ..core.game.puzzles import DAILY, PRACTICE
from ..core.game.state import TURNS
from ..core.records.settings import with_defaults
from ..core.records.stats import Totals
from ..core.sentences import tr
from ..core.ui.panels import chart, figures
from ..core.ui.themes import styled
from ..core.ui.wording import stats_title
from ..hosts.clock import SystemClock
from ..hosts.terminal.streams import can_print, colour_depth
from .arguments import Arguments
from .choices import LISTS, SHAPE, chosen_words
from .saved import players_store

HELP = """\
Examples:
  wordglass stats
  wordglass stats --length 6 --json

Usage: wordglass stats [OPTIONS]

Shows your daily and practice games apart. Each length, turn limit and word
list has figures of its own; challenges have none.
"""
OPTIONS = (*SHAPE, *LISTS, "--json")
CHART_WIDTH = 40


def run(arguments: Arguments) -> int:
    """Print the figures."""
    arguments.expect((0,), "options only")
    words, turns = chosen_words(arguments), arguments.turns or TURNS
    with players_store() as store:
        stats = store.stats((words.identity, words.length, turns), SystemClock().today())
        theme = with_defaults(store.settings())["theme"]
    kinds = {DAILY: stats.daily, PRACTICE: stats.practice}
    if arguments.json:
        print(json.dumps({kind: _data(totals) for kind, totals in kinds.items()}))
        return 0
    glyphs, lines = "│▇" if can_print("│▇") else "|#", []
    for kind, totals in kinds.items():
        lines += [[], [(", ".join(stats_title(kind, words, turns)), "accent")]]
        if totals.played:
            lines += [*figures(totals), [], *chart(totals, CHART_WIDTH, glyphs=glyphs)]
        else:
            lines.append([(tr("No finished games yet."), "muted")])
    print("\n".join(styled(line, theme, colour_depth()) for line in lines[1:]))
    return 0


def _data(totals: Totals) -> dict[str, object]:
    return {
        "played": totals.played,
        "won": totals.won,
        "current_streak": totals.current_streak,
        "max_streak": totals.max_streak,
        "distribution": {str(guesses): count for guesses, count in enumerate(totals.wins, 1)},
    }
