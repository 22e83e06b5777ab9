"""What scored guesses have revealed, and how to say it."""

from ..sentences import N_, tr
from ..types import Iterable, Marks, Row
from .alphabet import Alphabet
from .scoring import ABSENT, score

MARK_COLOURS = ("grey", "yellow", "green")
SPOKEN = (N_("{letter} absent"), N_("{letter} elsewhere"), N_("{letter} correct"))
NUMBERS = {  # of one letter in a word
    2: N_("two"),
    3: N_("three"),
    4: N_("four"),
    5: N_("five"),
    6: N_("six"),
    7: N_("seven"),
    8: N_("eight"),
    9: N_("nine"),
}
ORDINALS = (N_("1st"), N_("2nd"), N_("3rd"))  # of a letter


def revealed(letter: str, guess: str, marks: Marks) -> int:
    """Return how many copies of the letter this row showed to be in the answer."""
    return sum([1 for each, mark in zip(guess, marks) if each == letter and mark != ABSENT])


def candidates_after(words: Iterable[str], rows: Iterable[Row]) -> list[str]:
    """Return the words that, as the answer, would have given these rows their marks."""
    left = list(words)
    for guess, marks in dict.fromkeys(rows):  # A repeated row tells nothing more.
        for letter in guess:  # Scoring is slow, so first drop those that plainly do not fit.
            is_in = revealed(letter, guess, marks) > 0
            left = [word for word in left if (letter in word) == is_in]
        left = [word for word in left if score(word, guess) == marks]
    return left


def letters_tested(guess: str, lefts: list[list[str]]) -> list[str]:
    """Return the letters of a guess whose marks depend on the answer, on any of these boards."""
    places = set()
    for left in lefts:
        columns = zip(*{score(word, guess) for word in left})
        places |= {place for place, marks in enumerate(columns) if len(set(marks)) > 1}
    letters = [guess[place] for place in sorted(places)]
    return [letter for at, letter in enumerate(letters) if letter not in letters[:at]]


def best_marks(rows: list[Row]) -> dict[str, int]:
    """Return the best mark that each tried letter has had, as its key shows it."""
    best: dict[str, int] = {}
    for guess, marks in rows:
        for letter, mark in zip(guess, marks):
            best[letter] = max(mark, best.get(letter, ABSENT))
    return best


def spare_letters(guess: str, marks: Marks, alphabet: Alphabet) -> str:
    """Return a sentence for each repeated letter that is grey though the answer has it."""
    sentences, capitals = [], alphabet.upper(guess)
    for letter, mark in zip(capitals, marks):
        count = revealed(letter, capitals, marks)
        if mark == ABSENT and count:
            sentence = N_("The word has only one {letter}.")
            if count > 1:
                sentence = N_("The word has only {number} {letter}'s.")
            sentence = tr(sentence, number=number(count), letter=letter)
            if sentence not in sentences:
                sentences.append(sentence)
    return " ".join(sentences)


def spoken(row: Row, alphabet: Alphabet) -> str:
    """Return a row in words, for a screen reader to speak."""
    guess, marks = row
    letters = [
        tr(SPOKEN[mark], letter=capital) for capital, mark in zip(alphabet.upper(guess), marks)
    ]
    return (", ".join(letters) + ". " + spare_letters(guess, marks, alphabet)).strip()


def number(count: int) -> str:
    """Return a small number as a word, and any other in digits."""
    return tr(NUMBERS[count]) if count in NUMBERS else str(count)


def ordinal(place: int) -> str:
    """Return "1st" for place 0, and so on up to "20th"."""
    return tr(ORDINALS[place]) if place < 3 else tr("{place}th", place=place + 1)
