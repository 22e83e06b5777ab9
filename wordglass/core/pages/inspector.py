"""The inspector page's host. It runs in the traced copy, and stores nothing."""

from ..game.dictionary import ENGLISH
from ..game.limits import MODES
from ..game.puzzles import CHALLENGE
from ..lessons.comparison import MISTAKES, Comparison
from ..lessons.guided import LESSONS, part_of
from ..session.challenges import words_for, words_of
from ..tracing.escapes import explained
from ..tracing.playback import Playback
from ..tracing.scene import Keystroke
from ..tracing.workbench import Workbench
from ..types import Data, Request
from ..ui.view import View
from .bridge import Bridge

EXAMPLES = [
    {"name": "ERASE / SPEED", "secret": "erase", "mode": "normal", "keys": "speed\r"},
    {"name": "ALLOW / LOLLY", "secret": "allow", "mode": "normal", "keys": "lolly\r"},
    {"name": "A hash collision", "secret": "phage", "mode": "normal", "keys": "iihot\r"},
    {"name": "A hard-mode refusal", "secret": "cynic", "mode": "hard", "keys": "cecum\rcandy\r"},
]
LONGEST = 8  # letters, in a mistake's words: the pictures of longer ones are too small to read


class Inspector:
    """Call `begin` before asking about keys, which are numbered from 0, or `compare` for a mistake.

    web/js/inspector/scene.d.ts gives the shapes of the replies.
    """

    def __init__(self, bridge: Bridge) -> None:
        self.library = bridge.library
        self.functions = bridge.site["functions"]
        self.samples = bridge.site["samples"]
        self._keystroke: Keystroke | None = None

    def offer(self) -> Data:
        """Return the examples, the lessons and the mistakes."""
        return {
            "examples": EXAMPLES,
            "lessons": [dict(lesson, parts=len(lesson["parts"])) for lesson in LESSONS],
            "mistakes": [
                dict(mistake, sample=self.samples[mistake["name"]]["says"]) for mistake in MISTAKES
            ],
        }

    def check(self, game: Data) -> None:
        """Raise what `begin` would, and change nothing."""
        Workbench(self.functions, self.library, self._request(game)).settle()

    def begin(self, game: Data) -> Data:
        """Start the game of a `code`, or of a `secret`, its `mode` and its `list`."""
        self.playback = Playback(self.functions, self.library, self._request(game))
        bench = self.playback.bench
        answer, words = bench.app.midend.game.boards[0].answer, bench.app.midend.words
        says = f"Type a word of {words.length} letters and press Enter, then step through any key."
        if answer not in words:
            says = (
                "This secret is not in the word list. Guessing it still wins: a secret is always "
                + "accepted, or nobody could win."
            )
        return {
            "secret": "" if "code" in game else words.alphabet.upper(answer),
            "mode": bench.app.midend.game.mode,
            "size": [bench.display.width, bench.display.height],
            "output": self.playback.opening(),
            "keyboard": View(bench.app).keyboard,
            "says": says,
        }

    def add(self, keys: list[str], is_shown: bool) -> list[str]:
        """Press some keys, and return for each the word that it played, or ""."""
        upper = self.playback.bench.app.midend.words.alphabet.upper
        return [upper(self.playback.add(key, is_shown)) for key in keys]

    def outline(self, key: int) -> Data:
        """Return a key's number of steps, those to stop at, and where each panel's part begins."""
        return self._key(key).outline()

    def scene(self, key: int, step: int) -> Data:
        """Return what there is to show at a step, and the `output` that the terminal lacks."""
        return dict(self._key(key).scene(step), output=self.playback.output(key, step))

    def tree(self, key: int) -> list[Data]:
        """Return a key's call tree, by stage."""
        return self.playback.run(key).stages()

    def branch(self, key: int, start: int, folded: str) -> list[Data]:
        """Return a closed part of a key's call tree."""
        return self.playback.run(key).branch(start, folded)

    def pieces(self, key: int) -> list[tuple[str, str]]:
        """Return all of a key's output, explained."""
        return explained(self.playback.run(key).output())

    def part(self, lesson: str, number: int) -> Data:
        """Return a part of a lesson, whose game has been begun and played."""
        named = {each["name"]: each for each in LESSONS}
        return part_of(named[lesson], number, self.playback)

    def compare(self, mistake: str, answer: str, guess: str) -> Data:
        """Run a mistake beside the real code."""
        words = words_of(5, self.library, ENGLISH)
        self.comparison = found = Comparison(mistake, answer, guess, words, self.functions, LONGEST)
        return {
            "steps": len(found.pairs),
            "parting": found.parting,
            "verdict": found.verdict,
            "offer": found.offer(),
        }

    def compared(self, step: int) -> Data:
        """Return what there is to show of the two at a step."""
        return self.comparison.scene(step)

    def _key(self, number: int) -> Keystroke:
        run = self.playback.run(number)
        if self._keystroke is None or self._keystroke.run is not run:
            self._keystroke = Keystroke(run)
        return self._keystroke

    def _request(self, game: Data) -> Request:
        if "code" in game:
            return {"code": game["code"]}
        mode = game.get("mode", MODES[0])
        if mode not in MODES:
            raise ValueError("The mode must be normal, hard or strict.")
        if game.get("list", ENGLISH) != ENGLISH:
            raise ValueError("The only list that can be named is en.")
        words = words_for(game["secret"], self.library, game.get("list"))
        return {
            "source": CHALLENGE,
            "answer": game["secret"],
            "list": words.identity,
            "length": words.length,
            "mode": mode,
        }
