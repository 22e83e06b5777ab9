"""One game: the answer, the rules and the guesses so far."""

from ..sentences import tr
from ..types import Marks, Row
from .checks import InvalidGuess, check_hard, check_length, check_letters, check_strict
from .dictionary import Dictionary
from .scoring import score

MODES = ("normal", "hard", "strict")
TURNS = 6
MAX_TURNS = 99
LOST = 0  # as an outcome; a win is its number of guesses


class Game:
    """A game in progress. `rows` holds each accepted guess with its marks."""

    def __init__(
        self,
        answer: str,
        words: Dictionary,
        mode: str = "normal",
        turns: int = TURNS,
        *,
        trusted: bool = False,
    ) -> None:
        """Start a game. A `trusted` answer, as from a saved game, is taken as it stands."""
        if not isinstance(answer, str) or not isinstance(turns, (int, float)):
            raise TypeError('The answer is a str and turns an int: Game("apple", words, turns=6).')
        if not isinstance(words, Dictionary):
            raise TypeError(
                "A game's words are a Dictionary. Use Dictionary.builtin(5) for the built-in "
                'words, or Dictionary.from_words(["apple", "grape"]) for your own.'
            )
        if mode not in MODES:
            raise ValueError(f"The mode must be normal, hard or strict, not {mode!r}.")
        if not 1 <= turns <= MAX_TURNS:
            raise ValueError(f"A game has 1 to {MAX_TURNS} turns, not {turns}.")
        self.answer = answer if trusted else spelled(answer, words)
        self.words = words
        self.mode = mode
        self.turns = turns
        self.rows: list[Row] = []
        self.given_up = False
        self.takes_any = words.pack.takes_any  # Then any letters are a guess.

    @property
    def won(self) -> bool:
        """Whether the last guess was the answer."""
        return bool(self.rows) and self.rows[-1][0] == self.answer

    @property
    def over(self) -> bool:
        """Whether the game is won, out of turns or given up."""
        guesses = [guess for guess, _ in self.rows]
        return outcome_of(self.answer, guesses, self.turns, self.given_up) is not None

    def guess(self, text: str) -> Marks:
        """Take a turn and return its marks, or raise InvalidGuess and change nothing."""
        if not isinstance(text, str):
            raise TypeError('A guess is a str, as in game.guess("apple").')
        return self.enter(self.check(text))

    def check(self, text: str) -> str:
        """Return the text as a word that may be played now, or raise InvalidGuess."""
        if self.over:
            raise InvalidGuess("game-over", tr("The game is over."))
        alphabet = self.words.alphabet
        word = spelled(text, self.words)
        if self.words.find(word) is None and word != self.answer:
            if self._lacks_an_accent(word):
                message = tr("{word} lacks an accent.", word=alphabet.upper(word))
                raise InvalidGuess("not-a-word", message)
            if not self.takes_any:
                message = tr("{word} is not in the word list.", word=alphabet.upper(word))
                raise InvalidGuess("not-a-word", message)
        if self.mode != "normal":
            check = check_hard if self.mode == "hard" else check_strict
            for row in reversed(self.rows):
                check(word, row, alphabet, self.mode)
        return word

    def enter(self, word: str) -> Marks:
        """Take a turn unchecked and return its marks, as replaying a saved game does."""
        marks = score(self.answer, word)
        self.rows.append((word, marks))
        return marks

    def _lacks_an_accent(self, word: str) -> bool:
        """Return whether accents would make it the answer, or up to three a word of the list."""
        alphabet = self.words.alphabet
        if word == alphabet.bare(self.answer):
            return True
        variants = {word}
        for _ in range(3):
            variants = alphabet.with_an_accent(variants)
            if [it for it in variants if it in self.words]:
                return True
        return False


def outcome_of(answer: str, guesses: list[str], turns: int, given_up: bool) -> int | None:
    """Return the number of guesses of a win, LOST, or None while the game goes on."""
    if guesses and guesses[-1] == answer:
        return len(guesses)
    return LOST if given_up or len(guesses) >= turns else None


def spelled(text: str, words: Dictionary) -> str:
    """Return the text in the list's own letters, or raise InvalidGuess if it cannot fill a row."""
    word = words.alphabet.fold(text.strip())
    check_length(word, words.length)
    check_letters(word, words.alphabet)
    return word
