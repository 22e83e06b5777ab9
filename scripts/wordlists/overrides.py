"""The file that overrules the choice of a word's definition."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from .glosses import LIMIT, definition_in
from .packages import BuildError
from .senses import Senses
from .sources import PARTS_OF_SPEECH
from .wordnet import Sense

_LINE = re.compile(r"([a-z]+)(:| =) (\S.*)")


@dataclass(frozen=True)
class Overrides:
    senses: dict[str, Sense] = field(default_factory=dict)
    """Another of WordNet's senses: the word's own, or a headword's."""
    written: dict[str, str] = field(default_factory=dict)
    """A definition that is not WordNet's."""


def read_overrides(path: Path, senses: Senses) -> Overrides:
    """The file's header gives its format."""
    overrides, problems = Overrides(), []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line and not line.startswith("#"):
            try:
                _add(line, overrides, senses)
            except ValueError as error:
                problems.append(f"{path.name}, line {number}: {error}")
    if problems:
        raise BuildError("\n".join(problems))
    return overrides


def _add(line: str, overrides: Overrides, senses: Senses) -> None:
    match = _LINE.fullmatch(line)
    if not match or not line.isascii():
        raise ValueError("expected `word = phrase` or `word: definition`, in ASCII")
    word, sign, text = match.groups()
    if word in overrides.senses or word in overrides.written:
        raise ValueError(f"{word} is there twice")
    if sign == " =":
        overrides.senses[word] = _sense_saying(word, text, senses)
    elif len(text) > LIMIT or senses.holds_a_rude_word(text):
        raise ValueError(f"the definition of {word} is too long or holds a rude word")
    else:
        overrides.written[word] = text


def _sense_saying(word: str, phrase: str, senses: Senses) -> Sense:
    candidates = senses.of(word)
    for part in PARTS_OF_SPEECH:
        for headword in senses.headwords(word, part):
            candidates += senses.of(headword, [part])
    for sense in candidates:
        if phrase in definition_in(sense.gloss):
            return sense
    raise ValueError(f"no printable sense of {word} says '{phrase}'")
