"""The text of the help, the settings, the stats and the question before giving up."""

from __future__ import annotations

from .app import HELP, REVIEW, SETTINGS, SETTINGS_ORDER, SURRENDER
from .text import capitalised, padded, wrapped
from .tiles import chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..records.stats import Totals
    from .app import App
    from .text import Line

LABELS = {"layout": "Keyboard", "share": "Share as"}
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
        return _heading("Give up?") + _prose("You will see the word, and the game is lost.", width)
    if app.panel == REVIEW:
        from .report import panel

        body = panel(app.review, app.session.words.alphabet, width) if app.review else None
        return _heading("Review") + (body or _prose("Thinking...", width, "muted"))
    record = app.session.record
    heading = _heading(capitalised(record.puzzle.kind))
    if app.stats:
        return heading + figures(app.stats) + [[]] + chart(app.stats, width, record.outcome)
    if app.wants_stats:
        return heading
    return heading + _prose("This game stays out of your stats.", width, "muted")


def figures(totals: Totals) -> list[Line]:
    """Return the four headline numbers, over their names."""
    numbers = (totals.played, f"{totals.win_rate}%", totals.current_streak, totals.max_streak)
    names = "played  won     streak  best"
    figures = "".join([padded(f"{number} ", 8) for number in numbers]).rstrip()
    return [[(padded(figures, len(names)), "strong")], [(names, "muted")]]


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
    game = app.session.game
    goal = f"Find the {game.words.length}-letter word in {game.turns} "
    lines = _heading("How to play") + _prose(goal + ("tries." if game.turns > 1 else "try."), width)
    lines += [
        [],
        [chip("A", "correct"), (" is in the right place", "plain")],
        [chip("B", "present"), (" is elsewhere in the word", "plain")],
        [chip("C", "absent"), (" is not in the word", "plain")],
        [],
    ]
    note = "A repeated letter is marked only as often as the word has it."
    lines += _prose(note, width, "muted") + [[]]
    for key, does in (
        ("Enter", "guess"),
        ("Ctrl-U", "clear the row"),
        ("Tab", "settings"),
        ("/", "hint; marks the game"),
        ("!", "give up"),
        ("Ctrl-D", "quit; the game is kept"),
    ):
        if key != "/" or app.has_coach:
            lines.append([(padded(key, 8), "accent"), (does, "plain")])
    return lines


def _settings(app: App, width: int) -> list[Line]:
    lines = _heading("Settings")
    for at, name in enumerate(SETTINGS_ORDER):
        label = padded(LABELS.get(name, capitalised(name)), 11)
        choice = app.settings[name]
        if at == app.cursor:
            lines.append([("› ", "accent"), (label, "strong"), (f"‹ {choice} ›", "accent")])
        else:
            lines.append([("  " + label, "plain"), ("  " + choice, "muted")])
    name = SETTINGS_ORDER[app.cursor]
    return lines + [[]] + _prose(ABOUT.get(name) or ABOUT[app.settings[name]], width, "muted")


def _heading(text: str) -> list[Line]:
    return [[(text, "accent")], []]


def _prose(text: str, width: int, role: str = "plain") -> list[Line]:
    return [[(line, role)] for line in wrapped(text, width)]
