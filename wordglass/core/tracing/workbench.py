"""A game that records each keystroke, and saves nothing."""

from __future__ import annotations

from ..game.puzzles import CHALLENGE, Puzzle
from ..game.state import spelled
from ..records.record import Record
from ..records.settings import with_defaults
from ..session.session import Session
from ..ui import effects, panels  # noqa: F401  Importing it later would be part of a recording.
from ..ui.app import App
from ..ui.screen import Screen
from ..vt.style import TRUE_COLOUR
from . import recorder, story
from .escapes import explained
from .run import STAGES, Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..game.dictionary import Dictionary
    from .recorder import Function

COLUMNS, LINES = 39, 16
NO_DATE = "2026-01-01"


class Workbench:
    """One game, with its reveal turned off so that a row's bytes belong to its Enter."""

    def __init__(
        self, functions: list[Function], words: Dictionary, answer: str, mode: str, turns: int
    ) -> None:
        """Raises InvalidGuess if the answer cannot fill a row."""
        self.functions = functions
        self.words = words
        self.puzzle = Puzzle(CHALLENGE, spelled(answer, words), mode, turns)
        self.app = App(self._session(), with_defaults({"motion": "off", "mode": mode}))
        self.app.show_stats(None)
        self.screen = Screen(self.app, TRUE_COLOUR, max(COLUMNS, 3 * words.length), LINES)

    def keystroke(self, data: bytes) -> tuple[Run, dict[str, Any]]:
        """Feed the game some bytes, as a terminal host does. Return the run and its story."""
        recording = recorder.start()
        decoder = self.screen.decoder
        keys = decoder.feed(data)
        if decoder.wait_ms:  # Here a key's bytes always come together, so nothing more is due.
            keys += decoder.lapse()
        for key in keys:
            if (effects.NEW_GAME, "") in self.app.press(key):
                self.app.open(self._session())
                self.app.show_stats(None)
        output = self.screen.render().decode()
        recorder.start()

        run = Run(recording, self.functions)
        return run, {
            "steps": run.length,
            "stages": [{"name": name, "calls": it} for name, it in zip(STAGES, run.tree())],
            "input": story.input_facts(run),
            "refusal": story.refusal(run),
            "hash": story.hash_facts(run),
            "passes": story.pass_facts(run),
            "stdout": {"text": output, "size": len(output.encode()), "pieces": explained(output)},
        }

    def _session(self) -> Session:
        record = Record("inspected", self.puzzle, self.words.identity, self.words.name, 0, NO_DATE)
        return Session(record, self.words, NO_DATE)
