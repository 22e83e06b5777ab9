"""The game a line at a time: for pipes, screen readers, dumb terminals and Windows."""

import sys

from ...core.game.clues import best_marks, spoken
from ...core.game.scoring import ABSENT, CORRECT, MARK_NAMES, PRESENT
from ...core.records.record import GIVE_UP, GUESS, HINT
from ...core.records.share import share_text
from ...core.sentences import tr
from ...core.session import events
from ...core.session.midend import MidEnd
from ...core.session.requests import coach_request
from ...core.types import Event, Row
from ...core.ui import report, wording
from ...core.ui.themes import styled
from ...core.ui.tiles import chip
from .streams import can_print, read_line, warn

GROUPS = {
    CORRECT: "Correct: {letters}",
    PRESENT: "Elsewhere: {letters}",
    ABSENT: "Absent: {letters}",
    None: "Untried: {letters}",
}


class Lines:
    """One run of the game. Its own text is all ASCII."""

    def __init__(self, midend: MidEnd, depth: int) -> None:
        self.midend = midend
        self.depth = depth
        self._reminder = ""

    def run(self, opening: list[Event]) -> None:
        """Play games until the input ends or the player wants no more."""
        midend = self.midend
        self._print(opening)
        while self._play():
            if not _agrees(tr("Next: {game}. Play it? (y/n)", game=wording.offer_label(midend))):
                return
            print()
            self._print(midend.refresh() + midend.open(midend.offer))

    def _play(self) -> bool:
        """Play to the end of a game, and return whether the input lasted."""
        midend = self.midend
        while not midend.game.over:
            number, turns = len(midend.game.rows) + 1, midend.game.turns
            line = _ask(tr("Guess {number} of {turns}:", number=number, turns=turns))
            if line is None:
                return False
            if line not in ("?", ">", "/", "!"):
                self._print(midend.move(GUESS, line))
                continue
            self._print(midend.refresh(busy=True))
            if line == "?":
                self._print_help()
            elif line == "/":
                self._print(midend.move(HINT))
            elif line == ">" and midend.is_offering:
                self._print(midend.open(midend.offer))
            elif line == "!" and not midend.game.over and _agrees(tr("Give up? (y/n)")):
                self._print(midend.move(GIVE_UP))
        return True

    def _print(self, happened: list[Event]) -> None:
        midend, words = self.midend, self.midend.words
        for event in happened:
            name = event["event"]
            if name == events.OPENED:
                print("wordglass " + ", ".join(wording.title(midend)))
                print(tr("Find the {count}-letter word. Enter ? for help.", count=words.length))
                self._reminder = ""
            elif name == events.GUESSED:
                row = (event["guess"], event["marks"])
                print(f"{self._tiles(row)}  {spoken(row, words.alphabet)}")
            elif name == events.HINTED:
                from ...coach.requests import answer

                reply = answer(coach_request(midend.record, event["step"]), lambda *_: words)
                print(report.hint(event["step"], reply, words.alphabet))
            elif name == events.ENDED:
                self._print_ending()
            else:
                (print if name == events.REFUSED else warn)(event["message"])
        reminder = "" if midend.game.over else wording.reminder(midend)
        if reminder and reminder != self._reminder:
            print(reminder)
        self._reminder = reminder

    def _tiles(self, row: Row) -> str:
        tiles = zip(self.midend.words.alphabet.upper(row[0]), row[1], strict=True)
        chips = [chip(capital, MARK_NAMES[mark]) for capital, mark in tiles]
        return " ".join(styled([it], self.midend.settings["theme"], self.depth) for it in chips)

    def _print_ending(self) -> None:
        midend, puzzle = self.midend, self.midend.record.puzzle
        print(wording.verdict(midend.game))
        if totals := midend.totals():
            print(", ".join(wording.stats_title(puzzle.kind, midend.words, puzzle.turns)))
            figures = "Played {count}, won {rate}%, streak {streak}, best streak {best}."
            streak, best = totals.current_streak, totals.max_streak
            print(tr(figures, count=totals.played, rate=totals.win_rate, streak=streak, best=best))
        for notice in midend.store.take_notices():
            warn(notice)
        share = share_text(midend.record, midend.settings["share"])
        share = share if can_print(share) else share_text(midend.record, "text")
        print(f"\n{share}\n")

    def _print_help(self) -> None:
        alphabet, best = self.midend.words.alphabet, best_marks(self.midend.game.rows)
        letters = sorted("".join(alphabet.keyboard()))
        print(tr("[A] is correct, (B) is elsewhere in the word, -C- is absent."))
        print(tr("Enter / for a hint, which marks the game, or ! to give up."))
        print(tr("You can quit at any time: the game is kept. Afterwards, try 'wordglass review'."))
        for mark, line in GROUPS.items():
            if group := [alphabet.upper(it) for it in letters if best.get(it) == mark]:
                print(tr(line, letters=" ".join(group)))


def _agrees(question: str) -> bool:
    return (_ask(question) or "").lower() in ("y", "yes")


def _ask(prompt: str) -> str | None:
    print(prompt, end=" ", flush=True)
    line = read_line()
    if line is None or not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()  # No echo has ended the prompt's line.
    return line
