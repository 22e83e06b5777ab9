"""What every panel can be asked."""

from ...session.midend import MidEnd
from ...types import TYPE_CHECKING, Command, Data, Event

if TYPE_CHECKING:
    from ...records.record import Record


class Panel:
    """One visit to a panel. A method that takes a command may return another, for the app."""

    def __init__(self, midend: MidEnd) -> None:
        self.midend = midend
        self.cursor = 0
        self.has_other_pages = False

    def data(self) -> Data:
        """Return what there is to show."""
        return {}

    def preview(self) -> "Record | None":
        """Return a game to show beside the panel, in place of the one on the board."""
        return None

    def place(self) -> tuple[int, str]:
        """Return how far the visit has got, as a number and a text."""
        return self.cursor, ""

    def return_to(self, number: int, text: str) -> None:
        """Go on from the `place` of a visit that was cut off."""
        self.select(number - self.cursor)

    def select(self, rows: int) -> None:
        """Move the cursor down, or up."""

    def cycle(self, steps: int) -> Command | None:
        """Move sideways."""
        return None

    def leap(self, pages: int) -> None:
        """Move a long way."""

    def write(self, text: str) -> Command | None:
        """Take a typed character, or a paste."""
        return None

    def rub_out(self, count: int) -> None:
        """Take back the last characters."""

    def pick(self) -> Command | None:
        """Take up what is under the cursor. Raises ValueError with a sentence for the player."""
        return None

    def choose(self, name: str, choice: str) -> list[Event]:
        """Change a setting."""
        return self.midend.choose(name, choice)

    def leave(self) -> list[Event]:
        """End the visit."""
        return []
