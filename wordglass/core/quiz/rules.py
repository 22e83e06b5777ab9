"""How a word of a quiz is played: as a classic game, in which a misspelling is a guess."""

from ..game.alphabet import MIN_LENGTH
from ..game.checks import RUDE, InvalidGuess
from ..game.dictionary import Dictionary
from ..game.puzzles import Puzzle
from ..game.rules.classic import Classic
from ..sentences import tr
from .letters import QuizAlphabet
from .spelling import is_tile

MOST_SLIPS = 3  # the letters that a misspelling may have too many, or too few


class Guesses:
    """What a quiz takes as a guess."""

    def __init__(
        self,
        own: dict[str, str],
        dictionary: Dictionary | None,
        rude: set[str],
        loose: QuizAlphabet,
    ) -> None:
        """The teacher's `own` words are by their tiles. The `rude` ones have no ignored accent."""
        self._own = own
        self._dictionary = dictionary
        self._rude = rude
        self._loose = loose

    def is_rude(self, tiles: str) -> bool:
        """A word on the teacher's list never is."""
        return tiles not in self._own and self._loose.fold(tiles) in self._rude

    def is_word(self, tiles: str) -> bool:
        """Without a dictionary, any letters are."""
        return self._dictionary is None or tiles in self._own or tiles in self._dictionary


class QuizWords(Dictionary):
    """In place of a word list, for one word of a quiz. It has no pack, and so finds nothing."""

    def __init__(
        self, identity: str, word: str, alphabet: QuizAlphabet, length: int, guesses: Guesses
    ) -> None:
        self.guesses = guesses
        self.identity = self.name = identity
        self.length = length
        self.alphabet = alphabet
        self._word = word
        signs = alphabet.signs_in(word)
        self.signs = signs if len(signs) == length + 1 else [""] * (length + 1)

    def find(self, word: str) -> int | None:
        return None

    def is_rude(self, word: str) -> bool:
        return self.guesses.is_rude(self.alphabet.fold(word))

    def spelling(self, word: str) -> str:
        """Return the answer as the teacher wrote it, or another guess with the answer's signs."""
        if word == self.alphabet.fold(self._word):
            return self._word
        return with_signs(word, self.signs)


class Spelling(Classic):
    """Only what is rude is refused, unless the teacher asks for real words."""

    overflow = MOST_SLIPS + 1  # NECCESSARY is not to be played as NECCESSAR.

    def __init__(self, puzzle: Puzzle, words: QuizWords, has_hints: bool, is_first: bool) -> None:
        """The word that `is_first` in the quiz says how to play."""
        super().__init__(puzzle)
        self._is_first = is_first
        self.has_hints = has_hints
        self.signs = words.signs
        self._guesses = words.guesses

    def status(self, words: Dictionary) -> str:
        if self.guesses or not self._is_first:
            return ""
        return tr("Spell the word, then Enter. The colours show which letters are right.")

    def check(self, text: str, words: Dictionary) -> str:
        if not self.over and words.is_rude(text):
            raise InvalidGuess(RUDE, tr("That word is not allowed here. Try another."))
        return super().check(text, words)

    def misspelling_in(self, text: str, words: Dictionary) -> str:
        tiles = words.alphabet.fold(text.strip())
        is_near = len(tiles) >= MIN_LENGTH and abs(len(tiles) - words.length) <= MOST_SLIPS
        is_kept = is_near and all(map(is_tile, tiles)) and not (self.over or words.is_rude(tiles))
        return tiles if is_kept else ""

    def check_unlisted(self, word: str, words: Dictionary) -> None:
        if self._guesses.is_word(word):
            return
        shown = words.written(word)
        if word == words.alphabet.bare(self.answer):
            raise InvalidGuess("not-a-word", tr("{word} lacks an accent.", word=shown))
        raise InvalidGuess("not-a-word", tr("{word} is not in the word list.", word=shown))


def with_signs(tiles: str, signs: list[str]) -> str:
    """Return a row's letters with the signs that stand before each, and after the last."""
    if len(signs) != len(tiles) + 1:
        return tiles
    return "".join([sign + letter for sign, letter in zip(signs, list(tiles) + [""])])
