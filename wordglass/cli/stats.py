"""`wordglass stats`"""

from __future__ import annotations

from ..core.game.state import TURNS
from ..core.records.settings import with_defaults
from ..core.session.midend import Games
from ..core.ui.panels import chart, figures
from ..hosts.clock import Clock
from ..storage.database import StorageError
from ..storage.home import data_folder
from ..storage.store import Store
from . import complain
from .choices import chosen_turns, chosen_words
from .options import LISTS, SHAPE, Failure
from .printing import can_print, print_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.records.stats import Totals
    from ..core.ui.text import Line
    from .options import Given

HELP = """\
Examples:
  wordglass stats
  wordglass stats --length 6 --json

Usage: wordglass stats [OPTIONS]

Shows your daily and practice games apart. Each length, turn limit and word
list has figures of its own; challenges have none.
"""
OPTIONS = {**SHAPE, **LISTS, "--json": ("", "write a JSON object")}
CHART_WIDTH = 40


def run(given: Given) -> int:
    """Print the figures."""
    given.expect_words((0,), "options only")
    turns = chosen_turns(given) or TURNS
    games = Games(Store(data_folder()), Clock(), chosen_words(given))
    try:
        stats = games.stats(turns)
    except StorageError as error:
        raise Failure(f"Cannot read your games: {error}.") from None
    finally:
        for notice in games.notices():
            complain(notice)
    if given.has("--json"):
        import json

        print(json.dumps({"daily": _data(stats.daily), "practice": _data(stats.practice)}))
        return 0
    lines = [*_section("Daily", stats.daily), [], *_section("Practice", stats.practice)]
    print_lines(lines, with_defaults(games.settings())["theme"])
    return 0


def _section(title: str, totals: Totals) -> list[Line]:
    if not totals.played:
        return [[(title, "accent")], [("No finished games yet.", "muted")]]
    glyphs = "│▇" if can_print("│▇") else "|#"
    return [[(title, "accent")], *figures(totals), [], *chart(totals, CHART_WIDTH, glyphs=glyphs)]


def _data(totals: Totals) -> dict[str, object]:
    return {
        "played": totals.played,
        "won": totals.won,
        "current_streak": totals.current_streak,
        "max_streak": totals.max_streak,
        "distribution": {str(guesses): count for guesses, count in enumerate(totals.wins, 1)},
    }
