"""What the game page fetches when it is first asked for the coach."""

import json

from .folders import Folder
from .libraries import zipped
from .sources import PACKAGE, sources_for

HOST = "hosts/web_worker.py"
BOOK = "wordlists/packs/openings.tsv"


def coach_assets(pyodide: Folder) -> dict[str, bytes]:
    """Return the coach's Python, and the size of each file that its worker downloads."""
    sources = {path: text.encode() for path, text in sources_for(HOST).items()}
    sources[BOOK] = (PACKAGE / BOOK).read_bytes()
    archive = zipped({f"wordglass/{path}": data for path, data in sources.items()})
    sizes = {
        f"../{path}": len(data)
        for path, data in pyodide.files.items()
        if not path.endswith((".js", ".txt"))
    }
    sizes["coach.zip"] = len(archive)
    return {"coach.zip": archive, "coach.json": json.dumps(sizes).encode()}
