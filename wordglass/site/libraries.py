"""Find the browser libraries, or get them with npm. The wheel's build hook uses this too."""

import hashlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

MICROPYTHON_PACKAGE = "@micropython/micropython-webassembly-pyscript"
# Each file as a site has it, and where npm puts it. Some hosts serve .mjs as plain text.
MICROPYTHON = {
    "micropython.js": f"{MICROPYTHON_PACKAGE}/micropython.mjs",
    "micropython.wasm": f"{MICROPYTHON_PACKAGE}/micropython.wasm",
}
XTERM = {
    "xterm.js": "@xterm/xterm/lib/xterm.mjs",
    "xterm.css": "@xterm/xterm/css/xterm.css",
    "xterm-LICENSE.txt": "@xterm/xterm/LICENSE",
    "addon-fit.js": "@xterm/addon-fit/lib/addon-fit.mjs",
    "addon-fit-LICENSE.txt": "@xterm/addon-fit/LICENSE",
}
STDLIB = "python_stdlib.zip"
PYODIDE = {
    "pyodide.js": "pyodide/pyodide.mjs",
    "pyodide.asm.js": "pyodide/pyodide.asm.mjs",
    **{name: f"pyodide/{name}" for name in ("pyodide.asm.wasm", "pyodide-lock.json", STDLIB)},
}
QRCODE = {"qrcode.js": "qrcode-generator/dist/qrcode.mjs"}
# The editor is bundled into its page's script, so only its licences are files.
CODEMIRROR = {
    "codemirror-LICENSE.txt": "@codemirror/view/LICENSE",
    "lezer-LICENSE.txt": "@lezer/lr/LICENSE",
    "lezer-python-LICENSE.txt": "@lezer/python/LICENSE",
    "find-cluster-break-LICENSE.txt": "@marijn/find-cluster-break/LICENSE",
    **{f"{name}-LICENSE.txt": f"{name}/LICENSE" for name in ("crelt", "style-mod", "w3c-keyname")},
}
LIBRARIES = {
    "micropython": MICROPYTHON,
    "xterm": XTERM,
    "pyodide": PYODIDE,
    "qrcode": QRCODE,
    "codemirror": CODEMIRROR,
}
FILES = MICROPYTHON | XTERM | PYODIDE | QRCODE | CODEMIRROR
# The third of Pyodide's standard library that it, the coach and a student's scorer import.
IMPORTED = re.compile(
    r"""(__future__ | _colorize | _opcode_metadata | _py_warnings | _?pyodide | _?ssl | _weakrefset
    | annotationlib | ast | asyncio | base64 | bisect | bz2 | codeop | collections | compression
    | concurrent | contextlib | contextvars | copy | copyreg | dataclasses | dis | enum | fnmatch
    | functools | glob | hashlib | heapq | importlib | inspect | json | keyword | linecache | locale
    | logging | lzma | opcode | operator | pathlib | pprint | random | re | reprlib | selectors
    | shutil | signal | socket | string | struct | subprocess | tempfile | textwrap | threading
    | token | tokenize | traceback | types | typing | warnings | weakref | zipfile
    | encodings/(__init__ | aliases | ascii | cp437 | utf_8)) [./]""",
    re.VERBOSE,
)
MANIFESTS = ("package.json", "package-lock.json")


class NoLibraries(Exception):
    """The libraries are not here and cannot be had. The message says what to do."""


def web_folder() -> Path:
    """Return the folder of pages and scripts: inside an installed package, or beside a clone's."""
    package = Path(__file__).resolve().parents[1]
    return package / "web" if (package / "web").is_dir() else package.parent / "web"


def library_files(web: Path, files: dict[str, str], cache: Path | None = None) -> dict[str, bytes]:
    """Return some of the FILES by their names in a site, running npm into a cache if need be."""
    if all((web / "vendor" / name).is_file() for name in files):
        return {name: (web / "vendor" / name).read_bytes() for name in files}
    modules = node_modules(web, cache)
    read = {name: _trimmed if name == STDLIB else Path.read_bytes for name in files}
    return {name: read[name](modules / path) for name, path in files.items()}


def node_modules(web: Path, cache: Path | None = None) -> Path:
    """Return a folder with the dependencies of package.json: the clone's own, or a cached one."""
    modules = web / "node_modules"
    if not _holds_pinned_versions(modules, web):
        digest = hashlib.sha256((web / "package-lock.json").read_bytes()).hexdigest()[:16]
        modules = (cache or _user_cache()) / f"libraries-{digest}"
        if not _holds_pinned_versions(modules, web):
            _install(web, modules)
    return modules


def zipped(files: dict[str, bytes]) -> bytes:
    """Return an archive that is the same whenever its files are."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _trimmed(stdlib: Path) -> bytes:
    with zipfile.ZipFile(stdlib) as whole:
        return zipped({name: whole.read(name) for name in filter(IMPORTED.match, whole.namelist())})


def _holds_pinned_versions(modules: Path, web: Path) -> bool:
    pinned = json.loads((web / "package.json").read_bytes())["dependencies"]
    try:
        found = {
            name: json.loads((modules / name / "package.json").read_bytes()) for name in pinned
        }
    except (OSError, ValueError):
        return False
    whole = all((modules / path).is_file() for path in FILES.values())
    whole = whole and any(modules.glob("@esbuild/*"))
    return whole and all(found[name]["version"] == version for name, version in pinned.items())


def _install(web: Path, modules: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise NoLibraries(
            "The web pages need MicroPython, xterm.js and other libraries, which this copy lacks. "
            "Install Node.js, so that npm can get them, or install wordglass from a built wheel."
        )
    print("Getting the browser libraries with npm, once.", file=sys.stderr)
    modules.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=modules.parent) as scratch:
        for name in MANIFESTS:
            shutil.copy(web / name, scratch)
        flags = ["--omit=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]
        flags.append("--include=optional")  # esbuild's program for this system
        done = subprocess.run([npm, "ci", *flags], cwd=scratch, capture_output=True, text=True)
        if done.returncode:
            raise NoLibraries(f"npm could not get the browser libraries:\n{done.stderr.strip()}")
        if not _holds_pinned_versions(modules, web):  # Another process may have been quicker.
            shutil.rmtree(modules, ignore_errors=True)
            Path(scratch, "node_modules").rename(modules)


def _user_cache() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home(), "wordglass", "cache")
    usual = "Library/Caches" if sys.platform == "darwin" else ".cache"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual, "wordglass")
