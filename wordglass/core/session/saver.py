"""Save the game on the board, and follow what other windows do to it."""

from ..records.record import Record, move_text
from ..sentences import tr
from ..types import Callable, Move, Sequence
from .games import Games

RACE_MS = 10_000  # Two windows' moves this close together were made unaware of each other.


class Saver:
    """Looks after one game. A method takes its record, and returns the one to go on from."""

    def __init__(
        self,
        games: Games,
        record: Record,
        make_again: Callable[[Record, list[Move]], Record],
        say: Callable[[str], None],
    ) -> None:
        """`make_again` makes moves after those of a record, as far as the rules allow."""
        self._games = games
        self._make_again = make_again
        self._say = say
        self._saved = record.with_moves([], 0) if record.key in games.unsaved else record
        self.made: list[Move] = []  # in this window

    def save(self, record: Record) -> Record:
        """Save the game. If another window has moved first, our moves come after its."""
        stored = self._games.save(record)
        if stored:
            return self._follow(record, stored)
        if not self._games.is_failing:
            self._saved = record
        return record

    def save_again(self, record: Record) -> Record:
        """Try to save whatever the store has failed to take."""
        if record.key in self._games.unsaved and record.outcome is None:
            return self.save(record)
        self._games.save_unsaved()
        return record

    def catch_up(self, record: Record) -> Record:
        """Take in any moves that another window has saved."""
        record = self.save_again(record)
        stored = self._games.stored(record.key)
        return self._follow(record, stored) if stored and not stored.leads_to(record) else record

    def _follow(self, ours: Record, stored: Record) -> Record:
        """Go on from a stored game that ours does not follow.

        Our moves are made again after its own if they are unsaved, or have just lost a race.
        Older ones stay in a copy of their own. The same move in the same place is one move.
        """
        theirs = [move_text(move) for move in stored.moves]
        shared = shared_start([move_text(move) for move in ours.moves], theirs)
        saved = max(shared, len(self._saved.moves))
        raced = abs(self._saved.moved - stored.moved) < RACE_MS
        lost = [move for move in ours.moves[shared:saved] if move_text(move) not in theirs]
        again = [move for move in lost if raced and move in self.made] + ours.moves[saved:]
        self._games.unsaved.pop(stored.key, None)
        self._saved = stored
        if stored.outcome is not None:
            is_news = ours.outcome is None or shared < len(ours.moves)  # Or it has had a review.
            self._say(tr("This game was finished elsewhere.") if is_news else "")
            return stored
        if saved > shared and not raced:
            self._say(tr("This puzzle was also begun elsewhere, and that game counts."))
        elif again:
            self._say(tr("Another window moved first."))
        else:
            self._say(tr("Caught up with moves made elsewhere."))
        record = self._make_again(stored, again)
        return stored if record is stored else self.save(record)


def shared_start(one: Sequence[object], other: Sequence[object]) -> int:
    """Return how many items the two have in common at their start."""
    count = 0
    while count < min(len(one), len(other)) and one[count] == other[count]:
        count += 1
    return count
