"""Choose the answer: by date, by seed or at random."""

from ..sentences import N_, tr
from ..types import Final, QuizWord, SourceName
from .dates import day_number, is_date
from .dictionary import Dictionary

# Names of rules. Those of several boards are in rules/several.py.
CLASSIC, ADVERSARY, ELSEWHERE = "classic", "adversary", "elsewhere"

DAILY: Final = "daily"
PRACTICE: Final = "practice"
CHALLENGE: Final = "challenge"  # somebody chose the word: a code, or --answer
QUIZ: Final = "quiz"
SOURCES: tuple[SourceName, ...] = (DAILY, PRACTICE, CHALLENGE, QUIZ)
COUNTED = (DAILY, PRACTICE)  # the sources that have stats
FIRST_DATE = "2026-01-01"


class Puzzle:
    """What is to be found, where that came from, and the rules that its game starts under."""

    def __init__(
        self,
        source: str,
        answers: list[str],
        mode: str,
        turns: int,
        date: str | None = None,
        quiz: QuizWord | None = None,
        rules: str = CLASSIC,
        length: int = 0,
    ) -> None:
        """Only a puzzle without answers needs to be given its `length`."""
        self.source = source
        self.answers = answers
        self.mode = mode
        self.turns = turns
        self.date = date  # of a daily
        self.quiz = quiz
        self.rules = rules
        self.length = length or len(answers[0])

    def in_mode(self, mode: str) -> "Puzzle":
        """Return the same puzzle, to be begun in another mode."""
        rest = (self.turns, self.date, self.quiz, self.rules, self.length)
        return Puzzle(self.source, self.answers, mode, *rest)


def daily_number(date: str) -> int:
    """Return the number of the date's puzzle, counting from 1."""
    return day_number(date) - day_number(FIRST_DATE) + 1


def daily_answer(words: Dictionary, date: str, today: str) -> str:
    """Return the date's word, or raise ValueError if there is none to play yet.

    The schedule starts over when it ends, so repeats are as far apart as they can be.
    """
    check_date(date, today)
    return words.schedule[(daily_number(date) - 1) % len(words.schedule)]


def check_date(date: str, today: str) -> None:
    """Raise ValueError unless the date has a puzzle to play."""
    dates = {"date": date, "today": today, "first": FIRST_DATE}
    if not is_date(date):
        raise ValueError(tr("That is not a date. Write it as YYYY-MM-DD, like {today}.", **dates))
    if date < FIRST_DATE:
        raise ValueError(tr("There is no puzzle for {date}: the first is {first}.", **dates))
    if day_number(date) > day_number(today) + 1:
        too_early = N_("The puzzle for {date} is not out yet: the latest is tomorrow's.")
        raise ValueError(tr(too_early, **dates))


def seeded_answer(words: Dictionary, seed: int) -> str:
    """Return the seed's word. It comes from the frozen schedule, so it never changes."""
    return words.schedule[scramble(str(seed).encode()) % len(words.schedule)]


def random_answer(words: Dictionary, entropy: int) -> str:
    """Return the answer that a large random number from the host picks."""
    answers = words.pack.answers
    return answers[entropy % len(answers)]


def scramble(data: bytes) -> int:
    """Return a well-mixed 32-bit number for these bytes, the same on every interpreter."""
    state = 0x811C9DC5
    for byte in data + b"\0\0":
        state = (state ^ byte) * 0x9E3779B1 & 0xFFFFFFFF
        state ^= state >> 15
    return state
