"""The keys that the last lines of the screen name."""

from ..sentences import N_, tr
from ..types import Line
from . import commands as c
from .app import App
from .text import flowed
from .wording import NO, YES, offer_label

# A key, what it does and its rank. A narrow screen leaves out the highest ranks.
MENU, QUIT, BACK = ("Esc", N_("menu"), 0), ("Ctrl-D", N_("quit"), 0), ("Esc", N_("back"), 0)
Q_QUITS = ("Q", N_("quit"), 0)
HINT, REVIEW = ("/", N_("hint"), 2), ("R", N_("review"), 3)
MOVE, SCROLL = ("↑↓", N_("move"), 3), ("↑↓", N_("scroll"), 2)
OTHER_GAMES = ("←→", N_("other games"), 1)
CHANGING = [("←→", N_("change"), 1), MOVE, ("Esc", N_("done"), 0), QUIT]
HINTS = {
    c.PLAYING: [MENU, ("?", N_("help"), 1), HINT, ("!", N_("give up"), 3), QUIT],
    c.FINISHED: [("C", N_("copy"), 2), REVIEW, ("S", N_("stats"), 4), MENU, Q_QUITS],
    c.CUT_SHORT: [("Enter", N_("continue"), 0), QUIT],
    c.MENU: [("Enter", N_("choose"), 1), MOVE, BACK, Q_QUITS],
    c.LENGTHS: [("Enter", N_("choose"), 1), MOVE, BACK, QUIT],
    c.LANGUAGES: [("Enter", N_("choose"), 1), MOVE, BACK, QUIT],
    c.QUIZ: [("Enter", N_("continue"), 0), BACK, Q_QUITS],
    c.ARCHIVE: [
        ("Enter", N_("open"), 2),
        ("←↑↓→", N_("day"), 3),
        ("< >", N_("month"), 1),
        BACK,
        QUIT,
    ],
    c.HISTORY: [
        ("Enter", N_("open"), 1),
        ("C", N_("copy"), 2),
        REVIEW,
        ("↑↓", N_("move"), 4),
        BACK,
        QUIT,
    ],
    c.OPEN_CHALLENGE: [("Enter", N_("open"), 1), ("Ctrl-U", N_("clear"), 2), BACK, QUIT],
    c.MAKE_CHALLENGE: [("Enter", N_("make"), 1), ("←→", N_("mode"), 2), BACK, QUIT],
    c.STATS: [OTHER_GAMES, BACK, QUIT],
    c.REVIEW: [("F", N_("figures"), 1), BACK, QUIT],
    c.RULES: CHANGING,
    c.SETTINGS: CHANGING,
}
QUIZ_DONE = [("C", N_("copy"), 0), ("A", N_("start again"), 1), BACK, Q_QUITS]
BOARD_ONLY = {c.PLAYING: [("Enter", N_("guess"), 0), ("Backspace", N_("erase"), 1)], c.FINISHED: []}


def footer(
    app: App, is_finished: bool, scrolls: bool, has_ctrl: bool, size: tuple[int, int]
) -> list[Line]:
    """Return as many of the keys as fit in so many columns and lines."""
    context, (width, height) = app.context, size
    if context in (c.FINISHED, c.ENDING):
        context = c.FINISHED if is_finished else c.PLAYING
    table = HINTS if app.has_menu else BOARD_ONLY
    known = table.get(context, [BACK, QUIT])
    if context == c.QUIZ and app.content and app.content.data()["is_done"]:
        known = QUIZ_DONE
    if context == c.SURRENDER:
        yes, no = tr(YES)[0].upper(), tr(NO)[0].upper()
        known = [(yes, N_("give up"), 0), (no, N_("keep playing"), 0)]
    known = ([SCROLL] if scrolls else []) + known
    lacking = [] if app.has_coach else [HINT, REVIEW]
    lacking += [] if has_ctrl else [QUIT]
    lacking += [] if app.content and app.content.has_other_pages else [OTHER_GAMES]
    hints = [(it[0], tr(it[1]), it[2]) for it in known if it not in lacking]
    offers = [offer_label(app.midend), tr("next")] if context == c.FINISHED else [""]
    for rank in (4, 3, 2, 1, 0):
        for offer in offers if rank == 1 else offers[:1]:
            kept = [it for it in [("Enter", offer, 1)] + hints if it[1] and it[2] <= rank]
            items = [[(key, "accent"), (" " + does, "muted")] for key, does, _ in kept]
            for gap in ("   ", "  "):
                lines = flowed(items, width, gap)
                if len(lines) <= height:
                    return lines
    return lines[:height]
