"""The forms in which a challenge is opened or made."""

from ...game.limits import MODES
from ...sentences import N_, tr
from ...session.challenges import challenge, request_sent, words_for
from ...types import Block, Command, Field, KeyLabel
from .. import commands as c
from ..front_end import TERMINAL
from ..wording import CTRL_D_QUITS
from .base import BACK, paragraph
from .kinds import FormScreen


class OpenChallenge(FormScreen):
    """Takes a code, a link or a whole result."""

    title = N_("Open a challenge")
    submit = N_("Open")
    takes_letters = True

    def begin(self) -> None:
        self.fields["code"] = ""

    def form(self) -> list[Field]:
        about, value = tr("Paste a code, a link or a whole result."), self.fields["code"]
        return [{"name": "code", "label": "", "value": value, "choices": [], "about": about}]

    def footer(self) -> list[KeyLabel]:
        return [("Enter", N_("open"), 1), ("Ctrl-U", N_("clear"), 2), BACK, CTRL_D_QUITS]

    def pick(self) -> Command | None:
        return c.opening(request_sent(self.fields["code"], self.session.library))


class MakeChallenge(FormScreen):
    """Takes a word and a mode. Once `made`, its code stays on show until either changes."""

    title = N_("Make a challenge")
    submit = N_("Make link")
    takes_letters = True

    def begin(self) -> None:
        self.fields.update(word="", mode=MODES[0], made="")

    def form(self) -> list[Field]:
        word, mode = self.fields["word"], self.fields["mode"]
        if self.front_end.name == TERMINAL:  # A page leaves a field as it was typed.
            word = self.midend.alphabet.upper(word)
        modes = [(choice, tr(choice)) for choice in MODES]
        about = "" if self.fields["made"] else tr("Type a word for a friend to find.")
        return [
            {"name": "word", "label": tr("Word"), "value": word, "choices": [], "about": about},
            {"name": "mode", "label": tr("Mode"), "value": mode, "choices": modes, "about": ""},
        ]

    def below(self) -> list[Block]:
        try:
            link, warning = self._made() if self.fields["made"] else ("", "")
        except ValueError:  # The word of a draft may no longer do.
            return []
        sent: Block = {"kind": "link", "text": tr("Send this to your friend:"), "address": link}
        return [sent] + paragraph(warning, "refusal") if link else []

    def footer(self) -> list[KeyLabel]:
        return [("Enter", N_("make"), 1), ("←→", N_("mode"), 2), BACK, CTRL_D_QUITS]

    def accepts(self, name: str, value: str) -> bool:
        return name != "mode" or value in MODES

    def change(self, name: str, value: str) -> None:
        self.fields.update({name: value, "made": ""})

    def pick(self) -> Command | None:
        link = self._made()[0]
        self.fields["made"] = "yes"
        return c.COPY, link

    def _made(self) -> tuple[str, str]:
        word = self.fields["word"]
        code, warning = challenge(word, words_for(word, self.session.library), self.fields["mode"])
        return self.front_end.link(code), warning
