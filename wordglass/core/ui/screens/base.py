"""What every screen can be asked."""

from ...sentences import N_
from ...session.session import Session
from ...types import Block, CoachRequest, Command, Event, KeyLabel, Keys, Place, Shape
from .. import commands as c
from ..coaching import Coaching
from ..front_end import FrontEnd

BACK, MOVE = ("Esc", N_("back"), 0), ("↑↓", N_("move"), 3)
UP_AND_DOWN: Keys = {
    "up": (c.SELECT, -1),
    "down": (c.SELECT, 1),
    "page-up": (c.LEAP, -1),
    "page-down": (c.LEAP, 1),
    "enter": (c.PICK,),
    "escape": (c.BACK,),
}
SIDEWAYS: Keys = {"left": (c.CYCLE, -1), "right": (c.CYCLE, 1)}


class Screen:
    """One visit to a screen. Its whole state is a `cursor` and some `fields`, which a draft keeps.

    A method that takes a command may return another, for the app. It raises ValueError, with a
    sentence for the player, if the command cannot be carried out.
    """

    takes_letters = False  # whether a letter stands for itself, and not for the key that it is on
    is_for_one_game = False  # whether a draft must not bring it back over another game

    def __init__(self, session: Session, front_end: FrontEnd, coaching: Coaching) -> None:
        self.session = session
        self.midend = session.midend
        self.front_end = front_end
        self.coaching = coaching
        self.cursor = 0
        self.fields: dict[str, str] = {}
        self.begin()
        self.read()

    def begin(self) -> None:
        """Set the cursor and the fields. Raise ValueError if there is nothing to show now."""

    def read(self) -> None:
        """Read what is too slow to work out for each frame. It is called again on any change."""

    def shape(self) -> Shape:
        """Return what there is to show."""
        raise NotImplementedError

    def keys(self) -> list[Keys]:
        """Return the command of each key of a terminal. The first table that has a key decides."""
        raise NotImplementedError

    def footer(self) -> list[KeyLabel]:
        """Return the keys that a terminal names."""
        raise NotImplementedError

    def question(self) -> CoachRequest | None:
        """Return what the coach must answer for this screen, if anything."""
        return None

    def place(self) -> Place:
        """Return how far the visit has got."""
        return {"cursor": self.cursor, "fields": dict(self.fields)}

    def restore(self, place: Place) -> None:
        """Go on from the place of a visit that was cut off."""
        for name, value in place["fields"].items():
            if name in self.fields and self.accepts(name, value):
                self.fields[name] = value
        self.cursor = place["cursor"]
        self.read()

    def accepts(self, name: str, value: str) -> bool:
        """Return whether a field can have a value that a draft holds."""
        return True

    def revisit(self, place: Place) -> None:
        """Take up the place of the last visit, if it is still of use."""

    def leave(self) -> list[Event]:
        """End the visit."""
        return []

    def run(self, command: Command) -> Command | None:
        """Carry out a command that is for a screen."""
        if command[0] == c.SELECT:
            self.select(command[1])
        elif command[0] == c.LEAP:
            self.leap(command[1])
        elif command[0] == c.POINT or command[0] == c.TAP:
            self.point(command[1])
        elif command[0] == c.RUB_OUT:
            self.rub_out(command[1])
        elif command[0] == c.SET:
            self.set(command[1], command[2])
        elif command[0] == c.CYCLE:
            self.cycle(command[1])
        elif command[0] == c.WRITE:
            return self.write(command[1])
        return self.pick() if command[0] in (c.PICK, c.TAP) else None

    def select(self, rows: int) -> None:
        """Move the cursor down, or up."""

    def cycle(self, steps: int) -> None:
        """Move sideways."""

    def leap(self, pages: int) -> None:
        """Move a long way."""

    def point(self, index: int) -> None:
        """Put the cursor on an entry."""

    def write(self, text: str) -> Command | None:
        """Take a typed character, or a paste."""
        return None

    def rub_out(self, count: int) -> None:
        """Take back the last characters."""

    def set(self, name: str, value: str) -> None:
        """Give a field a value."""

    def pick(self) -> Command | None:
        """Take up what is under the cursor."""
        return None


def paragraph(text: str, tone: str = "plain") -> list[Block]:
    """Return a text as a block, or no block for ""."""
    return [{"kind": "prose", "text": text, "tone": tone}] if text else []
