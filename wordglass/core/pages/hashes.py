"""The hash bench's host. It stores nothing."""

from ..game.dictionary import BASE, ENGLISH, SLOTS
from ..game.pack import NUMBER_WIDTH
from ..lessons.hash_bench import STRINGS, Census, Table, factors_of
from ..types import Data
from .bridge import Bridge

LARGEST_SIZE = 256**NUMBER_WIDTH  # the most slots that a pack could number
LARGEST_BASE = 1_000_000
# A name, a size (0 for our number of buckets), a base, and what to look for.
PRESETS = (
    ("Our slots", SLOTS, BASE, "Hardly any slot holds two words. The peak is those that end in S."),
    ("Our buckets", 0, BASE, "This is the table that the game searches: two words to a bucket."),
    ("Base 1", SLOTS, 1, "The hash just adds the letters, so anagrams and all equal sums collide."),
    (
        "A power of the base",
        26**2,
        BASE,
        "The size is 26 × 26, so only the first two letters count.",
    ),
    ("A prime", 673, BASE, "Three buckets fewer than 26 × 26, and now every letter counts."),
    ("Powers of two", 1024, 32, "The size is 32 × 32, so the last three letters are lost."),
    ("Java's 31", 1024, 31, "Java's strings use this base. Being odd, it loses no letter here."),
    ("A slot for each string", STRINGS, BASE, "The size is 26⁵, so no word shares its slot."),
)


class HashBench:
    """Call `show`, and then `let_in` until it has an answer.

    web/js/hashes/report.d.ts gives the shapes of the replies.
    """

    def __init__(self, bridge: Bridge) -> None:
        dictionary = bridge.library.words(ENGLISH, 5)
        assert dictionary is not None  # It is in the page's image.
        self._dictionary = dictionary
        self._words = [word.encode() for word in dictionary]

    def presets(self) -> list[Data]:
        """Return the settings that are worth a look. The first is the game's."""
        buckets = self._dictionary.pack.buckets
        return [
            {"name": name, "size": size or buckets, "base": base, "via": not size, "note": note}
            for name, size, base, note in PRESETS
        ]

    def show(self, size_text: str, base_text: str, via_slots: bool) -> Data:
        """Fill a table and describe it, or raise ValueError."""
        size = _number("size", size_text, LARGEST_SIZE)
        base = _number("base", base_text, LARGEST_BASE)
        table = Table(self._words, size, base, via_slots)
        self._census = Census(table)
        factors = factors_of(size)
        return dict(
            table.figures(),
            size=size,
            base=base,
            factors=factors,
            shared=[factor for factor in sorted(set(factors)) if base % factor == 0],
            words=len(self._words),
            others=STRINGS - len(self._words),
            picture=table.picture(),
            closeUp=table.close_up(),
            fullest=table.fullest,
            chain=table.longest_chain(self._dictionary),
        )

    def let_in(self) -> int | None:
        """Count a little more, and return the non-words that booleans would let in, once known."""
        return self._census.advance()


def _number(name: str, text: str, largest: int) -> int:
    """Return a whole number, whose thousands may be set off by commas or spaces."""
    groups = text.strip().replace(" ", ",").split(",")
    digits = "".join(groups)
    is_grouped = groups[0] != "" and all(len(group) == 3 for group in groups[1:])
    is_number = is_grouped and len(digits) < 20 and all(digit in "0123456789" for digit in digits)
    if not (is_number and 1 <= int(digits) <= largest):
        raise ValueError(f"The {name} must be a whole number from 1 to {largest:,}.")
    return int(digits)
