"""A player's history in a store of named texts, such as a browser's.

Such a store has no transactions, so no game is ever overwritten: its name ends in a digest
of its moves, the new entry is written first, and only copies that it extends are removed.
Two tabs that race leave two entries, which are then copies to be merged like any others.
The name also holds the game's result, so stats parse no records. See docs/formats.md.
"""

from __future__ import annotations

import json

from ..game.puzzles import CHALLENGE, scramble
from .record import foremost, moves_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, Protocol, TypeVar

    from .history import History
    from .record import Record
    from .stats import Balance, Result, Series, Stats

    T = TypeVar("T")

    class Texts(Protocol):
        """Texts by name. Each method may raise OSError."""

        def names(self, start: str, part: str = "") -> list[str]:
            """Return, in order, the names that begin with `start` and contain `part`."""

        def get(self, name: str) -> str:
            """Return the text, or "" if there is none."""

        def replace(self, name: str, text: str, replaced: list[str]) -> None:
            """Keep the text, and then remove the other names."""


UNFINISHED = "open"


class Shelf:
    """Does for `Games` what the database's `Store` does."""

    def __init__(self, texts: Texts, shared: bool = True) -> None:
        """The texts are `shared` if others write to them too."""
        self.texts = texts
        self.shared = shared
        self.notices: list[str] = []

    def changed(self) -> bool:
        """Return whether it is worth looking for another tab's moves."""
        return self.shared

    def claim(self, game_id: str) -> bool:
        """Return True: two tabs on one game share it."""
        return True

    def settings(self) -> dict[str, str]:
        """Return the settings that the player has chosen."""
        return {name[8:]: self.texts.get(name) for name in self.texts.names("setting ")}

    def save_setting(self, name: str, choice: str) -> None:
        """Keep one setting."""
        self.texts.replace("setting " + name, choice, [])

    def find(self, game: Record) -> Record | None:
        """Return the stored record that counts for this game or daily, if there is one."""
        copies = list(self._copies(_place(game)).values())
        return foremost(copies) if copies else None

    def unfinished(self) -> list[Record]:
        """Return the games that are neither dailies nor over, the latest first."""
        names = self.texts.names("game ", f" {UNFINISHED} ")
        places = {_place_in(name) for name in names if " daily " not in name}
        copies = [list(self._copies(place).values()) for place in places]
        games = [foremost(each) for each in copies if each]
        return sorted([it for it in games if it.outcome is None], key=lambda it: -it.moved)

    def save(self, record: Record) -> Record | None:
        """Keep a game's moves. If another tab's came first, return its record instead."""
        copies = self._copies(_place(record))
        stored = foremost(list(copies.values())) if copies else None
        if stored and not stored.leads_to(record):
            return stored
        self._add(record, copies)
        return None

    def stats(self, series: Series, today: str) -> Stats:
        """Return the figures for one list, length and turn limit."""
        from .stats import Stats

        timed = list(self._results(series))
        results = _in_order([it[1] for it in timed], [it[0] for it in timed])
        return Stats(series, results, today, self._balance())

    def history(self) -> History:
        """Return everything."""
        from .history import History

        records = list(self._copies("game ").values())
        return History(
            _in_order(records, [it.begun for it in records]), self.settings(), self._balance()
        )

    def merge(self, history: History) -> tuple[int, bool]:
        """Add a history to ours. Return how many games changed, and whether the balance did."""
        from .history import balance_data, later_balance

        known = set(self.texts.names("game "))
        taken = {_place_in(name) for name in known}
        changed = 0
        for record in history.records:
            place = _place(record)
            if place not in taken or name_of(record) not in known:
                changed += self._add(record, self._copies(place) if place in taken else {})
            taken.add(place)
        chosen = self.settings()
        for name, choice in history.settings.items():
            if name not in chosen:
                self.save_setting(name, choice)
        ours = self._balance()
        kept = later_balance(ours, history.balance)
        if kept and kept is not ours:
            self.texts.replace("balance", json.dumps(balance_data(kept)), [])
        return changed, kept is not ours

    def _add(self, record: Record, copies: dict[str, Record]) -> bool:
        from .history import merged, record_data

        ours = list(copies.values())
        union = merged(ours, record)
        if union is not ours:
            text = json.dumps(record_data(record), separators=(",", ":"))
            replaced = [name for name, copy in copies.items() if copy not in union]
            self.texts.replace(name_of(record), text, replaced)
        return union is not ours

    def _copies(self, start: str) -> dict[str, Record]:
        names = self.texts.names(start)
        if not names:
            return {}
        from .history import read_record

        found = [(name, self._read(name, read_record)) for name in names]
        return {name: record for name, record in found if record}

    def _balance(self) -> Balance | None:
        from .history import read_balance

        return self._read("balance", read_balance) if self.texts.names("balance") else None

    def _results(self, series: Series) -> Iterator[tuple[int, Result]]:
        """Yield the time and the result of each finished game that counts in the series."""
        from ..game.dates import day_number

        by_game: dict[str, list[str]] = {}
        for name in self.texts.names(f"game {series[0]} {series[1]} "):
            by_game.setdefault(name.split(" ", 4)[3], []).append(name)
        for which, names in by_game.items():
            if len(names) > 1:
                copies = self._copies(f"game {series[0]} {series[1]} {which} ")
                names = [name_of(foremost(list(copies.values())))] if copies else []
            for name in names:
                try:
                    kind, turns, outcome, timing, moved, _ = name.split(" ")[4:]
                    if kind == CHALLENGE or outcome == UNFINISHED or int(turns) != series[2]:
                        continue
                    day = day_number(which) if kind == "daily" else 0
                    yield int(moved), (kind, min(int(outcome), series[2]), day, int(timing))
                except (ValueError, IndexError):
                    self._set_aside(name)

    def _read(self, name: str, read: Callable[[Any], T]) -> T | None:
        try:
            return read(json.loads(self.texts.get(name)))
        except ValueError:
            self._set_aside(name)
            return None

    def _set_aside(self, name: str) -> None:
        text = self.texts.get(name)
        aside = f"damaged {scramble(text.encode()):08x} {name}"
        self.texts.replace(aside, text, [name])
        if not self.notices:
            self.notices.append(f"Some saved data was damaged. It is kept aside as '{aside}'.")


def _place(record: Record) -> str:
    """Return how the names of all the copies of a game, or of a daily, begin."""
    puzzle = record.puzzle
    return f"game {record.list_id} {len(puzzle.answer)} {puzzle.date or record.id} "


def _place_in(name: str) -> str:
    return " ".join(name.split(" ")[:4]) + " "


def name_of(record: Record) -> str:
    """Return the name under which a record is kept."""
    from .stats import timing_of

    puzzle, outcome = record.puzzle, record.outcome
    result = f"{UNFINISHED if outcome is None else outcome} {timing_of(record)[1]} {record.moved}"
    digest = scramble((record.id + puzzle.mode + moves_text(record.moves)).encode())
    return f"{_place(record)}{puzzle.kind} {puzzle.turns} {result} {digest:08x}"


def _in_order(items: list[T], times: list[int]) -> list[T]:
    """Return the items by their times. MicroPython's `sorted` is quadratic on ordered input."""
    import heapq

    heap = [(time, at) for at, time in enumerate(times)]
    heapq.heapify(heap)
    return [items[heapq.heappop(heap)[1]] for _ in times]
