"""Our scripts and styles as a site has them."""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from .folders import Folder
from .libraries import LIBRARIES, web_folder

STATIC_IMPORT = re.compile(r'\b(?:from|import) ?"(\.[^"]+)"')


def minified(path: Path) -> bytes:
    """Return a script or a style sheet without its comments and spacing, and any other file whole.

    These minifiers do not parse. tests/site/test_build.py checks that our files keep their meaning.
    """
    from rcssmin import cssmin
    from rjsmin import jsmin

    minify = {".js": jsmin, ".css": cssmin}.get(path.suffix, bytes)
    return bytes(minify(path.read_bytes()))


def web_assets(libraries: Mapping[str, Folder]) -> dict[str, bytes]:
    """Return our scripts and styles by path, with each path into `vendor` led to its library."""
    web = web_folder()
    assets = {}
    for path in sorted([*web.glob("js/**/*.js"), *web.glob("css/**/*.css"), web / "icon.svg"]):
        text = minified(path).decode()
        for name, folder in libraries.items():
            for file in LIBRARIES[name]:
                text = text.replace(f'../vendor/{file}"', f'../../{folder.name}/{file}"')
        assets[path.relative_to(web).as_posix()] = text.encode()
    return assets


def preload_links(script: str, assets: Mapping[str, bytes]) -> str:
    """Return links that fetch a script and all our scripts that it imports, in one round trip."""
    needed, waiting = set(), [script]
    while waiting:
        path = waiting.pop()
        if path in assets and path not in needed:
            needed.add(path)
            names = STATIC_IMPORT.findall(assets[path].decode())
            waiting += [posixpath.normpath(f"{path}/../{name}") for name in names]
    link = '<link rel="modulepreload" href="{{assets}}/%s">'
    return "\n".join(link % path for path in sorted(needed))
