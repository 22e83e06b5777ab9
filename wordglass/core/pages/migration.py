"""Say what becomes of each text that a browser stored in version 1. See web/js/migration.js."""

import json

from ..game.puzzles import CLASSIC
from ..records.balance import read_balance
from ..records.format import is_unknown, read_record
from ..records.history import later_balance
from ..records.keyvalue import (
    RULES,
    KeyValueBackend,
    completed,
    name_of,
    short_text_of,
    unknown_entry,
)
from ..records.record import Record
from ..records.version1 import converted
from ..types import TYPE_CHECKING, Any
from .bridge import Bridge

if TYPE_CHECKING:
    Entry = tuple[str, str, list[str]]  # a name, its text, and the names that it replaces


class Migration:
    """It only reads the storage. The page does the writing."""

    def __init__(self, bridge: Bridge) -> None:
        self.backend = KeyValueBackend(bridge)

    def convert(self, texts: list[tuple[str, str]]) -> "list[Entry | None]":
        """Return the new entry for each name and text, or None if the storage has a later one."""
        games = [_game_in(name, text) for name, text in texts]
        copies = self._stored_copies([game.key for game in games if isinstance(game, Record)])
        entries: list[Entry | None] = []
        for (name, text), game in zip(texts, games):
            if isinstance(game, Record):
                stored = copies.get(game.key, {})
                is_late = self._was_finished_here(game, stored)
                entries.append(None if is_late else _game_entry(game, name, stored))
            elif game:
                entries.append(unknown_entry(game) + ([],))
            elif name == "balance" and self._has_later_balance(text):
                entries.append(None)
            else:  # A game that is damaged stays so, for the store to set aside and report.
                entries.append((_with_rules(name) if name.startswith("game ") else name, text, []))
        return entries

    def _stored_copies(self, keys: list[str]) -> dict[str, dict[str, Record]]:
        """Return the games that the current version has, by key and then by name."""
        copies: dict[str, dict[str, Record]] = {}
        for key, name, data in self.backend.games(keys):
            try:
                copies.setdefault(key, {})[name] = read_record(data)
            except ValueError:
                pass
        return copies

    def _was_finished_here(self, game: Record, copies: dict[str, Record]) -> bool:
        """Return whether an old tab has played on in a game that a new one had finished.

        Such moves must not change the result. A copy that was only migrated has a short text.
        """
        for name, copy in copies.items():
            if copy.id == game.id and copy.outcome is not None and copy.moved < game.moved:
                return '"rules"' in self.backend.storage.get(name)
        return False

    def _has_later_balance(self, text: str) -> bool:
        try:
            [(_, data)] = self.backend.balance()
            ours = read_balance(data)
        except ValueError:
            return False
        try:
            return later_balance(ours, read_balance(json.loads(text))) is ours
        except (ValueError, RuntimeError):
            return True


def _game_in(name: str, text: str) -> Any:
    """Return a text's Record, or the data of a later release's game, or None."""
    if "game " not in name and not name.startswith("unknown "):
        return None
    try:
        data = completed(_with_rules(name), json.loads(text))
        # In a full storage, the page converts a text where it is, to make room for moving it.
        is_converted = isinstance(data, dict) and "kind" not in data
        data = data if is_converted else converted(data)
        return data if is_unknown(data) else read_record(data)
    except (ValueError, RuntimeError):  # It is unsound, or is nested too deeply.
        return None


def _game_entry(game: Record, old_name: str, copies: dict[str, Record]) -> "Entry | None":
    """Copies with as many moves both stay, or two tabs could each remove the other's."""
    count = len(game.moves)
    if any(len(copy.moves) > count and game.leads_to(copy) for copy in copies.values()):
        return None
    beginnings = [
        name for name, copy in copies.items() if len(copy.moves) < count and copy.leads_to(game)
    ]
    return name_of(game), short_text_of(game, _with_rules(old_name)), beginnings


def _with_rules(name: str) -> str:
    """Return a game's old name with the field that it lacked, and without any mark of damage."""
    parts = name[max(0, name.find("game ")) :].split(" ")
    return " ".join(parts[:RULES] + [CLASSIC] + parts[RULES:])
