"""Import a package from sources held in memory, beside the one on disk."""

import importlib.abc
import importlib.machinery
import sys
from collections.abc import Mapping
from types import ModuleType
from typing import Any

from ..core.game.dictionary import Dictionary
from .sources import traced_sources


class _Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, package: str, sources: Mapping[str, str]) -> None:
        self.sources = {}
        for path, source in sources.items():
            name = f"{package}/{path}".removesuffix(".py").removesuffix("/__init__")
            self.sources[name.replace("/", ".")] = (path, source)

    def find_spec(
        self, name: str, *_: object, **__: object
    ) -> importlib.machinery.ModuleSpec | None:
        if name not in self.sources:
            return None
        is_package = self.sources[name][0].endswith("__init__.py")
        return importlib.machinery.ModuleSpec(name, self, is_package=is_package)

    def exec_module(self, module: ModuleType) -> None:
        path, source = self.sources[module.__name__]
        exec(compile(source, f"<copy of {path}>", "exec"), vars(module))


def mount(package: str, sources: Mapping[str, str]) -> None:
    """Make the sources, keyed by their paths within a package, importable under that name."""
    sys.meta_path.insert(0, _Finder(package, sources))


class TracedCopy:
    """The instrumented core, and the table of its `functions`."""

    PACKAGE = "wordglass_traced"

    def __init__(self) -> None:
        sources, self.functions = traced_sources()
        mount(self.PACKAGE, sources)

    def module(self, name: str) -> ModuleType:
        """Return one of its modules, such as "game.scoring"."""
        return importlib.import_module(f"{self.PACKAGE}.core.{name}")

    def dictionary(self, words: Dictionary) -> Any:
        """Return the same words in a dictionary of the copy's own, whose lookups are recorded."""
        return self.module("game.dictionary").Dictionary(words.pack.data)
