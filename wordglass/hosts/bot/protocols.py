"""What a bot is told and must write: JSON events, or plain lines of marks.

Each guess that is due gets one line. So a bot that is in step has no guess left over at the end,
and to count those tells whether it was, however fast or slowly it wrote them.
"""

import json
from abc import ABC, abstractmethod

from ...core.game.dictionary import Dictionary
from ...core.game.rules.elsewhere import digits_of
from ...core.types import Data
from ..processes import ending
from .program import BotFailure, Program

MAX_REFUSALS = 100  # in a row
MAX_QUOTED = 60
FLUSH = "end each guess with a newline, and flush it: fflush(stdout) in C, flush=True in Python."
ONLY_GUESSES = "It must write only guesses to stdout. Send prompts and other messages to stderr."
STOP = "It must stop when scanf returns EOF, or input() raises EOFError."
TRY_LINES = "If it reads marks and not JSON, add --lines."


class Bot(ABC):
    """A program that plays. `tell` and `guess` raise BotFailure if it cannot go on."""

    def __init__(self, program: Program, words: Dictionary) -> None:
        self.program = program
        self.words = words
        self._line = ""  # the latest that it wrote

    @abstractmethod
    def tell(self, events: list[Data]) -> None:
        """Pass on the events of `play --json` that opened a game, or that a guess brought."""

    def guess(self) -> str:
        """Return the next line that it writes."""
        try:
            self._line = self.program.receive()
        except TimeoutError:
            silence = f"The bot gave no guess in {self.program.timeout:g} s."
            raise BotFailure(f"{silence} {self._remedy_for_silence()}") from None
        except EOFError:
            status = self.program.status()
            remedy = "" if status else " It must play game after game, until its input ends."
            raise BotFailure(f"The bot {ending(status)}.{remedy}") from None
        return self._line

    def finish(self) -> list[str]:
        """End its input, and return remarks on what it did wrong."""
        spare: list[str] = []
        try:
            for line in self.program.last_lines():
                if line in self.words:  # A farewell is no guess.
                    spare.append(self.words.alphabet.fold(line))
        except TimeoutError:
            return self._remarks(spare, has_ended=False)
        remarks = self._remarks(spare, has_ended=True)
        if (status := self.program.status()) and status < 0:
            remarks.append(f"After the last game, the bot {ending(status)}.")
        return remarks

    @abstractmethod
    def _remedy_for_silence(self) -> str:
        """Return what to try when no guess comes."""

    @abstractmethod
    def _remarks(self, spare: list[str], has_ended: bool) -> list[str]:
        """Return what it did wrong, given the guesses that were left over."""


class JsonBot(Bot):
    """It reads the events of `play --json`, and guesses for each turn and after each refusal."""

    def __init__(self, program: Program, words: Dictionary) -> None:
        super().__init__(program, words)
        self._openers: set[str] = set()
        self._refusals = self._in_a_row = 0
        self._last_refusal = ""

    def tell(self, events: list[Data]) -> None:
        self.program.send([json.dumps(event) for event in events])
        for event in events:
            if event["event"] == "refused":
                self._count_refusal(event["message"])
            else:
                self._in_a_row = 0
            if event.get("turn") == 1:
                self._openers.add(event["guess"])

    def _count_refusal(self, why: str) -> None:
        self._refusals += 1
        self._in_a_row += 1
        self._last_refusal = f"The last was '{self._line[:MAX_QUOTED]}': {why}"
        if self._in_a_row == MAX_REFUSALS:
            raise BotFailure(
                f"The bot made {MAX_REFUSALS} guesses in a row that the rules refuse. "
                f"{self._last_refusal}\nIt must write one allowed word a line, and nothing else."
            )

    def _remedy_for_silence(self) -> str:
        if self._in_a_row:
            return f"{self._last_refusal}\nAfter a refusal it must guess again."
        return f"--timeout allows longer.\nIt must read each event, {FLUSH}\n{TRY_LINES}"

    def _remarks(self, spare: list[str], has_ended: bool) -> list[str]:
        remarks = []
        if self._refusals:
            refused = f"The rules refused {self._refusals:,} of its guesses."
            remarks.append(f"{refused} {self._last_refusal}")
        # A bot may open the next game as soon as one ends, without waiting for its start.
        is_next_opener = len(spare) == 1 and self._openers == set(spare)
        if spare and not is_next_opener:
            remarks.append(
                f"{_out_of_step(len(spare))}\n"
                "It must write one line after 'start', 'refused' and 'guess', "
                "but none after the 'guess' that ends a game, and none after 'end'.\n"
                f"{ONLY_GUESSES if self._refusals else TRY_LINES}"
            )
        return remarks


class LinesBot(Bot):
    """It writes a guess and reads its marks. It is told nothing else, so it counts the turns."""

    def tell(self, events: list[Data]) -> None:
        for event in events:
            if event["event"] == "guess":
                self.program.send([digits_of(event["marks"])])
            elif event["event"] == "refused":  # To play on would upset its count of the turns.
                raise BotFailure(self._refusal(event["reason"], event["message"]))

    def _refusal(self, reason: str, why: str) -> str:
        if not self._line:
            return "The bot wrote an empty line. It must write one word and one newline each turn."
        remedy = ONLY_GUESSES
        if reason == "hard-mode":
            remedy = "It must keep to the clues, or play without --hard and --strict."
        elif self._line.isalpha():
            length = self.words.length
            remedy = f"'wordglass words --length {length}' prints the built-in words.\n{remedy}"
        return f"The bot's line '{self._line[:MAX_QUOTED]}' was refused. {why}\n{remedy}"

    def _remedy_for_silence(self) -> str:
        if self._line:
            return f"--timeout allows longer.\nIt must read just one line of marks, {FLUSH}"
        return (
            f"--timeout allows longer.\nIt must guess before it reads, {FLUSH}\n"
            "If it reads JSON, leave out --lines."
        )

    def _remarks(self, spare: list[str], has_ended: bool) -> list[str]:
        if len(spare) <= 1:  # It cannot know that a game is the last, so it opens another.
            return []
        if not has_ended:
            return [f"The bot went on guessing after the last game. {STOP}"]
        return [
            f"{_out_of_step(len(spare) - 1)}\n"
            "It must read one whole line of marks after each word that it writes.\n"
            f"If it does, the score is right, but it played on after the last game. {STOP}"
        ]


def _out_of_step(count: int) -> str:
    guesses = "1 guess" if count == 1 else f"{count:,} guesses"
    return f"The bot is out of step, so its score may mislead: it wrote {guesses} too many."
