"""Saved games to test with."""

import json

from support import FIXTURES

from wordglass.core.records.format import read_record, record_data
from wordglass.core.records.history import read_history

EXPORT = json.loads((FIXTURES / "export-2.json").read_text())
DAY = "2026-03-01"


def game(*guesses, id="a", source="daily", begun=1, **changes):
    data = {**EXPORT["games"][0], "id": id, "source": source, "answers": ["allow"], "begun_on": DAY}
    data |= {
        "date": DAY if source == "daily" else None,
        "begun": begun,
        "moved": begun + len(guesses),
    }
    return read_record({**data, "moves": [[DAY, "guess", guess] for guess in guesses], **changes})


def history(*games):
    """Return the history of these records, or of their data."""
    games = [game if isinstance(game, dict) else record_data(game) for game in games]
    return read_history({**EXPORT, "settings": {}, "balance": None, "games": games}, DAY, 0)
