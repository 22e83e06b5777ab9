"""A player's storage, which is really the browser's."""

import json

from ...core.records.keyvalue import Storage
from .framing import tell


class Mirror(Storage):
    """A copy of the browser's storage. Once `live`, each change is sent there to be kept."""

    live = False

    def replace(self, name: str, text: str, replaced: list[str]) -> None:
        super().replace(name, text, replaced)
        kind = name.partition(" ")[0]
        if self.live and kind == "game":
            tell("record", name=name, record=json.loads(text), replaces=replaced)
        elif self.live:
            tell(kind, name=name, value=text, replaces=replaced)

    def take_in(self, texts: dict[str, str | None]) -> None:
        """Follow the browser's storage, where a text of None has been removed."""
        for name, text in texts.items():
            self.texts.pop(name, None)
            if text is not None:  # Half a surrogate pair has no UTF-8.
                self.texts[_well_formed(name)] = _well_formed(text)
        self.writes += 1


def _well_formed(text: str) -> str:
    return text.encode(errors="replace").decode()
