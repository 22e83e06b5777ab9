"""Choose several different answers: by date, or by a number. What they give must never change."""

from ..sentences import N_, tr
from .pack import Words
from .puzzles import scramble

WEEK = 7


def draw(pool: Words, number: int, count: int) -> list[str]:
    """Return the different words that a seed or a random number picks, or raise ValueError."""
    if len(pool) < count:
        raise ValueError(tr("This list has too few words for {count} boards.", count=count))
    drawn: list[str] = []
    tries = 0
    while len(drawn) < count:
        word = pool[scramble(f"{number} {tries}".encode()) % len(pool)]
        drawn += [] if word in drawn else [word]
        tries += 1
    return drawn


def daily_draw(schedule: Words, day: int, wanted: range, a_day: int) -> list[str]:
    """Return some of the `a_day` words of a day, which counts from 0. Raises ValueError.

    Days go in rounds. A round deals from the schedule, less the classic dailies of its own days
    and of a week either side. It deals each word once, so no game gives another's away.
    """
    days = max(1, (len(schedule) - 2 * WEEK) // (a_day + 1))  # in a round
    size = len(schedule) - 2 * WEEK - days  # of what it deals from
    if size < len(wanted):
        why = N_("This list has too few words for a daily on {count} boards. Try a practice game.")
        raise ValueError(tr(why, count=len(wanted)))
    number, within = divmod(day, days)
    first = (number + 1) * days + WEEK
    start, stride = (scramble(f"{name} {number}".encode()) % size for name in ("start", "stride"))
    while _gcd(stride, size) != 1:  # Only then does it reach every word.
        stride += 1
    places = [(start + stride * (within * a_day + place)) % size for place in wanted]
    return [schedule[(first + place) % len(schedule)] for place in places]


def _gcd(one: int, other: int) -> int:
    while other:
        one, other = other, one % other
    return one
