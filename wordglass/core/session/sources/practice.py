"""A word chosen at random, or by a seed. An unfinished game is resumed."""

from ...game.dictionary import Dictionary
from ...game.limits import TURNS
from ...game.puzzles import CLASSIC, PRACTICE
from ...records.record import GUESS, Record
from ...types import Request
from .base import Source


class Practice(Source):
    name = PRACTICE

    def find(self, request: Request) -> Record:
        words, seed = self.words_for(request), request.get("seed")
        rules, turns = self.rules_for(request), self.settings.practice_turns
        if seed is None:
            answers = rules.random_answers(words, self.clock.entropy())
        else:
            answers, turns = rules.seeded_answers(words, seed), self.settings.turns or TURNS
        fresh = self.new(self.puzzle_for(request, answers, words, turns), words)
        if "guesses" in request:
            from ..finished import finished_game

            return finished_game(fresh, request["answer"], request["guesses"], words)
        unfinished = self.games.like(fresh, unfinished=True)
        if seed is not None:
            unfinished = [record for record in unfinished if record.puzzle.answers == answers]
        if rules.takes_marks:  # The other game has moved on since an earlier day.
            unfinished = [old for old in unfinished if old.moves[-1][0] >= fresh.begun_on]
        return self.first_free(unfinished) or fresh

    def remark(self, record: Record, request: Request, words: Dictionary) -> str:
        if "guesses" not in request:
            return ""
        from ...game.rules.elsewhere import unlisted

        return unlisted(record.words(GUESS), words)

    def gives_way(self, record: Record, request: Request, since: str) -> bool:
        return request.get("seed") is None

    def is_outdated(self, record: Record, request: Request) -> bool:
        is_ours = request.get("seed") is None and record.puzzle.rules == CLASSIC
        return is_ours and record.puzzle.turns != self.settings.practice_turns

    def request_after(self, record: Record) -> Request:
        """Return the request for practice like a game, in the player's own list."""
        puzzle = record.puzzle
        request: Request = {"source": PRACTICE, "length": self.length_after(record)}
        if puzzle.rules != CLASSIC:
            request["rules"] = puzzle.rules
            request["turns"] = puzzle.turns if puzzle.source == PRACTICE else None
        return request

    def length_after(self, record: Record) -> int:
        """Return a game's length if it is of the player's own list, or else that list's usual."""
        own, which = self.library.own_list(), (record.list_id, record.puzzle.length)
        is_own = own[:2] == which or (self.library.own(which[1]) or own)[:2] == which
        return which[1] if is_own else own[1]
