"""WordNet's senses and irregular forms, parsed from its own formats."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from .packages import Files
from .sources import PARTS_OF_SPEECH, is_plain

# The digit that a sense key has for each type of synset; s is an adjective that hangs on another.
_TYPE_DIGITS = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
# The pointers from a synset to the class it is an instance of, its usage, field and head.
_INSTANCE_OF, _USAGE, _FIELD, _SIMILAR_TO = "@i", ";u", ";c", "&"


@dataclass(frozen=True)
class Sense:
    word: str
    part: str
    gloss: str
    """The definition and its examples."""
    uses: int
    """How often the word has this sense in WordNet's tagged texts."""
    usages: frozenset[str]
    """Labels such as slang and ethnic_slur."""
    topic: int
    """The number of the lexicographer's file that holds it."""
    links: int
    """How many pointers join it to other senses."""
    leads: bool
    """Whether the word is the first of the synonyms that have this sense."""
    is_technical: bool
    """Whether it belongs to a field such as law or baseball."""


@dataclass(frozen=True)
class WordNet:
    senses: dict[tuple[str, str], list[Sense]]
    """By (word, part of speech), commonest first, without names."""
    irregular: dict[tuple[str, str], list[str]]
    """The headwords of each irregular (form, part of speech)."""


@dataclass(frozen=True)
class _Synset:
    type: str
    topic: int
    words: dict[str, int]
    """Each word, with the number that tells it from its other senses in the topic."""
    pointers: list[tuple[str, str, int]]
    """A symbol, the offset pointed to, and which word points, from 1; 0 stands for all."""
    gloss: str

    @property
    def name(self) -> str:
        return next(iter(self.words))

    def targets(self, symbol: str, word: str) -> list[str]:
        sources = (0, list(self.words).index(word) + 1)
        return [to for kind, to, source in self.pointers if kind == symbol and source in sources]


def parse_wordnet(files: Files) -> WordNet:
    synsets = {part: dict(map(_synset, _lines(files, f"data.{part}"))) for part in PARTS_OF_SPEECH}
    uses = _uses(files)
    senses = defaultdict(list)
    for part in PARTS_OF_SPEECH:
        for word, offset in _index(files, part):
            synset = synsets[part][offset]
            # The index folds case, so a name is missing from its own synset.
            if word in synset.words and not synset.targets(_INSTANCE_OF, word):
                count = uses.get(_key(word, synset, synsets[part]), 0)
                senses[word, part].append(_sense(word, part, synset, count, synsets["noun"]))
    return WordNet(dict(senses), _irregular(files))


def _sense(word: str, part: str, synset: _Synset, uses: int, nouns: dict[str, _Synset]) -> Sense:
    usages = frozenset(nouns[offset].name for offset in synset.targets(_USAGE, word))
    links, leads = len(synset.pointers), synset.name == word
    is_technical = bool(synset.targets(_FIELD, word))
    return Sense(word, part, synset.gloss, uses, usages, synset.topic, links, leads, is_technical)


def _lines(files: Files, name: str) -> list[str]:
    """The file's lines, without the indented licence at its top."""
    lines = files[f"usr/share/wordnet/{name}"].decode().splitlines()
    return [line for line in lines if not line.startswith(" ")]


def _synset(line: str) -> tuple[str, _Synset]:
    head, _, gloss = line.partition("|")
    offset, topic, kind, count, *fields = head.split()
    end = 2 * int(count, 16)
    # An adjective may end in a marker: "alive(p)".
    words = {fields[i].partition("(")[0]: int(fields[i + 1], 16) for i in range(0, end, 2)}
    starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
    pointers = [(fields[i], fields[i + 1], int(fields[i + 3][:2], 16)) for i in starts]
    return offset, _Synset(kind, int(topic), words, pointers, gloss.strip())


def _index(files: Files, part: str) -> Iterator[tuple[str, str]]:
    """Each plain word with the offset of each of its synsets, commonest first."""
    for line in _lines(files, f"index.{part}"):
        word, _part, count, *fields = line.split()
        if is_plain(word):
            yield from ((word, offset) for offset in fields[-int(count) :])


def _uses(files: Files) -> dict[str, int]:
    """By sense key, without its last field and an adjective's marker."""
    rows = map(str.split, _lines(files, "cntlist.rev"))
    return {key.rpartition(":")[0].partition("(")[0]: int(count) for key, _sense, count in rows}


def _key(word: str, synset: _Synset, synsets: dict[str, _Synset]) -> str:
    head = synsets[synset.targets(_SIMILAR_TO, word)[0]].name if synset.type == "s" else ""
    digit = _TYPE_DIGITS[synset.type]
    return f"{word}%{digit}:{synset.topic:02}:{synset.words[word]:02}:{head.lower()}"


def _irregular(files: Files) -> dict[tuple[str, str], list[str]]:
    irregular: dict[tuple[str, str], list[str]] = defaultdict(list)
    for part in PARTS_OF_SPEECH:
        for form, *headwords in map(str.split, _lines(files, f"{part}.exc")):
            irregular[form, part] += headwords
    return dict(irregular)
