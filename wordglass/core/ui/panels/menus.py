"""The menu, and the choice of a length or a language."""

from ...game.dictionary import is_language
from ...game.puzzles import DAILY, PRACTICE
from ...game.limits import TURNS
from ...sentences import N_, tr
from ...session.midend import MidEnd
from ...types import Command, Data
from .. import commands as c
from ..wording import progress
from .panel import Panel


class _Items(Panel):
    """A list in which each item has a key, a label, a detail and a command."""

    title = ""

    def __init__(self, midend: MidEnd) -> None:
        super().__init__(midend)
        self.items: list[Data] = []

    def add(self, key: str, label: str, command: Command, detail: str = "") -> None:
        self.items.append({"key": key, "label": label, "detail": detail, "command": command})

    def data(self) -> Data:
        return {"title": tr(self.title), "items": self.items, "cursor": self.cursor}

    def select(self, rows: int) -> None:
        self.cursor = (self.cursor + rows) % len(self.items)

    def write(self, text: str) -> Command | None:
        keys = [item["key"] for item in self.items]
        if text.upper() not in keys:
            return None
        self.cursor = keys.index(text.upper())
        return self.pick()

    def pick(self) -> Command | None:
        return tuple(self.items[self.cursor]["command"])


class Menu(_Items):
    """Its games are at the length on the board."""

    title = N_("Menu")

    def __init__(self, midend: MidEnd) -> None:
        super().__init__(midend)
        game, length = midend.game, midend.length
        [today] = midend.dailies([midend.today], length)
        rules = [tr(midend.settings["mode"] if game.over else game.mode)]
        if game.turns != TURNS and not game.over:
            rules.append(tr("{count} turn", "{count} turns", count=game.turns))
        daily = {"kind": DAILY, "length": length}
        library, attempt = midend.library, midend.attempt_to_show()
        if attempt:
            done = tr("{at} of {count}", at=len(attempt.finished), count=len(attempt.games))
            self.add("Z", tr("Quiz"), (c.SHOW, c.QUIZ), done)
        self.add("T", tr("Today's puzzle"), (c.OPEN, daily), progress(today))
        self.add("P", tr("Practice"), (c.OPEN, midend.practice()))
        self.add("E", tr("An earlier day"), (c.SHOW, c.ARCHIVE))
        if len(library.lengths()) > 1:
            self.add("L", tr("Length"), (c.SHOW, c.LENGTHS), tr("{count} letters", count=length))
        if len(library.languages()) > 1:
            name = library.name_of(midend.languages.spoken)
            self.add("W", tr("Language"), (c.SHOW, c.LANGUAGES), name)
        self.add("R", tr("Rules"), (c.SHOW, c.RULES), ", ".join(rules))
        self.add("O", tr("Open a challenge"), (c.SHOW, c.OPEN_CHALLENGE))
        self.add("M", tr("Make a challenge"), (c.SHOW, c.MAKE_CHALLENGE))
        self.add("H", tr("History"), (c.SHOW, c.HISTORY))
        self.add("S", tr("Stats"), (c.SHOW, c.STATS))
        self.add("G", tr("Settings"), (c.SHOW, c.SETTINGS))
        self.add("?", tr("How to play"), (c.SHOW, c.HELP))
        self.add("Q", tr("Quit"), (c.QUIT,))


class Lengths(_Items):
    """From practice it leads to practice, and from any other game to today's puzzle."""

    title = N_("Length")

    def __init__(self, midend: MidEnd) -> None:
        super().__init__(midend)
        self.kind = PRACTICE if midend.record.puzzle.kind == PRACTICE else DAILY
        lengths = midend.library.lengths()
        for length in lengths:
            request = {"kind": self.kind, "length": length}
            key = str(length) if length < 10 else " "
            detail = tr("now") if length == midend.length else ""
            self.add(key, tr("{count} letters", count=length), (c.OPEN, request), detail)
        self.cursor = lengths.index(midend.length)

    def data(self) -> Data:
        about = N_("Each length has its own daily and its own stats. This opens today's puzzle.")
        if self.kind == PRACTICE:
            about = N_(
                "Each length has its own daily and its own stats. This opens a practice game."
            )
        return dict(super().data(), about=tr(about))


class LanguageMenu(_Items):
    """Each language goes by its own name."""

    title = N_("Language")

    def __init__(self, midend: MidEnd) -> None:
        super().__init__(midend)
        languages, spoken = midend.library.languages(), midend.languages.spoken
        for number, code in enumerate(languages, 1):
            key, detail = str(number) if number < 10 else " ", tr("now") if code == spoken else ""
            self.add(key, midend.library.name_of(code), (c.SPEAK, code), detail)
        self.cursor = languages.index(spoken) if languages else 0

    def data(self) -> Data:
        about = tr("Each language has its own words, daily and stats.")
        if not is_language(self.midend.finder.own()[0]):
            about = tr("This changes what the game says. The words stay those of the list.")
        return dict(super().data(), about=about)
