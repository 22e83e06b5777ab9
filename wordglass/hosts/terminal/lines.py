"""The game a line at a time: for pipes, screen readers and dumb terminals.

It turns each line into the app's commands, and prints the events and shapes that come of them.
"""

import sys

from ...core.sentences import N_, tr
from ...core.session.challenges import is_row_of_result, squares_in
from ...core.session.events import ANSWERED
from ...core.types import Callable, Command, Effect
from ...core.ui import commands as c
from ...core.ui import wording
from ...core.ui.app import App
from ...core.ui.bindings import INVITED
from ...core.ui.wording import NO, YES
from .line_commands import command_in, commands_for, menu_lines, quiz_again
from .line_output import LineOutput
from .listings import shape_lines
from .streams import printable, read_line

# After these are refused, their screen is still worth printing: it shows what can be chosen.
SHOWING_CHOICES = ("calendar", "language", "rules", "settings")
MARKS_FOR = N_("Marks for {word} (0 absent, 1 elsewhere, 2 in place; = for a win):")


class Lines:
    """One run of the game."""

    def __init__(self, app: App, depth: int) -> None:
        self.app = app
        self.output = LineOutput(app, depth)
        self._held = ""  # a line that came in place of a yes or a no
        self._pasted = ""  # an :open, for as long as the rest of a pasted result may follow

    def run(self, on_idle: Callable[[], None] = lambda: None) -> None:
        """Play until the input ends or the player wants no more. `on_idle` precedes a prompt."""
        app, midend = self.app, self.app.midend
        self.output.print_events()
        while (line := self._next_line(on_idle)) is not None:
            name, text = command_in(line, midend.alphabet)
            if self._pasted and (not line or "://" in line or is_row_of_result(line)):
                if squares_in(line) not in (0, midend.record.puzzle.length):
                    self._obey("open", f"{self._pasted} {line}")  # Only these tell its length.
                continue
            self._pasted = text if name == "open" else ""
            if name == "quit":
                return
            if name or (line == "?" and midend.game.over):
                self._obey(name or "menu", text)
            elif app.invitation and line in INVITED:
                self._reply(INVITED[line])
            elif not midend.game.over:
                self._play(line)
            elif _is_among(YES, line):
                print()
                self._send(quiz_again(app.session) if midend.attempt() else (c.NEXT,))
            else:
                return

    def _next_line(self, on_idle: Callable[[], None]) -> str | None:
        midend = self.app.midend
        attempt = midend.attempt() if midend.game.over else None
        if attempt and not attempt.is_done:  # A quiz goes on unasked.
            print()
            self._send((c.NEXT,))
        on_idle()
        line, self._held = self._held, ""
        return line or _ask(self._prompt())

    def _prompt(self) -> str:
        game = self.app.midend.game
        if game.is_open_ended and not game.over:
            return tr("Guess {number}", number=len(game.guesses) + 1) + ":"
        if not game.over:
            return tr("Guess {number} of {turns}:", number=len(game.guesses) + 1, turns=game.turns)
        if self.app.midend.attempt():
            return tr("Start again? (y/n)")
        return tr("Next: {game}. Play it? (y/n)", game=wording.offer_label(self.app.session))

    def _play(self, line: str) -> None:
        if line == "?":
            self._send((c.REFRESH,))
            self.output.print_help()
        elif line == "/":
            self._send((c.HINT,))
            self._print_screen()
        elif line in ("+", ">"):
            self._send((c.NEXT,))
        elif line != "!":
            self._guess(line)
        elif self._send((c.SHOW, "surrender")):
            self._send((c.GIVE_UP,) if _is_among(YES, _ask(tr("Give up? (y/n)"))) else (c.CLOSE,))

    def _guess(self, line: str) -> None:
        self._send((c.GUESS, line))
        if self.app.screens.screen:
            self._mark(self.app.typed)
        if not self.app.unconfirmed:
            return
        warning = wording.repeat_warning(self.app.midend, line)
        reply = _ask(warning + " " + tr("Spend a turn on it? (y/n)"))
        self._send((c.GUESS, line) if _is_among(YES, reply) else (c.DISMISS,))
        if reply and not _is_among(YES, reply) and not _is_among(NO, reply):
            self._held = reply

    def _mark(self, word: str) -> None:
        """Ask for the marks of a word that came without, until they stand or none is given."""
        self._print_screen()
        game, written = self.app.midend.game, self.app.midend.written(word)
        turn = len(game.guesses)
        while len(self.app.midend.game.guesses) == turn and not self.app.midend.game.over:
            reply = _ask(tr(MARKS_FOR, word=written))
            if not reply or reply.startswith(":"):
                self._held = reply or ""
                return
            self._send((c.GUESS, f"{word} {reply}"))

    def _reply(self, command: Command) -> None:
        """Answer the offer of a language, and say which is spoken from now on."""
        self._send(command)
        print(self.app.session.library.name_of(self.app.session.languages.spoken))

    def _obey(self, name: str, text: str) -> None:
        """Carry out a line that begins with a colon."""
        if name == "menu":
            print(*menu_lines(self.app.session), sep="\n")
            return
        try:
            commands = commands_for(name, text, self.app.session)
        except ValueError as error:
            print(printable(str(error)))
            return
        if all(self._send(command) for command in commands) or name in SHOWING_CHOICES:
            last = commands[-1]
            if last[0] == c.SPEAK:
                print(self.app.session.library.name_of(last[1]))
            self._print_screen(changed=last[1] if last[0] == c.SET else "")
        self._send((c.CLOSE,))

    def _print_screen(self, changed: str = "") -> None:
        """Print any open screen, with all of its pages, and close it."""
        screen = self.app.screens.screen
        if screen is None:
            return
        shape = screen.shape()
        for _ in shape["pages"][1:] if shape["shape"] == "text" else ():
            print(*shape_lines(screen.shape()), sep="\n")
            self._send((c.CYCLE, 1))
        for line in shape_lines(screen.shape(), changed):
            print(line)
        self._send((c.CLOSE,))

    def _send(self, command: Command) -> bool:
        """Give the app a command, and print what comes of it. Return whether it was carried out."""
        effects = self.app.run(command)
        self.output.print_events()
        for effect in effects:
            self._perform(effect)
        return not self.app.is_declined

    def _perform(self, effect: Effect) -> None:
        if effect[0] == c.ASK:
            from ...coach.requests import answer

            reply = answer(effect[1], lambda *_: self.app.midend.words)
            self.app.receive([{"event": ANSWERED, "request": effect[1], "reply": reply}])
            self.output.print_events()
        elif effect[0] == c.COPY and not self.app.screens.screen:  # A screen has its text on show.
            self.output.print_result(effect[1])


def _is_among(replies: str, reply: str | None) -> bool:
    return wording.is_reply(replies, (reply or "").lower())


def _ask(prompt: str) -> str | None:
    print(prompt, end=" ", flush=True)
    line = read_line()
    if line is None or not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()  # No echo has ended the prompt's line.
    return line
