"""Read a row of marks, written in any of the ways that students write one."""

import functools
import re

from ..core.game.scoring import ABSENT, CORRECT, PRESENT
from ..core.types import Marks
from .pairs import LENGTH
from .scorers import excerpt

MARKS = {
    name: mark
    for mark, names in (
        (CORRECT, "g green correct 🟩 🟢 💚 🟧"),
        (PRESENT, "y yellow present 🟨 🟡 💛 🟦"),
        (ABSENT, "r b - – grey gray black red white absent ⬛ ⬜ 🟥 ⚫ ⚪ 🔴 🖤"),
    )
    for name in names.split()
}
DIGITS = re.compile(r"[\W_]*(?:[012][\W_]*)+")
NEGATIVE = re.compile(r"(?<!\d)-\d")
NAMES = re.compile("|".join(sorted(MARKS, key=len, reverse=True)))
SEPARATORS = re.compile(r"""[\s,;:|/'"()\[\]{}\ufe0f\ufeff]*""")
WAYS = "such as 2 1 0 0 0, GYBBB, GY--- or green yellow grey grey grey"


@functools.lru_cache(maxsize=4096)  # A scorer has 243 things to say.
def marks_in(line: str) -> Marks | None:
    """Return the five marks on a line, or None if it has anything else."""
    if DIGITS.fullmatch(line) and not NEGATIVE.search(line):
        marks = [int(digit) for digit in line if digit in "012"]
    elif SEPARATORS.fullmatch(NAMES.sub("", line.lower())):
        names = NAMES.findall(line.lower())
        undashed = [name for name in names if name != "-"]  # as in G-Y-B-B-B
        marks = [MARKS[name] for name in (undashed if len(undashed) == LENGTH else names)]
    else:
        return None
    return tuple(marks) if len(marks) == LENGTH else None


def unreadable(line: str, remedy: str) -> str:
    """Return what to say of a line that has no marks."""
    return f"It gave {excerpt(line.strip())}, which is no row of marks. {remedy}"
