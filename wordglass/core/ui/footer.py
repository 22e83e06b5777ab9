"""The keys that the last lines of the screen name."""

from ..sentences import tr
from ..types import Line
from . import commands as c
from .app import App
from .text import flowed
from .wording import offer_label

# A key, what it does and its rank. A narrow screen leaves out the highest ranks.
MENU, QUIT, BACK = ("Esc", "menu", 0), ("Ctrl-D", "quit", 0), ("Esc", "back", 0)
Q_QUITS = ("Q", "quit", 0)
HINT, REVIEW = ("/", "hint", 2), ("R", "review", 3)
MOVE, SCROLL = ("↑↓", "move", 3), ("↑↓", "scroll", 2)
OTHER_GAMES = ("←→", "other games", 1)
CHANGING = [("←→", "change", 1), MOVE, ("Esc", "done", 0), QUIT]
HINTS = {
    c.PLAYING: [MENU, ("?", "help", 1), HINT, ("!", "give up", 3), QUIT],
    c.FINISHED: [("C", "copy", 2), REVIEW, ("S", "stats", 4), MENU, Q_QUITS],
    c.CUT_SHORT: [("Enter", "continue", 0), QUIT],
    c.MENU: [("Enter", "choose", 1), MOVE, BACK, Q_QUITS],
    c.LENGTHS: [("Enter", "choose", 1), MOVE, BACK, QUIT],
    c.ARCHIVE: [("Enter", "open", 2), ("←↑↓→", "day", 3), ("< >", "month", 1), BACK, QUIT],
    c.HISTORY: [("Enter", "open", 1), ("C", "copy", 2), REVIEW, ("↑↓", "move", 4), BACK, QUIT],
    c.OPEN_CHALLENGE: [("Enter", "open", 1), ("Ctrl-U", "clear", 2), BACK, QUIT],
    c.MAKE_CHALLENGE: [("Enter", "make", 1), ("←→", "mode", 2), BACK, QUIT],
    c.STATS: [OTHER_GAMES, BACK, QUIT],
    c.REVIEW: [("F", "figures", 1), BACK, QUIT],
    c.RULES: CHANGING,
    c.SETTINGS: CHANGING,
    c.SURRENDER: [("Y", "give up", 0), ("N", "keep playing", 0)],
}
BOARD_ONLY = {c.PLAYING: [("Enter", "guess", 0), ("Backspace", "erase", 1)], c.FINISHED: []}


def footer(
    app: App, is_finished: bool, scrolls: bool, has_ctrl: bool, size: tuple[int, int]
) -> list[Line]:
    """Return as many of the keys as fit in so many columns and lines."""
    context, (width, height) = app.context, size
    if context in (c.FINISHED, c.ENDING):
        context = c.FINISHED if is_finished else c.PLAYING
    table = HINTS if app.has_menu else BOARD_ONLY
    known = ([SCROLL] if scrolls else []) + table.get(context, [BACK, QUIT])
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
