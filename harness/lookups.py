"""Answer the server's lookups, as its page does."""

import json
from collections.abc import Mapping
from typing import Any

from wordglass.core.records.keyvalue import WHICH, field_of

ENTRIES_PER_FRAME = 100


def games_having(stored: Mapping[str, str], values: list[str]) -> dict[str, str]:
    """Return the stored games that have one of these dates or ids."""
    wanted = set(values)
    return {name: text for name, text in stored.items() if field_of(name, WHICH) in wanted}


def answer(stored: Mapping[str, str], lookup: Mapping[str, Any]) -> list[str]:
    """Return the frames that answer a lookup among these games."""
    entries: list[tuple[str, str | None]]
    if "having" in lookup:
        entries = list(games_having(stored, lookup["having"]).items())
    else:
        part, lacking = lookup["part"], lookup["lacking"]
        entries = [
            (name, text if lacking else None)
            for name, text in stored.items()
            if part in name and not any(piece in text for piece in lacking)
        ]
    starts = range(0, len(entries), ENTRIES_PER_FRAME)
    return [json.dumps(entries[at : at + ENTRIES_PER_FRAME]) for at in starts] + ["[]"]
