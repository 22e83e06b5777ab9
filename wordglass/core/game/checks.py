"""Refuse a guess, saying which letter is at fault and why."""

from ..sentences import N_, tr
from ..types import Row
from .alphabet import Alphabet, is_accent, is_narrow, tile_count
from .clues import number, ordinal, revealed
from .dictionary import Dictionary
from .scoring import CORRECT, score
from .slips import too_long

RUDE = "rude"  # A guess that is refused for this reason is not repeated anywhere.


class InvalidGuess(ValueError):
    """A guess that was refused and cost no turn.

    `reason` is "length", "letters", "not-a-word", "hard-mode" (in strict mode too)
    or "game-over"; in a game played elsewhere also "marks", and in a quiz "rude".
    `message` is a sentence for the player.
    """

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message

    def __str__(self) -> str:
        return self.message


def spelled(text: str, words: Dictionary) -> str:
    """Return the text in the list's own letters, or raise InvalidGuess if it cannot fill a row."""
    word = words.alphabet.fold(text.strip())
    check_length(word, words)
    check_letters(word, words.alphabet)
    return word


def check_length(word: str, words: Dictionary) -> None:
    """Refuse a word that would not fill the row exactly."""
    count, length = tile_count(word), words.length
    if count < length:
        raise InvalidGuess("length", tr("Too short: the word has {count} letters.", count=length))
    if count > length:
        raise InvalidGuess("length", too_long(word, words))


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
            why = N_("{mode}: the {place} letter must be {letter}.")
            raise _broken(mode, why, alphabet.upper(letter), place=ordinal(place))
    for letter in guess:
        needed = revealed(letter, guess, marks)
        if word.count(letter) < needed:
            why = N_("{mode}: the guess must contain {letter}.")
            if needed > 1:
                why = N_("{mode}: the guess must contain {number} {letter}'s.")
            raise _broken(mode, why, alphabet.upper(letter), count=needed)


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
            why = N_("{mode}: the word has no {letter}.")
            if known == 1:
                why = N_("{mode}: the word has only one {letter}.")
            elif known:
                why = N_("{mode}: the word has only {number} {letter}'s.")
            raise _broken(mode, why, alphabet.upper(letter), count=known)
    for place, letter in enumerate(guess):
        if instead[place] == CORRECT and marks[place] != CORRECT:
            why = N_("{mode}: the {place} letter is not {letter}.")
            raise _broken(mode, why, alphabet.upper(letter), place=ordinal(place))


def broken_clue(word: str, rows: list[Row], words: Dictionary) -> str:
    """Return a sentence on the latest clue that a word goes against, or "" if it fits them all."""
    for row in reversed(rows):
        try:
            clue = tr("It went against a clue from {guess}", guess=words.censored(row[0]))
            check_strict(word, row, words.alphabet, clue)
        except InvalidGuess as refusal:
            return refusal.message
    return ""


def _broken(mode: str, why: str, letter: str, place: str = "", count: int = 0) -> InvalidGuess:
    """Any other text than a mode begins the sentence as it is."""
    name = tr("Hard mode") if mode == "hard" else tr("Strict mode") if mode == "strict" else mode
    message = tr(why, mode=name, letter=letter, place=place, number=number(count))
    return InvalidGuess("hard-mode", message)


def _not_a_letter(character: str) -> str:
    """Return a refusal that names the character, and is safe to print."""
    if character == " ":
        return tr("A space is not a letter in this game.")
    if is_accent(character):
        return tr("An accent is not a letter in this game.")
    name = f"'{character}'" if is_narrow(character) else f"U+{ord(character):04X}"
    return tr("{character} is not a letter in this game.", character=name)
