"""The text of the help, the settings, the stats and the question before giving up."""

from ..records.stats import Totals
from ..sentences import tr
from ..types import Line
from .app import App
from .chooser import LABELS, ORDER
from .commands import HELP, REVIEW, SETTINGS, SURRENDER
from .text import padded, wrapped
from .tiles import chip
from .wording import KIND_NAMES, stats_title

ABOUT = {
    "default": "Sea glass and amber.",
    "classic": "Green, yellow and red.",
    "contrast": "Orange and blue, for colour-blind eyes.",
    "mono": "Shapes alone, no colour.",
    "normal": "Any word may be guessed.",
    "hard": "Greens stay in place, and revealed letters are used.",
    "strict": "Each guess must fit every clue so far.",
    "motion": "Whether tiles turn over one by one.",
    "layout": "The order of the keys on screen.",
    "share": "The squares in the text that you share.",
}


def panel_lines(app: App, width: int) -> list[Line]:
    """Return the open panel, or else the stats, for a pane at least 30 cells wide."""
    if app.panel == HELP:
        return _help(app, width)
    if app.panel == SETTINGS:
        return _settings(app, width)
    if app.panel == SURRENDER:
        warning = tr("You will see the word, and the game is lost.")
        return _heading(tr("Give up?")) + _prose(warning, width)
    record, words = app.midend.record, app.midend.words
    if app.panel == REVIEW:
        from .report import panel

        body = panel(app.review, words.alphabet, width) if app.review else None
        return _heading(tr("Review")) + (body or _prose(tr("Thinking..."), width, "muted"))
    if app.stats:
        about = " · ".join(stats_title(record.puzzle.kind, words, record.puzzle.turns))
        body = figures(app.stats) + [[]] + chart(app.stats, width, record.outcome)
        return _prose(about, width, "accent") + [[]] + body
    note = tr("This game stays out of your stats.") if app.is_counted else ""
    return _heading(tr(KIND_NAMES[record.puzzle.kind])) + _prose(note, width, "muted")


def figures(totals: Totals) -> list[Line]:
    """Return the four headline numbers, over their names."""
    numbers = (totals.played, f"{totals.win_rate}%", totals.current_streak, totals.max_streak)
    names = [tr(it) for it in ("played", "won", "streak", "best")]
    top, bottom = [
        "".join([padded(f"{it} ", 8) for it in row]).rstrip() for row in (numbers, names)
    ]
    return [[(padded(top, len(bottom)), "strong")], [(bottom, "muted")]]


def chart(totals: Totals, width: int, latest: int | None = None, glyphs: str = "│▇") -> list[Line]:
    """Return a bar for each number of guesses, with the latest game's picked out."""
    most = max(totals.wins + [1])
    indent = len(str(len(totals.wins))) + 1
    room = width - indent - len(str(most)) - 2
    axis, block = glyphs[0], glyphs[1]
    lines = []
    for guesses, count in enumerate(totals.wins, 1):
        line = [(padded(str(guesses), indent) + axis, "muted")]
        if count:
            is_latest = guesses == latest
            bar = block * max(1, count * room // most)
            line.append((bar, "correct-glass" if is_latest else "muted"))
            line.append((f" {count}", "strong" if is_latest else "plain"))
        lines.append(line)
    return lines


def _help(app: App, width: int) -> list[Line]:
    game = app.midend.game
    one = "Find the {length}-letter word in {count} try."
    several = "Find the {length}-letter word in {count} tries."
    goal = tr(one, several, length=game.words.length, count=game.turns)
    lines = _heading(tr("How to play")) + _prose(goal, width)
    lines += [
        [],
        [chip("A", "correct"), (" " + tr("in the right place"), "plain")],
        [chip("B", "present"), (" " + tr("elsewhere in the word"), "plain")],
        [chip("C", "absent"), (" " + tr("not in the word"), "plain")],
        [],
    ]
    note = tr("A repeated letter is marked only as often as the word has it.")
    lines += _prose(note, width, "muted") + [[]]
    for key, does in (
        ("Enter", "guess"),
        ("Ctrl-U", "clear the row"),
        ("Tab", "settings"),
        ("/", "hint; marks the game"),
        ("!", "give up"),
        (">", "the daily, if it waits"),
        ("Ctrl-D", "quit; the game is kept"),
    ):
        if key != "/" or app.has_coach:
            lines.append([(padded(key, 8), "accent"), (tr(does), "plain")])
    return lines


def _settings(app: App, width: int) -> list[Line]:
    lines, shown = _heading(tr("Settings")), app.chooser.shown()
    for at, name in enumerate(ORDER):
        label, choice = padded(tr(LABELS[at]), 11), tr(shown[name])
        if at == app.chooser.cursor:
            lines.append([("› ", "accent"), (label, "strong"), (f"‹ {choice} ›", "accent")])
        else:
            lines.append([("  " + label, "plain"), ("  " + choice, "muted")])
    name = ORDER[app.chooser.cursor]
    note = _prose(app.chooser.note(), width, "strong")
    about = _prose(tr(ABOUT.get(name) or ABOUT[shown[name]]), width, "muted")
    return lines + [[]] + (note + [[]] if note else []) + about


def _heading(text: str) -> list[Line]:
    return [[(text, "accent")], []]


def _prose(text: str, width: int, role: str = "plain") -> list[Line]:
    return [[(line, role)] for line in wrapped(text, width)]
