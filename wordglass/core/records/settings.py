"""What a player can choose and keep. The first choice of each is the default."""

from ..game.state import MODES

CHOICES: dict[str, tuple[str, ...]] = {
    "theme": ("default", "classic", "contrast", "mono"),
    "mode": MODES,
    "motion": ("on", "off"),
    "layout": ("qwerty", "azerty", "qwertz"),
    "share": ("dark", "light", "contrast", "text"),
    "tiles": ("solid", "brackets"),
    "turns": ("6", "7", "8", "9", "10", "12", "20", "3", "4", "5"),  # of practice games
}


def with_defaults(saved: dict[str, str]) -> dict[str, str]:
    """Return every setting: the saved choice if it is a known one, else the default."""
    return {
        name: saved[name] if saved.get(name) in choices else choices[0]
        for name, choices in CHOICES.items()
    }
