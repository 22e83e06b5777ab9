"""`wordglass stats`"""

import json

from ...core.game.puzzles import COUNTED
from ...core.game.rules.index import rules_named
from ...core.records.settings import with_defaults
from ...core.records.stats import Totals
from ...core.sentences import tr
from ...core.types import Figures, Line
from ...core.ui.blocks import block_lines
from ...core.ui.charts import EIGHTHS, chart, headline
from ...core.ui.figures import figures, stats_title, trend
from ...core.ui.themes import styled
from ...hosts.clock import SystemClock
from ...hosts.terminal.listings import block_texts
from ...hosts.terminal.streams import WIDTH, can_print, colour_depth
from ..arguments import Arguments
from ..choices import LISTS, SHAPE, chosen_words
from ..language import speak_players_language
from ..saved import players_store
from ..variants import VARIANTS, rules_of

HELP = """\
Examples:
  wordglass stats
  wordglass stats --length 6 --json
  wordglass stats --boards 4
  wordglass stats --all

Usage: wordglass stats [OPTIONS]

Shows your daily and practice games apart. Each kind of game, length, turn
limit and word list has figures of its own; challenges have none. The games that
you have reviewed add a chart of your skill.
"""
OPTIONS = (*SHAPE, *VARIANTS, "--elsewhere", *LISTS, "--all", "--json")
FIGURES_WIDTH = 60


def run(arguments: Arguments) -> int:
    """Print the figures."""
    arguments.expect((0,), "options only")
    today, rules = SystemClock().today(), rules_of(arguments)
    with players_store() as store:
        words = chosen_words(arguments, language=speak_players_language(arguments, store))
        ours = (
            words.identity,
            words.length,
            arguments.turns or rules_named(rules).usual_turns,
            rules,
        )
        names = {ours: words.name}
        others = {series: name for series, _, name in store.series() if series != ours}
        names |= others if arguments.all else {}
        found = {series: store.stats(series, today) for series in names}
        totals = [stats.of(source) for stats in found.values() for source in COUNTED]
        skills = {counted: store.skills(counted) for counted in totals}
        theme = with_defaults(store.settings())["theme"]
    lines: list[Line] = []
    for series, stats in found.items():
        if arguments.json:
            which = dict(zip(("list", "length", "turns", "rules"), series, strict=True))
            data = {source: _data(stats.of(source), skills[stats.of(source)]) for source in COUNTED}
            print(json.dumps(data | which if arguments.all else data))
        for source in COUNTED:
            counted = stats.of(source)
            if counted.played or (series == ours and source in rules_named(rules).sources):
                title = ", ".join(stats_title(series, source, names[series]))
                lines += [[], *_lines(title, figures(counted, source, series[3]))]
                lines += _trend(skills[counted])
    if others and not arguments.all:
        more = tr("You have other kinds of games too: see 'wordglass stats --all'.")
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


def _trend(skills: list[int]) -> list[Line]:
    """Return the chart of skill, or its numbers where that cannot be printed."""
    blocks = trend(skills)
    if blocks and can_print(EIGHTHS):
        return [[], *block_lines(blocks, WIDTH)]
    return [[(text, "plain")] for block in blocks for text in ["", *block_texts(block)]]


def _data(totals: Totals, skills: list[int]) -> dict[str, object]:
    return {
        "played": totals.played,
        "won": totals.won,
        "average": totals.average,
        "fewest": totals.fewest,
        "skill": skills,
        "current_streak": totals.current_streak,
        "max_streak": totals.max_streak,
        "wins_in_a_row": totals.in_a_row,
        "distribution": {str(guesses): count for guesses, count in enumerate(totals.wins, 1)},
    }
