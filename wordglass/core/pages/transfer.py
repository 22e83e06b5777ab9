"""Export and import, a part at a time, so that a page can show its progress in between."""

from ..records.format import is_unknown
from ..records.history import History, history_data, import_report, is_export, read_history
from ..records.keyvalue import KeyValueBackend, Storage
from ..records.store import Store
from ..sentences import speak, tr
from ..types import Any, Data
from .bridge import Bridge


class Transfer:
    """A part of a file is the whole of it, but for some of its games. See web/js/transfer.js."""

    def __init__(self, bridge: Bridge) -> None:
        self.bridge = bridge
        self.store = Store(KeyValueBackend(bridge))
        self._size, self._changed, self._is_new = 0, 0, False

    def speak(self, catalogue: str) -> None:
        """Report in the page's language."""
        speak(catalogue)

    def export(self, texts: dict[str, str]) -> Data:
        """Return some texts as an export file holds them."""
        storage = Storage()
        storage.texts = texts
        history = Store(KeyValueBackend(storage)).history()
        history.drop_beginnings()  # An unsaved game may have its beginning in the storage.
        return history_data(history)

    def check(self, part: Any, first: int) -> list[str]:
        """Raise ValueError if a part is unsound. Check every part before merging any.

        Return a key for each of its games. Merge those with one key in one part, since a merge
        reads all that is stored under the key. A later release's games all have "".
        """
        keys = iter([record.key for record in self._read(part, first).records])
        self._size, self._changed, self._is_new = 0, 0, False
        games = part["games"] if is_export(part) else []
        return ["" if is_unknown(game) else next(keys) for game in games]

    def merge(self, part: object) -> str:
        """Import a part, and say what the parts so far have done."""
        history = self._read(part)
        try:
            changed, is_new = self.store.merge(history)
        except OSError as error:
            raise OSError(tr("Not everything was imported: {reason}.", reason=error)) from None
        self._size += history.size
        self._changed += changed
        self._is_new = self._is_new or is_new
        counts = self._size, self._changed
        return " ".join(import_report(*counts, history.balance, self._is_new, self.store.stats))

    def _read(self, part: object, first: int = 1) -> History:
        try:
            return read_history(part, self.bridge.today(), self.bridge.now(), first)
        except ValueError as error:
            raise ValueError(tr("Nothing was imported: {reason}.", reason=error)) from None
