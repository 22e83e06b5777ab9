"""An exact coach: the strategy with the fewest guesses in total.

See docs/contributing/coach-method.md.
"""

from .effort import DEFAULT, EXACT, Effort
from .strategy import Coach, Strategy

__all__ = ["DEFAULT", "EXACT", "Coach", "Effort", "Strategy"]
