"""The interactive program without a process: fed bytes, and read through a terminal emulator."""

import pyte
from support import board, mid_end

from wordglass.core.ui.app import App
from wordglass.core.ui.display import Display

UP, DOWN, RIGHT, LEFT, ESC = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b"


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


class Window:
    def __init__(self, answer="allow", size=(80, 24), turns=6, request=None, depth=24, **settings):
        self.midend = settings.pop("midend", None) or mid_end(**{"motion": "off", **settings})
        request = request or {"kind": "challenge", "answer": answer, "length": len(answer)}
        self.app = App(self.midend, self.midend.open({**request, "turns": turns}))
        self.screen = Display(self.app, depth, *size)
        self.emulator = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.emulator)
        self.stream.feed(b"\x1b[?7l")
        self.effects = []
        self.type("")

    def type(self, *bursts):
        """Type, with a pause after each burst, and do as a host does."""
        decoder, midend = self.screen.decoder, self.midend
        for keys in bursts:
            for key in decoder.feed(keys.encode()) + decoder.lapse():
                self.effects += self.screen.press(key)
        if self.app.wants_stats:
            counted = {"event": "counted", "totals": midend.totals(), "meaning": midend.meaning()}
            self.app.receive([counted])
        self.stream.feed(self.screen.render())
        self.text = "\n".join(self.emulator.display)
        self.prose = " ".join(self.text.split())
        return self

    @property
    def board(self):
        return board(self.emulator)

    @property
    def saved(self):
        """The words of the moves that the store has."""
        return [move[2] for record in self.midend.history(0) for move in record.moves]
