"""Play many games on several boards with the coach's advice, on every core."""

from collections.abc import Generator, Sequence

from ...core.game.candidates import WIDER
from ...core.game.dictionary import Dictionary
from ...core.game.puzzles import CHALLENGE, Puzzle
from ...core.game.rules.index import rules_named
from ..advice import Contradiction
from ..effort import EXACT, Effort
from ..evaluation import Played
from ..workers import Workers
from .advice import BoardsAdviser
from .views import Clues, view_of

# A hint's greater effort goes mostly on proofs, which seldom change the guess.
FOR_MANY_GAMES = Effort(work=30_000, seconds=20)
GAMES_PER_JOB = 5
Secrets = tuple[str, ...]  # of one game


def play_boards(
    words: Dictionary,
    rules: str,
    turns: int,
    effort: Effort,
    games: Sequence[Secrets],
    opener: str | None,
) -> Generator[Played, None, None]:
    """Yield each game, in no particular order."""
    jobs = {at: (games[at : at + GAMES_PER_JOB],) for at in range(0, len(games), GAMES_PER_JOB)}
    with Workers(_Player, words.pack.data, rules, turns, effort, opener) as workers:
        for _, played in workers.run("play", jobs):
            yield from played


class _Player:
    """The adviser is told only what a player sees. The secrets just mark its guesses."""

    def __init__(
        self, pack: bytes, rules: str, turns: int, effort: Effort, opener: str | None
    ) -> None:
        self.adviser = BoardsAdviser(Dictionary(pack), turns, WIDER, very_best=effort == EXACT)
        self.rules = rules
        self.effort = effort
        self.opener = opener

    def play(self, games: list[Secrets]) -> list[Played]:
        return [Played(secrets, self._guesses(secrets)) for secrets in games]

    def _guesses(self, secrets: Secrets) -> list[str]:
        adviser = self.adviser
        puzzle = Puzzle(CHALLENGE, list(secrets), "normal", adviser.turns, rules=self.rules)
        game = rules_named(self.rules)(puzzle)
        if self.opener:
            game.enter(self.opener)
        while not game.over:
            boards = [Clues(tuple(board.rows)) for board in game.boards]
            view = view_of(game.guesses, boards, game.in_sequence)
            try:
                game.enter(adviser.choose(view, adviser.candidates.of(view), self.effort))
            except Contradiction:  # A secret is not in the list.
                break
            self.opener = game.guesses[0]  # Every game begins alike.
        return game.guesses
