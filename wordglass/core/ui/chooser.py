"""One visit to the settings: what they show, and what a choice of mode would do."""

from ..records.settings import CHOICES
from ..sentences import tr
from ..session.midend import DROPPED, TAKEN_UP, MidEnd
from ..types import Event

ORDER = ("theme", "mode", "motion", "layout", "share")
LABELS = ("Theme", "Mode", "Motion", "Keyboard", "Share as")


class Chooser:
    """A choice is saved at once. A chosen `mode` reaches the game when the visit ends."""

    def __init__(self, midend: MidEnd) -> None:
        self.midend = midend
        self.cursor = 0
        self.mode = ""
        self._usual_mode = midend.settings["mode"]

    def shown(self) -> dict[str, str]:
        """Return each setting's choice. During a game, the mode is the one in force."""
        settings, game = self.midend.settings, self.midend.game
        return dict(settings, mode=self.mode or (settings["mode"] if game.over else game.mode))

    def note(self) -> str:
        """Return a sentence on what becomes of this game's mode and the next's, or ""."""
        game, following = self.midend.game, self.midend.settings["mode"]
        effect = self.midend.effect_of(self.mode or game.mode)
        if effect == TAKEN_UP:
            return tr("This game will be in {mode} mode.", mode=tr(self.mode))
        if effect == DROPPED:
            return tr("Leaving the settings drops {mode} mode from this game.", mode=tr(game.mode))
        if following == game.mode:
            return ""
        if game.over:
            return tr("Your next game will be in {mode} mode.", mode=tr(following))
        stays = "This game stays in {now} mode; {mode} mode starts with the next."
        return tr(stays, now=tr(game.mode), mode=tr(following))

    def select(self, rows: int) -> None:
        """Move the cursor."""
        self.cursor = (self.cursor + rows) % len(ORDER)

    def cycle(self, steps: int) -> list[Event]:
        """Choose a neighbour of the choice under the cursor."""
        name = ORDER[self.cursor]
        at = CHOICES[name].index(self.shown()[name]) + steps
        return self.choose(name, CHOICES[name][at % len(CHOICES[name])])

    def choose(self, name: str, choice: str) -> list[Event]:
        """Change a setting."""
        midend = self.midend
        if name == "mode":
            self.mode = choice
            # Coming back to a challenge's own mode does not make it the player's.
            if midend.has_fixed_rules and choice == midend.game.mode and not midend.game.over:
                choice = self._usual_mode
        return midend.choose(name, choice)
