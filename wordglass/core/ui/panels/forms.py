"""The fields in which a challenge is opened or made."""

from ...game.limits import MODES
from ...sentences import tr
from ...session.challenges import challenge, request_sent, words_for
from ...session.midend import MidEnd
from ...types import Command, Data
from .. import commands as c
from .panel import Panel

MAX_TEXT = 2000


class _Form(Panel):
    def __init__(self, midend: MidEnd) -> None:
        super().__init__(midend)
        self.text = ""

    def place(self) -> tuple[int, str]:
        return 0, self.text

    def return_to(self, number: int, text: str) -> None:
        self.write(text)
        self.cycle(number)

    def write(self, text: str) -> Command | None:
        self.text = (self.text + text)[:MAX_TEXT]
        return None

    def rub_out(self, count: int) -> None:
        self.text = self.text[:-count]


class OpenForm(_Form):
    """Takes a code, a link or a whole result."""

    def data(self) -> Data:
        return {"text": self.text}

    def pick(self) -> Command | None:
        return c.OPEN, request_sent(self.text, self.midend.library)


class MakeForm(_Form):
    """Takes a word and a mode. Its code stays on show until either changes."""

    def __init__(self, midend: MidEnd) -> None:
        super().__init__(midend)
        self.mode = MODES[0]
        self._made = ("", "", "", "")  # the text, the mode, their code and its warning

    def data(self) -> Data:
        is_made = self._made[:2] == (self.text, self.mode)
        code, warning = self._made[2:] if is_made else ("", "")
        modes = [(it, tr(it)) for it in MODES]
        return {"text": self.text, "mode": self.mode, "modes": modes, "code": code, "note": warning}

    def place(self) -> tuple[int, str]:
        return MODES.index(self.mode), self.text

    def cycle(self, steps: int) -> Command | None:
        self.mode = MODES[(MODES.index(self.mode) + steps) % len(MODES)]
        return None

    def pick(self) -> Command | None:
        words = words_for(self.text, self.midend.library)
        code, warning = challenge(self.text, words, self.mode)
        self._made = (self.text, self.mode, code, warning)
        return c.COPY, code
