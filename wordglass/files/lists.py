"""Turn the word lists that people bring into a pack."""

import hashlib
import os
import re
from collections import Counter, defaultdict

from ..game.alphabet import MAX_LENGTH, MIN_LENGTH
from ..words import LENGTHS, Dictionary
from . import alphabets
from .entries import find_entries
from .packing import build_pack
from .text import Note, UnreadableFile, name_of, read_lines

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
        """Fill `words`, or raise UnreadableFile if the script cannot be played."""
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
            raise UnreadableFile(
                f"{self.name} cannot be played: it is {worst}. A tile holds one letter of one "
                "cell, read left to right, as in the Latin, Greek and Cyrillic scripts."
            )
        if not self.lengths():
            raise UnreadableFile(
                f"{self.name} holds no words of {MIN_LENGTH} to {MAX_LENGTH} letters. "
                "Put one word on each line."
            )

    def lengths(self) -> Counter[int]:
        """Return how many words there are of each playable length."""
        return Counter(len(word) for word in self.words if MIN_LENGTH <= len(word) <= MAX_LENGTH)

    def take(self, length: int, note: Note) -> set[str]:
        """Return the words of one length, and tell `note` of everything that was left."""
        words = {word for word in self.words if len(word) == length}
        if len(words) > MAX_WORDS:
            raise UnreadableFile(f"{self.name} has over a million {length}-letter words. Trim it.")
        counts = [
            f"{len(texts):,} {reason} ({', '.join(text[:20] for text in texts[:EXAMPLES])})"
            for reason, texts in self.skipped.items()
            if texts
        ]
        if others := len(self.words) - len(words):
            counts.append(f"{others:,} of other lengths (choose with --length)")
        if counts:
            total = others + sum(map(len, self.skipped.values()))
            used = f"{len(words):,} word{'' if len(words) == 1 else 's'} of {length} letters"
            note(f"{self.name}: using {used}; skipped {total:,}: {', '.join(counts)}.")
        if any(len(title) == length and title.isalpha() for title in self.skipped[TITLE]):
            note("If a title is one of your words, list it again on the last line.")
        return words


def own_pack(
    words_path: str | None, answers_path: str | None, length: int | None, note: Note
) -> bytes:
    """Return the pack for --words and --answers, of which at least one is given."""
    paths = [path for path in dict.fromkeys((answers_path, words_path)) if path]
    lists = [WordList(path, note) for path in paths]
    turkic = any(alphabets.is_turkic("".join(it.texts)) for it in lists)
    for it in lists:
        it.sift(turkic)
    length = _choose_length(lists[0], length)
    answers, *others = (it.take(length, note) for it in lists)
    guesses = answers.union(*others)
    # The identity covers only what was brought, so it survives a new built-in list.
    brought = [sorted(answers), sorted(guesses) if words_path else ["+built-in"]]
    identity = hashlib.sha256("\n".join(map(" ".join, brought)).encode()).hexdigest()[:8]
    rude: list[str] = []
    if not words_path and length in LENGTHS:
        builtin = Dictionary.builtin(length)
        guesses.update(builtin)
        rude = [word for word in builtin if builtin.is_rude(word) and word not in answers]
    elif not words_path:
        note(
            f"No {length}-letter words are built in, so only these are accepted. Add --words FILE."
        )
    return build_pack(
        identity=identity,
        name=_list_name(lists[0].name),
        guesses=guesses,
        answers=answers,
        dailies=answers,
        rude=rude,
    )


def _choose_length(secrets: WordList, asked: int | None) -> int:
    lengths = secrets.lengths()
    if asked is None:
        return 5 if lengths[5] else max(sorted(lengths), key=lengths.__getitem__)
    if not lengths[asked]:
        present = ", ".join(map(str, sorted(lengths)))
        raise UnreadableFile(f"{secrets.name} has no {asked}-letter words. Its lengths: {present}.")
    return asked


def _list_name(path: str) -> str:
    """Return a short name that can stand in a code, a title and a share text."""
    stem = os.path.splitext(os.path.basename(path))[0]
    stem = alphabets.lower(stem)
    faults = alphabets.faults(set(stem))
    kept = "".join(it if it in "0123456789" or it not in faults else "-" for it in stem)
    return re.sub("-+", "-", kept)[:MAX_NAME].strip("-") or "words"
