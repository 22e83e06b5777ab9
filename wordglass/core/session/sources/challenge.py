"""A word that somebody chose: sent as a code, or given with --answer."""

from ...game.checks import spelled
from ...game.dictionary import Dictionary
from ...game.limits import TURNS
from ...game.puzzles import CHALLENGE
from ...records.record import Record, shared_id
from ...sentences import tr
from ...types import Request
from .base import Source


class MissingList(ValueError):
    """The host lacks a challenge's list. `args` is a message, the list's name and its identity."""

    def __str__(self) -> str:
        return str(self.args[0])


class Challenge(Source):
    name = CHALLENGE

    def find(self, request: Request) -> Record:
        code = request.get("code")
        if code is not None:
            return self._sent(code, bool(request.get("again")))
        words = self.words_for(request)
        is_one = self.rules_for(request).answer_count == 1
        texts = [request["answer"]] if is_one else request["answer"].split(",")
        answers = _different([spelled(text, words) for text in texts])
        puzzle = self.puzzle_for(request, answers, words, self.settings.turns or TURNS)
        fresh = self.new(puzzle, words)
        unfinished = self.games.like(fresh, unfinished=True)
        same = [record for record in unfinished if record.puzzle.answers == puzzle.answers]
        return self.first_free(same) or fresh

    def has_fixed_rules(self, request: Request) -> bool:
        return "answer" not in request

    def code_of(self, record: Record, request: Request) -> str:
        return "".join((request.get("code") or "").split())

    def remark(self, record: Record, request: Request, words: Dictionary) -> str:
        is_new = self.has_fixed_rules(request) and not record.moves
        if not is_new or all(answer in words for answer in record.puzzle.answers):
            return ""
        return tr("This challenge's word is not in the word list, but it will be accepted.")

    def _sent(self, code: str, again: bool) -> Record:
        """Return a code's game. Its id comes from the code, so every window finds the same one."""
        from ...game.codes import decode

        puzzle, list_id, name = decode(code)
        words = self.library.words(list_id, puzzle.length)
        if words is None:
            needs = tr("This challenge needs the word list '{name}', which is not here.", name=name)
            raise MissingList(needs, name, list_id)
        puzzle.answers = _different([spelled(answer, words) for answer in puzzle.answers])
        if again:  # Programs that play one code at once must not share a game.
            fresh = self.new(puzzle, words)
            return self.first_free(self._played(fresh, unfinished=True)) or fresh
        fields = [CHALLENGE, puzzle.rules, puzzle.mode, str(puzzle.turns), list_id]
        fresh = self.new(puzzle, words, shared_id(" ".join(fields + puzzle.answers)))
        stored = self.games.find(fresh.key)
        if stored:
            return stored
        # A game that a program or an earlier release began has a random id.
        return min(self._played(fresh, unfinished=False) or [fresh], key=_precedence)

    def _played(self, fresh: Record, unfinished: bool) -> list[Record]:
        wanted = (fresh.puzzle.answers, fresh.puzzle.mode)
        alike = self.games.like(fresh, unfinished)
        return [record for record in alike if (record.puzzle.answers, record.puzzle.mode) == wanted]


def _different(answers: list[str]) -> list[str]:
    """Words that were typed differently can have the same tiles."""
    if len(set(answers)) < len(answers):
        raise ValueError(tr("Each board needs a different word."))
    return answers


def _precedence(record: Record) -> tuple[bool, int, str]:
    return record.outcome is None, record.begun, record.id
