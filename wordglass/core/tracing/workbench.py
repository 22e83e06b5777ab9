"""A game that records each keystroke, and saves nothing."""

from ..records.keyvalue import KeyValueBackend, Storage
from ..records.store import Store
from ..session.events import REVEALED
from ..session.host import Clock, Library
from ..session.session import Session
from ..types import Function, Request
from ..ui import bindings, ending  # noqa: F401  A later import would be recorded.
from ..ui.app import App
from ..ui.display import Display
from ..ui.front_end import BOARD, FrontEnd
from ..vt.keys import Decoder
from ..vt.style import TRUE_COLOUR
from . import recorder
from .run import Run

COLUMNS, LINES = 39, 16


class Workbench:
    """One game, with its reveal turned off so that a row's bytes belong to its Enter."""

    def __init__(self, functions: list[Function], library: Library, request: Request) -> None:
        """Open a challenge, or raise ValueError."""
        self.functions = functions
        self.has_heard = False  # whether the last bytes made a key
        self._storage = Storage()
        store = Store(KeyValueBackend(self._storage))
        session = Session(store, Clock(), library, {"motion": "off"})
        self.app = App(session, session.open(request), FrontEnd(BOARD))
        self.display = Display(
            self.app, TRUE_COLOUR, max(COLUMNS, 3 * session.midend.words.length), LINES
        )

    def keystroke(self, data: bytes) -> Run:
        """Feed the game a key's bytes and draw it, as a terminal host does."""
        recording = self._feed(data)
        self.display.render()
        self.settle()
        return Run(recording, self.functions, self.app.midend.words)

    def skip(self, data: bytes) -> None:
        """Feed the game a key's bytes, and neither draw it nor keep the recording."""
        self._feed(data)
        self.display.shown = None
        self.settle()

    def settle(self) -> None:
        """End the recording, and forget what the game has saved."""
        recorder.start()
        self.app.receive([{"event": REVEALED}])
        self.app.session.games.changed()  # No other window has written.
        self._storage.texts.clear()

    def _feed(self, data: bytes) -> recorder.Recording:
        decoder = Decoder()  # Here a key's bytes always come together, so nothing carries over.
        recording = recorder.start()
        keys = decoder.feed(data)
        if decoder.wait_ms:
            keys += decoder.lapse()
        for key in keys:
            self.display.press(key)
        self.has_heard = bool(keys)
        return recording
