"""What the page "Write your own" holds, and what it fetches when it is first asked to run code."""

import json
from html import escape

from ..checking.starters import starters
from .folders import Folder
from .libraries import zipped
from .sources import sources_for


def scorer_assets(pyodide: Folder) -> dict[str, bytes]:
    """Return the checker's Python, and the path from there to each of Pyodide's files."""
    sources = sources_for("hosts/scorers/page.py")
    archive = zipped({f"wordglass/{path}": text.encode() for path, text in sources.items()})
    paths = [f"../{path}" for path in pyodide.files if not path.endswith(".txt")]
    return {"scorer.zip": archive, "scorer.json": json.dumps(paths).encode()}


def starters_attribute() -> str:
    """Return the code that the editor can begin with, as the value of an HTML attribute."""
    return escape(json.dumps(starters()))
