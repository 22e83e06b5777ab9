"""The short words of a Hunspell dictionary. Spylls reads it and has the last word on each."""

import tempfile
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from spylls.hunspell import Dictionary

from ..packages import Files
from .recipe import LENGTH, Recipe


class Hunspell:
    def __init__(self, files: Files, recipe: Recipe) -> None:
        with tempfile.TemporaryDirectory() as folder:
            for name in ("index.aff", "index.dic"):
                Path(folder, name).write_bytes(files[f"package/{name}"])
            self._dictionary = Dictionary.from_files(str(Path(folder, "index")))
        self._recipe = recipe
        self._suffixes: dict[tuple[str, int], list[Any]] = {}

    def accepts(self, spelling: str) -> bool:
        """Whether it passes the word in lower case, or with a capital where nouns have one."""
        return any(map(self._dictionary.lookup, self._cases(spelling)))

    def forms(self, names: set[str]) -> Iterator[tuple[str, str]]:
        """Each word that fills a row, with its stem, both in lower case."""
        for entry in self._dictionary.dic.words:
            stem = _plain(entry.stem)
            is_name = entry.stem in names
            if is_name or entry.stem not in self._cases(entry.stem.lower()):
                continue
            if self._dictionary.aff.ONLYINCOMPOUND in entry.flags:
                continue
            for form in self._affixed(entry.stem, entry.flags):
                is_cased = form in self._cases(form.lower())
                if is_cased and self._recipe.fits(_plain(form)) and self._dictionary.lookup(form):
                    yield _plain(form), stem

    def _cases(self, spelling: str) -> list[str]:
        return [spelling, spelling.capitalize()] if self._recipe.capital_nouns else [spelling]

    def _affixed(self, stem: str, flags: set[str]) -> set[str]:
        """The stem with up to two suffixes and a prefix, where that may be short enough."""
        once = [(stem, flags), *self._suffixed(stem, flags)]
        twice = [it for form, more in once[1:] for it in self._suffixed(form, more)]
        forms = {form for form, _ in once + twice if len(form) <= LENGTH}
        return forms | {
            prefix.add + form.removeprefix(prefix.strip)
            for form in forms
            if len(form) < LENGTH
            for flag in flags
            for prefix in self._dictionary.aff.PFX.get(flag, ())
            if form.startswith(prefix.strip) and prefix.cond_regexp.search(form)
        }

    def _suffixed(self, stem: str, flags: set[str]) -> Iterator[tuple[str, set[str]]]:
        """Each short form with one suffix, and the flags that the suffix gives it."""
        room = LENGTH - len(stem)
        for flag in flags:
            if (flag, room) not in self._suffixes:
                suffixes = self._dictionary.aff.SFX.get(flag, ())
                self._suffixes[flag, room] = [
                    it for it in suffixes if len(it.add) - len(it.strip) <= room
                ]
            for suffix in self._suffixes[flag, room]:
                if stem.endswith(suffix.strip) and suffix.cond_regexp.search(stem):
                    yield stem.removesuffix(suffix.strip) + suffix.add, suffix.flags


def _plain(word: str) -> str:
    """In lower case, and without the likes of ĳ, which the Dutch dictionary has for ij."""
    return unicodedata.normalize("NFKC", word).lower()
