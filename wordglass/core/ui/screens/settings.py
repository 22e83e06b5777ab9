"""The settings and the rules: what they show, and what a choice of mode would do."""

from ...game.limits import MODES
from ...game.rules.base import NO_MODES
from ...records.settings import CHOICES
from ...sentences import N_, tr
from ...session.midend import DROPPED, TAKEN_UP
from ...types import Block, Command, Event, Field, KeyLabel, Keys
from .. import commands as c
from ..front_end import LINES, PAGE
from ..wording import CTRL_D_QUITS
from .base import MOVE, SIDEWAYS, UP_AND_DOWN, paragraph
from .kinds import FormScreen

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
    "turns": N_("The guesses in a new classic practice game. A daily has six."),
}


class _Chooser(FormScreen):
    """A choice is saved at once. A mode or turns reach the game when the visit ends.

    The field `mode` is the one chosen in this visit, and `usual` the player's before it.
    """

    is_for_one_game = True

    def names(self) -> list[str]:
        """Return the settings that it shows."""
        raise NotImplementedError

    def begin(self) -> None:
        self.fields.update(mode="", usual=self.session.settings["mode"])

    def form(self) -> list[Field]:
        """During a game, the mode shown is the one in force."""
        game, shown = self.midend.game, dict(self.session.settings.chosen)
        shown["mode"] = self.fields["mode"] or (
            game.mode if game.has_modes and not game.over else shown["mode"]
        )
        return [
            {
                "name": name,
                "label": tr(LABELS[name]),
                "value": shown[name],
                "choices": [(choice, tr(choice)) for choice in CHOICES[name]],
                "about": tr(ABOUT.get(name) or ABOUT[shown[name]]),
            }
            for name in self.names()
        ]

    def below(self) -> list[Block]:
        return paragraph(self._note(), "strong")

    def keys(self) -> list[Keys]:
        own: Keys = {" ": (c.PICK,), "tab": (c.CLOSE,), "q": (c.BACK,), "?": (c.SHOW, "help")}
        return [own, UP_AND_DOWN, SIDEWAYS]

    def footer(self) -> list[KeyLabel]:
        return [("←→", N_("change"), 1), MOVE, ("Esc", N_("done"), 0), CTRL_D_QUITS]

    def accepts(self, name: str, value: str) -> bool:
        return value in MODES

    def change(self, name: str, value: str) -> None:
        midend = self.midend
        if name == "mode":
            self.fields["mode"] = value
            # Coming back to a challenge's own mode does not make it the player's.
            if midend.has_fixed_rules and value == midend.game.mode and not midend.game.over:
                value = self.fields["usual"]
        self.session.settings.choose(name, value)

    def pick(self) -> Command | None:
        return c.CYCLE, 1

    def leave(self) -> list[Event]:
        """Only now does a mode reach the game, since dropping one is for good."""
        mode = self.fields["mode"]
        return (self.midend.set_mode(mode) if mode else []) + self.midend.renew()

    def _note(self) -> str:
        """Return a sentence on what becomes of this game's mode and the next's, or ""."""
        game, following = self.midend.game, self.session.settings["mode"]
        if not (game.has_modes or game.over):
            return tr(NO_MODES)
        effect = self.midend.effect_of(self.fields["mode"] or game.mode)
        if effect == TAKEN_UP:
            return tr("This game will be in {mode} mode.", mode=tr(self.fields["mode"]))
        if effect == DROPPED and self.front_end.name != LINES:  # That leaves the screen at once.
            return tr("Leaving this screen drops {mode} mode from this game.", mode=tr(game.mode))
        if effect == DROPPED or following == game.mode:
            return ""
        if game.over:
            return tr("Your next game will be in {mode} mode.", mode=tr(following))
        stays = N_("This game stays in {now} mode; {mode} mode starts with the next.")
        return tr(stays, now=tr(game.mode), mode=tr(following))


class Settings(_Chooser):
    title = N_("Settings")

    def names(self) -> list[str]:
        names = ["theme", "mode", "motion", "layout", "share"]
        if self.front_end.name == LINES:  # It has no screen for the rules.
            return names + ["tiles", "turns"]
        return names if self.front_end.name == PAGE else names + ["tiles"]


class Rules(_Chooser):
    title = N_("Rules")

    def names(self) -> list[str]:
        return ["mode", "turns"]
