"""The word list that a command line asks for."""

from ..core.game.checks import InvalidGuess
from ..core.game.dictionary import ENGLISH, Dictionary
from ..core.game.state import spelled
from ..core.types import TYPE_CHECKING
from ..hosts.library import BuiltIn
from ..hosts.terminal.streams import printable, warn
from ..wordlists.builtin import LENGTHS
from .arguments import Arguments, UsageError

if TYPE_CHECKING:
    from ..wordlists.lists import OwnLists

SHAPE = ("--length", "--turns")
FILES = ("--words", "--answers")
READING = ("--language", "--column", "--encoding")
LISTS = (*FILES, *READING)


class Library(BuiltIn):
    """The mid end's library. With files, the first length asked for is the player's own.

    A first game that contradicts the flags is an error. From inside it, any game can be opened.
    """

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments.length or 5)
        self.arguments = arguments
        self.is_inside = False
        self._has_files = bool(arguments.words or arguments.answers)
        self._files: OwnLists | None = None
        self._made: dict[int | None, Dictionary] = {}

    def words(self, list_id: str | None, length: int | None) -> Dictionary | None:
        if not self.is_inside:
            if list_id and self._has_files == (list_id == ENGLISH):
                return None
            length = _checked(length, self.arguments)
        if list_id == ENGLISH or not self._has_files:
            return super().words(list_id, length)
        if self.is_inside and length not in (None, *self.lengths()):
            return None
        words = self._made.get(length) or self._from_files(length)
        return words if list_id in (None, words.identity) else None

    def lengths(self) -> list[int]:
        return sorted(self._files.lengths) if self._files else super().lengths()

    def _from_files(self, length: int | None) -> Dictionary:
        if self._files is None:
            from .files import own_lists

            arguments = self.arguments
            self._files = own_lists(arguments.words, arguments.answers, arguments, self._note)
        length = self._files.choose_length(length)
        if not self._made:
            self._files.report([length])
        self._made[length] = Dictionary(self._files.pack(length))
        self._made.setdefault(None, self._made[length])
        return self._made[length]

    def _note(self, remark: str) -> None:
        warn(remark)
        self.arguments.remarks.append(printable(remark))


def chosen_words(arguments: Arguments, secret: str | None = None) -> Dictionary:
    """Return the word list, of the secret's length if there is a secret."""
    words = Library(arguments).words(None, None if secret is None else letters_in(secret))
    assert words is not None
    return words


def as_secret(text: str, words: Dictionary) -> str:
    """Return the text as an answer in the list's letters. It need not be in the list."""
    try:
        return spelled(text, words)
    except InvalidGuess as refusal:
        raise unfit_secret(refusal) from None


def unfit_secret(refusal: InvalidGuess) -> UsageError:
    """Return the error for an answer that cannot fill a row."""
    remedy = "Choose another word, or bring a list that has it with --words FILE."
    return UsageError(f"{refusal.message} {remedy}")


def letters_in(text: str) -> int:
    """Return how many tiles a word would take."""
    import unicodedata

    return len(unicodedata.normalize("NFC", text).strip())


def _checked(letters: int | None, arguments: Arguments) -> int | None:
    """Return the length that a word and the flags agree on, or raise UsageError."""
    length: int | None = arguments.length if letters is None else letters
    if arguments.length not in (None, length):
        raise UsageError(f"The word has {length} letters, but --length is {arguments.length}.")
    if not (arguments.words or arguments.answers or length in (None, *LENGTHS)):
        raise UsageError(
            f"The built-in words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}. "
            "For other lengths, bring a list with --words FILE."
        )
    return length
