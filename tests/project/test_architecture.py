import ast
import doctest
import graphlib
import importlib
import sys

import pytest
from support import Terminal

from harness.processes import ROOT

PACKAGE = ROOT / "wordglass"
LAYERS = {  # what each part may import, besides itself
    "core.types": set(),
    "core.sentences": set(),
    "core.vt": set(),
    "core.lists": set(),
    "core.game": {"core.sentences"},
    "core.records": {"core.sentences", "core.game"},
    "core.quiz": {"core.sentences", "core.game", "core.lists"},
    "core.session": {"core.sentences", "core.game", "core.records", "core.quiz", "core.lists"},
}
LAYERS["core.ui"] = LAYERS["core.session"] | {"core.session", "core.vt"}
LAYERS["core.tracing"] = set(LAYERS)
LAYERS["core.lessons"] = {"core.game", "core.tracing"}
LAYERS["core.pages"] = set(LAYERS)
CORE = set(LAYERS)
LAYERS["wordlists"] = {"core.game", "core.lists", "core.quiz"}
LAYERS["coach"] = {"core.game"}
LAYERS["checking"] = {"core.game", "core.lessons"}
LAYERS["translations"] = {"core.sentences"}
LAYERS["storage"] = {"core.sentences", "core.game", "core.records"}
LAYERS["site"] = {"core.game", "core.session", "core.tracing", "core.lessons"}
LAYERS["site"] |= {"wordlists", "translations", "checking"}
LAYERS["hosts"] = CORE | {"wordlists", "translations", "coach", "checking", "site"}
LAYERS["cli"] = set(LAYERS) | {""}  # which has the version
LIBRARIES = {
    "prompt_toolkit": "wordglass.hosts.terminal.windows.console",
    "websockets": "wordglass.hosts.server.gateway.",
    "chardet": "wordglass.wordlists.decoding",
    "ifaddr": "wordglass.site.preview",
    "openpyxl": "wordglass.wordlists.workbooks",
    "spylls": "wordglass.wordlists.hunspell",
    "mpy_cross": "wordglass.site.bytecode",
    "shtab": "wordglass.cli.commands.completion",
}
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imports(name):
    """Yield each module that this one imports, anywhere, for its types too."""
    package = MODULES[name].relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(MODULES[name].read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else ()
            module = ".".join([*base, node.module] if node.module else base)
            for inner in (f"{module}.{alias.name}" for alias in node.names):
                yield inner if inner in MODULES else module


def part_of(name):
    return ".".join(name.split(".")[1 : 3 if name.startswith("wordglass.core") else 2])


@pytest.mark.parametrize("part", LAYERS)
def test_imports_point_down_and_need_only_the_public_standard_library(part):
    for name in (module for module in MODULES if part_of(module) == part):
        for imported in imports(name):
            top = imported.partition(".")[0]
            if top == "wordglass":
                assert part_of(imported) in LAYERS[part] | {part, "core.types"}, name
            elif part in CORE:  # so it can reach no file, clock, environment or random source
                assert top in ("__future__", "typing", "collections", "json", "heapq"), name
            elif top in LIBRARIES:
                assert name.startswith(LIBRARIES[top]), name
            else:
                assert top in sys.stdlib_module_names, name
                assert top == "__future__" or not top.startswith("_"), name


def test_every_part_has_its_layer():
    assert set(map(part_of, MODULES)) - set(LAYERS) == {"", "__main__", "core"}


def test_there_is_no_import_circle():
    graph = {name: set(imports(name)) & set(MODULES) for name in MODULES}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(MODULES)


def test_the_core_calls_no_built_in_that_does_io():
    for path in PACKAGE.glob("core/**/*.py"):
        names = {
            node.id for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Name)
        }
        assert names.isdisjoint({"open", "print", "input", "__import__"}), path


def test_nothing_heavy_is_imported_before_the_first_frame():
    with Terminal() as terminal:
        terminal.wait("Guess 1").send("aahed\r")
        terminal.wait("Guess 2")
    with Terminal(command=[sys.executable, "-S", "-X", "importtime", "-c", LAUNCH]) as terminal:
        terminal.wait(lambda: b"Guess 2" in terminal.output)  # Later imports scroll the screen.
        before = terminal.output.partition(b"\x1b[?1049h")[0].decode()
    loaded = {line.rpartition("|")[2].strip() for line in before.splitlines()}
    assert "wordglass.core.ui.draw" in loaded
    assert loaded.isdisjoint({"typing", "re", "json", "argparse", "dataclasses"})


LAUNCH = "from wordglass.cli import main; main()"


@pytest.mark.parametrize(
    "name", ["wordglass", "wordglass.core.game.scoring", "wordglass.core.game.dictionary"]
)
def test_the_examples_in_docstrings(name):
    result = doctest.testmod(importlib.import_module(name))
    assert result.failed == 0
    assert result.attempted > 0
