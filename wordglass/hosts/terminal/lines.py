"""The game a line at a time: for pipes, screen readers and dumb terminals."""

import sys

from ...core.game.clues import best_marks, spoken
from ...core.game.scoring import ABSENT, CORRECT, MARK_NAMES, PRESENT
from ...core.records.record import GIVE_UP, GUESS, HINT
from ...core.sentences import N_, tr
from ...core.session import events
from ...core.session.challenges import squares_in
from ...core.session.hints import FROM_THE_COACH
from ...core.session.midend import MidEnd
from ...core.session.requests import coach_request
from ...core.types import Callable, Event, Row
from ...core.ui import hints, wording
from ...core.ui.themes import styled
from ...core.ui.tiles import chip
from ...core.ui.wording import NO, YES
from .line_commands import LineCommands, command_in, result_text
from .listings import stats_sentence
from .streams import read_line, warn

GROUPS = {
    CORRECT: N_("Correct: {letters}"),
    PRESENT: N_("Elsewhere: {letters}"),
    ABSENT: N_("Absent: {letters}"),
    None: N_("Untried: {letters}"),
}


class Lines:
    """One run of the game. In English, its own text is all ASCII."""

    def __init__(self, midend: MidEnd, depth: int) -> None:
        self.midend = midend
        self.depth = depth
        self._reminder = ""
        self._held = ""  # a line that came in place of a yes or a no
        self._opened = ""  # an :open, for as long as the rest of a pasted result may follow

    def run(self, opening: list[Event], on_idle: Callable[[], None] = lambda: None) -> None:
        """Play until the input ends or the player wants no more. `on_idle` precedes a prompt."""
        midend = self.midend
        self._print(opening)
        if midend.invitation():
            print(midend.library.invitation(midend.invitation()))
        while (line := self._next_line(on_idle)) is not None:
            command = command_in(line)[0]
            if self._opened and (not line or "://" in line or squares_in(line)):
                self._read_on(line)
                continue
            self._opened = line if command == "open" else ""
            if command == "quit":
                return
            if command or (line == "?" and midend.game.over):
                self._print(midend.refresh(busy=True))
                self._print(LineCommands(midend).run(line if command else ":menu"))
            elif not midend.game.over:
                self._play(line)
            elif _is_among(YES, line):
                print()
                self._print(midend.refresh() + midend.open(dict(midend.offer, again=True)))
            else:
                return

    def _read_on(self, line: str) -> None:
        """Take a later line of a pasted result. Only its squares tell a daily's length."""
        if squares_in(line) not in (0, self.midend.words.length):
            self._print(LineCommands(self.midend).run(f"{self._opened} {line}"))

    def _prompt(self) -> str:
        game = self.midend.game
        if self.midend.offer.get("is_done"):
            return tr("Start again? (y/n)")
        if game.over:
            return tr("Next: {game}. Play it? (y/n)", game=wording.offer_label(self.midend))
        return tr("Guess {number} of {turns}:", number=len(game.rows) + 1, turns=game.turns)

    def _play(self, line: str) -> None:
        midend = self.midend
        if line not in ("?", ">", "/", "!"):
            self._guess(line)
            return
        self._print(midend.refresh(busy=True))
        if line == "?":
            self._print_help()
        elif line == "/":
            self._print(midend.move(HINT))
        elif line == ">" and midend.invitation():
            self._print(midend.choose_language(midend.invitation()))
        elif line == ">" and midend.is_offering:
            self._print(midend.open(midend.offer))
        elif line == "!" and not midend.game.over and _agrees(tr("Give up? (y/n)")):
            self._print(midend.move(GIVE_UP))

    def _guess(self, line: str) -> None:
        warning = self.midend.repeat_warning(line)
        reply = _ask(warning + " " + tr("Spend a turn on it? (y/n)")) if warning else "y"
        if _is_among(YES, reply):
            self._print(self.midend.move(GUESS, line))
        elif reply and not _is_among(NO, reply):
            self._held = reply

    def _next_line(self, on_idle: Callable[[], None]) -> str | None:
        midend = self.midend
        # A quiz goes on unasked.
        if midend.quiz and midend.game.over and not midend.offer["is_done"]:
            print()
            self._print(midend.open(midend.offer))
        on_idle()
        line, self._held = self._held, ""
        return line or _ask(self._prompt())

    def _print(self, happened: list[Event]) -> None:
        midend, words = self.midend, self.midend.words
        for event in happened:
            name = event["event"]
            if name == events.OPENED:
                print("wordglass " + ", ".join(wording.title(midend)))
                how = N_(
                    "Find the {count}-letter word. Enter ? for help, or :menu for other games."
                )
                if not midend.game.over:
                    print(tr(how, count=words.length))
                self._reminder = ""
            elif name == events.GUESSED:
                row = (event["guess"], event["marks"])
                print(f"{self._tiles(row)}  {spoken(row, words.alphabet)}")
            elif name == events.HINTED:
                print(hints.with_next_step(self._hint(event["step"]), event["step"]))
            elif name == events.ENDED:
                self._print_ending()
            else:
                (print if name == events.REFUSED else warn)(event["message"])
        reminder = "" if midend.game.over else wording.reminder(midend)
        if reminder and reminder != self._reminder:
            print(reminder)
        self._reminder = reminder

    def _hint(self, step: str) -> str:
        if step not in FROM_THE_COACH:
            return hints.gentle_hint(step, self.midend)
        from ...coach.requests import answer

        words = self.midend.words
        reply = answer(coach_request(self.midend.record, step), lambda *_: words)
        return hints.coached_hint(step, reply, words.alphabet)

    def _tiles(self, row: Row) -> str:
        tiles = zip(self.midend.words.alphabet.upper(row[0]), row[1], strict=True)
        chips = [chip(capital, MARK_NAMES[mark]) for capital, mark in tiles]
        return " ".join(styled([it], self.midend.settings["theme"], self.depth) for it in chips)

    def _print_ending(self) -> None:
        midend, record = self.midend, self.midend.record
        print(wording.verdict(midend.game))
        if meaning := midend.meaning():
            print(wording.definition(midend.game, meaning))
        if totals := midend.totals():
            kind = record.puzzle.kind
            print(", ".join(wording.stats_title(record.series, kind, record.list_name)))
            print(stats_sentence(wording.figures(totals, kind)))
        for notice in midend.store.take_notices():
            warn(notice)
        if midend.quiz:
            is_done = midend.offer["is_done"]
            print(f"\n{result_text(midend)}\n" if is_done else wording.countdown(midend))
            return
        print(f"\n{result_text(midend)}\n")
        print(wording.countdown(midend), tr("Enter :menu for other games."))

    def _print_help(self) -> None:
        alphabet, best = self.midend.words.alphabet, best_marks(self.midend.game.rows)
        letters = sorted("".join(alphabet.keyboard()))
        print(tr("[A] is correct, (B) is elsewhere in the word, -C- is absent."))
        print(tr("Enter / for a hint, which marks the game, or ! to give up."))
        print(tr("Enter :menu for other games, history and settings. Leaving a game keeps it."))
        for mark, line in GROUPS.items():
            if group := [alphabet.upper(it) for it in letters if best.get(it) == mark]:
                print(tr(line, letters=" ".join(group)))


def _agrees(question: str) -> bool:
    return _is_among(YES, _ask(question))


def _is_among(replies: str, reply: str | None) -> bool:
    return wording.is_reply(replies, (reply or "").lower())


def _ask(prompt: str) -> str | None:
    print(prompt, end=" ", flush=True)
    line = read_line()
    if line is None or not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()  # No echo has ended the prompt's line.
    return line
