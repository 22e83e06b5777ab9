"""Each kind of rules but the classic, by its name."""

from ..puzzles import ADVERSARY, ELSEWHERE
from .adversary import Adversary
from .base import Rules
from .elsewhere import Elsewhere
from .several import SEVERAL

_IN_ORDER = SEVERAL + [(ADVERSARY, Adversary), (ELSEWHERE, Elsewhere)]
NAMES = [name for name, _ in _IN_ORDER]  # as the menu has them
VARIANTS: dict[str, type[Rules]] = dict(_IN_ORDER)
