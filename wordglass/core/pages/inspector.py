"""The inspector page's host. It runs in the traced copy, and stores nothing."""

from ..game.dictionary import ENGLISH
from ..game.puzzles import CHALLENGE
from ..session.challenges import words_for
from ..tracing.run import Run
from ..tracing.workbench import Workbench
from ..types import Data, Request
from ..ui.view import View
from .bridge import Bridge

HISTORY = 20  # keystrokes
EXAMPLES = [
    {"name": "ERASE / SPEED", "secret": "erase", "mode": "normal", "keys": "speed\r"},
    {"name": "ALLOW / LOLLY", "secret": "allow", "mode": "normal", "keys": "lolly\r"},
    {"name": "A hash collision", "secret": "phage", "mode": "normal", "keys": "iihot\r"},
    {"name": "A hard-mode refusal", "secret": "cynic", "mode": "hard", "keys": "cecum\rcandy\r"},
]


class Inspector:
    """Call `begin` or `challenge` first. Keystrokes are numbered, and the oldest forgotten."""

    def __init__(self, bridge: Bridge) -> None:
        self.bridge = bridge
        self.functions = bridge.site["functions"]
        self.runs: dict[int, Run] = {}
        self.count = 0

    def offer(self) -> Data:
        """Return the examples, and how many keystrokes are remembered."""
        return {"examples": EXAMPLES, "history": HISTORY}

    def begin(self, secret: str, mode: str, in_english: bool) -> Data:
        """Start a game with this secret."""
        words = words_for(secret, self.bridge.library, ENGLISH if in_english else None)
        which = {"list": words.identity, "length": words.length}
        return self._begin(dict(which, kind=CHALLENGE, answer=secret, mode=mode))

    def challenge(self, code: str) -> Data:
        """Start the game that a code holds."""
        return self._begin({"code": code})

    def keystroke(self, data: list[int]) -> Data:
        """Feed the game some bytes, and return their story."""
        self.runs.pop(self.count - HISTORY, None)
        self.runs[self.count], story = self.bench.keystroke(bytes(data))
        story["number"] = self.count
        self.count += 1
        return story

    def position(self, number: int, step: int) -> Data:
        """Return where the program was at a step of a keystroke."""
        return self.runs[number].position(step)

    def next_step(self, number: int, step: int, direction: int, skip_helpers: bool) -> int | None:
        """Return the keystroke's step after or before this one, or None at its end."""
        return self.runs[number].next_step(step, direction, skip_helpers)

    def branch(self, number: int, start: int, folded: str) -> list[Data]:
        """Return a closed part of a keystroke's call tree."""
        return self.runs[number].branch(start, folded)

    def _begin(self, request: Request) -> Data:
        self.bench = Workbench(self.functions, self.bridge.library, request)
        self.runs = {}
        screen, game = self.bench.screen, self.bench.app.midend.game
        return {
            "size": [screen.width, screen.height],
            "output": screen.render().decode(),
            "mode": game.mode,
            "keyboard": View(self.bench.app).keyboard,
        }
