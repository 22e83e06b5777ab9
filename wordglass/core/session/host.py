"""What a host lends the mid end: a clock, and a library with perhaps a quiz."""

from ..game.alphabet import Alphabet
from ..game.dictionary import ENGLISH, Dictionary
from ..sentences import N_, tr
from ..types import Data, Mapping

NOT_HERE = N_("The words of that game are not here.")


class Clock:
    """The date, the time and chance. This one has stopped; a host brings one that runs."""

    def today(self) -> str:
        """Return the player's date."""
        return "2026-01-01"

    def now(self) -> int:
        """Return the milliseconds since 1970 UTC."""
        return 0

    def midnight(self) -> int:
        """Return when the player's date next turns, as `now` counts."""
        return 86_400_000

    def entropy(self) -> int:
        """Return 64 random bits."""
        return 0


class Library:
    """Word lists, meanings and languages. This one has a single list; a host brings more."""

    language = ""  # the one that the player has chosen, if any: `Languages` keeps it
    is_offline = False  # whether a quiz must do without a dictionary that a page cannot fetch
    quiz = ""  # the code of the host's own quiz, if it has one
    quiz_dictionaries: Mapping[int, str] = {}  # noqa: RUF012  by length, the list of its guesses

    def __init__(self, only: Dictionary) -> None:
        self._only = only

    def words(self, list_id: str | None, length: int | None) -> Dictionary | None:
        """Return the words with an identity and a length, if any. None means the player's own."""
        only = self._only
        return only if list_id in (None, only.identity) and length in (None, only.length) else None

    def at_hand(self, list_id: str, length: int) -> Dictionary | None:
        """Return the words of a past game for their spellings, unless that would mean a wait.

        English words are written as their tiles, so those are never read for this.
        """
        return None if list_id == ENGLISH else self.words(list_id, length)

    def own(self, length: int | None = None) -> tuple[str, int, str] | None:
        """Return the identity, length and name of `words(None, length)`, which it need not read."""
        words = self.words(None, length)
        return None if words is None else (words.identity, words.length, words.name)

    def needed(self, list_id: str | None, length: int | None) -> Dictionary:
        """Return the same as `words`, but raise ValueError if there are none."""
        words = self.words(list_id, length)
        if words is None:
            raise ValueError(tr(NOT_HERE))
        return words

    def own_list(self, length: int | None = None) -> tuple[str, int, str]:
        """Return the same as `own`, but raise ValueError if there is none."""
        own = self.own(length)
        if own is None:
            raise ValueError(tr(NOT_HERE))
        return own

    def capital(self, letter: str) -> str:
        """Return a letter's capital, by Unicode's rules. MicroPython does not know those."""
        return letter.upper()

    def small(self, text: str) -> str:
        """Return a text in lower case, likewise."""
        return text.lower()

    def normalized(self, form: str, text: str) -> str:
        """Return a text in Unicode's form "NFC" or "NFD"."""
        return text

    def orthographies(self) -> dict[str, Data]:
        """Return how each language but English is written: see quiz/spelling.py."""
        return {}

    def rude_words(self, language: str) -> str:
        """Return a language's rude words of every length, with white space between them."""
        return ""

    def lengths(self) -> list[int]:
        """Return the lengths of the player's own list."""
        return [self._only.length]

    def meaning(self, word: str) -> str:
        """Return what an English word means, or ""."""
        return ""

    def meaning_at_hand(self, word: str) -> str | None:
        """Return the same, or None if that would mean a wait."""
        return self.meaning(word)

    def languages(self) -> list[str]:
        """Return the codes of those that a player can choose."""
        return []

    def name_of(self, language: str) -> str:
        """Return what one of those calls itself."""
        return language

    def catalogue(self, language: str) -> str:
        """Return the sentences of one of those, for `speak`."""
        return ""

    def invitation(self, language: str) -> str:
        """Return how one of those offers itself, in its own words."""
        return ""


class AnyLetters(Alphabet):
    """The alphabet of a game whose list is not at hand. It has no keys, and only gives capitals."""

    def __init__(self, library: Library) -> None:
        super().__init__({}, {}, [])
        self._library = library

    def upper(self, word: str) -> str:
        capitals = [(letter, self._library.capital(letter)) for letter in word]
        return "".join([capital if len(capital) == 1 else letter for letter, capital in capitals])
