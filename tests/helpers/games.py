"""Saved games to test with."""

import json

from support import FIXTURES

from wordglass.core.records.format import read_record, record_data
from wordglass.core.records.history import read_history

EXPORT = json.loads((FIXTURES / "export-1.json").read_text())
DAY = "2026-03-01"


def game(*guesses, id="a", kind="daily", begun=1, **changes):
    data = {**EXPORT["games"][0], "id": id, "kind": kind, "answer": "allow", "begun_on": DAY}
    data |= {
        "date": DAY if kind == "daily" else None,
        "begun": begun,
        "moved": begun + len(guesses),
    }
    return read_record({**data, "moves": [[DAY, "guess", it] for it in guesses], **changes})


def history(*games):
    games = [it if isinstance(it, dict) else record_data(it) for it in games]
    return read_history({**EXPORT, "settings": {}, "balance": None, "games": games}, DAY, 0)
