"""Refuse a guess, saying which letter is at fault and why."""

from __future__ import annotations

from .alphabet import is_accent, is_narrow
from .clues import copies, ordinal, revealed
from .scoring import CORRECT, score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .alphabet import Alphabet
    from .clues import Row


class InvalidGuess(ValueError):
    """A guess that was refused and cost no turn.

    `reason` is "length", "letters", "not-a-word", "hard-mode" (in strict mode too)
    or "game-over". `message` is a sentence for the player.
    """

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message

    def __str__(self) -> str:
        return self.message


def check_length(word: str, length: int) -> None:
    """Refuse a word that would not fill the row exactly."""
    count = len([character for character in word if not is_accent(character)])
    if count != length:
        fault = "short" if count < length else "long"
        raise InvalidGuess("length", f"Too {fault}: the word has {length} letters.")


def check_letters(word: str, alphabet: Alphabet) -> None:
    """Refuse a word with a character from outside the alphabet."""
    for character in word:
        if character not in alphabet:
            raise InvalidGuess("letters", f"{_named(character)} is not a letter in this game.")


def check_hard(word: str, row: Row, alphabet: Alphabet, mode: str) -> None:
    """Refuse a word that moves a green of the row, or has fewer of a letter than it revealed."""
    guess, marks = row
    for place, letter in enumerate(guess):
        if marks[place] == CORRECT and word[place] != letter:
            raise _broken(mode, f"the {ordinal(place)} letter must be {alphabet.upper(letter)}")
    for letter in guess:
        needed = revealed(letter, guess, marks)
        if word.count(letter) < needed:
            capital = alphabet.upper(letter)
            wanted = capital if needed == 1 else copies(needed, capital)
            raise _broken(mode, "the guess must contain " + wanted)


def check_strict(word: str, row: Row, alphabet: Alphabet, mode: str) -> None:
    """Refuse a word that, had it been the answer, would have marked the row differently."""
    guess, marks = row
    instead = score(word, guess)
    if instead == marks:
        return
    # That settles it; the rest only finds the words. If no green or yellow is missing,
    # there is too much of some letter, or a letter stands where it was ruled out.
    check_hard(word, row, alphabet, mode)
    for letter in guess:
        known = revealed(letter, guess, marks)
        if revealed(letter, guess, instead) > known:
            amount = ("only " if known else "") + copies(known, alphabet.upper(letter))
            raise _broken(mode, "the word has " + amount)
    for place, letter in enumerate(guess):
        if instead[place] == CORRECT and marks[place] != CORRECT:
            raise _broken(mode, f"the {ordinal(place)} letter is not {alphabet.upper(letter)}")


def _broken(mode: str, why: str) -> InvalidGuess:
    return InvalidGuess("hard-mode", f"{mode[0].upper()}{mode[1:]} mode: {why}.")


def _named(character: str) -> str:
    """Return a name for the character that is safe to print."""
    if character == " ":
        return "A space"
    if is_accent(character):
        return "An accent"
    return f"'{character}'" if is_narrow(character) else f"U+{ord(character):04X}"
