"""How games are kept, whatever keeps them: which save stands, which copy counts, what is damage."""

from ..game.dictionary import ENGLISH
from ..game.puzzles import COUNTED, DAILY, SOURCES
from ..sentences import tr
from ..types import TYPE_CHECKING, Any, Callable, Iterator, Result, Series, T
from .copies import foremost, longest
from .format import is_unknown, read_record
from .record import Record, in_order, moves_text

if TYPE_CHECKING:  # A launch needs none of these.
    from .backend import Backend
    from .history import History
    from .stats import Balance, Stats, Totals


class Store:
    """A player's games, settings and balance. A method raises OSError if the backend fails."""

    def __init__(self, backend: "Backend") -> None:
        self.backend = backend
        self.failing = False  # from a failure in `safely` until the next save that works

    def safely(self, method: Callable[..., T], *arguments: object) -> T | None:
        """Call one of these methods for a game that must go on. A failure gives None."""
        try:
            return method(*arguments)
        except OSError as error:
            if not self.failing:
                self.backend.notices.append(tr("Not saving: {reason}.", reason=error))
            self.failing = True
            return None

    def take_notices(self) -> list[str]:
        """Return what the player has yet to be told."""
        notices = self.backend.notices[:]
        self.backend.notices.clear()
        return notices

    def settings(self) -> dict[str, str]:
        """Return the settings that the player has chosen."""
        return self.backend.transaction(self.backend.settings)

    def save_setting(self, name: str, choice: str) -> None:
        """Keep one setting."""
        self.backend.transaction(lambda: self.backend.put_setting(name, choice), writes=True)

    def find(self, key: str) -> Record | None:
        """Return the record that counts for a game or a daily, if there is one."""
        return self.find_all([key]).get(key)

    def find_all(self, keys: list[str]) -> dict[str, Record]:
        """Return the same for several, by key."""
        return self.backend.transaction(lambda: self._counted(keys))

    def has_games(self) -> bool:
        """Return whether any game was ever saved."""
        return self.backend.transaction(lambda: any(self.backend.keys(SOURCES, False)))

    def latest(
        self,
        sources: tuple[str, ...] = SOURCES,
        unfinished: bool = False,
        page: range | None = None,
    ) -> list[Record]:
        """Return games, the last played first. Dailies are never listed as `unfinished`."""

        def read() -> list[Record]:
            places: dict[str, int] = {}
            for key in self.backend.keys(sources, unfinished):
                if page and len(places) == page.stop:
                    break
                places.setdefault(key, len(places))
            counted = self._counted([key for key in places if not page or places[key] in page])
            records = list(counted.values())
            if unfinished:
                records = [
                    record
                    for record in records
                    if record.under_way and record.puzzle.source != DAILY
                ]
            return in_order(records, [places[record.key] for record in records])

        return self.backend.transaction(read)

    def of_list(self, list_id: str) -> list[Record]:
        """Return the games that were played on one list, in no order."""
        backend = self.backend
        found = backend.transaction(lambda: self._counted(list(set(backend.keys_in(list_id)))))
        return list(found.values())

    def save(self, record: Record) -> Record | None:
        """Keep a game if it follows from the stored one. If it does not, return that one."""

        def write() -> Record | None:
            if record.puzzle.date is None:
                self.backend.claim(record.id)  # before any other window can see the game
            copies = self._copies([record.key]).get(record.key, {})
            stored = foremost(list(copies.values())) if copies else None
            if stored and not stored.leads_to(record):
                return stored
            self._add(copies, [record])
            return None

        rival = self.backend.transaction(write, writes=True)
        self.failing = False
        return rival

    def save_copy(self, record: Record) -> None:
        """Keep a game, beside the stored one if the two differ."""
        key = record.key
        self.backend.transaction(
            lambda: self._add(self._copies([key]).get(key, {}), [record]), writes=True
        )
        self.failing = False

    def stats(self, series: Series, today: str) -> "Stats":
        """Return the figures of one series."""
        from .stats import Stats

        return self.backend.transaction(
            lambda: Stats(series, self._results(series), today, self._balance())
        )

    def skills(self, totals: "Totals") -> list[int]:
        """Return the skill in each of the recent games that has had a review, the oldest first."""
        found = self.find_all(totals.recent)
        scores = [found[key].scores for key in totals.recent if key in found]
        return [reviewed["skill"] for reviewed in scores if reviewed]

    def series(self) -> list[tuple[Series, str, str]]:
        """Return each series that has figures, with their source and the list's name, in order."""
        samples = self.backend.transaction(lambda: self._counted(self.backend.samples()))
        records = [record for record in samples.values() if record.puzzle.source in COUNTED]
        names = {(record.series, record.puzzle.source): record.list_name for record in records}
        if self.backend.transaction(self._balance):
            from .stats import STANDARD

            names[STANDARD, DAILY] = "English"
        found = [(series, source, name) for (series, source), name in names.items()]
        return sorted(found, key=lambda page: (page[0][0] != ENGLISH, page[2], page))

    def history(self) -> "History":
        """Return everything, games that this release does not know included."""
        from .history import History

        def read() -> History:
            entries = self.backend.games(None)
            records = [
                record for _, handle, data in entries if (record := self._read(handle, data))
            ]
            order = [(record.begun, record.id, moves_text(record.moves)) for record in records]
            unknown = [data for _, _, data in entries if is_unknown(data)]
            settings = self.backend.settings()
            return History(in_order(records, order), settings, self._balance(), unknown)

        return self.backend.transaction(read)

    def merge(self, history: "History") -> tuple[int, bool]:
        """Add a history to ours. Return how many games changed, and whether the balance did."""
        from .balance import balance_data
        from .history import later_balance

        def write() -> tuple[int, bool]:
            arriving = history.by_key()
            copies = self._copies(list(arriving))
            changed = sum([self._add(copies.get(key, {}), arriving[key]) for key in arriving])
            if history.unknown:
                ours = [data for _, _, data in self.backend.games(None) if is_unknown(data)]
                for data in history.unknown_besides(ours):
                    self.backend.put_unknown(data)
                    changed += 1
            chosen = self.backend.settings()
            for name, choice in history.settings.items():
                if name not in chosen:
                    self.backend.put_setting(name, choice)
            balance = self._balance()
            kept = later_balance(balance, history.balance)
            if kept and kept is not balance:
                self.backend.put_balance(balance_data(kept))
            return changed, kept is not balance

        return self.backend.transaction(write, writes=True)

    def _add(self, copies: dict[Any, Record], records: list[Record]) -> int:
        """Store records among the copies of their key, and return how many added something."""
        union = longest(list(copies.values()) + records)
        added = len(set(union) - set(copies.values()))
        if added:
            self.backend.replace(copies, union, foremost(union))
        return added

    def _copies(self, keys: list[str]) -> dict[str, dict[Any, Record]]:
        copies: dict[str, dict[Any, Record]] = {}
        for key, handle, data in self.backend.games(keys):
            if record := self._read(handle, data):
                copies.setdefault(key, {})[handle] = record
        return copies

    def _counted(self, keys: list[str]) -> dict[str, Record]:
        return {key: foremost(list(copies.values())) for key, copies in self._copies(keys).items()}

    def _read(self, handle: Any, data: Any) -> Record | None:
        """Return the record. A later release's is passed over, and damage is set aside."""
        try:
            return None if is_unknown(data) else read_record(data)
        except ValueError:
            self.backend.set_aside(handle)
            return None

    def _balance(self) -> "Balance | None":
        from .balance import read_balance

        for handle, data in self.backend.balance():
            try:
                return read_balance(data)
            except ValueError:
                self.backend.set_aside(handle)
        return None

    def _results(self, series: Series) -> Iterator[Result]:
        """Yield the results that count, in the order that the games ended."""
        from .stats import timing_of

        doubtful, summaries = self.backend.results(series[0], series[1], series[3])
        counted = self._counted(list(doubtful))
        for key, moved, source, turns, outcome, day, timing in summaries:
            if key in doubtful:  # Only the copy that counts does, and only once.
                record = counted.get(key)
                if record is None or record.moved != moved or record.outcome is None:
                    continue
                source, turns, outcome = record.puzzle.source, record.puzzle.turns, record.outcome
                day, timing = timing_of(counted.pop(key))
            if source in COUNTED and 0 <= outcome <= turns == series[2]:
                yield key, source, outcome, day, timing
