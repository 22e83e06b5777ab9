"""How an attempt at a quiz stands."""

from ...sentences import N_, tr
from ...types import Block, Button, Command, KeyLabel, Keys, TextShape
from .. import commands as c
from ..front_end import PAGE
from ..quiz_summary import NO_PROOF, dateline, quiz_standing, results, summary
from ..wording import Q_QUITS
from .base import BACK, paragraph
from .kinds import TextScreen


class QuizSummary(TextScreen):
    """It goes on with the quiz, or once that is done begins it again, whole or in part."""

    title = N_("Quiz")

    def read(self) -> None:
        attempt = self.midend.attempt()
        if attempt is None:
            raise ValueError(tr("There is no quiz here."))
        attempt.progress.read()
        self._attempt = attempt = self.midend.attempt() or attempt
        self._results, self._copying = results(attempt), summary(attempt)
        last = attempt.progress.last_attempt()
        self._onward = None if attempt.is_done and last.is_done else last
        self._onward = self._onward if attempt.is_done else attempt
        self._can_retry = self._onward is None and last is attempt and bool(attempt.missed)

    def shape(self) -> TextShape:
        shape = super().shape()
        shape["title"] = self._attempt.quiz.title
        return shape

    def blocks(self) -> list[Block]:
        attempt = self._attempt
        table: list[Block] = [self._results] if self._results["rows"] else []
        heading = paragraph(dateline(attempt) + "\n" + quiz_standing(attempt))
        return heading + table + paragraph(tr(NO_PROOF), "muted")

    def buttons(self) -> list[Button]:
        buttons: list[Button] = [
            {"label": tr(label), "command": command, "key": key}
            for key, label, _, command in self._choices()
        ]
        if self._onward:
            buttons.insert(0, {"label": tr("Go on"), "command": (c.PICK,)})
        if self.front_end.name == PAGE:
            buttons.append({"label": tr("Print"), "command": (c.BROWSE, "print"), "key": "p"})
        buttons[0]["is_primary"] = True
        return buttons

    def keys(self) -> list[Keys]:
        own: Keys = {"enter": (c.PICK,), "a": (c.DISMISS,), "m": (c.DISMISS,), "q": (c.QUIT,)}
        return [{key: command for key, _, _, command in self._choices()}, own] + super().keys()

    def footer(self) -> list[KeyLabel]:
        labels = [(key.upper(), label, int(key == "a")) for key, _, label, _ in self._choices()]
        return ([("Enter", N_("continue"), 0)] if self._onward else []) + labels + [BACK, Q_QUITS]

    def pick(self) -> Command | None:
        return c.opening(self._onward.request()) if self._onward else (c.COPY, self._copying)

    def _choices(self) -> list[tuple[str, str, str, Command]]:
        """Each has its key, its labels on a page and in a terminal, and its command."""
        progress = self._attempt.progress
        choices: list[tuple[str, str, str, Command]] = [
            ("c", N_("Copy the summary"), N_("copy"), (c.COPY, self._copying))
        ]
        if self._can_retry:
            retry = c.opening(progress.request_again(is_retry=True))
            choices.append(("m", N_("Practise the missed words"), N_("missed words"), retry))
        if not self._onward:
            again = c.opening(progress.request_again())
            choices.append(("a", N_("Start again"), N_("start again"), again))
        return choices
