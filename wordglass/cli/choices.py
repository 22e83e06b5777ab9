"""The rules and the word list that a command line asks for."""

from __future__ import annotations

from ..core.game.alphabet import MAX_LENGTH, MIN_LENGTH
from ..core.game.checks import InvalidGuess
from ..core.game.dictionary import Dictionary
from ..core.game.state import MAX_TURNS, spelled
from ..wordlists import builtin
from . import complain, printable
from .options import Failure, UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .options import Given


def chosen_mode(given: Given) -> str | None:
    """Return the mode that a flag names, if one does."""
    flag = given.one_of("--hard", "--strict", "--normal")
    return flag and flag[2:]


def chosen_turns(given: Given) -> int | None:
    """Return the number of turns, if it was given."""
    return given.number("--turns", 1, MAX_TURNS)


def chosen_words(given: Given, secret: str | None = None) -> Dictionary:
    """Return the word list, of the secret's length if there is a secret."""
    length = given.number("--length", MIN_LENGTH, MAX_LENGTH)
    if secret is not None:
        letters = _count_letters(secret)
        if length not in (None, letters):
            raise UsageError(f"The word has {letters} letters, but --length is {length}.")
        length = letters
    words, answers = given.flags.get("--words"), given.flags.get("--answers")
    if words or answers:
        from ..wordlists.lists import own_pack
        from ..wordlists.text import UnreadableFile

        def note(remark: str) -> None:
            complain(remark)
            given.remarks.append(printable(remark))

        try:
            return Dictionary(own_pack(words, answers, length, note))
        except UnreadableFile as error:
            raise Failure(str(error)) from None
    try:
        return builtin.Dictionary.builtin(5 if length is None else length)
    except ValueError as error:
        raise UsageError(f"{error} For other lengths, bring a list with --words FILE.") from None


def as_secret(text: str, words: Dictionary) -> str:
    """Return the text as an answer in the list's letters. It need not be in the list."""
    try:
        return spelled(text, words)
    except InvalidGuess as refusal:
        remedy = "Choose another word, or bring a list that has it with --words FILE."
        raise UsageError(f"{refusal.message} {remedy}") from None


def _count_letters(text: str) -> int:
    if not text.isascii():
        import unicodedata

        text = unicodedata.normalize("NFC", text)
    return len(text.strip())
