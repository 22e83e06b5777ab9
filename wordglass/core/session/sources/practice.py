"""A word chosen at random, or by a seed. An unfinished game is resumed."""

from ...game.limits import TURNS
from ...game.puzzles import PRACTICE, random_answer, seeded_answer
from ...records.record import Record
from ...types import Request
from .base import Source


class Practice(Source):
    name = PRACTICE

    def find(self, request: Request) -> Record:
        words, seed = self.words_for(request), request.get("seed")
        if seed is None:
            answer, turns = random_answer(words, self.clock.entropy()), self.settings.practice_turns
        else:
            answer, turns = seeded_answer(words, seed), self.settings.turns or TURNS
        fresh = self.new(self.puzzle_for(request, answer, words, turns), words)
        unfinished = self.games.like(fresh, unfinished=True)
        if seed is not None:
            answers = fresh.puzzle.answers
            unfinished = [record for record in unfinished if record.puzzle.answers == answers]
        return self.first_free(unfinished) or fresh

    def gives_way(self, record: Record, request: Request, since: str) -> bool:
        return request.get("seed") is None

    def is_outdated(self, record: Record, request: Request) -> bool:
        return request.get("seed") is None and record.puzzle.turns != self.settings.practice_turns

    def length_after(self, record: Record) -> int:
        """Return a game's length if it is of the player's own list, or else that list's usual."""
        own, which = self.library.own_list(), (record.list_id, record.puzzle.length)
        is_own = own[:2] == which or (self.library.own(which[1]) or own)[:2] == which
        return which[1] if is_own else own[1]
