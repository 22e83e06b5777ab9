"""The word list that a command line asks for."""

from ..core.game.checks import InvalidGuess
from ..core.game.dictionary import ENGLISH, Dictionary
from ..core.game.state import spelled
from ..hosts.terminal.streams import printable, warn
from ..wordlists import builtin
from .arguments import Arguments, UsageError

SHAPE = ("--length", "--turns")
LISTS = ("--words", "--answers")


class Library:
    """The mid end's library. With files, the first length asked for is the player's own."""

    def __init__(self, arguments: Arguments) -> None:
        self.arguments = arguments
        self._made: dict[int | None, Dictionary] = {}

    def __call__(self, list_id: str | None, length: int | None) -> Dictionary | None:
        has_files = bool(self.arguments.words or self.arguments.answers)
        if list_id and has_files == (list_id == ENGLISH):
            return None
        if length not in self._made:
            self._made[length] = _words(self.arguments, length)
            if has_files:
                self._made.setdefault(None, self._made[length])
        return self._made[length] if list_id in (None, self._made[length].identity) else None


def chosen_words(arguments: Arguments, secret: str | None = None) -> Dictionary:
    """Return the word list, of the secret's length if there is a secret."""
    return _words(arguments, None if secret is None else letters_in(secret))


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


def _words(arguments: Arguments, letters: int | None) -> Dictionary:
    length = arguments.length if letters is None else letters
    if arguments.length not in (None, length):
        raise UsageError(f"The word has {length} letters, but --length is {arguments.length}.")
    if arguments.words or arguments.answers:
        from ..wordlists.lists import own_pack

        def note(remark: str) -> None:
            warn(remark)
            arguments.remarks.append(printable(remark))

        return Dictionary(own_pack(arguments.words, arguments.answers, length, note))
    try:
        return builtin.Dictionary.builtin(5 if length is None else length)
    except ValueError as error:
        raise UsageError(f"{error} For other lengths, bring a list with --words FILE.") from None
