import compileall
import os
import shutil
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest
from browsing import Visitor, static_host
from serving import Server
from support import run

from harness.processes import ROOT
from wordglass import Dictionary
from wordglass.checking.check import Checker
from wordglass.cli import main
from wordglass.core.records.keyvalue import KeyValueBackend, Storage
from wordglass.core.sentences import speak
from wordglass.site.loader import TracedCopy
from wordglass.storage.backend import SqliteBackend

# A shell's background job ignores Ctrl-C, and so would every program that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_configure():
    """Compile once. Under PYTHONDONTWRITEBYTECODE, each program that a test starts would."""
    if "PYTEST_XDIST_WORKER" not in os.environ:
        compileall.compile_dir(ROOT / "wordglass", quiet=2)


@pytest.hookimpl(tryfirst=True)  # before -m reads the marks
def pytest_collection_modifyitems(items):
    """Mark each test that uses a browser, directly or through another fixture."""
    for item in items:
        if {"browser", "firefox"} & set(item.fixturenames):
            item.add_marker("browser")


@pytest.fixture(scope="session")
def reference_data():
    """The folder of published vectors and word lists, which are not ours to ship."""
    folder = os.environ.get("WORDGLASS_REFERENCE_DATA")
    if not folder:
        pytest.skip("WORDGLASS_REFERENCE_DATA does not name a folder of reference data")
    return Path(folder)


@pytest.fixture(scope="session")
def words():
    return Dictionary.builtin(5)


@pytest.fixture(scope="session")
def checker(words):
    return Checker(words.answers)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give each test a data folder of its own, and none of the developer's preferences."""
    for name in (
        "NO_COLOR",
        "FORCE_COLOR",
        "COLORTERM",
        "WORDGLASS_THEME",
        "TMUX",
        "STY",
        "LANGUAGE",
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("WORDGLASS_HOME", str(tmp_path / "home"))
    speak("")
    return tmp_path / "home"


@pytest.fixture
def read(tmp_path, capsys):
    """Runs a command on a file of these bytes, and returns its status, words and stderr."""

    def read(data, *flags, name="list.txt", command=("words", "--words")):
        (tmp_path / name).write_bytes(data)
        status = main([*command, str(tmp_path / name), *flags])
        out, err = capsys.readouterr()
        return status, out.split(), err

    return read


@pytest.fixture(params=["sqlite", "key-value"])
def backend(request, tmp_path):
    """Makes backends of one kind. Those of one machine are its windows, and share their data."""
    storages = {}

    def make(machine="here"):
        if request.param == "sqlite":
            return SqliteBackend(str(tmp_path / machine))
        return KeyValueBackend(storages.setdefault(machine, Storage()))

    return make


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    # The whole browser builds a window's toolbars for each profile, which costs as much as a page.
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visitor(browser):
    """Makes browser profiles. Any console error or foreign request fails the test."""
    visitors = []

    def make(**options):
        visitors.append(Visitor(browser, **options))
        return visitors[-1]

    yield make
    for each in visitors:
        each.context.close()
    assert [problem for each in visitors for problem in each.problems] == []


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "games/wordglass"
    assert run("site", folder).returncode == 0
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """The address of the built-in site, under a sub-path of a plain static host."""
    with static_host(site_folder.parents[1]) as url:
        yield url + "games/wordglass/"


@pytest.fixture(scope="session")
def class_site(tmp_path_factory):
    """A site with a quiz of its own, in which a guess must be a real word."""
    folder = tmp_path_factory.mktemp("class")
    (folder / "week.txt").write_text("because\nhouse\n")
    flags = ("--answers", folder / "week.txt", "--real-words")
    assert run("site", folder / "site", *flags).returncode == 0
    with static_host(folder / "site") as url:
        yield url


@pytest.fixture(scope="module")
def server():
    """A `wordglass serve` with the default options."""
    with Server() as server:
        yield server


@pytest.fixture(scope="session")
def traced():
    return TracedCopy()


@pytest.fixture
def inspector(traced):
    """The inspector page's host, on CPython."""
    lists = {length: traced.dictionary(Dictionary.builtin(length)) for length in (5, 8)}
    library = traced.module("session.host").Library(lists[5])
    library.words = lambda _, length: lists.get(length or 5)
    site = {"functions": traced.functions, "samples": {}}
    return traced.module("pages.inspector").Inspector(SimpleNamespace(library=library, site=site))
