"""Each screen by its name."""

from ...sentences import tr
from .archive import Archive
from .base import Screen
from .challenges import MakeChallenge, OpenChallenge
from .confirmations import FirstHint, Surrender
from .help import Help
from .hints import Hints
from .history import History
from .menus import Languages, Lengths, Menu
from .review import Review
from .settings import Rules, Settings
from .stats import Stats

SCREENS: dict[str, type[Screen]] = {
    "archive": Archive,
    "first-hint": FirstHint,
    "help": Help,
    "hints": Hints,
    "history": History,
    "languages": Languages,
    "lengths": Lengths,
    "make-challenge": MakeChallenge,
    "menu": Menu,
    "open-challenge": OpenChallenge,
    "review": Review,
    "rules": Rules,
    "settings": Settings,
    "stats": Stats,
    "surrender": Surrender,
}


def screen_named(name: str) -> type[Screen]:
    """Return a screen, or raise ValueError."""
    if name in SCREENS:
        return SCREENS[name]
    if name == "quiz":
        from .quiz import QuizSummary

        return QuizSummary
    from .variants import VARIANT_SCREENS  # The classic game loads none of them.

    if name not in VARIANT_SCREENS:
        raise ValueError(tr("That is not one of the choices."))
    return VARIANT_SCREENS[name]
