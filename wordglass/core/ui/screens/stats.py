"""The figures of every kind of game that has any."""

from ...game.puzzles import COUNTED, DAILY
from ...game.rules.index import rules_named
from ...records.stats import Totals
from ...sentences import N_, tr
from ...types import Block, KeyLabel, Keys, Series, TextShape
from ..figures import figures, stats_title, trend
from .base import SIDEWAYS, paragraph
from .kinds import TextScreen


class Stats(TextScreen):
    """A page for each series and source. The cursor is on one: at first, that of the board."""

    title = N_("Stats")

    def begin(self) -> None:
        self._pages = [self._first()]

    def read(self) -> None:
        shown = self._pages[self.cursor % len(self._pages)][:2]
        self._read_pages()
        names = [page[:2] for page in self._pages]
        self.cursor = names.index(shown) if shown in names else 0
        self.cycle(0)

    def blocks(self) -> list[Block]:
        if not self._totals.played:
            return paragraph(tr("No finished games yet."), "muted")
        record, (series, source, _) = self.midend.record, self._pages[self.cursor]
        latest = (
            record.outcome if (series, source) == (record.series, record.puzzle.source) else None
        )
        chart: Block = {
            "kind": "chart",
            "figures": figures(self._totals, source, series[3], latest),
        }
        return [chart] + trend(self._skills)

    def shape(self) -> TextShape:
        shape = super().shape()
        shape["pages"] = [" · ".join(stats_title(*page)) for page in self._pages]
        shape["page"] = self.cursor
        return shape

    def keys(self) -> list[Keys]:
        return [SIDEWAYS] + super().keys()

    def footer(self) -> list[KeyLabel]:
        others = [("←→", N_("other games"), 1)] if len(self._pages) > 1 else []
        return others + super().footer()

    def cycle(self, steps: int) -> None:
        self.cursor = (self.cursor + steps) % len(self._pages)
        series, source, _ = self._pages[self.cursor]
        stats = self.session.games.stats(series, self.midend.today)
        self._totals = stats.of(source) if stats else Totals(series[2])
        self._skills = self.session.games.skills(self._totals)

    def _read_pages(self) -> None:
        first, self._pages = self._first(), self.session.games.series()
        if first[:2] not in [page[:2] for page in self._pages]:
            self._pages.insert(0, first)

    def _first(self) -> tuple[Series, str, str]:
        record = self.midend.record
        if record.puzzle.source in COUNTED:
            return record.series, record.puzzle.source, record.list_name
        identity, length, name = self.session.library.own_list()
        rules = self.midend.daily_rules
        return (identity, length, rules_named(rules).usual_turns, rules), DAILY, name
