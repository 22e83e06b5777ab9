"""Turn the word lists that people bring into a pack."""

import os
import re
from collections import Counter, defaultdict

from ..core.game.alphabet import MAX_LENGTH, MIN_LENGTH
from ..core.game.pack import RUDE
from . import UnusableFile, alphabets
from .builtin import LENGTHS, Dictionary
from .entries import find_entries
from .packing import build_pack, identity_of
from .text import Note, name_of, read_lines

MAX_WORDS = 1_000_000
MAX_NAME = 16
EXAMPLES = 2
TITLE = "title or header"


class WordList:
    """A file's words, of every length, and the entries that were skipped, by reason."""

    def __init__(self, path: str, note: Note) -> None:
        self.name = name_of(path)
        entries = find_entries(list(read_lines(path, note)), self.name, note)
        self.texts = entries.texts
        self.skipped: defaultdict[str, list[str]] = defaultdict(list)
        self.skipped[TITLE] = entries.titles
        self.words: set[str] = set()

    def sift(self, turkic: bool) -> None:
        """Fill `words`, or raise UnusableFile if the script cannot be played."""
        words = alphabets.lower("\n".join(self.texts), turkic).split("\n")
        if len(words) != len(self.texts):  # JSON strings can hold line breaks.
            words = [alphabets.lower(text, turkic) for text in self.texts]
        faults = alphabets.faults(set("".join(words)))
        for text, word in zip(self.texts, words, strict=True):
            if not word or not faults.keys().isdisjoint(word):
                reasons = [faults[character] for character in word if character in faults]
                self.skipped[min(reasons, default=alphabets.NOT_LETTERS)].append(text)
            elif word in self.words:
                self.skipped["duplicate"].append(text)
            else:
                self.words.add(word)
        scripts = [
            it for it in self.skipped if it in faults.values() and it != alphabets.NOT_LETTERS
        ]
        if sum(len(self.skipped[it]) for it in scripts) > len(self.words):
            worst = max(scripts, key=lambda reason: len(self.skipped[reason]))
            raise UnusableFile(
                f"{self.name} cannot be played: it is {worst}. A tile holds one letter of one "
                "cell, read left to right, as in the Latin, Greek and Cyrillic scripts."
            )
        if not self.lengths():
            raise UnusableFile(
                f"{self.name} holds no words of {MIN_LENGTH} to {MAX_LENGTH} letters. "
                "Put one word on each line."
            )

    def lengths(self) -> Counter[int]:
        """Return how many words there are of each playable length."""
        return Counter(len(word) for word in self.words if MIN_LENGTH <= len(word) <= MAX_LENGTH)

    def take(self, length: int) -> set[str]:
        """Return the words of one length."""
        words = {word for word in self.words if len(word) == length}
        if len(words) > MAX_WORDS:
            raise UnusableFile(f"{self.name} has over a million {length}-letter words. Trim it.")
        return words

    def report(self, lengths: list[int], note: Note) -> None:
        """Tell `note` of everything that is left when only these lengths are used."""
        count = sum(len(word) in lengths for word in self.words)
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

    def __init__(self, words_path: str | None, answers_path: str | None, note: Note) -> None:
        paths = [path for path in dict.fromkeys((answers_path, words_path)) if path]
        self.lists = [WordList(path, note) for path in paths]
        self.has_guesses = bool(words_path)
        self.note = note
        turkic = any(alphabets.is_turkic("".join(it.texts)) for it in self.lists)
        for it in self.lists:
            it.sift(turkic)
        self.lengths = self.lists[0].lengths()  # of the secrets

    def choose_length(self, asked: int | None) -> int:
        """Return the length asked for, else 5 if there are such secrets, else the commonest."""
        if asked is None:
            return 5 if self.lengths[5] else max(sorted(self.lengths), key=self.lengths.__getitem__)
        if not self.lengths[asked]:
            name, present = self.lists[0].name, ", ".join(map(str, sorted(self.lengths)))
            raise UnusableFile(f"{name} has no {asked}-letter words. Its lengths: {present}.")
        return asked

    def report(self, lengths: list[int]) -> None:
        """Say what is skipped when only these lengths are used."""
        for it in self.lists:
            it.report(lengths, self.note)
        alone = [str(length) for length in lengths if length not in LENGTHS]
        if alone and not self.has_guesses:
            self.note(
                f"No words of {' or '.join(alone)} letters are built in, so only the secrets "
                "are accepted as guesses there. Add --words FILE."
            )

    def pack(self, length: int) -> bytes:
        """Return the pack of one length."""
        answers, *others = (it.take(length) for it in self.lists)
        guesses = answers.union(*others)
        # The identity covers only what was brought, so it survives a new built-in list.
        identity = identity_of(answers, guesses if self.has_guesses else ["+built-in"])
        rude: list[str] = []
        if not self.has_guesses and length in LENGTHS:
            builtin = Dictionary.builtin(length)
            guesses.update(builtin)
            rude = [word for word in builtin.flagged(RUDE) if word not in answers]
        return build_pack(
            identity=identity,
            name=_list_name(self.lists[0].name),
            guesses=guesses,
            answers=answers,
            dailies=answers,
            rude=rude,
        )


def _list_name(path: str) -> str:
    """Return a short name that can stand in a code, a title and a share text."""
    stem = os.path.splitext(os.path.basename(path))[0]
    stem = alphabets.lower(stem)
    faults = alphabets.faults(set(stem))
    kept = "".join(it if it in "0123456789" or it not in faults else "-" for it in stem)
    return re.sub("-+", "-", kept)[:MAX_NAME].strip("-") or "words"
