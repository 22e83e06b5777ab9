"""The forms in which a challenge is opened or made."""

from ...game.limits import MODES
from ...sentences import N_, tr
from ...session.challenges import challenge, request_sent, words_for, words_typed
from ...types import Block, Command, Field, KeyLabel
from .. import commands as c
from ..front_end import TERMINAL
from ..wording import CTRL_D_QUITS
from .base import BACK, paragraph
from .kinds import FormScreen

ORDERS = (N_("all at once"), N_("in sequence"))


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
    """Takes a word and a mode, or several and their order. Once `made`, its code stays on show."""

    title = N_("Make a challenge")
    submit = N_("Make link")
    takes_letters = True

    def begin(self) -> None:
        self.fields.update(word="", mode=MODES[0], order=ORDERS[0], made="")

    def form(self) -> list[Field]:
        word = self.fields["word"]
        if self.front_end.name == TERMINAL:  # A page leaves a field as it was typed.
            word = self.midend.alphabet.upper(word)
        name, label = ("order", tr("Boards")) if self._is_several else ("mode", tr("Mode"))
        choices = [(choice, tr(choice)) for choice in (ORDERS if self._is_several else MODES)]
        how = N_("Type a word for a friend to find, or 2, 4 or 8 with commas between them.")
        about = "" if self.fields["made"] else tr(how)
        return [
            {"name": "word", "label": tr("Word"), "value": word, "choices": [], "about": about},
            {
                "name": name,
                "label": label,
                "value": self.fields[name],
                "choices": choices,
                "about": "",
            },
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
        return value in {"mode": MODES, "order": ORDERS}.get(name, [value])

    def change(self, name: str, value: str) -> None:
        self.fields.update({name: value, "made": ""})

    def pick(self) -> Command | None:
        link = self._made()[0]
        self.fields["made"] = "yes"
        return c.COPY, link

    @property
    def _is_several(self) -> bool:
        return len(words_typed(self.fields["word"])) > 1

    def _made(self) -> tuple[str, str]:
        typed = words_typed(self.fields["word"]) or [""]
        text, mode = ",".join(typed), MODES[0] if self._is_several else self.fields["mode"]
        words = words_for(typed[0], self.session.library)
        code, warning = challenge(text, words, mode, None, self.fields["order"] == ORDERS[1])
        return self.front_end.link(code), warning
