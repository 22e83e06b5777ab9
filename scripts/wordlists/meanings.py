"""A short definition for each familiar word: its own, or that of the headword it is a form of."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from .edits import DATA
from .glosses import LIMIT, shorten
from .inflection import stems
from .overrides import Overrides, read_overrides
from .selection import (
    ESTABLISHED,
    EVERYDAY,
    FAMILIAR,
    LENGTHS,
    WordList,
    inflected_from,
    read_words,
)
from .senses import Senses, is_delicate
from .sources import PARTS_OF_SPEECH, Sources
from .wordnet import Sense, WordNet

# The SCOWL size up to which a guess is defined.
DEFINED = 70
# A word is not taken for a form of a headword this many SCOWL sizes rarer than itself.
_RARER = 20
# The uses in film subtitles, about one in a million words, that make a familiar long word common.
OFTEN = 50
# A definition that is only a frame around one word: "in a careful manner".
_FRAME = re.compile(
    r"(?:(?:in|to|with) (?:an? )?|(?:the|an?) \w+ of (?:being )?|not )(\w+)"
    r"(?: manner| way| fashion| degree| extent)?"
)


class Definer:
    """Defines words by the rules and the overrides."""

    def __init__(
        self, sources: Sources, senses: Senses, overrides: Overrides, secrets: set[str]
    ) -> None:
        self.sources = sources
        self.senses = senses
        self.overrides = overrides
        self.secrets = secrets

    def file(self, words: WordList) -> bytes:
        """The lines for the secrets and the other familiar guesses of one length."""
        familiar = {word for word in words.guesses if self.sources.size(word) <= DEFINED}
        return self._lines((secrets(words) | familiar | self._listed(words.length)) - words.rude)

    def common_file(self, length: int) -> bytes:
        """The lines for a length that has no pack, where a meaning serves as a quiz's clue."""
        common = {word for word in self.sources.sizes if len(word) == length}
        common = {word for word in common if self._is_common(word) and self._has_a_clue(word)}
        return self._lines(common | self._listed(length))

    def _listed(self, length: int) -> set[str]:
        """The words that have an override, which are defined however rare they are."""
        listed = self.overrides.written.keys() | self.overrides.senses.keys()
        return {word for word in listed if len(word) == length}

    def _lines(self, words: set[str]) -> bytes:
        wanted = sorted(words - self.senses.rude)
        lines = (f"{word}\t{text}\n" for word in wanted if (text := self.define(word)))
        return "".join(lines).encode("ascii")

    def _is_common(self, word: str) -> bool:
        size, spoken = self.sources.size(word), self.sources.spoken
        is_often_said = spoken[word] + spoken[word.capitalize()] >= OFTEN
        return size <= EVERYDAY or (size <= FAMILIAR and (len(word) < LENGTHS[0] or is_often_said))

    def _has_a_clue(self, word: str) -> bool:
        """Whether the definition does more than give the word away or name its stem."""
        text = self.define(word)
        if form := re.match(r"(?:plural|a form) of (\w+)", text):
            return form[1] not in inflected_from(word)
        frame = _FRAME.fullmatch(text)
        if frame and frame[1][:5] in word:
            return False
        return word not in re.findall("[a-z]+", text.lower())

    def define(self, word: str) -> str:
        """The word's definition, or "" if it has none."""
        if word in self.overrides.written:
            return self.overrides.written[word]
        sense = self.overrides.senses.get(word) or self._choose(word)
        if sense is None:
            return self._as_a_form_of_a_written_word(word)
        return shorten(sense.gloss) if sense.word == word else self._as_a_form(sense)

    def _choose(self, word: str) -> Sense | None:
        own = self.senses.best(word)
        inherited = max(self._inherited(word), key=self._likelihood, default=None)
        if own and inherited:
            return own if self._stands_alone(own, inherited) else inherited
        return own or inherited

    def _inherited(self, word: str) -> Iterator[Sense]:
        """A sense for each headword and part of speech that the word could be a form of."""
        for part in PARTS_OF_SPEECH:
            if part == "adj" and self._only_looks_graded(word):
                continue
            for headword in self.senses.headwords(word, part):
                chosen = self.overrides.senses.get(headword)
                if chosen and (chosen.word, chosen.part) == (headword, part):
                    yield chosen
                elif best := self.senses.best(headword, [part]):
                    yield best

    def _only_looks_graded(self, word: str) -> bool:
        """A comparative has a superlative, so "tenner" is no form of "ten"."""
        for ending, other in (("er", "est"), ("est", "er")):
            if word.endswith(ending):
                return self.sources.size(word.removesuffix(ending) + other) > DEFINED
        return False

    def _likelihood(self, sense: Sense) -> tuple[bool, int, int, bool]:
        """An innocent sense first, then the commoner headword, then the sense that defines it."""
        word = sense.word
        uses = sum(self.sources.uses[word, part] for part in PARTS_OF_SPEECH)
        is_usual = sense == (self.overrides.senses.get(word) or self.senses.best(word))
        return not is_delicate(sense), -self.sources.size(word), uses, is_usual

    def _stands_alone(self, own: Sense, inherited: Sense) -> bool:
        """Whether a word that could be an inflection is better known in a sense of its own."""
        word = own.word
        if is_delicate(own) != is_delicate(inherited):
            return is_delicate(inherited)
        if self.sources.size(inherited.word) >= self.sources.size(word) + _RARER:
            return True
        if word in self.secrets and word.endswith(("s", "ing")):
            return True
        if word.endswith("s") or inherited.part == "noun":
            return own.uses > self.sources.uses[inherited.word, inherited.part]
        if own.part == "noun" and inherited.part == "adj":  # A lighter is a thing.
            return own.uses >= inherited.uses / 10
        return own.uses >= ESTABLISHED

    def _as_a_form(self, sense: Sense) -> str:
        label = f"{'plural' if sense.part == 'noun' else 'a form'} of {sense.word}"
        written = self.overrides.written.get(sense.word, "")
        if written and sense.part in _parts_defined_by(written):
            return _labelled(label, written)
        return _labelled(label, shorten(sense.gloss, len(label) + 2))

    def _as_a_form_of_a_written_word(self, word: str) -> str:
        origins = stems(word, "s") | stems(word, "ed") | stems(word, "ing")
        # Too many words only look like a form of a short one: "meted" is not from "met".
        origins = {origin for origin in origins if len(origin) >= LENGTHS[0]}
        headword = max(origins & self.overrides.written.keys(), default="")
        return headword and _labelled(f"a form of {headword}", self.overrides.written[headword])


def _parts_defined_by(written: str) -> set[str]:
    """The parts of speech that a written definition may be of, judged by its first word."""
    if written.startswith("to "):
        return {"verb"}
    return {"noun"} if written.startswith(("a ", "an ", "the ")) else {"noun", "adj"}


def _labelled(label: str, text: str) -> str:
    """The label, and the headword's definition if there is room for it."""
    whole = f"{label}: {text}"
    return whole if text and len(whole) <= LIMIT else label


def definer(
    sources: Sources,
    wordnet: WordNet,
    lists: list[WordList],
    data: Path = DATA,
    blocked: Collection[str] = (),
) -> Definer:
    # The lists mark only words of their own lengths, and a gloss may hold any.
    rude = sources.profanity | read_words(data / "rude-include.txt")
    rude -= read_words(data / "rude-exclude.txt")
    senses = Senses(wordnet, rude.union(blocked, *(words.rude for words in lists)))
    overrides = read_overrides(data / "meanings-overrides.txt", senses)
    return Definer(sources, senses, overrides, set().union(*map(secrets, lists)))


def secrets(words: WordList) -> set[str]:
    return words.answers | words.dailies
