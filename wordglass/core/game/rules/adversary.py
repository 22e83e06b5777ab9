"""The adversary chooses no answer. Each guess gets the marks that leave the most words."""

from ...sentences import Nn_, tr
from ...types import Data, Marks, Row, Sequence
from ..checks import spelled
from ..clues import candidates_after
from ..dictionary import Dictionary
from ..hints import BEST, WORDS
from ..limits import MAX_TURNS
from ..scoring import CORRECT, PRESENT, score
from .marked import Marked


class Adversary(Marked):
    """A guess is saved with how many words it `left`, so a game outlasts a change of the list."""

    usual_turns = MAX_TURNS
    hint_steps = (WORDS, BEST)

    @classmethod
    def label(cls) -> str:
        return tr("Adversary")

    @classmethod
    def about(cls) -> str:
        return tr("No word is chosen: each guess gets the marks that leave the most.")

    def enter(self, word: str, detail: Data | None = None) -> None:
        super().enter(word, detail)
        self.counts.append((detail or {}).get("left", 1))

    def detail_of(self, text: str, words: Dictionary) -> Data | None:
        left = left_after(self.rows, words)
        if not text:
            return {"answer": _one_of(left)} if left else None
        guess = spelled(text, words)
        marks, left = reply(left or [guess], guess)
        detail = {"marks": list(marks), "left": len(left)}
        is_lost = len(self.guesses) + 1 == self.turns and left != [guess]
        return dict(detail, answer=_one_of(left)) if is_lost else detail

    def status(self, words: Dictionary) -> str:
        left = Nn_("{count:,} word is left.", "{count:,} words are left.")
        if self.counts:
            return tr(*left, count=self.counts[-1])
        return self.about() + " " + tr(*left, count=len(words.pack.answers))


def left_after(rows: Sequence[Row], words: Dictionary) -> list[str]:
    """Return the answers that fit. If the list has lost them all, any word that fits will do."""
    return candidates_after(words.answers, rows) or candidates_after(words.pack.words, rows)


def reply(left: Sequence[str], guess: str) -> tuple[Marks, list[str]]:
    """Return the marks that the adversary gives, and the words that they leave.

    Words with the same marks have the same letters of the guess. So part them by those letters,
    which is quick, and score only the parts that are large enough to hold the largest group.
    """
    parts = [list(left)]
    for letter in set(guess):
        having = [[word for word in part if letter in word] for part in parts]
        parts = having + [[word for word in part if letter not in word] for part in parts]
        parts = [part for part in parts if part]
    groups: dict[Marks, list[str]] = {}
    most = 0
    for part in sorted(parts, key=len, reverse=True):
        if len(part) < most:
            break
        for word in part:
            groups.setdefault(score(word, guess), []).append(word)
        most = max([len(group) for group in groups.values()])
    marks = min(groups, key=lambda marks: preference(marks, len(groups[marks])))
    return marks, groups[marks]


def preference(marks: Marks, count: int) -> tuple[int, int, int, Marks]:
    """Return how the adversary ranks marks that leave so many words. It gives the least."""
    return -count, marks.count(CORRECT), marks.count(PRESENT), marks


def _one_of(left: list[str]) -> str:
    """The first in the alphabet would nearly always begin with A or B."""
    return left[len(left) // 2]
