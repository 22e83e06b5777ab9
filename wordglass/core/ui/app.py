"""The state of the interactive game, and what each key does to it."""

from __future__ import annotations

from ..game.checks import InvalidGuess, check_letters
from ..game.clues import spare_letters
from ..records.record import DROP_HARD, GIVE_UP, GUESS, HINT
from ..records.settings import CHOICES
from . import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..records.record import Record
    from ..records.stats import Totals
    from ..session.session import Session
    from ..vt.keys import Key
    from .report import Move

    Effect = tuple[str, str]

REVEAL_STEP_MS = 70
SETTINGS_ORDER = ("theme", "mode", "motion", "layout", "share")
ANYWHERE = {"ctrl-c": effects.INTERRUPT, "ctrl-d": effects.QUIT, "ctrl-z": effects.SUSPEND}

# Panels.
HELP = "help"
SETTINGS = "settings"
STATS = "stats"
SURRENDER = "surrender"
REVIEW = "review"


class App:
    """Keys go in through `press`, and effects come out for the host to perform."""

    def __init__(self, session: Session, settings: dict[str, str], has_coach: bool = False) -> None:
        self.has_coach = has_coach  # whether the host can answer HINT and REVIEW
        self.settings = settings
        self.saving = True  # the host clears it while its store fails
        self.open(session)

    def open(self, session: Session) -> None:
        """Show a game."""
        self.session = session
        self.typed = ""  # the input buffer
        self.hidden = 0  # how many tiles of the last row are still to be revealed
        self.panel = ""
        self.cursor = 0  # the chosen setting, or the first line shown of a long panel
        self.stats: Totals | None = None
        self._has_stats = False
        self.hint = ""  # It stays on the message line for the rest of the turn.
        self.review: list[Move] | None = None
        self._mode_chosen = False
        self.say("")

    def say(self, message: str, is_refusal: bool = False) -> None:
        """Put a message on the message line until the next key."""
        self.message = message
        self.is_refusal = is_refusal

    @property
    def wait_ms(self) -> int | None:
        """How soon to call `tick`, or None if nothing moves."""
        return REVEAL_STEP_MS if self.hidden else None

    @property
    def finished(self) -> bool:
        """Whether the game is over and its last row is revealed."""
        return self.session.game.over and not self.hidden

    @property
    def wants_stats(self) -> bool:
        """Whether the host should now call `show_stats`."""
        return self.finished and not self._has_stats

    def show_stats(self, stats: Totals | None) -> None:
        """Take the figures that the finished game counts towards, if there are any."""
        self.stats = stats
        self._has_stats = True

    def advise(self, hint: str) -> None:
        """Take the answer to HINT."""
        self.hint = hint

    def show_review(self, moves: list[Move]) -> None:
        """Take the answer to REVIEW."""
        self.review = moves

    def tick(self) -> None:
        """Reveal the next tile."""
        self.hidden = max(0, self.hidden - 1)

    def press(self, key: Key) -> list[Effect]:
        """Take a key and return what the host must now do."""
        name, text = key
        if name in ("focus", "ctrl-l"):
            return []
        revealing, self.hidden = self.hidden > 0, 0
        if revealing and name == "enter" and self.session.game.over:
            return []  # A double Enter must not sweep away the result unseen.
        if name in ANYWHERE:
            return [(ANYWHERE[name], "")]
        self.say("")
        command = text.lower() if name == "text" else name
        if self.panel == SETTINGS:
            return self._in_settings(command)
        if self.panel:
            return self._in_panel(command)
        if command in ("?", "tab"):
            self._show(HELP if command == "?" else SETTINGS)
            return []
        return self._after_game(command) if self.session.game.over else self._in_game(name, text)

    def catch_up(self, stored: Record) -> None:
        """Show the moves that another window has made."""
        self.session.adopt(stored)
        self.hint = ""
        self.hidden = 0
        self.say("Caught up with your other window.")

    def overtaken(self, stored: Record) -> None:
        """Make the last move again after another window's, which were saved first."""
        _, action, text = self.session.record.moves[-1]
        self.hidden = 0
        try:
            self.session.rebase(stored)
            self.say("Caught up with your other window.")
        except InvalidGuess as refusal:
            self.typed = text if action == GUESS else ""
            self.say("Your other window moved first. " + refusal.message, True)

    def _in_game(self, name: str, text: str) -> list[Effect]:
        if name == "enter":
            return self._submit()
        if name == "backspace":
            self.typed = self.typed[:-1]
        elif name in ("ctrl-u", "ctrl-w"):
            self.typed = ""
        elif name == "paste":
            self._paste(text)
        elif text == "/" and self.has_coach:
            return self._ask_for_hint()
        elif text == "!":
            self._show(SURRENDER)
        elif text.strip():
            self._type(text)
        return []

    def _ask_for_hint(self) -> list[Effect]:
        step, is_new = self.session.next_hint()
        self.hint = "Thinking..."
        if not is_new:
            return [(effects.HINT, step)]
        self.session.play(HINT, step)
        return [(effects.SAVE, ""), (effects.HINT, step)]

    def _type(self, text: str) -> bool:
        """Add text to the input buffer, and return whether all of it went in."""
        words = self.session.words
        typed = words.alphabet.fold(self.typed + text)
        try:
            check_letters(typed[: words.length], words.alphabet)
        except InvalidGuess as refusal:
            self.say(refusal.message, True)
            return False
        self.typed = typed[: words.length]
        return self.typed == typed

    def _paste(self, text: str) -> None:
        pieces = text.split()
        whole = self._type(pieces[0]) if pieces else True
        if not self.message and (not whole or len(pieces) > 1):
            self.say("The paste was cut to fit one row.")

    def _submit(self) -> list[Effect]:
        try:
            self.session.play(GUESS, self.typed)
        except InvalidGuess as refusal:
            self.say(refusal.message, True)
            return []
        guess, marks = self.session.game.rows[-1]
        self.typed = self.hint = ""
        self.hidden = len(guess) - 1 if self.settings["motion"] == "on" else 0
        spare = spare_letters(guess, marks, self.session.words.alphabet)
        if spare and not self.session.game.over:
            self.say(f"The word has {spare}.")
        return [(effects.SAVE, "")]

    def _after_game(self, command: str) -> list[Effect]:
        if command in ("enter", "n"):
            return [(effects.NEW_GAME, "")]
        if command == "q":
            return [(effects.QUIT, "")]
        if command == "c":
            return [(effects.COPY, self.share())]
        if command == "s":
            self._show(STATS)
        elif command == "r" and self.has_coach and self.session.game.rows:
            self._show(REVIEW)
            return [] if self.review else [(effects.REVIEW, "")]
        return []

    def share(self) -> str:
        """Return the share text of the finished game."""
        from ..records.share import share_text

        return share_text(self.session.record, self.settings["share"])

    def _show(self, panel: str) -> None:
        self.panel = panel
        self.cursor = 0

    def _in_panel(self, command: str) -> list[Effect]:
        if command in ("up", "down"):
            self.cursor = max(0, self.cursor + (1 if command == "down" else -1))
            return []
        giving_up = self.panel == SURRENDER and command == "y"
        self._show(SETTINGS if command == "tab" else "")
        return self.give_up() if giving_up else []

    def give_up(self) -> list[Effect]:
        """End the game as a loss."""
        self.say("")
        self.session.play(GIVE_UP)
        return [(effects.SAVE, "")]

    def _in_settings(self, command: str) -> list[Effect]:
        if command in ("up", "down"):
            self.cursor = (self.cursor + (1 if command == "down" else -1)) % len(SETTINGS_ORDER)
        elif command in ("left", "right", " ", "enter"):
            name = SETTINGS_ORDER[self.cursor]
            choices = CHOICES[name]
            at = choices.index(self.settings[name]) + (-1 if command == "left" else 1)
            return self.choose(name, choices[at % len(choices)])
        elif command in ("tab", "escape", "q", "?"):
            self._show(HELP if command == "?" else "")
            return self.apply_mode()
        return []

    def choose(self, name: str, choice: str) -> list[Effect]:
        """Change a setting. A new mode waits for `apply_mode`, since dropping one is for good."""
        self.settings[name] = choice
        self._mode_chosen = self._mode_chosen or name == "mode"
        return [(effects.SETTING, name)]

    def apply_mode(self) -> list[Effect]:
        """Bring the game into the chosen mode, if the rules allow it."""
        chosen, self._mode_chosen = self._mode_chosen, False
        mode = self.settings["mode"]
        if not chosen or self.session.game.over or self.session.choose_mode(mode):
            return []
        if mode != "normal":
            self.say(f"This game is under way: {mode} mode starts with the next.")
            return []
        self.say(f"Dropped {self.session.game.mode} mode for the rest of this game.")
        self.session.play(DROP_HARD)
        return [(effects.SAVE, "")]
