"""`site` replaces its own files, and never another site or another's file."""

import shutil

import pytest
from support import run

from wordglass.site.build import site_files
from wordglass.site.writing import ForeignSite, write_site

# The gist of a site from version 0.1.0, whose libraries were among its assets.
OLD_ASSETS = "assets-0123456789ab"
RELEASED = {
    "index.html": f'<title>wordglass</title><link href="{OLD_ASSETS}/game.romfs">',
    "inspector.html": f'<title>wordglass inspector</title><link href="{OLD_ASSETS}/css/base.css">',
    "sw.js": f'new URL("{OLD_ASSETS}/", worker.location.href); `wordglass ${{scope}} `',
    f"{OLD_ASSETS}/game.romfs": "",
    ".nojekyll": "",
}


@pytest.fixture(scope="module")
def files(words):
    return site_files([words])


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "docs"


def put(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def contents(folder):
    paths = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("_config.yml", "theme: minima"),
        ("_posts/2026-01-01-hello.html", "Hello"),
        ("index.md", "Hello"),
        ("README.md", "Hello"),
        ("guide/first/steps.markdown", "Hello"),
        ("guide/index.html", "---\nlayout: page\n---\n"),
        ("index.php", "Hello"),
        ("about.html", "Hello"),
        ("index.html", f'<img alt="wordglass" src="play/{OLD_ASSETS}/icon.svg">'),
        ("inspector.html/notes.txt", "A folder has the name of our page."),
        ("sw.js", "// mine"),
        ("manifest.webmanifest", '{"name": "My wordglass scores"}'),
    ],
)
@pytest.mark.slow
def test_another_site_is_refused_and_left_as_it_was(folder, files, name, text):
    put(folder, {name: text})
    with pytest.raises(ForeignSite):
        write_site(folder, files)
    assert contents(folder) == {name: text.encode()}


@pytest.mark.slow
def test_the_refusal_suggests_a_subfolder_that_works(folder):
    put(folder, {"_config.yml": "theme: minima", "play/index.md": "A page on plays"})
    refused = run("site", folder, "--length", 5)
    assert refused.returncode == 1
    assert f"{folder / '_config.yml'} is not from a wordglass site" in refused.stderr
    assert f"such as {folder / 'play-2'}." in refused.stderr
    assert run("site", folder / "play-2", "--length", 5).returncode == 0
    assert not (folder / ".nojekyll").exists()


def test_jekyll_would_copy_every_file_as_it_is(site_folder):
    published = contents(site_folder)
    del published[".nojekyll"]
    for path, data in published.items():
        assert not data.startswith(b"---"), path
        assert not path.endswith((".md", "~")), path
        for name in path.split("/"):
            assert not name.startswith((".", "_", "#", "~", "vendor", "node_modules")), path


def test_files_that_make_no_site_are_left_alone(folder, files):
    names = ["CNAME", ".git/description.md", ".nojekyll", "LICENSE.md", "404.html", "_headers"]
    names += ["assets-aaaaaaaaaaaa/logo.svg", "class-4b/index.html"]
    put(folder, dict.fromkeys(names, "mine"))
    write_site(folder, files)
    assert contents(folder) == files | dict.fromkeys(names, b"mine")


def test_a_released_site_is_replaced_even_if_it_has_gained_a_readme(folder, files):
    put(folder, RELEASED | {"README.md": "Our game"})
    write_site(folder, files)
    assert contents(folder) == files | {".nojekyll": b"", "README.md": b"Our game"}


def test_a_rebuild_does_not_switch_jekyll_off_again(folder, files):
    put(folder, RELEASED | {"_config.yml": "theme: minima"})
    (folder / ".nojekyll").unlink()
    write_site(folder, files)
    assert not (folder / ".nojekyll").exists()


def test_a_library_that_is_no_longer_used_is_deleted(folder, files):
    write_site(folder, files)
    [current] = folder.glob("pyodide-*")
    older = shutil.move(current, folder / "pyodide-0123456789ab")
    worker = folder / "sw.js"
    worker.write_text(worker.read_text().replace(current.name, older.name))
    write_site(folder, files)
    assert list(folder.glob("pyodide-*")) == [current]
