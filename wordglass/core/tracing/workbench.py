"""A game that records each keystroke, and saves nothing."""

from ..records.keyvalue import KeyValueBackend, Storage
from ..records.store import Store
from ..session.host import Clock, Library
from ..session.midend import MidEnd
from ..types import Any, Function, Request
from ..ui import bindings, ending, panel_text  # noqa: F401  A later import would be recorded.
from ..ui.app import App
from ..ui.commands import COUNTED, REVEALED
from ..ui.panels import index  # noqa: F401
from ..ui.screen import Screen
from ..vt.style import TRUE_COLOUR
from . import recorder, story
from .escapes import explained
from .run import STAGES, Run

COLUMNS, LINES = 39, 16


class Repeater(MidEnd):
    """After a game it offers the same one again, and never a daily."""

    def next_offer(self) -> Request:
        return dict(self.request, kind="challenge", again=True)


class Workbench:
    """One game, with its reveal turned off so that a row's bytes belong to its Enter."""

    def __init__(self, functions: list[Function], library: Library, request: Request) -> None:
        """Open a challenge, or raise ValueError."""
        self.functions = functions
        self._storage = Storage()
        store = Store(KeyValueBackend(self._storage))
        midend = Repeater(store, Clock(), library, {"motion": "off"})
        self.app = App(midend, midend.open(request), has_menu=False)
        self.screen = Screen(self.app, TRUE_COLOUR, max(COLUMNS, 3 * midend.words.length), LINES)

    def keystroke(self, data: bytes) -> tuple[Run, dict[str, Any]]:
        """Feed the game some bytes, as a terminal host does. Return the run and its story."""
        recording = recorder.start()
        decoder = self.screen.decoder
        keys = decoder.feed(data)
        if decoder.wait_ms:  # Here a key's bytes always come together, so nothing more is due.
            keys += decoder.lapse()
        for key in keys:
            self.screen.press(key)
        output = self.screen.render().decode()
        recorder.start()
        self.app.receive([{"event": REVEALED}, {"event": COUNTED, "totals": None, "meaning": ""}])
        self.app.midend.store.backend.changed()  # No other window has written.
        self._storage.texts.clear()

        run = Run(recording, self.functions)
        return run, {
            "steps": run.length,
            "stages": [{"name": name, "calls": it} for name, it in zip(STAGES, run.tree())],
            "input": story.input_panel(run),
            "refusal": story.refusal(run),
            "hash": story.hash_panel(run),
            "passes": story.passes_panel(run),
            "stdout": {"text": output, "size": len(output.encode()), "pieces": explained(output)},
        }
