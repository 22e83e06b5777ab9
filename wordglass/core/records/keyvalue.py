"""A backend of the store over named texts, such as a browser keeps. See docs/reference/formats.md.

Those have no transactions, so no game is ever overwritten: its name ends in a digest of its
moves, and the new entry is written before the old is removed. Two tabs that race leave two
copies. The name also holds the game's result, so stats parse no records.
"""

import json

from ..game.dates import day_number
from ..game.limits import MODES
from ..game.puzzles import DAILY, scramble
from ..sentences import tr
from ..types import Any, Callable, Data, Iterator, Summary, T
from .copies import longest
from .format import read_record, record_data
from .record import Record, in_order, moves_text
from .stats import timing_of

UNFINISHED = "open"
WHICH, MOVED, RULES = 3, 8, 9  # the fields of a name that hold a game's date or id, time and rules
FIELDS = 11
FIRST_BATCH = 64
KNOWN_MODES = tuple([f'"mode":"{mode}"' for mode in MODES])  # as they stand in a game's text


class Storage:
    """Texts by name, in memory. A browser's storage has the same methods, and raises OSError."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.writes = 0

    def version(self) -> int:
        """Return a number that changes when the texts do."""
        return self.writes

    def names(self, start: str, part: str = "", lacking: tuple[str, ...] = ()) -> list[str]:
        """Return the names that begin with `start`, have `part`, and whose texts lack those."""
        names = [name for name in self.texts if name.startswith(start) and part in name]
        return [name for name in names if not any(piece in self.texts[name] for piece in lacking)]

    def having(self, field: int, values: list[str]) -> list[str]:
        """Return the names in which that field is one of these. Spaces divide a name's fields."""
        wanted = set(values)
        return [name for name in self.texts if field_of(name, field) in wanted]

    def highest(self, start: str, part: str, field: int, count: int) -> list[str]:
        """Return so many of those `names`: the ones with the highest numbers in that field."""
        names = [name for name in self.names(start, part) if _is_number(field_of(name, field))]
        return in_order(names, [(-int(field_of(name, field)), name) for name in names])[:count]

    def get(self, name: str) -> str:
        """Return the text, or "" if there is none."""
        return self.texts.get(name, "")

    def replace(self, name: str, text: str, replaced: list[str]) -> None:
        """Keep the text, and then remove the other names."""
        for old in replaced:
            self.texts.pop(old, None)
        self.texts[name] = text
        self.writes += 1


class KeyValueBackend:
    """Its methods are those of `Backend`, and a handle is a name."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.notices: list[str] = []
        self._seen = storage.version()

    def changed(self) -> bool:
        before, self._seen = self._seen, self.storage.version()
        return before != self._seen

    def claim(self, game_id: str) -> bool:
        return True  # Two tabs on one game share it.

    def transaction(self, work: Callable[[], T], writes: bool = False) -> T:
        return work()

    def games(self, keys: list[str] | None) -> list[tuple[str, str, Any]]:
        if keys is None:
            names = self.storage.names("game ") + self.storage.names("unknown ")
        else:
            wanted = set(keys)
            names = self.storage.having(WHICH, [key.split(" ")[-1] for key in keys])
            names = [name for name in names if name.startswith("game ")]
            names = [name for name in names if _key(name.split(" ")) in wanted]
        return [(_key(name.split(" ")), name, data) for name, data in self._parsed(names)]

    def keys(self, sources: tuple[str, ...], unfinished: bool) -> Iterator[str]:
        part = f" {UNFINISHED} " if unfinished else f" {sources[0]} " if len(sources) == 1 else ""
        done, count = 0, FIRST_BATCH
        while True:  # Few callers want more than a page, and a browser holds thousands.
            names = self.storage.highest("game ", part, MOVED, count)
            for name in names[done:]:
                parts = name.split(" ")
                if len(parts) == FIELDS and parts[4] in sources:
                    yield _key(parts)
            if len(names) < count:
                return
            done, count = count, count * 8

    def keys_in(self, list_id: str) -> list[str]:
        return [_key(name.split(" ")) for name in self.storage.names("game ", f"game {list_id} ")]

    def samples(self) -> list[str]:
        found = {}
        for name in self.storage.names("game "):
            parts = name.split(" ")
            if len(parts) == FIELDS and parts[6] != UNFINISHED:
                found[parts[1], parts[2], parts[5], parts[4], parts[RULES]] = parts
        return [_key(parts) for parts in found.values()]

    def results(self, list_id: str, length: int, rules: str) -> tuple[set[str], list[Summary]]:
        start = f"game {list_id} {length} "
        doubtful = {_key(name.split(" ")) for name in self.storage.names(start, "", KNOWN_MODES)}
        seen, summaries = set(), []
        for name in self.storage.names(start):
            parts = name.split(" ")
            if parts[RULES : RULES + 1] != [rules]:
                continue
            key = _key(parts)
            if key in seen:
                doubtful.add(key)
            seen.add(key)
            try:
                which, source, turns, outcome, timing, moved, _, _ = parts[3:]
                day = day_number(which) if source == DAILY else 0
                result = (int(outcome), day, int(timing))
                summaries.append((key, int(moved), source, int(turns)) + result)
            except (ValueError, IndexError):
                pass  # It is unfinished, or not named as this release would.
        return doubtful, in_order(summaries, [summary[1] for summary in summaries])

    def replace(self, old: dict[str, Record], new: list[Record], counted: Record) -> None:
        before, after = set(old.values()), set(new)
        arriving = [record for record in new if record not in before]
        leaving = [name for name, record in old.items() if record not in after]
        self._write(arriving, leaving)

    def put_unknown(self, data: Any) -> None:
        name, text = unknown_entry(data)
        self.storage.replace(name, text, [])

    def set_aside(self, handle: str) -> None:
        text = self.storage.get(handle)
        name = f"damaged {_digest(text)} {handle}"
        self.storage.replace(name, text, [handle])
        if not self.notices:
            notice = tr("Some saved data was damaged. It is kept aside as '{name}'.", name=name)
            self.notices.append(notice)

    def restore(self) -> None:
        """Bring back the games that were set aside, but that this release can read.

        If the storage fails they stay where they are, and the next save reports it.
        """
        try:
            for copies in self._readable_damage().values():
                self._write(longest(list(copies.values())), list(copies))
        except OSError:
            pass

    def settings(self) -> dict[str, str]:
        return {name[8:]: self.storage.get(name) for name in self.storage.names("setting ")}

    def put_setting(self, name: str, choice: str) -> None:
        self.storage.replace("setting " + name, choice, [])

    def balance(self) -> list[tuple[str, Any]]:
        return self._parsed([name for name in self.storage.names("balance") if name == "balance"])

    def put_balance(self, data: Any) -> None:
        self.storage.replace("balance", _compact(data), [])

    def _write(self, arriving: list[Record], leaving: list[str]) -> None:
        for record in arriving:
            replaced = leaving if record is arriving[-1] else []
            self.storage.replace(name_of(record), text_of(record), replaced)

    def _readable_damage(self) -> dict[str, dict[str, Record]]:
        """Return the sound games among what was set aside, by key and then by name."""
        found: dict[str, dict[str, Record]] = {}
        for name, data in self._parsed(self.storage.names("damaged ", " game ")):
            try:
                record = read_record(data)
            except ValueError:
                continue
            found.setdefault(record.key, {})[name] = record
        return found

    def _parsed(self, names: list[str]) -> list[tuple[str, Any]]:
        found = []
        for name in names:
            text = self.storage.get(name)
            try:
                found.append((name, completed(name, json.loads(text))))
            except (ValueError, RuntimeError):  # It is not JSON, or is nested too deeply.
                if text or self.storage.names(name):  # Or another tab has just replaced it.
                    found.append((name, None))
        return found


def name_of(record: Record) -> str:
    """Return the name under which a record is kept."""
    puzzle, outcome = record.puzzle, record.outcome
    place = f"{record.list_id} {puzzle.length} {puzzle.date or record.id}"
    result = f"{UNFINISHED if outcome is None else outcome} {timing_of(record)[1]} {record.moved}"
    digest = _digest(record.id + puzzle.mode + moves_text(record.moves))
    return f"game {place} {puzzle.source} {puzzle.turns} {result} {puzzle.rules} {digest}"


def text_of(record: Record) -> str:
    """Return the text that is kept under that name."""
    return _compact(record_data(record))


def short_text_of(record: Record, name: str) -> str:
    """Return that text without what a name says too, for a game that must fit in less room."""
    named, data = _fields_in(name), record_data(record)
    return _compact({field: data[field] for field in data if data[field] != named.get(field)})


def completed(name: str, data: Any) -> Any:
    """Return the data of a text, with whatever `short_text_of` left to its name."""
    is_short = isinstance(data, dict) and "answers" in data and "rules" not in data
    return dict(_fields_in(name), **data) if is_short else data


def unknown_entry(data: Data) -> tuple[str, str]:
    """Return the name and the text of a later release's game."""
    text = _compact(data)
    return f"unknown {data['id']} {_digest(text)}", text


def _fields_in(name: str) -> Data:
    """Return the fields of a record that are in its name: none, unless that is a game's."""
    try:
        _, _, length, which, source, turns, _, _, moved, rules, _ = name.split(" ")[-FIELDS:]
        numbers = {"length": int(length), "turns": int(turns), "moved": int(moved)}
    except ValueError:
        return {}
    return dict({"date" if source == DAILY else "id": which}, source=source, rules=rules, **numbers)


def _key(parts: list[str]) -> str:
    """Return the key of the record whose name has these parts."""
    return " ".join(parts[RULES : RULES + 1] + parts[1:4] if parts[4:5] == [DAILY] else parts[3:4])


def field_of(name: str, field: int) -> str:
    """Return that field of a name, or "" if it has too few."""
    return "".join(name.split(" ")[field : field + 1])


def _is_number(text: str) -> bool:
    return (text[1:] if text.startswith("-") else text).isdigit()


def _digest(text: str) -> str:
    return f"{scramble(text.encode()):08x}"


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
