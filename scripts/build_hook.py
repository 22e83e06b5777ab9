"""Put the web pages in the wheel, with the browser libraries if npm can get them."""

import runpy
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PAGES = (
    "*.html",
    "sw.js",
    "manifest.webmanifest",
    "icon.svg",
    "icons/*.png",
    "package*.json",
    "js/**/*.js",
    "css/**/*.css",
    "vendor/*.txt",
)


class WebHook(BuildHookInterface):  # type: ignore[type-arg]
    """Adds the folder `wordglass/web`."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Name the files to add."""
        self._scratch = tempfile.mkdtemp()
        if version == "editable":  # It finds the clone's own folder.
            return
        web = Path(self.root, "web")
        files = {path: path.relative_to(web).as_posix() for it in PAGES for path in web.glob(it)}
        libraries = runpy.run_path(f"{self.root}/wordglass/site/libraries.py")
        try:
            wanted, scratch = libraries["FILES"], Path(self._scratch)
            for name, data in libraries["library_files"](web, wanted, scratch).items():
                (scratch / name).write_bytes(data)
                files[scratch / name] = f"vendor/{name}"
        except libraries["NoLibraries"] as error:
            self.app.display_warning(f"Building without the browser libraries. {error}")
        for path, name in files.items():
            build_data["force_include"][str(path)] = f"wordglass/web/{name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Remove what npm fetched."""
        shutil.rmtree(self._scratch)
