"""A file's words as tiles spell them, and the reason for each text that is left out."""

import re
from collections import Counter

from ..core.game.alphabet import MAX_LENGTH, MIN_LENGTH
from ..core.lists.reading import Reading
from ..core.quiz.spelling import NOT_LETTERS, REPEATED, SIGNS, UNFIT, fault_of
from . import UnusableFile, alphabets
from .account import NAMED, STRESS, Account, described
from .hunspell import Hunspell
from .language import Language
from .limits import MAX_WORDS

FEW_STEMS = 500  # A dictionary with no more has all its forms made at once.
APOSTROPHES_AND_HYPHENS = str.maketrans("’‘´‐‑", "'''--")
PUNCTUATED_WORD = re.compile(r"'?[^\W\d_]++(?:['-][^\W\d_]++)*+'?")
PUNCTUATED = "with an apostrophe or a hyphen"
SPACED = "with a space"
OTHER_LENGTH = "of other lengths"
SAME_TILES = "that differ from another only in an accent, which --language ignores"
REMEDIES = {
    PUNCTUATED: "'wordglass quiz' plays those with an apostrophe or a hyphen, up to 500 words.",
    SPACED: "Put one word on each line, or commas between them.",
}

Spellings = dict[str, str]  # words in the file's order, each to its first spelling


class WordList:
    """The words of one file, of every length."""

    def __init__(self, name: str, reading: Reading) -> None:
        self.name = name
        self.reading = reading
        self.entries = reading.entries
        self.left_out = {reason: list(texts) for reason, texts in reading.left_out.items()}
        self.words: Spellings = {}
        self.lengths = Counter[int]()  # how many words there are of each length
        self.punctuated: Spellings = {}  # each word such as "don't" that a quiz plays, to its tiles
        self._faults: set[str] = set()  # why some of its characters cannot be tiles
        self._turkic = False
        self._language: Language | None = None

    def sift(self, turkic: bool, language: Language | None) -> None:
        """Fill `words` and `lengths` with the entries that are all letters."""
        self._turkic, self._language = turkic, language
        self.words = self._sifted(self.entries, self.left_out)
        self.lengths.update(map(len, self.words))

    def admit_punctuated(self, most: int) -> None:
        """Count in words such as DON'T and LE CHAT, if that makes no more words than `most`."""
        reasons = [reason for reason in (PUNCTUATED, SPACED) if reason in self.left_out]
        if len(self.words) + sum(len(self.left_out[reason]) for reason in reasons) > most:
            return
        for reason in reasons:
            texts = self.left_out.pop(reason)
            for text, word, spelling in zip(texts, *self._spelled(texts), strict=True):
                spelling = " ".join(spelling.split())
                if fault := fault_of(spelling) or (REPEATED if spelling in self.punctuated else ""):
                    self.left_out.setdefault(fault, []).append(text)
                else:
                    self.punctuated[spelling] = _without_signs(word)

    def check_playable(self) -> None:
        """Raise UnusableFile, with the cause, if there is nothing to play."""
        scripts = {why: len(texts) for why, texts in self.left_out.items() if why in self._faults}
        scripts.pop(NOT_LETTERS, None)
        if sum(scripts.values()) > len(self.words):
            worst = max(scripts, key=scripts.__getitem__)
            remedy = STRESS if worst == alphabets.LOOSE_ACCENT else ""
            raise UnusableFile(
                f"{self.name} cannot be played: it is {worst}. A tile holds one letter of one "
                f"cell, read left to right, as in the Latin, Greek and Cyrillic scripts.{remedy}"
            )
        if not self.words and not self.punctuated:
            cause = f" Left out: {described(self.left_out, NAMED)}." if self.left_out else ""
            remedies = [remedy for why, remedy in REMEDIES.items() if why in self.left_out]
            remedy = " ".join(remedies) or "Put one word on each line."
            raise UnusableFile(f"{self.name} holds no words to play.{cause} {remedy}")

    def take(self, *lengths: int) -> Spellings:
        """Return the words of these lengths that are all letters."""
        for length in lengths:
            if self.lengths[length] > MAX_WORDS:
                raise UnusableFile(
                    f"{self.name} has over a million {length}-letter words. Trim it."
                )
        return {word: spelling for word, spelling in self.words.items() if len(word) in lengths}

    def playable(self, *lengths: int) -> list[str]:
        """Return the same with the punctuated ones among them, as written, in the file's order."""
        words = self.take(*lengths)
        if not self.punctuated:
            return list(words)
        words |= {word: word for word, tiles in self.punctuated.items() if len(tiles) in lengths}
        pairs = zip(*self._spelled(self.entries), strict=True)
        in_order = [word if word in self.words else " ".join(text.split()) for word, text in pairs]
        return list({word: None for word in in_order if word in words} | words)

    def unused(self, lengths: list[int]) -> dict[str, list[str]]:
        """Return all that is left out when only these lengths are played, by reason."""
        others = [spelling for word, spelling in self.words.items() if len(word) not in lengths]
        others += [word for word, tiles in self.punctuated.items() if len(tiles) not in lengths]
        return self.left_out | ({OTHER_LENGTH: others} if others else {})

    def account(self, lengths: list[int]) -> Account | None:
        """Return what is used and what is not at these lengths, unless all of it is used."""
        unused = self.unused(lengths)
        if not unused:
            return None
        used = Counter(len(self.punctuated.get(word, word)) for word in self.playable(*lengths))
        return Account(self.name, lengths, used, unused)

    def _sifted(self, texts: list[str], left_out: dict[str, list[str]]) -> Spellings:
        words, spellings = self._spelled(texts)
        faults = alphabets.faults(set("".join(words)))
        self._faults = set(faults.values())
        sifted: Spellings = {}
        for text, word, spelling in zip(texts, words, spellings, strict=True):
            if faults and not faults.keys().isdisjoint(word):
                left_out.setdefault(_fault_of(word, faults), []).append(text)
            elif not MIN_LENGTH <= len(word) <= MAX_LENGTH:
                left_out.setdefault(UNFIT, []).append(text)
            elif word in sifted:
                left_out.setdefault(
                    REPEATED if sifted[word] == spelling else SAME_TILES, []
                ).append(text)
            else:
                sifted[word] = spelling
        return sifted

    def _spelled(self, texts: list[str]) -> tuple[list[str], list[str]]:
        """Return the texts as they are played, and as they are written, both in lower case."""
        if not texts:
            return [], []
        lines = "\n".join(texts)  # One long text is far quicker to change than a million short.
        if lines.count("\n") >= len(texts):  # A JSON string can hold line breaks.
            lines = "\n".join(text.replace("\n", " ") for text in texts)
        lines = alphabets.lower(lines, self._turkic)
        if re.search("[’‘´‐‑]", lines):
            lines = lines.translate(APOSTROPHES_AND_HYPHENS)
        if not self._language:
            return (words := lines.split("\n")), words
        # An accent that joins no letter, such as a Russian stress mark, is ignored.
        lines = re.sub("[\u0300-\u036f]", "", lines)
        folds = {ord(letter): self._language.fold(letter) for letter in set(lines)}
        return lines.translate(folds).split("\n"), lines.split("\n")


class HunspellList(WordList):
    """The `words` of a large dictionary are its stems. Taking a length gives their forms."""

    def __init__(self, name: str, dictionary: Hunspell) -> None:
        super().__init__(name, dictionary.stems())
        self._dictionary = dictionary
        self._forms: dict[int, Spellings] = {}

    def sift(self, turkic: bool, language: Language | None) -> None:
        super().sift(turkic, language)
        if len(self.entries) <= FEW_STEMS:  # A quiz needs the lengths that only forms have.
            self.words = self.take(*range(MIN_LENGTH, MAX_LENGTH + 1))
            self.lengths = Counter(map(len, self.words))

    def take(self, *lengths: int) -> Spellings:
        if missing := [length for length in lengths if length not in self._forms]:
            forms = self._sifted(self._dictionary.forms(missing), {}).items()
            for length in missing:
                self._forms[length] = {word: text for word, text in forms if len(word) == length}
        return {word: text for length in lengths for word, text in self._forms[length].items()}


def _without_signs(word: str) -> str:
    return "".join(letter for letter in word if letter not in SIGNS)


def _fault_of(word: str, faults: dict[str, str]) -> str:
    reasons = {faults[letter] for letter in word if letter in faults and letter not in "'-"}
    if not reasons and PUNCTUATED_WORD.fullmatch(word):
        return PUNCTUATED
    if all(letter not in faults or letter in " '-" for letter in word) and " " in word:
        return SPACED
    return min(reasons, default=NOT_LETTERS)
