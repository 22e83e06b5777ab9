"""What scored guesses have revealed, and how to say it."""

from __future__ import annotations

from .scoring import ABSENT, score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .alphabet import Alphabet

    Marks = tuple[int, ...]
    Row = tuple[str, Marks]  # a guess and its marks

SPOKEN = ("absent", "elsewhere", "correct")
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def revealed(letter: str, guess: str, marks: Marks) -> int:
    """Return how many copies of the letter this row showed to be in the answer."""
    return sum([1 for each, mark in zip(guess, marks) if each == letter and mark != ABSENT])


def candidates_after(words: Iterable[str], rows: Iterable[Row]) -> list[str]:
    """Return the words that, as the answer, would have given these rows their marks."""
    left = list(words)
    for guess, marks in rows:
        left = [word for word in left if score(word, guess) == marks]
    return left


def best_marks(rows: list[Row]) -> dict[str, int]:
    """Return the best mark that each tried letter has had, as its key shows it."""
    best: dict[str, int] = {}
    for guess, marks in rows:
        for letter, mark in zip(guess, marks):
            best[letter] = max(mark, best.get(letter, ABSENT))
    return best


def spare_letters(guess: str, marks: Marks, alphabet: Alphabet) -> str:
    """Return why a repeated letter is grey though the answer has it, as "only one A", or ""."""
    reasons = []
    for letter, mark in zip(guess, marks):
        count = revealed(letter, guess, marks)
        if mark == ABSENT and count:
            reason = "only " + copies(count, alphabet.upper(letter))
            if reason not in reasons:
                reasons.append(reason)
    return " and ".join(reasons)


def spoken(row: Row, alphabet: Alphabet) -> str:
    """Return a row as one sentence, for a screen reader to speak."""
    guess, marks = row
    letters = ", ".join([f"{it} {SPOKEN[mark]}" for it, mark in zip(alphabet.upper(guess), marks)])
    spare = spare_letters(guess, marks, alphabet)
    return f"{letters}; {spare}." if spare else f"{letters}."


def copies(count: int, capital: str) -> str:
    """Return "no A", "one A", "two A's" and so on."""
    number = NUMBERS[count] if count < len(NUMBERS) else str(count)
    return f"{number} {capital}" + ("'s" if count > 1 else "")


def ordinal(place: int) -> str:
    """Return "1st" for place 0, and so on up to "20th"."""
    return str(place + 1) + (("st", "nd", "rd")[place] if place < 3 else "th")
