"""What the build makes of our Python, scripts and styles."""

import gzip
import re
import shutil
import sys

import pytest
from support import run

from harness.processes import ROOT
from wordglass.site import sources
from wordglass.site.bytecode import Uncompilable, compiled
from wordglass.site.scripts import BrokenScript, minified_files


def test_the_game_page_without_its_words_comes_to_330_kb_gzipped(site_folder):
    page = (site_folder / "index.html").read_text()
    names = {"index.html", *re.findall(r'(?:assets|micropython)-\w+/[^"]+', page)}
    weight = sum(len(gzip.compress((site_folder / name).read_bytes(), 6)) for name in names)
    assert 280_000 < weight <= 330_000


def test_a_broken_script_is_refused_with_its_file_and_line(tmp_path):
    web = shutil.copytree(ROOT / "web", tmp_path / "web", ignore=lambda *_: ["node_modules"])
    (web / "node_modules").symlink_to(ROOT / "web/node_modules")
    (web / "js/game/main.js").write_text('\nimport "./absent.js";')
    with pytest.raises(BrokenScript, match=r"(?s)absent\.js.*js/game/main\.js:2"):
        minified_files(web)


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


def test_a_bare_clone_names_the_command_that_installs_the_compiler(tmp_path):
    done = run("site", tmp_path / "site", command=[sys.executable, "-S", "-m", "wordglass"])
    assert done.returncode == 1
    assert re.search(r'pip install "mpy-cross>=\S+"\n', done.stderr)
    assert not (tmp_path / "site").exists()
