"""How the quiz stands."""

from ...game.puzzles import QUIZ
from ...sentences import N_, tr
from ...types import Block, Button, Command, KeyLabel, Keys
from .. import commands as c
from ..quiz_summary import summary
from ..wording import Q_QUITS
from .base import BACK
from .kinds import TextScreen

AGAIN: Command = c.opening({"source": QUIZ, "again": True})


class QuizSummary(TextScreen):
    """It goes on with the quiz, or once that is done copies the summary, or begins again."""

    title = N_("Quiz")

    def read(self) -> None:
        attempt = self.midend.attempt_to_show()
        if attempt is None:
            raise ValueError(tr("There is no quiz here."))
        self._summary = summary(attempt, self.session.library)
        self._attempt = attempt

    def blocks(self) -> list[Block]:
        return [{"kind": "lines", "text": self._summary, "tone": "plain"}]

    def buttons(self) -> list[Button]:
        is_done, command = self._attempt.is_done, self._copying()
        copy: Button = {"label": tr("Copy the summary"), "command": command, "key": "c"}
        copy["is_primary"] = is_done
        if is_done:
            return [copy, {"label": tr("Start again"), "command": AGAIN, "key": "a"}]
        return [{"label": tr("Go on"), "command": (c.PICK,), "is_primary": True}, copy]

    def keys(self) -> list[Keys]:
        again: Command = AGAIN if self._attempt.is_done else (c.DISMISS,)
        own: Keys = {"enter": (c.PICK,), "c": self._copying(), "a": again, "q": (c.QUIT,)}
        return [own] + super().keys()

    def footer(self) -> list[KeyLabel]:
        if self._attempt.is_done:
            return [("C", N_("copy"), 0), ("A", N_("start again"), 1), BACK, Q_QUITS]
        return [("Enter", N_("continue"), 0), ("C", N_("copy"), 1), BACK, Q_QUITS]

    def pick(self) -> Command | None:
        if self._attempt.is_done:
            return self._copying()
        return c.opening({"source": QUIZ, "attempt": self._attempt.number})

    def _copying(self) -> Command:
        return c.COPY, self._summary
