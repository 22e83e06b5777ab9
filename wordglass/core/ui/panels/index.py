"""Each panel by its name."""

from ...session.midend import MidEnd
from .. import commands as c
from .archive import Archive
from .chooser import Rules, Settings
from .forms import MakeForm, OpenForm
from .history import History
from .menus import LanguageMenu, Lengths, Menu
from .panel import Panel
from .quiz import QuizPanel
from .review import Review
from .stats import StatsPages

PANELS: dict[str, type[Panel]] = {
    c.MENU: Menu,
    c.LENGTHS: Lengths,
    c.LANGUAGES: LanguageMenu,
    c.QUIZ: QuizPanel,
    c.ARCHIVE: Archive,
    c.HISTORY: History,
    c.STATS: StatsPages,
    c.RULES: Rules,
    c.SETTINGS: Settings,
    c.OPEN_CHALLENGE: OpenForm,
    c.MAKE_CHALLENGE: MakeForm,
    c.HELP: Panel,
    c.REVIEW: Review,
    c.SURRENDER: Panel,
}


def panel_named(name: str, midend: MidEnd) -> Panel:
    """Begin a visit to a panel."""
    return PANELS[name](midend)
