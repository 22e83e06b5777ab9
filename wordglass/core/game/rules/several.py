"""Several boards, each with an answer of its own. Every guess goes to each unsolved board."""

from ...sentences import N_, tr
from ...types import Data, Move, Sequence
from ..checks import InvalidGuess, spelled
from ..dictionary import Dictionary
from ..draws import daily_draw, draw
from ..puzzles import Puzzle, check_date, daily_number
from ..scoring import score
from ..slips import missing_accent, unlisted
from .base import Rules

BOARD_COUNTS = (2, 4, 8)
SPARE_TURNS = 5


class Several(Rules):
    """In sequence, a board shows its marks only once those before it are solved."""

    has_modes = False

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        for board in self.boards[1:] if self.in_sequence else ():
            board.shown_after = None

    @classmethod
    def label(cls) -> str:
        label = N_("{count} boards in sequence") if cls.in_sequence else N_("{count} boards")
        return tr(label, count=cls.answer_count)

    @classmethod
    def about(cls) -> str:
        about = N_("Find {count} words at once. Every guess goes to each unsolved board.")
        if cls.in_sequence:
            about = N_(
                "Find {count} words in order. A board is hidden until the one before is solved."
            )
        return tr(about, count=cls.answer_count)

    @classmethod
    def daily_answers(cls, words: Dictionary, date: str, today: str) -> list[str]:
        check_date(date, today)
        counts = [rules.answer_count for _, rules in SEVERAL]
        first = sum(counts[: [rules for _, rules in SEVERAL].index(cls)])
        wanted = range(first, first + cls.answer_count)
        return daily_draw(words.schedule, daily_number(date) - 1, wanted, sum(counts))

    @classmethod
    def seeded_answers(cls, words: Dictionary, seed: int) -> list[str]:
        return draw(words.schedule, seed, cls.answer_count)

    @classmethod
    def random_answers(cls, words: Dictionary, entropy: int) -> list[str]:
        return draw(words.pack.answers, entropy, cls.answer_count)

    def check(self, text: str, words: Dictionary) -> str:
        if self.over:
            raise InvalidGuess("game-over", tr("The game is over."))
        word = spelled(text, words)
        if word not in words and word not in self.puzzle.answers:
            if message := missing_accent(word, "", words):
                raise InvalidGuess("not-a-word", message)
            if not words.pack.takes_any:
                raise InvalidGuess("not-a-word", unlisted(word, words))
        return word

    def enter(self, word: str, detail: Data | None = None) -> None:
        self.guesses.append(word)
        is_due = True  # whether the boards before this one are all solved
        for board in self.boards:
            if not board.is_solved:
                board.rows.append((word, score(board.answer, word)))
                board.is_solved = word == board.answer
            if is_due and board.shown_after is None:
                board.shown_after = len(self.guesses)
            is_due = is_due and board.is_solved

    @staticmethod
    def is_won_by(puzzle: Puzzle, guesses: list[Move]) -> bool:
        return set(puzzle.answers) <= {guess[2] for guess in guesses}


def name_of(count: int, in_sequence: bool) -> str:
    """Return the name that a record gives to the rules of so many boards."""
    return f"sequence-{count}" if in_sequence else f"boards-{count}"


def rules_for(answers: Sequence[str], in_sequence: bool) -> str:
    """Return the same for answers that somebody has chosen, or raise ValueError."""
    if len(answers) not in BOARD_COUNTS:
        raise ValueError(tr("Give one word, or 2, 4 or 8 with commas between them."))
    if len(set(answers)) < len(answers):
        raise ValueError(tr("Each board needs a different word."))
    return name_of(len(answers), in_sequence)


def _rules(count: int, in_sequence: bool) -> type[Several]:
    turns = count + SPARE_TURNS + (1 if in_sequence else 0)
    facts = {"answer_count": count, "usual_turns": turns, "in_sequence": in_sequence}
    return type("Several", (Several,), facts)


# Their order is frozen, since it decides which of a day's words each one gets.
SEVERAL: list[tuple[str, type[Rules]]] = [
    (name_of(count, in_sequence), _rules(count, in_sequence))
    for in_sequence in (False, True)
    for count in BOARD_COUNTS
]
