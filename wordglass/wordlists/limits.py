"""Refuse a list that is too long from its bytes. Reading it first would take gigabytes."""

from collections import Counter
from collections.abc import Iterator

from . import UnusableFile

MAX_ENTRIES = 5_000_000
MAX_WORDS = 1_000_000  # of one length
BETWEEN_WORDS = bytes.maketrans(b"0123456789,;|", b" " * 13)
CHUNK = 1_000_000


def check_size(data: bytes, name: str) -> None:
    """Raise UnusableFile if a text has too many words or lines."""
    lengths, lines = Counter[int](), max(data.count(b"\n"), data.count(b"\r"))
    for words in _words_in(data):
        lengths.update(map(len, words))
        if max(lengths.total(), lines) > MAX_ENTRIES:
            raise UnusableFile(f"{name} has over five million words or lines. Trim it.")
    for length in (length for length, count in lengths.items() if count > MAX_WORDS):
        different: set[bytes] = set()
        for words in _words_in(data):
            different.update(word for word in words if len(word) == length)
            if len(different) > MAX_WORDS + len(data) // CHUNK:  # A seam can cut a word in two.
                raise UnusableFile(f"{name} has over a million words of one length. Trim it.")


def _words_in(data: bytes) -> Iterator[list[bytes]]:
    """Yield the words, some at a time. Without its NULs, UTF-16 parts them as UTF-8 does."""
    for start in range(0, len(data), CHUNK):
        yield data[start : start + CHUNK].translate(BETWEEN_WORDS, b"\0").split()
