"""A terminal Wordle that shows its own workings.

>>> from wordglass import Dictionary, Game
>>> Game("allow", Dictionary.builtin(5)).guess("lolly")
(1, 1, 2, 0, 0)
"""

__version__ = "0.1.0"
__all__ = ["Dictionary", "Game", "InvalidGuess", "score"]

TYPE_CHECKING = False  # Importing `typing` for this name would double the launch time.
if TYPE_CHECKING:
    from .core.game.checks import InvalidGuess
    from .core.game.scoring import score
    from .core.game.state import Game
    from .wordlists.builtin import Dictionary
else:
    _HOMES = {
        "Dictionary": "wordglass.wordlists.builtin",
        "Game": "wordglass.core.game.state",
        "InvalidGuess": "wordglass.core.game.checks",
        "score": "wordglass.core.game.scoring",
    }

    def __getattr__(name: str) -> object:
        """Return a public name, importing its module on first use."""
        if name not in _HOMES:
            raise AttributeError(f"module 'wordglass' has no attribute '{name}'")
        return getattr(__import__(_HOMES[name], None, None, [name]), name)

    def __dir__() -> list[str]:
        return list(globals()) + __all__
