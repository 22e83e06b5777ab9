"""Each kind of rules, by the name that a record gives it."""

from ..puzzles import CLASSIC
from .base import Rules
from .classic import Classic

RULES: dict[str, type[Rules]] = {CLASSIC: Classic}
