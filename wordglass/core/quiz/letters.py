"""The alphabet of a quiz, in which any letter may be typed and accents count."""

from ..game.alphabet import STRUCK, Alphabet
from ..game.dictionary import ENGLISH
from ..game.keyboards import RUSSIAN, alphabet_of, other_rows, usual_rows
from ..types import Data
from .quiz import Quiz
from .spelling import SIGNS, Writing, as_written, is_tile

NO_ORTHOGRAPHY: Data = {"keyboard": [], "accents": "", "ligatures": {}}


class QuizAlphabet(Alphabet):
    """One that `ignores_accents` keeps only those that make a letter of the language, as ñ does."""

    def __init__(self, quiz: Quiz, writing: Writing, ignores_accents: bool) -> None:
        super().__init__({}, {}, [])
        text = " ".join(quiz.clues)
        language = writing.orthographies().get(quiz.language, NO_ORTHOGRAPHY)
        self._writing = writing
        self._is_turkic = "ı" in text
        self._ligatures: dict[str, str] = dict(language["ligatures"], **{"ς": "σ"})
        self._own_letters = "".join(language["keyboard"] or RUSSIAN)  # Й is no И with an accent.
        self._ignores_accents = ignores_accents
        self._tiles: dict[str, str] = {}  # of each character that has been folded
        letters = alphabet_of(" ".join([self._tiles_of(word) for word in quiz.clues]))
        letters.update(self._tiles_of(language["accents"]))
        if quiz.language in ("", ENGLISH):
            letters.update(self._tiles_of(_likely_accents(text, writing)))
        keys = sorted(letters, key=lambda letter: writing.normalized("NFD", letter))
        usual = language["keyboard"] or usual_rows(keys)
        self._keyboard = other_rows(usual, keys) + usual  # A page has Enter beside the last row.

    def __contains__(self, character: str) -> bool:
        return is_tile(character)

    def fold(self, text: str) -> str:
        """Return the text as tiles spell it, without its signs. What is no letter stays."""
        return self._tiles_of(as_written(text, self._writing, self._is_turkic))

    def upper(self, word: str) -> str:
        return "".join([self.capital(letter) for letter in word])

    def capital(self, character: str) -> str:
        if character not in self._capitals:
            is_dotted = self._is_turkic and character == "i"
            capital = "İ" if is_dotted else self._writing.capital(character)
            self._capitals[character] = capital if len(capital) == 1 else character
        return self._capitals[character]

    def keyboard(self, layout: str = "usual") -> list[str]:
        return super().keyboard(layout) if "a" in "".join(self._keyboard) else self._keyboard

    def latin_key(self, character: str) -> str:
        return Alphabet({}, {}, list(RUSSIAN)).latin_key(self._writing.small(character))

    def bare(self, word: str) -> str:
        plain = [self._writing.normalized("NFD", letter)[0] for letter in word]
        return "".join([STRUCK.get(letter, letter) for letter in plain])

    def signs_in(self, word: str) -> list[str]:
        """Return what a written word has before each of its tiles, and after the last."""
        signs = [""]
        for character in word:
            if character in SIGNS:
                signs[-1] += character
            else:
                signs += [""] * len(self._tiles_of(character))
        return signs

    def _tiles_of(self, word: str) -> str:
        for character in set(word) - set(self._tiles):
            is_ignored = self._ignores_accents and character not in self._own_letters
            tiles = "" if character in SIGNS else self._ligatures.get(character, character)
            self._tiles[character] = self.bare(tiles) if is_ignored else tiles
        return "".join([self._tiles[character] for character in word])


def _likely_accents(text: str, writing: Writing) -> str:
    """Return the accents of a language that could spell the words, so that no key is a clue."""
    accented = {letter for letter in text if letter > "z"}
    for _, language in sorted(writing.orthographies().items()):
        letters = language["accents"] + "".join(language["keyboard"])
        if accented and accented <= set(letters + "".join(language["ligatures"])):
            return "".join([letter for letter in letters if letter > "z"])
    return ""
