"""A player's storage, which is really the browser's."""

import json

from ....core.records.keyvalue import WHICH, KeyValueBackend, Storage, field_of
from ....core.records.store import Store
from ..framing import tell
from ..protocol import Texts
from .client import Client


class Mirror(Storage):
    """A copy of part of the browser's storage, which looks up other games when they are needed.

    Each change is sent to the browser to be kept. Stats need only the games' names, so most texts
    never leave the browser.
    """

    def __init__(self, client: Client, texts: Texts, known: list[str] | None) -> None:
        """`texts` hold every game of the `known` dates and ids, or with None every game at all."""
        super().__init__()
        self.is_partial = known is not None
        self._client = client
        self._known = set(known or ())
        self._listed: set[tuple[str, ...]] = set()  # each `part` and `lacking` looked up
        self._unfetched: set[str] = set()  # names of games whose texts are not here
        self.take_in(texts)

    def names(self, start: str, part: str = "", lacking: tuple[str, ...] = ()) -> list[str]:
        if start.startswith("game "):
            self._list_games(part, lacking)
        unfetched = [] if lacking else [name for name in self._unfetched if name.startswith(start)]
        return super().names(start, part, lacking) + [name for name in unfetched if part in name]

    def having(self, field: int, values: list[str]) -> list[str]:
        assert field == WHICH
        if self.is_partial and (unknown := set(values) - self._known):
            self._add(self._client.look_up(having=sorted(unknown)))
            self._known |= unknown
        return super().having(field, values)

    def get(self, name: str) -> str:
        if name in self._unfetched:  # Whoever reads a game without `having` is reading them all.
            self.having(WHICH, [field_of(other, WHICH) for other in self._unfetched])
            self._unfetched.clear()  # Any that is left is too large to send, and must be let be.
        return super().get(name)

    def replace(self, name: str, text: str, replaced: list[str]) -> None:
        self._unfetched.difference_update(replaced)
        super().replace(name, text, replaced)
        kind = name.partition(" ")[0]
        if kind == "game":
            tell("record", name=name, record=json.loads(text), replaces=replaced)
        else:
            tell(kind, name=name, value=text, replaces=replaced)

    def take_in(self, texts: Texts) -> None:
        """Follow the browser's storage, where a text of None has been removed."""
        self._unfetched.difference_update(texts)
        for name, text in texts.items():
            self.texts.pop(name, None)
            if text is not None:
                self.texts[_well_formed(name)] = _well_formed(text)
        self.writes += 1

    def _list_games(self, part: str, lacking: tuple[str, ...]) -> None:
        has_every_name = ("",) in self._listed
        is_listed = (part, *lacking) in self._listed or (has_every_name and not lacking)
        if self.is_partial and not is_listed:
            self._add(self._client.look_up(part=part, lacking=lacking))
            self._listed.add((part, *lacking))

    def _add(self, found: Texts) -> None:
        """Take in a lookup's answer. A game that is already here may be newer, so it stays."""
        for name, text in found.items():
            name = _well_formed(name)
            if name in self.texts or field_of(name, WHICH) in self._known:
                continue
            self._unfetched.discard(name)
            if text is None:
                self._unfetched.add(name)
            else:
                self.texts[name] = _well_formed(text)


class MirrorStore(Store):
    """The store over a mirror, with any readable game that had been set aside brought back."""

    def __init__(self, mirror: Mirror) -> None:
        backend = KeyValueBackend(mirror)
        backend.restore()
        super().__init__(backend)
        self._mirror = mirror

    def has_games(self) -> bool:
        """A client that holds games back has some. To ask would fetch all their names."""
        return self._mirror.is_partial or super().has_games()


def _well_formed(text: str) -> str:
    """Replace half a surrogate pair, which has no UTF-8."""
    return text.encode(errors="replace").decode()
