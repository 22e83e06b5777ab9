"""The menu, and the choice of a length or a language."""

from ...game.dictionary import is_language
from ...game.puzzles import CLASSIC, DAILY, ELSEWHERE, PRACTICE, QUIZ
from ...records.record import HINT, daily_key
from ...sentences import N_, tr
from ...types import Block, KeyLabel, SourceName
from .. import commands as c
from ..front_end import PAGE
from ..wording import Q_QUITS, length_note, progress
from .base import paragraph
from .kinds import ListScreen


class Menu(ListScreen):
    """Its games are at the length on the board, and under its rules."""

    title = N_("Menu")

    def fill(self) -> None:
        midend, library = self.midend, self.session.library
        attempt, length = midend.attempt(), midend.length
        if attempt:
            done = tr("{at} of {count}", at=len(attempt.finished), count=len(attempt.words))
            self.add("Z", tr("Quiz"), (c.SHOW, "quiz"), done)
        elif library.quiz:
            self.add("Z", tr("Quiz"), c.opening({"source": QUIZ, "quiz": ""}))
        self._add_today(length)
        variant = "" if midend.record.puzzle.rules == CLASSIC else midend.game.label()
        self.add("P", tr("Practice"), c.opening(midend.practice()), variant)
        self.add("E", tr("An earlier day"), (c.SHOW, "archive"))
        self.add("B", tr("More games"), (c.SHOW, "variants"))
        if len(library.lengths()) > 1:
            self.add("L", tr("Length"), (c.SHOW, "lengths"), tr("{count} letters", count=length))
        if len(library.languages()) > 1:
            name = library.name_of(self.session.languages.spoken)
            self.add("W", tr("Language"), (c.SHOW, "languages"), name)
        self.add("R", tr("Rules"), (c.SHOW, "rules"), self._rules())
        self.add("O", tr("Open a challenge"), (c.SHOW, "open-challenge"))
        self.add("M", tr("Make a challenge"), (c.SHOW, "make-challenge"))
        if self.front_end.name == PAGE:
            self.add("K", tr("Make a quiz"), (c.BROWSE, "make-quiz"))
        if midend.record.words(HINT):
            self.add("I", tr("Hints"), (c.SHOW, "hints"))
        self.add("H", tr("History"), (c.SHOW, "history"))
        self.add("S", tr("Stats"), (c.SHOW, "stats"))
        self.add("G", tr("Settings"), (c.SHOW, "settings"))
        if self.front_end.name == PAGE:  # A terminal has no room, but More games has it too.
            self.add("A", tr("Help with another game"), c.opening({"rules": ELSEWHERE}))
        self.add("?", tr("How to play"), (c.SHOW, "help"))
        if self.front_end.name != PAGE:
            self.add("Q", tr("Quit"), (c.QUIT,))

    def footer(self) -> list[KeyLabel]:
        return super().footer()[:-1] + [Q_QUITS]

    def _add_today(self, length: int) -> None:
        library, rules, today = self.session.library, self.midend.daily_rules, self.midend.today
        game = self.session.games.find(daily_key(library.own_list(length)[0], length, today, rules))
        is_plain = library.own_list()[1] == length == self.midend.record.puzzle.length
        label = tr("Today's puzzle") + ("" if is_plain else length_note(length))
        self.add("T", label, c.opening(self.midend.daily("today")), progress(game))

    def _rules(self) -> str:
        game = self.midend.game
        if game.over:
            return tr(self.session.settings["mode"])
        turns = tr("{count} turn", "{count} turns", count=game.turns)
        return tr(game.mode) + ("" if game.turns == game.usual_turns else ", " + turns)


class Lengths(ListScreen):
    """From practice it leads to practice, and from any other game to today's puzzle."""

    title = N_("Length")

    def begin(self) -> None:
        self.cursor = self.session.library.lengths().index(self.midend.length)
        self._rules = self.midend.record.puzzle.rules
        is_practice = self.midend.record.puzzle.source == PRACTICE
        self._source: SourceName = PRACTICE if is_practice else DAILY

    def fill(self) -> None:
        for length in self.session.library.lengths():
            self.add(
                str(length) if length < 10 else "",
                tr("{count} letters", count=length),
                c.opening({"source": self._source, "length": length, "rules": self._rules}),
                tr("now") if length == self.midend.length else "",
            )

    def below(self) -> list[Block]:
        about = N_("Each length has its own daily and its own stats. This opens today's puzzle.")
        if self._source == PRACTICE:
            about = N_(
                "Each length has its own daily and its own stats. This opens a practice game."
            )
        return paragraph(tr(about), "muted")


class Languages(ListScreen):
    """Each language goes by its own name."""

    title = N_("Language")

    def begin(self) -> None:
        codes, spoken = self.session.library.languages(), self.session.languages.spoken
        self.cursor = codes.index(spoken) if spoken in codes else 0

    def fill(self) -> None:
        library, spoken = self.session.library, self.session.languages.spoken
        for number, code in enumerate(library.languages(), 1):
            key, detail = str(number) if number < 10 else "", tr("now") if code == spoken else ""
            self.add(key, library.name_of(code), (c.SPEAK, code), detail)["language"] = code

    def below(self) -> list[Block]:
        about = tr("Each language has its own words, daily and stats.")
        if not is_language(self.session.library.own_list()[0]):
            about = tr("This changes what the game says. The words stay those of the list.")
        return paragraph(about, "muted")
