"""What the terminal says after a game: the word, its meaning, the figures and the countdown."""

from ..sentences import tr
from ..types import Line
from .app import App
from .charts import chart, headline
from .figures import figures, stats_title
from .text import prose, shortened
from .wording import countdown, definition, verdict


def ending(app: App, width: int, height: int) -> list[Line]:
    """Return as much of it as fits. The last to go are the word and its meaning."""
    midend, record = app.midend, app.midend.record
    word = prose(verdict(midend), width, "strong")
    meaning = prose(definition(midend, app.meaning), width)
    clock = prose(countdown(app.session), width, "accent") if app.front_end.has_screens else []
    if app.invitation:
        clock += prose(app.session.library.invitation(app.invitation), width, "accent")
    title: list[Line] = []
    numbers: list[Line] = []
    bars: list[Line] = []
    if app.totals:
        source = record.puzzle.source
        data = figures(app.totals, source, record.puzzle.rules, record.outcome)
        games = " · ".join(stats_title(record.series, source, record.list_name))
        title = prose(games, width, "muted")
        numbers, bars = headline(data, width), chart(data, width)
    elif app.is_counted and not record.puzzle.quiz:
        title = prose(tr("This game stays out of your stats."), width, "muted")
    choices = (
        [word + meaning, title + numbers, bars, clock],
        [word + meaning, title + numbers + bars, clock],
        [word + meaning, title + numbers, clock],
        [word + meaning, numbers, clock],
        [word + meaning + numbers + clock],
        [word + meaning + clock],
    )
    for blocks in choices:
        lines = [line for block in blocks if block for line in block + [[]]][:-1]
        if len(lines) <= height:
            return lines
    lines = (word + meaning)[:height]
    if len(word) < height < len(word + meaning):
        lines[-1] = [(shortened(lines[-1][0][0] + " " * width, width), "plain")]
    return lines
