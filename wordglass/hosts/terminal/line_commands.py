"""What the menu does, as typed commands. Each begins with a colon, since TODAY is a guess."""

from collections.abc import Callable

from ...core.game.dates import is_date
from ...core.game.puzzles import DAILY
from ...core.game.limits import MODES
from ...core.records.settings import CHOICES
from ...core.records.share import share_text
from ...core.sentences import N_, tr
from ...core.session.challenges import challenge, request_sent, words_for, words_of
from ...core.session.midend import DROPPED, MidEnd
from ...core.session.quiz import QUIZ
from ...core.session.requests import coach_request
from ...core.types import Event
from ...core.ui.panels.archive import Archive
from ...core.ui.panels.chooser import Rules
from ...core.ui.panels.history import History, entry
from ...core.ui.panels.menus import Lengths
from ...core.ui.panels.quiz import summary
from ...core.ui.panels.stats import StatsPages
from ...core.ui.review_text import review_lines
from ...core.ui.themes import styled
from .listings import calendar_lines, game_line, stats_sentence
from .streams import WIDTH, can_print, printable

MENU = {
    "quiz": ("", N_("go on with the quiz, or start it again")),
    "today": ("", N_("today's puzzle")),
    "practice": ("", N_("a practice game")),
    "calendar": ("[YYYY-MM]", N_("the dailies of a month")),
    "day": ("DATE", N_("that day's puzzle; also yesterday")),
    "length": ("N", N_("play at another length")),
    "language": ("[CODE]", N_("list the languages, or change to one")),
    "rules": ("MODE", N_("normal, hard or strict")),
    "open": ("CODE", N_("a challenge's code or link, or a whole result")),
    "make": ("WORD [MODE]", N_("a challenge for a friend")),
    "history": ("[FROM]", N_("your games, the last played first")),
    "game": ("N", N_("look at one of those, or resume it")),
    "share": ("", N_("this game's result")),
    "review": ("[figures]", N_("go through this game")),
    "stats": ("", N_("your figures")),
    "settings": ("[NAME CHOICE]", N_("show them, or change one")),
    "menu": ("", N_("this list")),
    "quit": ("", N_("leave; the game is kept")),
}
LISTED = 10


class LineCommands:
    """A command prints what it has to say, and returns the mid end's events."""

    def __init__(self, midend: MidEnd) -> None:
        self.midend = midend

    def run(self, line: str) -> list[Event]:
        """Carry out a line such as ":length 6". Quitting is left to the caller."""
        name, text = command_in(line)
        try:
            if name not in MENU:
                raise ValueError(tr("There is no such command. Enter :menu for the list."))
            if not text and MENU[name][0][:1].isalpha():
                raise _usage(name)
            method: Callable[[str], list[Event] | None] = getattr(self, "_" + name)
            return method(text) or []
        except ValueError as error:
            print(printable(str(error)))
            return []

    def _menu(self, _: str) -> None:
        for name, (takes, does) in MENU.items():
            if name != QUIZ or self.midend.library.quiz:
                print(f"{':' + name + ' ' + takes:<25}{tr(does)}")

    def _quiz(self, _: str) -> list[Event]:
        if not self.midend.library.quiz:
            raise ValueError(tr("There is no quiz here."))
        return self.midend.open({"kind": QUIZ, "again": True})

    def _today(self, _: str) -> list[Event]:
        return self._day("today")

    def _practice(self, _: str) -> list[Event]:
        return self.midend.open(self.midend.practice())

    def _day(self, date: str) -> list[Event]:
        return self.midend.open({"kind": DAILY, "date": date.lower(), "length": self.midend.length})

    def _calendar(self, month: str) -> None:
        archive = Archive(self.midend)
        if month and not is_date(month + "-01"):
            raise _usage("calendar")
        archive.go_to(month + "-01" if month else archive.date)
        if not archive.date.startswith(month):
            print(tr("That month has no puzzles. This is the nearest."))
        print(*calendar_lines(archive.data()), sep="\n")
        print(tr("To play one, enter :day and its date, as in :day {date}.", date=archive.date))

    def _length(self, text: str) -> list[Event]:
        length = words_of(_number(text, "length"), self.midend.library).length
        return self.midend.open({"kind": Lengths(self.midend).kind, "length": length})

    def _language(self, code: str) -> list[Event]:
        library = self.midend.library
        if code.lower() in library.languages():
            events = self.midend.choose_language(code.lower())
            print(library.name_of(code.lower()))
            return events
        if code:
            print(tr("That is not one of the choices."))
        print(", ".join(f"{it} ({library.name_of(it)})" for it in library.languages()))
        return []

    def _rules(self, mode: str) -> list[Event]:
        return self._settings("mode " + mode)

    def _open(self, text: str) -> list[Event]:
        return self.midend.open(request_sent(text, self.midend.library))

    def _make(self, text: str) -> None:
        word, mode, *rest = [*text.lower().split(), MODES[0]]
        mode = _stored_as(mode, MODES)
        if mode not in MODES or len(rest) > 1:
            raise _usage("make")
        code, warning = challenge(word, words_for(word, self.midend.library), mode)
        print(f"{warning}\n{code}".strip())

    def _history(self, text: str) -> None:
        first, history = _number(text or "1", "history"), History(self.midend)
        history.select(first - 1)
        games = history.records[first - 1 : first - 1 + LISTED]
        for number, record in enumerate(games, first):
            print(f"{number:>3}  {game_line(entry(record, self.midend))}")
        if len(history.records) >= first + LISTED:
            print(tr("Enter :game N for one, or :history {next} for more.", next=first + LISTED))
        else:
            print(tr("Enter :game N for one.") if games else tr("There are no games there."))

    def _game(self, text: str) -> list[Event]:
        number, history = _number(text, "game"), History(self.midend)
        history.select(number - 1)
        if number > len(history.records):
            raise ValueError(tr("There is no such game. Enter :history for the list."))
        return self.midend.open({"id": history.records[number - 1].key})

    def _share(self, _: str) -> None:
        self._expect_over()
        print(f"\n{result_text(self.midend)}\n")

    def _review(self, text: str) -> None:
        from ...coach.requests import answer

        self._expect_over()
        midend, words = self.midend, self.midend.words
        if not midend.game.rows:
            raise ValueError(tr("That game has no guess to review."))
        if text.lower() not in ("", "figures"):
            raise _usage("review")
        review = answer(coach_request(midend.record, "review"), lambda *_: words)
        for line in review_lines(review, words.alphabet, WIDTH, has_figures=bool(text)):
            print(styled(line, "mono", 0))

    def _stats(self, _: str) -> None:
        pages = StatsPages(self.midend)
        for _title in pages.data()["titles"]:
            figures = pages.data()
            print(figures["titles"][pages.page].replace(" · ", ", "))
            print(stats_sentence(figures) if figures["played"] else tr("No finished games yet."))
            if figures["played"]:
                counts = ", ".join(f"{label}: {count}" for label, count, _ in figures["bars"])
                print(tr("By guesses: {counts}.", counts=counts))
            pages.cycle(1)

    def _settings(self, text: str) -> list[Event]:
        name, choice = [*text.lower().split(), "", ""][:2]
        choice = _stored_as(choice, CHOICES.get(name, ()))
        if choice in CHOICES.get(name, ()):
            rules = Rules(self.midend)
            events = rules.choose(name, choice)
            note = rules.data()["note"] if name == "mode" else ""
            is_dropping = name == "mode" and self.midend.effect_of(choice) == DROPPED
            print(note if note and not is_dropping else f"{name}: {choice}")
            return events + rules.leave()
        if name:
            print(tr("That is not one of the choices."))
        for each, choices in CHOICES.items():
            if name not in CHOICES or each == name:
                print(f"{each}: {self.midend.settings[each]} ({', '.join(choices)})")
        return []

    def _expect_over(self) -> None:
        if not self.midend.game.over:
            raise ValueError(tr("This game is not over yet."))


def command_in(line: str) -> tuple[str, str]:
    """Return a line's command and what follows it. The command of a guess is ""."""
    if not line.startswith(":"):
        return "", line
    name, text = [*line[1:].split(None, 1), "", ""][:2]
    return "menu" if name.lower() in ("", "help") else name.lower(), text


def result_text(midend: MidEnd) -> str:
    """Return the share text, in squares that stdout can print; in a quiz, its summary."""
    attempt = midend.attempt()
    if attempt:
        return summary(attempt, midend)
    text = share_text(midend.record, midend.settings["share"])
    return text if can_print(text) else share_text(midend.record, "text")


def _stored_as(choice: str, choices: tuple[str, ...]) -> str:
    """Return the choice that the player's language calls so, or else the same."""
    return next((it for it in choices if tr(it).lower() == choice), choice)


def _usage(name: str) -> ValueError:
    return ValueError(tr("Write it as :{name} {takes}", name=name, takes=MENU[name][0]))


def _number(text: str, name: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 7 and int(text)):
        raise _usage(name)
    return int(text)
