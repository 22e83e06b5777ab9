"""The coach's review of a finished game."""

from ...sentences import N_, tr
from ...session.hints import coach_request
from ...types import Block, Button, CoachRequest, KeyLabel, Keys
from .. import commands as c
from ..coach_texts import review_for
from .kinds import TextScreen


class Review(TextScreen):
    """Its field `figures` is "on" while the exact figures are shown."""

    title = N_("Review")

    def begin(self) -> None:
        if self.midend.record.puzzle.quiz:
            raise ValueError(tr("A word of a quiz has no review."))
        self.midend.expect_over()
        self.midend.expect_words()
        if not self.midend.game.guesses:
            raise ValueError(tr("That game has no guess to review."))
        self.fields["figures"] = ""

    def question(self) -> CoachRequest:
        return coach_request(self.midend.record, "review")

    def blocks(self) -> list[Block]:
        reply = self.coaching.reply_to(self.question())
        if reply is None:
            return [{"kind": "waiting", "text": self.coaching.waiting, "tone": "muted"}]
        return review_for(self.midend.game, reply, self.midend.words, bool(self.fields["figures"]))

    def buttons(self) -> list[Button]:
        if self.coaching.reply_to(self.question()) is None:
            return []
        label, is_on = tr("Exact figures"), bool(self.fields["figures"])
        return [{"label": label, "command": (c.CYCLE, 1), "key": "f", "is_on": is_on}]

    def keys(self) -> list[Keys]:
        own: Keys = {"f": (c.CYCLE, 1)}
        return [own] + super().keys()

    def footer(self) -> list[KeyLabel]:
        return [("F", N_("figures"), 1)] + super().footer()

    def cycle(self, steps: int) -> None:
        self.fields["figures"] = "" if self.fields["figures"] else "on"
