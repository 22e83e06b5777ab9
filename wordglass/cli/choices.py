"""The word list that a command line asks for."""

from ..core.game.checks import InvalidGuess, spelled
from ..core.game.dictionary import ENGLISH, Dictionary, is_language
from ..core.game.limits import MAX_QUIZ_WORDS
from ..core.types import TYPE_CHECKING, Sequence
from ..hosts.library import BuiltIn
from ..hosts.terminal.streams import printable, warn
from ..wordlists.builtin import lengths_in, ligatures_in
from .arguments import Arguments, UsageError, quoted

if TYPE_CHECKING:
    from ..wordlists.lists import OwnLists

SHAPE = ("--length", "--turns")
READING = ("--language", "--column", "--sheet", "--encoding")
LISTS = ("--words", "--answers", *READING)


class Library(BuiltIn):
    """The mid end's library. With files, the first length asked for is the player's own.

    A first game that contradicts the flags is an error. From inside it, any game can be opened.
    """

    def __init__(self, arguments: Arguments, language: str = "") -> None:
        """The `language` is the one to use if the flags name none."""
        super().__init__(arguments.length or 5)
        self.language = arguments.language or language
        self.arguments = arguments
        self.is_inside = False
        self._has_files = bool(arguments.words or arguments.answers)
        self._files: OwnLists | None = None
        self._lent: dict[tuple[str, int], Dictionary] = {}
        self._made: dict[int | None, Dictionary] = {}

    def lend_to_quiz(self, dictionaries: Sequence[Dictionary]) -> None:
        """Take the words that a guess in the quiz must be among."""
        self._lent = {(words.identity, words.length): words for words in dictionaries}
        self.quiz_dictionaries = {words.length: words.identity for words in dictionaries}

    def words(self, list_id: str | None, length: int | None) -> Dictionary | None:
        if list_id and length and (list_id, length) in self._lent:
            return self._lent[list_id, length]
        if not self.is_inside:
            if list_id and self._has_files == is_language(list_id):
                return None
            length = self._checked(length, list_id or self.language or ENGLISH)
        if (list_id and is_language(list_id)) or not self._has_files:
            return super().words(list_id, length)
        if self.is_inside and length not in (None, *self.lengths()):
            return None
        words = self._made.get(length) or self._from_files(length)
        return words if list_id in (None, words.identity) else None

    def at_hand(self, list_id: str, length: int) -> Dictionary | None:
        is_quick = is_language(list_id) or length in self._made
        return super().at_hand(list_id, length) if is_quick else None

    def lengths(self) -> list[int]:
        return sorted(self._files.lengths) if self._files else super().lengths()

    def catalogue(self, language: str) -> str:
        return "" if self.arguments.json else super().catalogue(language)

    def files(self) -> "OwnLists":
        """Return the files that the flags name, read once."""
        if self._files is None:
            from .files import own_lists

            given = self.arguments
            self._files = own_lists(given.words, given.answers, given, self._note)
        return self._files

    def report(self, lengths: list[int]) -> None:
        """Say what is left out of the files. The full screen gets the counts, and no word."""
        files = self.files()
        accounts = files.accounts(lengths)
        for account in accounts:
            warn(account.remark())
        files.note_free_lengths(lengths)
        self.arguments.remarks[:0] = [printable(account.remark(named=0)) for account in accounts]

    def _checked(self, letters: int | None, language: str) -> int | None:
        """Return the length that a word and the flags agree on, or raise UsageError."""
        asked = self.arguments.length
        length: int | None = asked if letters is None else letters
        if asked not in (None, length):
            raise UsageError(f"The word has {length} letters, but --length is {asked}.")
        if not (self._has_files or length in (None, *lengths_in(language))):
            have = "have 4 to 8" if language == ENGLISH else f"of '{language}' have 5"
            raise UsageError(
                f"The built-in words {have} letters, not {length}. "
                "For other lengths, bring a list with --words FILE."
            )
        return length

    def _from_files(self, length: int | None) -> Dictionary:
        files = self.files()
        length = files.choose_length(length)
        if not self._made:
            self.report([length])
            if self.arguments.command == "play":
                self._name_the_quiz(files)
        self._made[length] = Dictionary(files.pack(length))
        self._made.setdefault(None, self._made[length])
        return self._made[length]

    def _name_the_quiz(self, files: "OwnLists") -> None:
        """Say how to play the rest of a short list that has mixed lengths or apostrophes."""
        from ..wordlists.words import PUNCTUATED

        arguments, punctuated = self.arguments, len(files.secrets.left_out.get(PUNCTUATED, ()))
        has_more = len(files.lengths) > 1 or punctuated
        if has_more and files.lengths.total() + punctuated <= MAX_QUIZ_WORDS:
            path = arguments.answers or arguments.words
            command = command_line(["quiz", path], READING, arguments)
            self._note(f"To play every word, each at its own length: {command}")

    def _note(self, remark: str) -> None:
        warn(remark)
        self.arguments.remarks.append(printable(remark))


def command_line(start: list[str], flags: tuple[str, ...], arguments: Arguments) -> str:
    """Return a command for the user to run, with those of these flags that were given."""
    given = [(flag, getattr(arguments, flag[2:])) for flag in flags]
    parts = ["wordglass", *start, *(part for pair in given if pair[1] for part in pair)]
    return " ".join(map(quoted, parts))


def chosen_words(arguments: Arguments, secret: str | None = None, language: str = "") -> Dictionary:
    """Return the word list, of the secret's length if there is a secret."""
    length = None if secret is None else letters_in(secret, arguments)
    words = Library(arguments, language).words(None, length)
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


def letters_in(text: str, arguments: Arguments) -> int:
    """Return how many tiles a word would take. A ligature takes two, unless a list has its own."""
    import unicodedata

    word = unicodedata.normalize("NFC", text).strip()
    is_as_listed = (arguments.words or arguments.answers) and arguments.language in (None, ENGLISH)
    return len(word) + (0 if is_as_listed else ligatures_in(word.lower()))


def forced_language(arguments: Arguments, secret: str | None = None) -> str:
    """Return the language of this run, or "" if that is the one that the player has chosen.

    A program gets English, and so does a length that only English has.
    """
    length = letters_in(secret, arguments) if secret else arguments.length
    is_english = length not in (None, 5) and not (arguments.words or arguments.answers)
    return arguments.language or (ENGLISH if arguments.json or is_english else "")
