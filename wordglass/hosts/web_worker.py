"""The coach's host in a browser, on Pyodide: see web/js/coach/worker.js."""

import json
from pathlib import Path

from ..coach.requests import answer
from ..core.game.dictionary import Dictionary


def answer_text(request: str, pack: str) -> str:
    """Return the reply to a request, both as JSON. The words are in the file `pack`."""
    words = Dictionary(Path(pack).read_bytes())
    return json.dumps(answer(json.loads(request), lambda *_: words))
