"""The game a line at a time: for pipes, screen readers, dumb terminals and Windows."""

from __future__ import annotations

import sys

from ...core.game.checks import InvalidGuess
from ...core.game.clues import best_marks, spoken
from ...core.game.scoring import ABSENT, CORRECT, MARK_NAMES, PRESENT
from ...core.records.record import GIVE_UP, GUESS, HINT
from ...core.ui.themes import palette
from ...core.ui.tiles import chip
from ...core.vt.style import NO_COLOUR, RESET
from .turns import read_line, report_notices, take_turn, unshown_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.game.clues import Row
    from ...core.session.midend import Games
    from ...core.session.session import Session

LEGEND = "[A] is correct, (B) is elsewhere in the word, -C- is absent."


class Lines:
    """One run of the game. Its own text is all ASCII."""

    def __init__(self, games: Games, settings: dict[str, str], depth: int) -> None:
        self.games = games
        self.settings = settings
        self.styles = None if depth == NO_COLOUR else palette(settings["theme"], depth)

    def run(self, session: Session) -> None:
        """Play games until the input ends or the player wants no more."""
        while self._play(session) and _agrees("Play again?"):
            print()
            session = self.games.after(session, self.settings["mode"])

    def _play(self, session: Session) -> bool:
        """Play one game, and return whether it reached its end."""
        game = session.game
        print("wordglass " + ", ".join(session.title()))
        print(f"Find the {game.words.length}-letter word. Enter ? for help.")
        shown: list[Row] = []
        self._print_rows(session, shown)
        while not session.game.over:
            line = _ask(f"Guess {len(session.game.rows) + 1} of {session.game.turns}:")
            if line is None:
                return False
            try:
                if line == "?":
                    _print_help(session)
                elif line == "/":
                    self._print_hint(session)
                elif line != "!":
                    take_turn(self.games, session, GUESS, line)
                elif _agrees("Give up?"):
                    take_turn(self.games, session, GIVE_UP)
            except InvalidGuess as refusal:
                self._print_rows(session, shown)
                print(refusal.message)
            self._print_rows(session, shown)
        self._print_ending(session)
        return True

    def _print_rows(self, session: Session, shown: list[Row]) -> None:
        for _, row in unshown_rows(session, shown):
            print(f"{self._tiles(session, row)}  {spoken(row, session.words.alphabet)}")

    def _tiles(self, session: Session, row: Row) -> str:
        guess, marks = row
        tiles = []
        for capital, mark in zip(session.words.alphabet.upper(guess), marks, strict=True):
            text, role = chip(capital, MARK_NAMES[mark])
            tiles.append(self.styles[role] + text + RESET if self.styles else text)
        return " ".join(tiles)

    def _print_hint(self, session: Session) -> None:
        from .coaching import hint

        step, is_new = session.next_hint()
        if is_new:
            take_turn(self.games, session, HINT, step)
        if not session.game.over:
            print(hint(session, step))

    def _print_ending(self, session: Session) -> None:
        from ...core.records.share import share_text

        print(session.verdict())
        stats = self.games.stats_of(session)
        report_notices(self.games)
        if stats:
            print(
                f"Played {stats.played}, won {stats.win_rate}%, "
                f"streak {stats.current_streak}, best streak {stats.max_streak}."
            )
        share = share_text(session.record, self.settings["share"])
        try:
            share.encode(sys.stdout.encoding)
        except UnicodeEncodeError:
            share = share_text(session.record, "text")
        print(f"\n{share}\n")


def _print_help(session: Session) -> None:
    alphabet = session.words.alphabet
    best = best_marks(session.game.rows)
    letters = sorted("".join(alphabet.keyboard()))
    print(LEGEND)
    print("Enter / for a hint, which marks the game, or ! to give up.")
    print("You can quit at any time: the game is kept. Afterwards, try 'wordglass review'.")
    for name, mark in (
        ("Correct", CORRECT),
        ("Elsewhere", PRESENT),
        ("Absent", ABSENT),
        ("Untried", None),
    ):
        if group := [alphabet.upper(it) for it in letters if best.get(it) == mark]:
            print(f"{name}: {' '.join(group)}")


def _agrees(question: str) -> bool:
    return (_ask(question + " (y/n)") or "").lower() in ("y", "yes")


def _ask(prompt: str) -> str | None:
    print(prompt, end=" ", flush=True)
    line = read_line()
    if line is None or not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()  # No echo has ended the prompt's line.
    return line
