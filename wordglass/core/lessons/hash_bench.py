"""Put the word list in a hash table of any size and base, and measure it against a random hash."""

from ..game.dictionary import SLOTS, SUM_MODULUS, Dictionary
from ..types import Data

CODES = range(ord("a"), ord("z") + 1)
LETTERS = len(CODES)
STRINGS = LETTERS**5
BARS = 128  # in a picture
ROWS = 10  # of chain lengths, beside that of the empty buckets
WORDS_SHOWN = 30
MARKS_AT_ONCE = 500
BLOCK = 16384
EMPTY_BLOCK = bytearray(BLOCK)


class Table:
    """Five-letter words in buckets, by the game's hash with another size and base.

    With `via_slots`, the hash is reduced to one of our slots first, as it is in a pack.
    """

    def __init__(self, words: list[bytes], size: int, base: int, via_slots: bool) -> None:
        self.words, self.size = words, size
        self.slots = slots = SLOTS if via_slots else SUM_MODULUS
        self.terms = [
            {code: code * pow(base, place, SUM_MODULUS) % SUM_MODULUS for code in CODES}
            for place in range(5)
        ]
        first, second, third, fourth, fifth = self.terms
        self.buckets = [
            (first[a] + second[b] + third[c] + fourth[d] + fifth[e]) % SUM_MODULUS % slots % size
            for a, b, c, d, e in words
        ]
        # The buckets that have words, and how many. On MicroPython a dict is ten times slower.
        ordered = sorted(self.buckets)
        starts = [0] + [at for at in range(1, len(words)) if ordered[at] != ordered[at - 1]]
        self.occupied = [ordered[start] for start in starts]
        self.lengths = [end - start for start, end in zip(starts, starts[1:] + [len(words)])]
        self.longest = max(self.lengths)
        self.fullest = self.occupied[self.lengths.index(self.longest)]

    def is_occupied(self, bucket: int) -> bool:
        """Return whether the bucket has a word."""
        low, high = 0, len(self.occupied) - 1
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if self.occupied[middle] < bucket else (low, middle)
        return self.occupied[low] == bucket

    def figures(self) -> Data:
        """Return each figure of this table, and what a random hash would give on average."""
        count, size = len(self.words), self.size
        found = [size - len(self.occupied)] + [0] * self.longest  # buckets, by chain length
        for length in self.lengths:
            found[length] += 1
        expected = random_chains(count, size)
        comparisons = sum([buckets * n * (n + 1) // 2 for n, buckets in enumerate(found)])
        return {
            "used": [len(self.occupied), size - expected[0]],
            "longest": [self.longest, _median_longest(expected)],
            "comparisons": [comparisons / count, 1 + (count - 1) / (2 * size)],
            "lengths": [
                [low, end, sum(found[low:end]), sum(expected[low:end])]
                for low, end in _ranges(min(self.lengths), self.longest)
            ],
        }

    def picture(self) -> Data:
        """Return the whole table as `bars`, each the number of words in `width` buckets."""
        width = -(-self.size // BARS)
        bars = [0] * -(-self.size // width)
        for bucket in self.buckets:
            bars[bucket // width] += 1
        return {"first": 0, "last": self.size - 1, "width": width, "bars": bars}

    def close_up(self) -> Data:
        """Return the same for the buckets around the longest chain, with a bar for each."""
        first = max(0, min(self.fullest - BARS // 2, self.size - BARS))
        bars = [0] * min(BARS, self.size)
        for bucket in self.buckets:
            if first <= bucket < first + BARS:
                bars[bucket - first] += 1
        return {"first": first, "last": first + len(bars) - 1, "width": 1, "bars": bars}

    def longest_chain(self, dictionary: Dictionary) -> list[str]:
        """Return the first words of the fullest bucket, as they may be shown."""
        chain = [word for word, bucket in zip(self.words, self.buckets) if bucket == self.fullest]
        shown = [dictionary.censored(word.decode()) for word in chain[:WORDS_SHOWN]]
        # In alphabetical order, a starred word's neighbours would give it away.
        return [word for word in shown if "*" not in word] + [word for word in shown if "*" in word]


class Census:
    """Counts the non-words, of all from AAAAA to ZZZZZ, that land in an occupied bucket.

    The first letter's weight is 1 in any base. So the 26 strings that differ only in that letter
    land in consecutive buckets, and one look at `_ahead` counts them all.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        # For each bucket, how many of the 26 from there are occupied. The page's MicroPython
        # cannot allocate megabytes at once, so this is in blocks, and the empty ones are shared.
        self._ahead = [EMPTY_BLOCK] * (table.size // BLOCK + 1)
        self._unmarked = table.occupied
        _, second, third, fourth, fifth = [list(terms.values()) for terms in table.terms]
        self._heads = [CODES[0] + b + c + d for b in second for c in third for d in fourth]
        self._tails = fifth
        self._accepted = 0

    def advance(self) -> int | None:
        """Do a short piece of the work. Return the count, or None if there is more to do."""
        if self._unmarked:
            self._mark(self._unmarked[:MARKS_AT_ONCE])
            self._unmarked = self._unmarked[MARKS_AT_ONCE:]
        elif self._tails:
            self._accepted += self._accepted_with(self._tails.pop())
        return None if self._tails else self._accepted - len(self._table.words)

    def _mark(self, buckets: list[int]) -> None:
        size, ahead, block, empty = self._table.size, self._ahead, BLOCK, EMPTY_BLOCK
        for bucket in buckets:
            for start in range(bucket - LETTERS + 1, bucket + 1):
                start %= size
                if ahead[start // block] is empty:
                    ahead[start // block] = bytearray(block)
                ahead[start // block][start % block] += 1

    def _accepted_with(self, tail: int) -> int:
        """Return how many strings get in, of those whose last letter has this term."""
        size, slots, ahead = self._table.size, self._table.slots, self._ahead
        modulus, block = SUM_MODULUS, BLOCK  # MicroPython is quicker with locals.
        last_sum, last_slot = modulus - LETTERS, slots - LETTERS
        accepted = 0
        for head in self._heads:
            reduced = (head + tail) % modulus
            slot = reduced % slots
            if reduced <= last_sum and slot <= last_slot:
                bucket = slot % size
                accepted += ahead[bucket // block][bucket % block]
            else:  # An earlier modulus breaks this run of 26.
                for total in range(reduced, reduced + LETTERS):
                    accepted += self._table.is_occupied(total % modulus % slots % size)
        return accepted


def random_chains(count: int, size: int) -> list[float]:
    """Return the expected number of buckets with 0 words, 1 word and so on, for a random hash.

    This is the binomial distribution. Its first terms can underflow, so it is worked outwards from
    the mean, and then scaled. The list ends where the terms no longer matter.
    """
    mean = count // size
    weights = [0.0] * mean + [1.0]
    for length in range(mean, 0, -1):
        weights[length - 1] = weights[length] * length * (size - 1) / (count - length + 1)
    while len(weights) <= count and weights[-1] > 1e-16:
        length = len(weights)
        weights.append(weights[-1] * (count - length + 1) / length / (size - 1))
    scale = size / sum(weights)
    return [weight * scale for weight in weights]


def factors_of(number: int) -> list[int]:
    """Return the primes whose product is this number, the smallest first."""
    factors, divisor = [], 2
    while divisor * divisor <= number:
        if number % divisor:
            divisor += 1
        else:
            factors.append(divisor)
            number //= divisor
    return factors + [number] if number > 1 else factors


def _median_longest(expected: list[float]) -> int:
    """Return about the length that a random hash's longest chain reaches half of the time."""
    length, reaching = len(expected), 0.0
    while reaching < 0.693:  # With ln 2 of them expected, there is none half of the time.
        length -= 1
        reaching += expected[length]
    return length


def _ranges(shortest: int, longest: int) -> list[tuple[int, int | None]]:
    """Return where each row of chain lengths begins and the next one does. The last has no end."""
    step = -(-(longest - shortest + 1) // ROWS)
    lows = [0, 1] + list(range(shortest + step, longest + 1, step))
    return [(low, lows[row + 1] if low < lows[-1] else None) for row, low in enumerate(lows)]
