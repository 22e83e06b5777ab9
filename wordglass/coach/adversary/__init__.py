"""The coach for the adversary. Its marks can be foreseen, so a strategy is one line of guesses.

See docs/contributing/coach-method.md.
"""

from .planner import Planner, Win

__all__ = ["Planner", "Win"]
