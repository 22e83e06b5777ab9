"""A terminal Wordle that shows its own workings.

>>> from wordglass import Dictionary, Game
>>> Game("allow", Dictionary.builtin(5)).guess("lolly")
(1, 1, 2, 0, 0)
"""

from .core.game.checks import InvalidGuess
from .core.game.scoring import score
from .core.game.standalone import Game
from .wordlists.builtin import Dictionary

__version__ = "0.1.0"
__all__ = ["Dictionary", "Game", "InvalidGuess", "score"]
