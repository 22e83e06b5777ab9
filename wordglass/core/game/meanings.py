"""Find what a word means, in lines that each hold a word, a tab and its definition."""

from ..types import Iterable


def meaning_in(lines: Iterable[str], word: str) -> str:
    """Return the word's definition, or "" if no line has it. No line after its own is read."""
    start = word + "\t"
    for line in lines:
        if line.startswith(start):
            return line[len(start) :].strip()
    return ""
