"""What the game page fetches when it is first asked for the coach."""

import json

from .libraries import PYODIDE, library_files, web_folder, zipped
from .sources import PACKAGE, sources_for

HOST = "hosts/web_worker.py"
BOOK = "wordlists/packs/openings.tsv"


def coach_assets() -> dict[str, bytes]:
    """Return Pyodide, the coach's Python, and the sizes by which the worker shows its progress."""
    sources = {path: text.encode() for path, text in sources_for(HOST).items()}
    sources[BOOK] = (PACKAGE / BOOK).read_bytes()
    assets = {f"vendor/{it}": data for it, data in library_files(web_folder(), PYODIDE).items()}
    assets["coach.zip"] = zipped({f"wordglass/{path}": data for path, data in sources.items()})
    sizes = {path: len(data) for path, data in assets.items() if not path.endswith(".js")}
    return {**assets, "coach.json": json.dumps(sizes).encode()}
