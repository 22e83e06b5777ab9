"""Turn the word lists that people bring into a pack."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ..core.game.dictionary import ENGLISH
from ..core.game.keyboards import LATIN
from ..core.game.limits import MAX_QUIZ_WORDS
from ..core.game.pack import RESERVED, RUDE
from ..core.lists.reading import mostly
from . import UnusableFile, alphabets
from .account import Account
from .builtin import Dictionary, lengths_in
from .decoding import LEGACY, WESTERN, Decoder, Note
from .formats import Answers, Ask, read_file
from .hunspell import Hunspell, affix_file
from .language import Language, language_of
from .packing import build_pack, identity_of
from .text import name_of
from .words import HunspellList, WordList

MAX_NAME = 16


@dataclass(frozen=True)
class Source:
    """A file, with what --column and --sheet say of it, and whom to ask for the rest."""

    path: str
    answers: Answers
    ask: Ask

    def read(self, decoder: Decoder, note: Note, is_quiz: bool) -> WordList:
        """Return its words, not yet sifted."""
        if affixes := affix_file(self.path):
            return HunspellList(self.path, Hunspell(self.path, affixes, decoder, note))
        reading = read_file(self.path, decoder, self.answers, self.ask, note, is_quiz)
        return WordList(name_of(self.path), reading)


class OwnLists:
    """The files of --answers and --words, in that order. At least one is given."""

    def __init__(
        self,
        sources: list[Source],
        has_guesses: bool,
        note: Note,
        code: str | None = None,
        encoding: str | None = None,
        is_quiz: bool = False,
    ) -> None:
        """If the secrets are for a quiz, and few enough, they may be such as DON'T."""
        self.has_guesses = has_guesses
        self.note = note
        self.code = code or ENGLISH
        # A language lends its accent rules and its keyboard. English has none to lend.
        self.language: Language | None = None if self.code == ENGLISH else language_of(self.code)
        legacy = self.language.encodings if self.language else WESTERN if code else LEGACY
        self.sources, decoder = sources, Decoder(encoding, legacy)
        self.lists = [
            source.read(decoder, note, is_quiz and source is sources[0]) for source in sources
        ]
        turkic = not self.language and any(alphabets.is_turkic(own.entries) for own in self.lists)
        for words in self.lists:
            if not turkic and all(letter in "".join(words.entries) for letter in "İI"):
                advice = "If it is Turkish, use lower case."
                note(f"{words.name}: took I for the capital of i. {advice}")
            words.sift(turkic, self.language)
        self.secrets = self.lists[0]
        self.secrets.admit_punctuated(MAX_QUIZ_WORDS if is_quiz else 0)
        for words in self.lists:
            words.check_playable()
        self.lengths = self.secrets.lengths + Counter(map(len, self.secrets.punctuated.values()))
        self.list_name = _list_name(self.secrets.name)

    def dictionaries(self, lengths: Iterable[int]) -> list[Dictionary]:
        """Return the words of --words at these lengths, where it has more than the secrets."""
        return [
            Dictionary(self.pack(length))
            for length in lengths
            if self.lists[-1].take(length).keys() - self.secrets.words.keys()
        ]

    def are_english(self) -> bool:
        """Return whether the secrets are in Latin letters, and the built-in words have most."""
        builtins = {length: Dictionary.builtin(length) for length in lengths_in(ENGLISH)}
        words = self.secrets.playable(*self.lengths)
        are_known = [word in builtins[len(word)] for word in self.secrets.take(*builtins)]
        is_latin = mostly(not set(LATIN).isdisjoint(word) for word in words)
        return is_latin and mostly(are_known or [True])

    def choose_length(self, asked: int | None) -> int:
        """Return the length asked for, else 5 if there are such secrets, else the commonest."""
        if asked is None:
            counts = self.secrets.lengths or self.lengths
            return 5 if counts[5] else max(sorted(counts), key=counts.__getitem__)
        if not self.lengths[asked] and not self.secrets.take(asked):
            name, present = self.secrets.name, ", ".join(map(str, sorted(self.lengths)))
            raise UnusableFile(f"{name} has no {asked}-letter words. Its lengths: {present}.")
        return asked

    def accounts(self, lengths: list[int]) -> list[Account]:
        """Return the account of each file that has anything left out at these lengths."""
        return [account for words in self.lists if (account := words.account(lengths))]

    def note_free_lengths(self, lengths: list[int]) -> None:
        """Say at which of these lengths any letters will do."""
        if alone := [str(length) for length in lengths if self._takes_any(length)]:
            self.note(
                f"No built-in words go with these secrets of {' or '.join(alone)} letters, so any "
                "letters are a guess there. For a dictionary, add --words FILE."
            )

    def pack(self, length: int) -> bytes:
        """Return the pack of one length."""
        answers, *others = (set(own.take(length)) for own in self.lists)
        punctuated = {word for word in self.secrets.punctuated.values() if len(word) == length}
        # Words such as DON'T count only if there are no others, so a quiz cannot alter the dailies.
        answers = answers or punctuated
        guesses = answers.union(*others)
        # The identity covers only what was brought, so it survives a new built-in list.
        borrowed = f"+built-in-{self.code}" if self.language else "+built-in"
        identity = identity_of(answers, guesses if self.has_guesses else [borrowed])
        rude: set[str] = set()
        reserved: set[str] = set()
        builtin = Dictionary.builtin(length, self.code) if self._takes_builtin(length) else None
        if builtin is not None:
            rude, reserved = (set(builtin.flagged(flag)) - answers for flag in (RUDE, RESERVED))
            guesses.update(builtin)
        return build_pack(
            identity=identity,
            name=self.list_name,
            guesses=guesses,
            answers=answers,
            dailies=answers,
            rude=rude,
            reserved=reserved,
            language=self.language,
            written=self._written(length, builtin),
            takes_any=self._takes_any(length),
        )

    def _takes_builtin(self, length: int) -> bool:
        """Return whether --answers alone has the length and script of the built-in guesses."""
        if self.has_guesses or length not in lengths_in(self.code):
            return False
        letters = set(self.language.letters if self.language else LATIN)
        return not mostly(letters.isdisjoint(word) for word in self.secrets.playable(length))

    def _takes_any(self, length: int) -> bool:
        return not self.has_guesses and not self._takes_builtin(length)

    def _written(self, length: int, builtin: Dictionary | None) -> list[str]:
        """Return a true spelling for each word: the secrets' file's, before any other."""
        written: dict[str, str] = {}
        if self.language:
            if builtin:
                written = {self.language.fold(text): text for text in builtin.pack.written}
            for words in reversed(self.lists):
                written |= words.take(length)
        written = {word: text for word, text in written.items() if len(text.encode()) <= 2 * length}
        return [text for word, text in written.items() if text != word and len(word) == length]


def _list_name(path: str) -> str:
    """Return a short name that can stand in a code, a title and a share text."""
    stem = os.path.splitext(os.path.basename(path))[0]
    stem = alphabets.lower(stem)
    faults = alphabets.faults(set(stem))
    unfit = set(faults) - set("0123456789")
    kept = "".join("-" if character in unfit else character for character in stem)
    return re.sub("-+", "-", kept)[:MAX_NAME].strip("-") or "words"
