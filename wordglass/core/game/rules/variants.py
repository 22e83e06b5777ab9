"""Each kind of rules but the classic, by its name, in the order of the menu."""

from .adversary import ADVERSARY, Adversary
from .base import Rules
from .elsewhere import ELSEWHERE, Elsewhere
from .several import SEVERAL

VARIANTS: dict[str, type[Rules]] = dict(SEVERAL + [(ADVERSARY, Adversary), (ELSEWHERE, Elsewhere)])
