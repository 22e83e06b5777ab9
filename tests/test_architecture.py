import ast
import doctest
import importlib
import sys

import pytest
from support import Terminal

from harness.processes import ROOT

PACKAGE = ROOT / "wordglass"
CORE = ("game", "vt", "app")
MAY_IMPORT = {
    "game": set(),
    "vt": set(),
    "words": {"game"},
    "app": {"game", "vt"},
    "files": {"game", "words"},
    "inspector": set(),
    "coach": {"game"},
    "hosts": {"game", "vt", "words", "app", "files", "coach", "inspector"},
    "cli": {"game", "vt", "words", "app", "files", "coach", "inspector", "hosts", "__version__"},
}


def imports(path):
    """Yield the full name of everything that a module imports."""
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = list(package[: len(package) + 1 - node.level]) if node.level else []
            module = node.module.split(".") if node.module else []
            yield from ([*base, *module, alias.name] for alias in node.names)


@pytest.mark.parametrize("part", sorted(it.parent.name for it in PACKAGE.glob("*/__init__.py")))
def test_imports_point_one_way_and_need_only_the_public_standard_library(part):
    for path in (PACKAGE / part).rglob("*.py"):
        for top, *rest in imports(path):
            if top == "wordglass":
                assert rest[0] in MAY_IMPORT[part] | {part}, path
            elif part in CORE:  # so it can reach no file, clock, environment or random source
                assert top in ("__future__", "typing", "collections"), path
            elif top == "websockets":
                assert path.parent.name == "server", path
            else:
                assert top in sys.stdlib_module_names, path
                assert top == "__future__" or not top.startswith("_"), path


def test_the_core_calls_no_built_in_that_does_io():
    for path in (path for part in CORE for path in (PACKAGE / part).glob("*.py")):
        names = {it.id for it in ast.walk(ast.parse(path.read_text())) if isinstance(it, ast.Name)}
        assert names.isdisjoint({"open", "print", "input", "__import__"}), path


def test_nothing_heavy_is_imported_before_the_first_frame():
    with Terminal() as terminal:
        terminal.wait("Guess 1").send("aahed\r")
        terminal.wait("Guess 2")
    with Terminal(command=[sys.executable, "-S", "-X", "importtime", "-c", LAUNCH]) as terminal:
        terminal.wait(lambda: b"Guess 2" in terminal.output)  # Later imports scroll the screen.
        before = terminal.output.partition(b"\x1b[?1049h")[0].decode()
    loaded = {line.rpartition("|")[2].strip() for line in before.splitlines()}
    assert "wordglass.app.draw" in loaded
    assert loaded.isdisjoint({"typing", "re", "enum", "collections", "json", "sqlite3", "signal"})


LAUNCH = "from wordglass.cli import main; main()"


@pytest.mark.parametrize(
    "name", ["wordglass", "wordglass.game.scoring", "wordglass.game.dictionary"]
)
def test_the_examples_in_docstrings(name):
    result = doctest.testmod(importlib.import_module(name))
    assert (result.failed, result.attempted > 0) == (0, True)
