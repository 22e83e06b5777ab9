"""Refuse a guess, saying which letter is at fault and why."""

from ..sentences import tr
from ..types import Row
from .alphabet import Alphabet, is_accent, is_narrow, tile_count
from .clues import number, ordinal, revealed
from .scoring import CORRECT, score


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
    count = tile_count(word)
    if count < length:
        raise InvalidGuess("length", tr("Too short: the word has {count} letters.", count=length))
    if count > length:
        raise InvalidGuess("length", tr("Too long: the word has {count} letters.", count=length))


def check_letters(word: str, alphabet: Alphabet) -> None:
    """Refuse a word with a character from outside the alphabet."""
    for character in word:
        if character not in alphabet:
            raise InvalidGuess("letters", _not_a_letter(character))


def check_hard(word: str, row: Row, alphabet: Alphabet, mode: str) -> None:
    """Refuse a word that moves a green of the row, or has fewer of a letter than it revealed."""
    guess, marks = row
    for place, letter in enumerate(guess):
        if marks[place] == CORRECT and word[place] != letter:
            why = "{mode}: the {place} letter must be {letter}."
            raise _broken(mode, why, place=ordinal(place), letter=alphabet.upper(letter))
    for letter in guess:
        needed = revealed(letter, guess, marks)
        if word.count(letter) < needed:
            why = "{mode}: the guess must contain {letter}."
            several = "{mode}: the guess must contain {number} {letter}'s."
            raise _broken(mode, why, several, needed, letter=alphabet.upper(letter))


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
            why = "{mode}: the word has only one {letter}."
            several = "{mode}: the word has only {number} {letter}'s."
            if not known:
                why, several = "{mode}: the word has no {letter}.", ""
            raise _broken(mode, why, several, known, letter=alphabet.upper(letter))
    for place, letter in enumerate(guess):
        if instead[place] == CORRECT and marks[place] != CORRECT:
            why = "{mode}: the {place} letter is not {letter}."
            raise _broken(mode, why, place=ordinal(place), letter=alphabet.upper(letter))


def _broken(mode: str, why: str, several: str = "", count: int = 1, **values: str) -> InvalidGuess:
    name = tr("Hard mode") if mode == "hard" else tr("Strict mode")
    message = tr(why, several, mode=name, count=count, number=number(count), **values)
    return InvalidGuess("hard-mode", message)


def _not_a_letter(character: str) -> str:
    """Return a refusal that names the character, and is safe to print."""
    if character == " ":
        return tr("A space is not a letter in this game.")
    if is_accent(character):
        return tr("An accent is not a letter in this game.")
    name = f"'{character}'" if is_narrow(character) else f"U+{ord(character):04X}"
    return tr("{character} is not a letter in this game.", character=name)
