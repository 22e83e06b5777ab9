"""Write a site into a folder, over an earlier one of ours and over nothing else."""

import itertools
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from .folders import FOLDER_NAME

# Each file at the top of a site of ours has a path into one of its folders, as a string.
OWN_PATH = re.compile(r'"(assets|icons)-[0-9a-f]{12}/')
QUOTED_FOLDER = re.compile(f'"({FOLDER_NAME.pattern})["/]')
# What marks the top of a site: a generator's settings, a front page, or any other page.
SITE_FILE = re.compile(r"_config\.\w+|index\.\w+|.*\.html?", re.IGNORECASE)
MARKDOWN = re.compile(r".*\.(md|markdown|mkd|mkdn|mkdown)", re.IGNORECASE)
# GitHub Pages renders none of this Markdown, and these two pages are for the host.
HARMLESS = re.compile(
    r"(licen[cs]e|copying|contributing|code_of_conduct)\.md|(404|google[0-9a-f]+)\.html",
    re.IGNORECASE,
)


class ForeignSite(Exception):
    """The folder holds another site, or a file that ours would replace, at `path`."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.path = path


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """Write the site over any earlier one, or raise ForeignSite and write nothing."""
    if obstacle := _obstacle(folder, files):
        raise ForeignSite(obstacle)
    earlier = _earlier_folders(folder, files)
    # The pages go last, so that a host serving the folder meanwhile never has half a site.
    for name in sorted(files, key=lambda name: "/" not in name):
        _write(folder / name, files[name])
    if not earlier:  # It spares GitHub Pages running Jekyll. Whoever deletes it wants Jekyll.
        (folder / ".nojekyll").touch()
    for name in earlier - {path.partition("/")[0] for path in files}:
        if (folder / name).is_dir():
            shutil.rmtree(folder / name)


def free_subfolder(folder: Path, files: dict[str, bytes]) -> Path:
    """Return a subfolder that `write_site` would accept."""
    names = itertools.chain(["play"], (f"play-{number}" for number in itertools.count(2)))
    paths = (folder / name for name in names)
    return next(path for path in paths if not path.is_file() and not _obstacle(path, files))


def _obstacle(folder: Path, files: dict[str, bytes]) -> Path | None:
    """Return a file that we would wrongly replace, or else a sign of another site, if any."""
    for path in _top_files(folder, files):
        if os.path.lexists(path) and not _own_text(path):
            return path
    return None if _earlier_folders(folder, files) else next(_signs_of_a_site(folder), None)


def _earlier_folders(folder: Path, files: dict[str, bytes]) -> set[str]:
    """Return the folders that an earlier site of ours names. Only these may be deleted."""
    texts = map(_own_text, _top_files(folder, files))
    return {name for text in texts for name in QUOTED_FOLDER.findall(text)}


def _top_files(folder: Path, files: dict[str, bytes]) -> list[Path]:
    return [folder / name for name in files if "/" not in name]


def _own_text(path: Path) -> str:
    """Return the text of a file at the top of a site if we wrote it, and otherwise ""."""
    text = path.read_text("utf-8", "replace") if path.is_file() else ""
    return text if "wordglass" in text and OWN_PATH.search(text) else ""


def _signs_of_a_site(folder: Path) -> Iterator[Path]:
    """Yield the pages and settings at the top of a folder, and what Jekyll would render in it."""
    for path in sorted(folder.iterdir()) if folder.is_dir() else []:
        is_sign = path.name.startswith("_") if path.is_dir() else SITE_FILE.fullmatch(path.name)
        if is_sign and not HARMLESS.fullmatch(path.name):
            yield path
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(filter(_is_published, folders))
        for name in sorted(filter(_is_published, names)):
            path = Path(parent, name)
            if _has_front_matter(path) or (
                MARKDOWN.fullmatch(name) and not HARMLESS.fullmatch(name)
            ):
                yield path


def _is_published(name: str) -> bool:
    return not name.startswith(".") and name != "node_modules"


def _has_front_matter(path: Path) -> bool:
    if not path.is_file() or not os.access(path, os.R_OK):
        return False
    with path.open("rb") as file:
        return file.readline(16).rstrip() == b"---"


def _write(path: Path, data: bytes) -> None:
    """Leave a file that is right alone: a visitor may be fetching it, and would keep half of it."""
    if not path.is_file() or path.read_bytes() != data:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
