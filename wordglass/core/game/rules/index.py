"""Find a kind of rules by the name that a record gives it. The classic game loads no other."""

from ..puzzles import CLASSIC
from .base import Rules
from .classic import Classic


def rules_named(name: str) -> type[Rules]:
    """Return the rules of a name that `is_rules`."""
    if name == CLASSIC:
        return Classic
    from .variants import VARIANTS

    return VARIANTS[name]


def is_rules(name: object) -> bool:
    """Return whether this release has rules of that name."""
    if name == CLASSIC or not name or not isinstance(name, str):
        return name == CLASSIC
    from .variants import VARIANTS

    return name in VARIANTS
