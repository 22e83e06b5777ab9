"""What the build makes of our Python, scripts and styles."""

import gzip
import re
import subprocess
import sys

import pytest
from support import run

from harness.processes import PATIENCE, ROOT
from wordglass.site import sources
from wordglass.site.bytecode import Uncompilable, compiled
from wordglass.site.scripts import minified, preload_links

WEB = ROOT / "web"


def test_the_game_page_without_its_words_comes_to_330_kb_gzipped(site_folder):
    page = (site_folder / "index.html").read_text()
    names = {"index.html", *re.findall(r'(?:assets|micropython)-\w+/[^"]+', page)}
    weight = sum(len(gzip.compress((site_folder / name).read_bytes(), 6)) for name in names)
    assert 280_000 < weight <= 330_000


def test_the_minifiers_change_no_meaning(tmp_path):
    """A parser reads each file the same before and after.

    If it does not, look for a template literal inside another, or for a selector with a space
    before a colon inside another rule.
    """
    paths = [*WEB.glob("js/**/*.js"), *WEB.glob("css/**/*.css"), WEB / "sw.js"]
    names = [path.relative_to(WEB) for path in paths]
    for name in names:
        (tmp_path / "minified" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "minified" / name).write_bytes(minified(WEB / name))
    esbuild = [WEB / "node_modules/.bin/esbuild", "--minify-whitespace", "--log-level=error"]
    for folder, parsed in [(WEB, "before"), (tmp_path / "minified", "after")]:
        command = [*esbuild, "--tsconfig-raw={}", f"--outdir={tmp_path / parsed}", *names]
        subprocess.run(command, cwd=folder, check=True, timeout=PATIENCE)
    for name in names:
        before, after = ((tmp_path / parsed / name).read_text() for parsed in ("before", "after"))
        if name.suffix == ".css":  # esbuild leaves these spaces in a variable's value.
            before, after = (re.sub("(?<=[:,]) ", "", text) for text in (before, after))
        assert after == before, name


def test_a_script_is_preloaded_with_all_that_it_imports_at_the_start():
    assets = {
        "js/game/main.js": b'import{a}from"../dom.js";import"./board.js";import("./later.js")',
        "js/game/board.js": b'import*as b from"./main.js";export{c}from"../../../library/c.js"',
        "js/game/later.js": b"",
        "js/dom.js": b'import{d}from"./keys.js"',
        "js/keys.js": b"",
    }
    linked = re.findall(r'href="\{\{assets}}/(.*)"', preload_links("js/game/main.js", assets))
    assert linked == ["js/dom.js", "js/game/board.js", "js/game/main.js", "js/keys.js"]


def test_bytecode_holds_nothing_that_is_only_for_people_and_the_type_checker():
    source = '''"""Unwanted."""
from __future__ import annotations
if TYPE_CHECKING:
    from typing import Unwanted
else:
    wanted = 1
def double(number: Unwanted) -> Unwanted:
    """Unwanted."""
    twice: Unwanted = 2 * number
    return twice
'''
    bytecode = compiled("double.py", source)
    assert b"wanted" in bytecode
    assert b"Unwanted" not in bytecode
    assert b"__future__" not in bytecode


def test_a_module_that_only_the_type_checker_imports_is_not_shipped(tmp_path, monkeypatch):
    modules = {
        "page.py": "from .types import Row\ndef later():\n    from . import lazy",
        "lazy.py": "",
        "types/__init__.py": "if TYPE_CHECKING:\n    from .rows import Row",
        "types/rows.py": "from typing import Any",
    }
    (tmp_path / "types").mkdir()
    for path, source in modules.items():
        (tmp_path / path).write_text(source)
    monkeypatch.setattr(sources, "PACKAGE", tmp_path)
    shipped = sources.sources_for("page.py")
    assert list(shipped) == ["__init__.py", "lazy.py", "page.py", "types/__init__.py"]


def test_python_that_micropython_lacks_is_refused_with_its_file_and_line():
    with pytest.raises(Uncompilable, match=r"(?s)core/new\.py.*line 2.*SyntaxError"):
        compiled("core/new.py", "name = 1\nmatch name:\n    case 1: pass\n")


def test_a_bare_clone_names_one_command_that_installs_the_tools(tmp_path):
    done = run("site", tmp_path / "site", command=[sys.executable, "-S", "-m", "wordglass"])
    assert done.returncode == 1
    assert re.search(r'pip install "mpy-cross>=\S+" "rcssmin>=\S+" "rjsmin>=\S+"\n', done.stderr)
    assert not (tmp_path / "site").exists()
