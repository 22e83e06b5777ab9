"""Minify our scripts and styles with esbuild, and bundle each static page's scripts.

A wheel holds the result in `web/minified`, so an installed package needs no esbuild.
"""

import os
import subprocess
import tempfile
from pathlib import Path

from .libraries import node_modules

# A browser spends longer on fetching twenty small modules than on starting MicroPython.
# Bundles go in `js`, so that `../` leads from them where it does from js/files.js.
PAGES = ("game", "inspector", "maker", "scorer", "hashes")
BUNDLES = [f"js/{page}=js/{page}/main.js" for page in PAGES]
BUNDLING = ("--bundle", "--format=esm", "--minify", "--external:../vendor/*")
# Other files lose only spacing and comments, so that sw.js keeps its {{placeholders}}.
OPTIONS = ("--minify-whitespace", "--charset=utf8", "--tsconfig-raw={}", "--log-level=error")


class BrokenScript(Exception):
    """esbuild refused a script or a style sheet. The message says where and why."""


def minified_files(web: Path, cache: Path | None = None) -> dict[str, bytes]:
    """Return the scripts and styles by their paths, running npm into a cache if need be."""
    if (web / "minified").is_dir():
        return _contents(web / "minified")
    modules = node_modules(web, cache)
    programs, environment = modules / "@esbuild", {**os.environ, "NODE_PATH": str(modules)}
    [esbuild, *_] = [*programs.glob("*/bin/esbuild"), *programs.glob("*/esbuild.exe")]
    paths = [web / "sw.js", *web.glob("js/**/*.js"), *web.glob("css/**/*.css")]
    bundled = [path for page in PAGES for path in web.glob(f"js/{page}/*")]
    names = [str(path.relative_to(web)) for path in paths if path not in bundled]
    with tempfile.TemporaryDirectory() as scratch:
        for arguments in (names, [*BUNDLES, *BUNDLING]):
            command = [str(esbuild), *arguments, *OPTIONS, f"--outdir={scratch}"]
            done = subprocess.run(
                command, cwd=web, env=environment, capture_output=True, encoding="utf-8"
            )
            if done.returncode:
                raise BrokenScript(f"esbuild cannot build the pages:\n{done.stderr.strip()}")
        return _contents(Path(scratch))


def _contents(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
