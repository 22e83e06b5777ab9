"""The figures of every kind of game that has any."""

from ...game.puzzles import CHALLENGE, DAILY
from ...game.limits import TURNS
from ...records.stats import Stats, Totals
from ...session.midend import MidEnd
from ...types import Command, Data, Series
from ..wording import figures, stats_title
from .panel import Panel


class StatsPages(Panel):
    """A page for each series and kind. It opens at that of the game on the board."""

    def __init__(self, midend: MidEnd) -> None:
        super().__init__(midend)
        record, (identity, length, name) = midend.record, midend.finder.own()
        self._ours = (record.series, record.puzzle.kind)
        first = (record.series, record.puzzle.kind, record.list_name)
        if record.puzzle.kind == CHALLENGE:
            first = ((identity, length, TURNS), DAILY, name)
        self._pages = midend.store.safely(midend.store.series) or []
        if first[:2] not in [page[:2] for page in self._pages]:
            self._pages.insert(0, first)
        self.page = [page[:2] for page in self._pages].index(first[:2])
        self.has_other_pages = len(self._pages) > 1
        self._counted: dict[Series, Stats | None] = {}
        self.cycle(0)

    def data(self) -> Data:
        series, kind, _ = self._pages[self.page]
        stats = self._counted[series]
        totals = stats.of(kind) if stats else Totals(series[2])
        latest = self.midend.record.outcome if (series, kind) == self._ours else None
        titles = [" · ".join(stats_title(*page)) for page in self._pages]
        return dict(figures(totals, kind, latest), titles=titles, page=self.page)

    def place(self) -> tuple[int, str]:
        return self.page, ""

    def return_to(self, number: int, text: str) -> None:
        self.cycle(number - self.page)

    def cycle(self, steps: int) -> Command | None:
        self.page = (self.page + steps) % len(self._pages)
        series, store = self._pages[self.page][0], self.midend.store
        if series not in self._counted:
            self._counted[series] = store.safely(store.stats, series, self.midend.today)
        return None
