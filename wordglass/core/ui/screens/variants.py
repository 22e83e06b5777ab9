"""The choice among the kinds of game, and the names of the screens that only variants have."""

from ...game.puzzles import ADVERSARY, CLASSIC, ELSEWHERE
from ...game.rules.index import rules_named
from ...game.rules.variants import NAMES
from ...records.record import daily_key
from ...sentences import N_, tr
from ...types import Block
from .. import commands as c
from ..wording import progress
from .base import Screen, paragraph
from .elsewhere import Finished, Marks
from .kinds import ListScreen

KEYS = {CLASSIC: "C", "boards-2": "2", "boards-4": "4", "boards-8": "8", "sequence-4": "S"}
KEYS.update({ADVERSARY: "A", ELSEWHERE: "E"})


class Variants(ListScreen):
    """Each opens where it was left: at today's puzzle if it has one, and else in practice."""

    title = N_("More games")

    def begin(self) -> None:
        self._names = [CLASSIC] + NAMES
        self.cursor = self._names.index(self.midend.record.puzzle.rules)

    def fill(self) -> None:
        identity, length, _ = self.session.library.own_list()
        keys = [daily_key(identity, length, self.midend.today, name) for name in self._names]
        for name, daily in zip(self._names, self.session.games.find_all(keys)):
            label, detail = rules_named(name).label(), progress(daily) if daily else ""
            self.add(KEYS.get(name, ""), label, c.opening({"rules": name}), detail)
        self.add("F", tr("Enter a finished game"), (c.SHOW, "finished-game"))

    def below(self) -> list[Block]:
        about = tr("Keep a game from elsewhere, with a review and stats of its own.")
        if self.cursor < len(self._names):
            about = rules_named(self._names[self.cursor]).about()
        return paragraph(about, "muted")


VARIANT_SCREENS: dict[str, type[Screen]] = {
    "finished-game": Finished,
    "marks": Marks,
    "variants": Variants,
}
