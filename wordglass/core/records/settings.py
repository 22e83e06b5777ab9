"""What a player can choose and keep."""

from ..game.alphabet import USUAL, is_token
from ..game.limits import MODES, TURNS

LANGUAGE = "language"
CHOICES: dict[str, tuple[str, ...]] = {
    "theme": ("default", "classic", "contrast", "mono"),
    "mode": MODES,
    "motion": ("on", "off"),
    "layout": (USUAL, "azerty", "qwerty", "qwertz"),
    "share": ("dark", "light", "contrast", "text"),
    "tiles": ("solid", "brackets"),
    "turns": ("3", "4", "5", "6", "7", "8", "9", "10", "12", "20"),  # of practice games
}
DEFAULTS = dict({name: choices[0] for name, choices in CHOICES.items()}, turns=str(TURNS))


def is_choice(name: str, choice: object) -> bool:
    """Return whether a setting can be so. Which languages there are is for a library to say."""
    return is_token(choice) if name == LANGUAGE else choice in CHOICES.get(name, ())


def with_defaults(saved: dict[str, str]) -> dict[str, str]:
    """Return every setting: the saved choice if it is a known one, else the default."""
    return {
        name: saved[name] if saved.get(name) in choices else DEFAULTS[name]
        for name, choices in CHOICES.items()
    }
