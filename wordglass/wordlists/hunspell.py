"""The words of a Hunspell dictionary: the stems of its .dic, with the affixes of its .aff."""

import io
import os
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from ..core.lists.characters import cleaned
from ..core.lists.reading import Reading
from . import UnusableFile
from .builtin import ligatures_in
from .decoding import Decoder, Note, is_encoding
from .libraries import require
from .limits import MAX_WORDS
from .text import read_bytes

SET = re.compile(rb"^[^\w#\n]*+SET[ \t]+(?:microsoft-)?([!-~]+)", re.MULTILINE)
MISSPELT = "that the dictionary marks as misspellings"
STEM = "that need an affix or another word"
MAX_LOOKUPS = 200_000  # Each takes up to a millisecond.


class Affixes:
    """Puts a spylls dictionary's affixes on its stems. Its `lookup` has the last word on each."""

    def __init__(self, dictionary: Any) -> None:
        self._rules = dictionary.aff
        self._suffixes: dict[tuple[str, int], list[Any]] = {}

    def forms(self, stem: str, flags: set[str], longest: int) -> set[str]:
        """Return the stem with up to two suffixes and a prefix, where that is short enough."""
        once = [(stem, flags), *self._suffixed(stem, flags, longest)]
        twice = [pair for form, more in once[1:] for pair in self._suffixed(form, more, longest)]
        forms = set()
        for form, more in once + twice:
            forms.add(form)
            if len(form) < longest:
                for prefixed, allowed in self._prefixed(form, flags | more):
                    suffixed = self._suffixed(prefixed, allowed, longest)
                    forms.update([prefixed], (form for form, _ in suffixed))
        return {form for form in forms if len(form) <= longest}

    def _prefixed(self, stem: str, flags: set[str]) -> Iterator[tuple[str, set[str]]]:
        """Yield each form with a prefix, and the flags that the prefix gives it."""
        for flag in flags:
            for prefix in self._rules.PFX.get(flag, ()):
                if stem.startswith(prefix.strip) and prefix.cond_regexp.search(stem):
                    yield prefix.add + stem.removeprefix(prefix.strip), prefix.flags

    def _suffixed(self, stem: str, flags: set[str], longest: int) -> Iterator[tuple[str, set[str]]]:
        """Yield each short form with a suffix, and the flags that the suffix gives it."""
        room = longest - len(stem)
        for flag in flags:
            if (flag, room) not in self._suffixes:
                suffixes = self._rules.SFX.get(flag, ())
                self._suffixes[flag, room] = [
                    suffix for suffix in suffixes if len(suffix.add) - len(suffix.strip) <= room
                ]
            for suffix in self._suffixes[flag, room]:
                if stem.endswith(suffix.strip) and suffix.cond_regexp.search(stem):
                    yield stem.removesuffix(suffix.strip) + suffix.add, suffix.flags


class Hunspell:
    """A dictionary can have many millions of forms, so they are made only at the lengths in use."""

    def __init__(self, path: str, affix_path: str, decoder: Decoder, note: Note) -> None:
        require("spylls", f"The Hunspell dictionary {path}")
        self._path = path
        data, rules = read_bytes(path), read_bytes(affix_path)
        encoding = decoder.named or _declared_encoding(rules, affix_path)
        encoding = encoding or decoder.encoding_of(data, path, note) or "utf-8"
        try:
            self._dictionary = _parsed(data, rules, encoding)
        except Exception:  # spylls passes on whatever a malformed line makes Python raise.
            raise UnusableFile(
                f"{affix_path} is damaged, or is no Hunspell affix file. Get a new copy of it."
            ) from None
        self._affixes = Affixes(self._dictionary)

    def stems(self) -> Reading:
        """Return the entries of the .dic that are words as they stand."""
        reading, rules = Reading(), self._dictionary.aff
        for entry in self._dictionary.dic.words:
            if rules.FORBIDDENWORD in entry.flags:
                reading.leave_out(MISSPELT, [entry.stem])
            elif rules.NEEDAFFIX in entry.flags or rules.ONLYINCOMPOUND in entry.flags:
                reading.leave_out(STEM, [entry.stem])
            else:
                reading.entries.append(entry.stem)
        return reading

    def forms(self, lengths: list[int]) -> list[str]:
        """Return its words of these lengths, and those a letter shorter that have a ligature."""
        forms: dict[str, None] = {}
        has_exceptions = self._has_exceptions()
        most = MAX_LOOKUPS if has_exceptions else MAX_WORDS
        for entry in self._dictionary.dic.words:
            for form in sorted(self._affixes.forms(entry.stem, entry.flags, max(lengths))):
                if len(form) in lengths or len(form) + ligatures_in(form) in lengths:
                    forms[form] = None
            if len(forms) > most:
                raise UnusableFile(
                    f"{self._path} has over {most:,} forms of its words. "
                    "Choose one short length with --length."
                )
        words = list(filter(str.isalpha, forms))
        return list(filter(self._dictionary.lookup, words)) if has_exceptions else words

    def _has_exceptions(self) -> bool:
        """Return whether any form may be no word, so that each must be looked up."""
        rules = self._dictionary.aff
        affixes = chain(*rules.PFX.values(), *rules.SFX.values())
        marks = (rules.FORBIDDENWORD, rules.NEEDAFFIX, rules.ONLYINCOMPOUND, rules.CIRCUMFIX)
        return any(marks) or not all(affix.crossproduct for affix in affixes)


def affix_file(path: str) -> str | None:
    """Return the .aff beside a .dic, if there is one."""
    stem, suffix = os.path.splitext(path)
    affixes = stem + {".dic": ".aff", ".DIC": ".AFF"}.get(suffix, "")
    is_there = affixes != stem and os.path.isfile(affixes) and os.path.getsize(affixes)
    return affixes if is_there else None


def without_flags(text: str) -> str:
    """Return the stems of a .dic that has no .aff."""
    return re.sub(r"[/\t].*", "", cleaned(text))


def _declared_encoding(rules: bytes, name: str) -> str | None:
    found = SET.search(rules)
    if found and not is_encoding(found[1].decode()):
        raise UnusableFile(
            f"{name} names an unknown encoding, {found[1].decode()[:40]}. "
            "Name another with --encoding."
        )
    return found[1].decode() if found else None


def _parsed(data: bytes, rules: bytes, encoding: str) -> Any:
    from spylls.hunspell import Dictionary, readers
    from spylls.hunspell.readers.file_reader import BaseReader

    class Decoded(BaseReader):  # type: ignore[misc]
        def __init__(self, data: bytes) -> None:
            text = data.decode(encoding, "surrogateescape").removeprefix("\ufeff")
            super().__init__(io.StringIO(text, newline=None))

        def reset_encoding(self, encoding: str) -> None:
            """The encoding is settled already."""

    affixes, context = readers.read_aff(Decoded(rules))
    return Dictionary(affixes, readers.read_dic(Decoded(data), aff=affixes, context=context))
