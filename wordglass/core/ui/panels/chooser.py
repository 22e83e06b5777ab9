"""The settings and the rules: what they show, and what a choice of mode would do."""

from ...records.settings import CHOICES
from ...sentences import N_, tr
from ...session.midend import DROPPED, TAKEN_UP, MidEnd
from ...types import Command, Data, Event
from ..commands import CHOOSE
from .panel import Panel

LABELS = {
    "theme": N_("Theme"),
    "mode": N_("Mode"),
    "motion": N_("Motion"),
    "layout": N_("Keyboard"),
    "share": N_("Share as"),
    "tiles": N_("Tiles"),
    "turns": N_("Turns"),
}
ABOUT = {  # a setting, or else its choice
    "default": N_("Sea glass and amber."),
    "classic": N_("Green, yellow and red."),
    "contrast": N_("Orange and blue, for colour-blind eyes."),
    "mono": N_("Shapes alone, no colour."),
    "normal": N_("Any word may be guessed."),
    "hard": N_("Greens stay in place, and revealed letters are used."),
    "strict": N_("Each guess must fit every clue so far."),
    "motion": N_("Whether tiles turn over one by one."),
    "layout": N_("The order of the keys on screen. Each language has its usual one."),
    "share": N_("The squares in the text that you share."),
    "tiles": N_("Brackets show each mark without its colour."),
    "turns": N_("The guesses in a new practice game. A daily has six."),
}


class Chooser(Panel):
    """A choice is saved at once. A mode or turns reach the game when the visit ends."""

    title = ""
    names: tuple[str, ...] = ()

    def __init__(self, midend: MidEnd) -> None:
        super().__init__(midend)
        self._mode = ""
        self._has_turns = False
        self._usual_mode = midend.settings["mode"]

    def data(self) -> Data:
        shown = self._shown()
        rows = [
            {
                "name": name,
                "label": tr(LABELS[name]),
                "choice": shown[name],
                "choices": [(it, tr(it)) for it in CHOICES[name]],
                "about": tr(ABOUT.get(name) or ABOUT[shown[name]]),
            }
            for name in self.names
        ]
        return {"title": tr(self.title), "rows": rows, "note": self._note()}

    def select(self, rows: int) -> None:
        self.cursor = (self.cursor + rows) % len(self.names)

    def cycle(self, steps: int) -> Command | None:
        name = self.names[self.cursor]
        at = CHOICES[name].index(self._shown()[name]) + steps
        return CHOOSE, name, CHOICES[name][at % len(CHOICES[name])]

    def choose(self, name: str, choice: str) -> list[Event]:
        midend = self.midend
        self._has_turns = self._has_turns or name == "turns"
        if name == "mode":
            self._mode = choice
            # Coming back to a challenge's own mode does not make it the player's.
            if midend.has_fixed_rules and choice == midend.game.mode and not midend.game.over:
                choice = self._usual_mode
        return midend.choose(name, choice)

    def leave(self) -> list[Event]:
        """Only now does a mode reach the game, since dropping one is for good."""
        events = self.midend.set_mode(self._mode) if self._mode else []
        return events + (self.midend.renew() if self._has_turns else [])

    def _shown(self) -> dict[str, str]:
        """Return each setting's choice. During a game, the mode is the one in force."""
        settings, game = self.midend.settings, self.midend.game
        return dict(settings, mode=self._mode or (settings["mode"] if game.over else game.mode))

    def _note(self) -> str:
        """Return a sentence on what becomes of this game's mode and the next's, or ""."""
        game, following = self.midend.game, self.midend.settings["mode"]
        effect = self.midend.effect_of(self._mode or game.mode)
        if effect == TAKEN_UP:
            return tr("This game will be in {mode} mode.", mode=tr(self._mode))
        if effect == DROPPED:
            return tr("Leaving this screen drops {mode} mode from this game.", mode=tr(game.mode))
        if following == game.mode:
            return ""
        if game.over:
            return tr("Your next game will be in {mode} mode.", mode=tr(following))
        stays = N_("This game stays in {now} mode; {mode} mode starts with the next.")
        return tr(stays, now=tr(game.mode), mode=tr(following))


class Settings(Chooser):
    title = N_("Settings")
    names = ("theme", "mode", "motion", "layout", "share", "tiles")


class Rules(Chooser):
    title = N_("Rules")
    names = ("mode", "turns")
