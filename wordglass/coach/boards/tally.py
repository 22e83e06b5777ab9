"""A count for every guess at once, kept in binary: plane k is the set of guesses with bit k."""

from collections.abc import Iterator

from ..table import members


class Tally:
    """Every count starts at 0."""

    __slots__ = ("planes",)

    def __init__(self) -> None:
        self.planes: list[int] = []

    def add(self, guesses: int, power: int = 0) -> None:
        """Add 2**power to the count of each guess in a set."""
        planes = self.planes
        planes += [0] * (power - len(planes))
        while guesses and power < len(planes):
            planes[power], guesses = planes[power] ^ guesses, planes[power] & guesses
            power += 1
        if guesses:
            planes.append(guesses)

    def include(self, other: "Tally", power: int) -> None:
        """Add another tally's counts, times 2**power."""
        for bit, plane in enumerate(other.planes):
            self.add(plane, bit + power)

    def highest(self, among: int) -> int:
        """Return those of some guesses that have the highest count."""
        for plane in reversed(self.planes):
            among = among & plane or among
        return among

    def in_order(self, among: int) -> Iterator[int]:
        """Yield some guesses, from the highest count down."""
        while among:
            level = self.highest(among)
            yield from members(level)
            among ^= level
