"""Play many secrets with the advice that `solve` gives, on every core."""

from collections import defaultdict
from collections.abc import Generator
from typing import NamedTuple

from ..core.game.candidates import WIDER
from ..core.game.dictionary import Dictionary
from ..core.game.scoring import score
from ..core.types import Row
from .advice import Adviser, Contradiction
from .effort import EXACT, Effort
from .workers import Workers


class Played(NamedTuple):
    """A game: the secret of each board, and the guesses that were made."""

    secrets: tuple[str, ...]
    guesses: list[str]

    @property
    def missed(self) -> list[str]:
        """The secrets that were not found."""
        return [secret for secret in self.secrets if secret not in self.guesses]


def play_all(
    words: Dictionary, mode: str, turns: int, effort: Effort, secrets: list[str], opener: str | None
) -> Generator[Played, None, None]:
    """Yield each secret's game, in no particular order."""
    game = (words.pack.data, mode, turns, effort)
    if opener is None:
        player = _Player(*game)
        opener = player.adviser.lead([], effort).guess
        if player.adviser.interrupted:
            raise KeyboardInterrupt
    # Games that begin with the same marks go on alike, so they are one job. Long ones go first.
    parts = sorted(_by_marks(secrets, opener).items(), key=lambda part: -len(part[1]))
    with Workers(_Player, *game) as workers:
        for _, games in workers.run("play", {row: ([row], part) for row, part in parts}):
            yield from games


class _Player:
    """The adviser is told only the rows. The secrets just mark its guesses."""

    def __init__(self, pack: bytes, mode: str, turns: int, effort: Effort) -> None:
        self.adviser = Adviser(Dictionary(pack), mode, turns, WIDER, very_best=effort == EXACT)
        self.effort = effort

    def play(self, rows: list[Row], secrets: list[str]) -> list[Played]:
        guess = None if secrets == [rows[-1][0]] else self._next(rows)
        if guess is None:
            return [Played((secret,), [word for word, _ in rows]) for secret in secrets]
        parts = _by_marks(secrets, guess).items()
        return [game for row, part in parts for game in self.play([*rows, row], part)]

    def _next(self, rows: list[Row]) -> str | None:
        if len(rows) == self.adviser.turns:
            return None
        try:
            return self.adviser.lead(rows, self.effort).guess
        except Contradiction:  # The secret is not in the list.
            return None


def _by_marks(secrets: list[str], guess: str) -> dict[Row, list[str]]:
    parts = defaultdict(list)
    for secret in secrets:
        parts[guess, score(secret, guess)].append(secret)
    return parts
