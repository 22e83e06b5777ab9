"""The keys that the last lines of a terminal name, and where a tap stands for one."""

from ..records import record
from ..sentences import N_, tr
from ..types import Key, KeyLabel, Line
from .app import App
from .commands import CUT_SHORT, FINISHED, PLAYING
from .text import flowed
from .wording import CTRL_D_QUITS, Q_QUITS, key_name, offer_label

MENU, SCROLL = ("Esc", N_("menu"), 0), ("↑↓", N_("scroll"), 2)
HINT, REVIEW, STATS = ("/", N_("hint"), 2), ("R", N_("review"), 3), ("S", N_("stats"), 4)
ON_THE_BOARD = {
    PLAYING: [
        MENU,
        ("?", N_("help"), 1),
        HINT,
        ("!", N_("give up"), 3),
        CTRL_D_QUITS,
    ],
    FINISHED: [("C", N_("copy"), 2), REVIEW, STATS, MENU, Q_QUITS],
    CUT_SHORT: [("Enter", N_("continue"), 0), CTRL_D_QUITS],
}
BOARDS = ("←→", N_("boards"), 1)
TAKE_BACK = {PLAYING: ("↑", N_("take back"), 2), FINISHED: ("↑", N_("take back"), 4)}
BOARD_ONLY = {PLAYING: [("Enter", N_("guess"), 0), ("Backspace", N_("erase"), 1)], FINISHED: []}
KEY_BY_LABEL = {
    "Enter": "enter",
    "Esc": "escape",
    "Ctrl-D": "ctrl-d",
    "Ctrl-U": "ctrl-u",
    "↑": "up",
}


def footer(
    app: App, is_finished: bool, scrolls: bool, has_ctrl: bool, size: tuple[int, int]
) -> list[Line]:
    """Return as many of the keys as fit in so many columns and lines."""
    screen, (width, height) = app.screens.screen, size
    stage = CUT_SHORT if app.stage == CUT_SHORT else FINISHED if is_finished else PLAYING
    offers = [""]
    if screen:
        known = ([SCROLL] if scrolls else []) + screen.footer()
    elif stage == PLAYING and not app.midend.has_words:
        known = [MENU, CTRL_D_QUITS]
    else:
        known = (ON_THE_BOARD if app.front_end.has_screens else BOARD_ONLY)[stage]
        can_take_back = stage in TAKE_BACK and app.midend.allows(record.TAKE_BACK)
        known = ([BOARDS] if scrolls else [TAKE_BACK[stage]] if can_take_back else []) + known
    if stage == FINISHED and not screen:
        offer = offer_label(app.session) if app.front_end.has_screens else tr("Play again")
        offers = [offer, tr("next")]
    lacking = [] if has_ctrl else [CTRL_D_QUITS]
    lacking += [] if app.midend.game.has_hints else [HINT]
    lacking += [REVIEW, STATS] if app.midend.record.puzzle.quiz and not screen else []
    labels = [label for label in known if label not in lacking]
    labels = [(key, tr(does), rank) for key, does, rank in labels]
    for rank in (4, 3, 2, 1, 0):
        for offer in offers if rank == 1 else offers[:1]:
            for gap in ("   ", "  "):
                lines = flowed(_items([("Enter", offer, 1)] + labels, rank), width, gap)
                if len(lines) <= height:
                    return lines
    return lines[:height]


def keys_in(line: Line, x: int) -> list[tuple[int, int, Key]]:
    """Return each key of a line that begins at x, after the columns that it and its label take.

    A group, such as the arrows, stands for no one key and is left out.
    """
    named = {key_name(label): name for label, name in KEY_BY_LABEL.items()}
    keys = []
    for at, (text, role) in enumerate(line):
        if role == "accent" and (text in named or len(text) == 1):
            key: Key = (named[text], "") if text in named else ("text", text)
            keys.append((x, x + len(text + line[at + 1][0]), key))
        x += len(text)
    return keys


def _items(labels: list[KeyLabel], highest: int) -> list[Line]:
    kept = [(key, does) for key, does, rank in labels if does and rank <= highest]
    return [[(key_name(key), "accent"), (" " + does, "muted")] for key, does in kept]
