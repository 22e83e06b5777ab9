"""Minify our scripts and styles with esbuild, and bundle each static page's scripts.

A wheel holds the result in `web/minified`, so an installed package needs no esbuild.
"""

import subprocess
import tempfile
from pathlib import Path

from .libraries import node_modules

# A browser spends longer on fetching twenty small modules than on starting MicroPython.
# Bundles go in `js`, so that `../` leads from them where it does from js/files.js.
BUNDLES = (
    "js/game=js/game/main.js",
    "js/inspector=js/inspector/main.js",
    "js/maker=js/maker/main.js",
)
BUNDLING = ("--bundle", "--format=esm", "--minify", "--external:../vendor/*")
# Other files lose only spacing and comments, so that sw.js keeps its {{placeholders}}.
OPTIONS = ("--minify-whitespace", "--charset=utf8", "--tsconfig-raw={}", "--log-level=error")


class BrokenScript(Exception):
    """esbuild refused a script or a style sheet. The message says where and why."""


def minified_files(web: Path, cache: Path | None = None) -> dict[str, bytes]:
    """Return the scripts and styles by their paths, running npm into a cache if need be."""
    if (web / "minified").is_dir():
        return _contents(web / "minified")
    programs = node_modules(web, cache) / "@esbuild"
    [esbuild, *_] = [*programs.glob("*/bin/esbuild"), *programs.glob("*/esbuild.exe")]
    paths = [web / "sw.js", *web.glob("js/**/*.js"), *web.glob("css/**/*.css")]
    bundled = [*web.glob("js/game/*"), *web.glob("js/inspector/*"), *web.glob("js/maker/*")]
    names = [str(path.relative_to(web)) for path in paths if path not in bundled]
    with tempfile.TemporaryDirectory() as scratch:
        for arguments in (names, [*BUNDLES, *BUNDLING]):
            command = [str(esbuild), *arguments, *OPTIONS, f"--outdir={scratch}"]
            done = subprocess.run(command, cwd=web, capture_output=True, encoding="utf-8")
            if done.returncode:
                raise BrokenScript(f"esbuild cannot build the pages:\n{done.stderr.strip()}")
        return _contents(Path(scratch))


def _contents(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
