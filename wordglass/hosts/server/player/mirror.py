"""A player's storage, which is really the browser's."""

import json

from ....core.records.keyvalue import WHICH, Storage, field_of
from ....core.records.store import Store
from ..framing import tell
from .client import Page, Texts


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

    def take_in(self, texts: Texts) -> None:
        """Follow the browser's storage, where a text of None has been removed."""
        for name, text in texts.items():
            self.texts.pop(name, None)
            if text is not None:
                self.texts[_well_formed(name)] = _well_formed(text)
        self.writes += 1


class PartMirror(Mirror):
    """A copy of the settings and of a few games, which looks up other games when they are needed.

    Stats need only the games' names, so most texts never leave the browser.
    """

    def __init__(self, page: Page, known: list[str]) -> None:
        """The hello holds every game of the `known` dates and ids."""
        super().__init__()
        self._page = page
        self._known = set(known)
        self._listed: set[tuple[str, ...]] = set()  # each `part` and `lacking` looked up
        self._elsewhere: set[str] = set()  # names of games whose texts are not here

    def names(self, start: str, part: str = "", lacking: tuple[str, ...] = ()) -> list[str]:
        if start.startswith("game ") and (lacking or ("",) not in self._listed):
            self._list(part, lacking)
        others = [] if lacking else [it for it in self._elsewhere if it.startswith(start)]
        return super().names(start, part, lacking) + [it for it in others if part in it]

    def having(self, field: int, values: list[str]) -> list[str]:
        assert field == WHICH
        if unknown := sorted(set(values) - self._known):
            self._add(self._page.look_up(having=unknown))
            self._known.update(unknown)
        return super().having(field, values)

    def get(self, name: str) -> str:
        if name in self._elsewhere:  # Whoever reads a game without `having` is reading them all.
            self.having(WHICH, [field_of(it, WHICH) for it in self._elsewhere])
        return super().get(name)

    def replace(self, name: str, text: str, replaced: list[str]) -> None:
        self._elsewhere.difference_update(replaced)
        super().replace(name, text, replaced)

    def take_in(self, texts: Texts) -> None:
        self._elsewhere.difference_update(texts)
        super().take_in(texts)

    def _list(self, part: str, lacking: tuple[str, ...]) -> None:
        if (part, *lacking) not in self._listed:
            self._add(self._page.look_up(part=part, lacking=lacking))
            self._listed.add((part, *lacking))

    def _add(self, found: Texts) -> None:
        """Take in what was found. Of a known game, ours is the later word: its save may fail."""
        for name, text in found.items():
            name = _well_formed(name)
            if name in self.texts or field_of(name, WHICH) in self._known:
                continue
            self._elsewhere.discard(name)
            if text is None:
                self._elsewhere.add(name)
            else:
                self.texts[name] = _well_formed(text)


class PartStore(Store):
    """The store over a PartMirror. A page holds games back only if it has many."""

    def has_games(self) -> bool:
        return True


def _well_formed(text: str) -> str:
    """Half a surrogate pair has no UTF-8."""
    return text.encode(errors="replace").decode()
