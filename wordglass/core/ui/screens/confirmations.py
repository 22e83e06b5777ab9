"""The questions that come before what cannot be undone."""

from ...game.puzzles import CLASSIC
from ...sentences import N_, tr
from ...types import Block, Button, Command, KeyLabel, Keys
from .. import commands as c
from ..wording import NO, YES
from .base import paragraph
from .kinds import TextScreen


class _Confirmation(TextScreen):
    """The letter for yes gives its `command`. Any other key goes back to the game."""

    takes_letters = True  # The Russian for "no" begins on the key of Y.
    is_for_one_game = True
    warning = ""
    command: Command
    button = ""  # These two name the command: on a page, and in a terminal's footer.
    label = ""

    def begin(self) -> None:
        if self.midend.game.over:
            raise ValueError(tr("The game is over."))
        self.midend.expect_words()

    def blocks(self) -> list[Block]:
        return paragraph(tr(self.warning))

    def buttons(self) -> list[Button]:
        return [
            {"label": tr("Keep playing"), "command": (c.CLOSE,), "is_primary": True},
            {"label": tr(self.button), "command": self.command, "key": tr(YES)[0]},
        ]

    def keys(self) -> list[Keys]:
        replies = YES.split() + tr(YES).split()
        return [dict.fromkeys(replies, self.command)] + super().keys()

    def footer(self) -> list[KeyLabel]:
        yes, no = (self.session.library.capital(tr(reply)[0]) for reply in (YES, NO))
        return [(yes, self.label, 0), (no, N_("keep playing"), 0)]


class Surrender(_Confirmation):
    title = N_("Give up?")
    warning = N_("You will see the word, and the game is lost.")
    command: Command = (c.GIVE_UP,)
    button, label = N_("Give up"), N_("give up")

    def blocks(self) -> list[Block]:
        puzzle = self.midend.record.puzzle
        if puzzle.quiz:
            return paragraph(tr("You will see the word, and it will count as missed."))
        if puzzle.rules != CLASSIC:
            return paragraph(tr("The game will count as lost."))
        return super().blocks()


class FirstHint(_Confirmation):
    title = N_("Take a hint?")
    warning = N_("This puzzle's result will say that you had hints.")
    command: Command = (c.HINT,)
    button, label = N_("Take a hint"), N_("take a hint")

    def keys(self) -> list[Keys]:
        again: Keys = {"/": self.command}
        return [again] + super().keys()
