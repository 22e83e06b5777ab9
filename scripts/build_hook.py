"""Put in the wheel the word packs' source and the web pages.

The pages are minified and have the browser libraries, if npm can get them.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from wordglass.site.libraries import FILES, NoLibraries, library_files
from wordglass.site.notices import SOURCE, packs_source
from wordglass.site.scripts import minified_files

PAGES = (
    "*.html",
    "manifest.webmanifest",
    "icon.svg",
    "icons/*.png",
    "package*.json",
    "vendor/*.txt",
)
SOURCES = ("sw.js", "js/**/*.js", "css/**/*.css")  # only for a wheel that has yet to minify them


class WebHook(BuildHookInterface):  # type: ignore[type-arg]
    """Adds the folder `wordglass/web`, and the archive of the packs' source beside them."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Name the files to add."""
        self._scratch = tempfile.mkdtemp()
        if version == "editable":  # It finds the clone's own folder.
            return
        web = Path(self.root, "web")
        scratch = Path(self._scratch)
        try:
            built = {
                "vendor": library_files(web, FILES, scratch),
                "minified": minified_files(web, scratch),
            }
        except NoLibraries as error:
            built = {}
            self.app.display_warning(f"Building without the browser libraries. {error}")
        patterns = PAGES if built else PAGES + SOURCES
        paths = [path for pattern in patterns for path in web.glob(pattern)]
        files = {path: path.relative_to(web).as_posix() for path in paths}
        for folder, contents in built.items():
            for name, data in contents.items():
                path = scratch / folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
                files[path] = f"{folder}/{name}"
        for path, name in files.items():
            build_data["force_include"][str(path)] = f"wordglass/web/{name}"
        (scratch / SOURCE).write_bytes(packs_source())
        build_data["force_include"][str(scratch / SOURCE)] = f"wordglass/wordlists/packs/{SOURCE}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Remove what npm fetched."""
        shutil.rmtree(self._scratch)
