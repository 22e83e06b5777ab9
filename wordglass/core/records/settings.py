"""What a player can choose and keep."""

from ..game.state import MODES, TURNS

CHOICES: dict[str, tuple[str, ...]] = {
    "theme": ("default", "classic", "contrast", "mono"),
    "mode": MODES,
    "motion": ("on", "off"),
    "layout": ("qwerty", "azerty", "qwertz"),
    "share": ("dark", "light", "contrast", "text"),
    "tiles": ("solid", "brackets"),
    "turns": ("3", "4", "5", "6", "7", "8", "9", "10", "12", "20"),  # of practice games
}
DEFAULTS = dict({name: choices[0] for name, choices in CHOICES.items()}, turns=str(TURNS))


def with_defaults(saved: dict[str, str]) -> dict[str, str]:
    """Return every setting: the saved choice if it is a known one, else the default."""
    return {
        name: saved[name] if saved.get(name) in choices else DEFAULTS[name]
        for name, choices in CHOICES.items()
    }
