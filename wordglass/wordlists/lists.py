"""Turn the word lists that people bring into a pack."""

import os
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from ..core.game.alphabet import MAX_LENGTH, MIN_LENGTH
from ..core.game.dictionary import ENGLISH
from ..core.game.pack import RUDE
from . import UnusableFile, alphabets
from .builtin import Dictionary, lengths_in
from .decoding import LEGACY, Decoder
from .entries import read_entries
from .language import Language, language_of
from .packing import build_pack, identity_of
from .rows import mostly
from .text import Note, name_of

MAX_WORDS = 1_000_000
MAX_NAME = 16
EXAMPLES = 2
TITLE = "title or header"


@dataclass(frozen=True)
class Reading:
    """What --language, --column and --encoding say of the files."""

    code: str | None = None
    column: str | None = None
    encoding: str | None = None

    @property
    def language(self) -> Language | None:
        """The language that lends its accent rules and its keyboard. English has none to lend."""
        return language_of(self.code) if self.code and self.code != ENGLISH else None

    @property
    def decoder(self) -> Decoder:
        """How the files' bytes become text."""
        if self.language:
            return Decoder(self.encoding, self.language.encodings)
        return Decoder(self.encoding, ["cp1252"] if self.code else LEGACY)


class WordList:
    """A file's words, of every length, and the entries that were skipped, by reason."""

    def __init__(self, path: str, reading: Reading, note: Note) -> None:
        self.name = name_of(path)
        entries = read_entries(path, reading.decoder, reading.column, note)
        self.texts = entries.texts
        self.skipped: defaultdict[str, list[str]] = defaultdict(list)
        self.skipped[TITLE] = entries.titles
        self.words: dict[str, str] = {}  # in the file's order, each to its first spelling
        self.lengths = Counter[int]()  # how many words there are of each playable length

    def sift(self, turkic: bool, language: Language | None) -> None:
        """Fill `words` and `lengths`, or raise UnusableFile if nothing can be played."""
        lines = "\n".join(self.texts)
        if lines.count("\n") >= len(self.texts):  # A cell or a JSON string can hold line breaks.
            lines = "\n".join(text.replace("\n", " ") for text in self.texts)
        lines = alphabets.lower(lines, turkic)
        if language:  # An accent that joins no letter, such as a Russian stress mark, is ignored.
            lines = re.sub("[\u0300-\u036f]", "", lines)
        words = spellings = lines.split("\n")
        if language:  # The text is composed, so each character folds by itself.
            lines = lines.translate({ord(it): language.fold(it) for it in set(lines)})
            words = lines.split("\n")
        faults = alphabets.faults(set(lines) - {"\n"})
        for text, word, spelling in zip(self.texts, words, spellings, strict=False):
            if not word or (faults and not faults.keys().isdisjoint(word)):
                reasons = [faults[character] for character in word if character in faults]
                self.skipped[min(reasons, default=alphabets.NOT_LETTERS)].append(text)
            elif word in self.words:
                self.skipped["duplicate"].append(text)
            else:
                self.words[word] = spelling
        counts = Counter(map(len, self.words))
        self.lengths.update({it: counts[it] for it in counts if MIN_LENGTH <= it <= MAX_LENGTH})
        self._check_playable(faults)

    def _check_playable(self, faults: dict[str, str]) -> None:
        scripts = [
            it for it in self.skipped if it in faults.values() and it != alphabets.NOT_LETTERS
        ]
        if sum(len(self.skipped[it]) for it in scripts) > len(self.words):
            worst = max(scripts, key=lambda reason: len(self.skipped[reason]))
            remedy = " If they only mark the stress, give --language." if "accents" in worst else ""
            raise UnusableFile(
                f"{self.name} cannot be played: it is {worst}. A tile holds one letter of one "
                f"cell, read left to right, as in the Latin, Greek and Cyrillic scripts.{remedy}"
            )
        if not self.lengths:
            raise UnusableFile(
                f"{self.name} holds no words of {MIN_LENGTH} to {MAX_LENGTH} letters. "
                "Put one word on each line."
            )

    def take(self, *lengths: int) -> list[str]:
        """Return the words of these lengths, in the file's order."""
        for length in lengths:
            if self.lengths[length] > MAX_WORDS:
                raise UnusableFile(
                    f"{self.name} has over a million {length}-letter words. Trim it."
                )
        return [word for word in self.words if len(word) in lengths]

    def report(self, lengths: list[int], note: Note) -> None:
        """Tell `note` of everything that is left when only these lengths are used."""
        count = sum(self.lengths[length] for length in lengths)
        counts = [
            f"{len(texts):,} {reason} ({', '.join(text[:20] for text in texts[:EXAMPLES])})"
            for reason, texts in self.skipped.items()
            if texts
        ]
        if others := len(self.words) - count:
            counts.append(f"{others:,} of other lengths (choose with --length)")
        if counts:
            total = others + sum(map(len, self.skipped.values()))
            span = f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else lengths[0]
            used = f"{count:,} word{'' if count == 1 else 's'} of {span} letters"
            note(f"{self.name}: using {used}; skipped {total:,}: {', '.join(counts)}.")
        if any(len(title) in lengths and title.isalpha() for title in self.skipped[TITLE]):
            note("If a title is one of your words, list it again on the last line.")


class OwnLists:
    """The files of --words and --answers, of which at least one is given."""

    def __init__(
        self,
        words_path: str | None,
        answers_path: str | None,
        note: Note,
        reading: Reading | None = None,
    ) -> None:
        reading = reading or Reading()
        paths = [path for path in dict.fromkeys((answers_path, words_path)) if path]
        self.lists = [WordList(paths[0], reading, note)]  # The secrets' file comes first.
        self.lists += [WordList(path, replace(reading, column=None), note) for path in paths[1:]]
        self.has_guesses = bool(words_path)
        self.note = note
        self.language = reading.language
        self.code = reading.code or ENGLISH
        turkic = not self.language and any(alphabets.is_turkic(it.texts) for it in self.lists)
        for it in self.lists:
            if not turkic and {"İ", "I"} <= set("".join(it.texts)):
                note(f"{it.name}: took I for the capital of i. If it is Turkish, use lower case.")
            it.sift(turkic, self.language)
        self.lengths = self.lists[0].lengths  # of the secrets
        self.list_name = _list_name(self.lists[0].name)

    def secrets(self) -> list[str]:
        """Return the secrets of every playable length, as they are played, in the file's order."""
        return self.lists[0].take(*self.lengths)

    def is_dictionary(self, length: int) -> bool:
        """Return whether there are words to guess, in the secrets' language, besides themselves."""
        if self.has_guesses:
            return not self.lists[-1].words.keys() <= self.lists[0].words.keys()
        return self._takes_builtin(length) and self._are_in_builtin_language

    def choose_length(self, asked: int | None) -> int:
        """Return the length asked for, else 5 if there are such secrets, else the commonest."""
        if asked is None:
            return 5 if self.lengths[5] else max(sorted(self.lengths), key=self.lengths.__getitem__)
        if not self.lengths[asked]:
            name, present = self.lists[0].name, ", ".join(map(str, sorted(self.lengths)))
            raise UnusableFile(f"{name} has no {asked}-letter words. Its lengths: {present}.")
        return asked

    def report(self, lengths: list[int], is_quiz: bool = False) -> None:
        """Say what is skipped when only these lengths are used, and where any letters will do."""
        for it in self.lists:
            it.report(lengths, self.note)
        if is_quiz and not self.has_guesses:
            free = [it for it in lengths if not self.is_dictionary(it)]
        else:
            free = [it for it in lengths if self._takes_any(it)]
        if alone := list(map(str, free)):
            self.note(
                f"No built-in words go with these secrets of {' or '.join(alone)} letters, so any "
                "letters are a guess there. For a dictionary, add --words FILE."
            )

    def pack(self, length: int) -> bytes:
        """Return the pack of one length."""
        answers, *others = (set(it.take(length)) for it in self.lists)
        guesses = answers.union(*others)
        # The identity covers only what was brought, so it survives a new built-in list.
        borrowed = f"+built-in-{self.code}" if self.language else "+built-in"
        identity = identity_of(answers, guesses if self.has_guesses else [borrowed])
        rude: list[str] = []
        builtin = Dictionary.builtin(length, self.code) if self._takes_builtin(length) else None
        if builtin is not None:
            guesses.update(builtin)
            rude = [word for word in builtin.flagged(RUDE) if word not in answers]
        return build_pack(
            identity=identity,
            name=self.list_name,
            guesses=guesses,
            answers=answers,
            dailies=answers,
            rude=rude,
            language=self.language,
            written=self._written(length, builtin),
            takes_any=self._takes_any(length),
        )

    def _takes_builtin(self, length: int) -> bool:
        """Return whether --answers alone has the length and script of the built-in guesses."""
        if self.has_guesses or length not in lengths_in(self.code):
            return False
        letters = set(self.language.letters if self.language else alphabets.LATIN)
        return not mostly(letters.isdisjoint(word) for word in self.lists[0].take(length))

    def _takes_any(self, length: int) -> bool:
        return not self.has_guesses and not self._takes_builtin(length)

    @cached_property
    def _are_in_builtin_language(self) -> bool:
        builtins = {it: Dictionary.builtin(it, self.code) for it in lengths_in(self.code)}
        return not mostly(word not in builtins[len(word)] for word in self.lists[0].take(*builtins))

    def _written(self, length: int, builtin: Dictionary | None) -> list[str]:
        """Return a true spelling for each word: the secrets' file's, before any other."""
        if not self.language:
            return []
        written = {self.language.fold(it): it for it in builtin.pack.written} if builtin else {}
        for it in reversed(self.lists):
            written.update((word, it.words[word]) for word in it.take(length))
        return [it for word, it in written.items() if it != word and len(it.encode()) <= 2 * length]


def _list_name(path: str) -> str:
    """Return a short name that can stand in a code, a title and a share text."""
    stem = os.path.splitext(os.path.basename(path))[0]
    stem = alphabets.lower(stem)
    faults = alphabets.faults(set(stem))
    kept = "".join(it if it in "0123456789" or it not in faults else "-" for it in stem)
    return re.sub("-+", "-", kept)[:MAX_NAME].strip("-") or "words"
