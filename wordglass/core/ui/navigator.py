"""Which screen is open, and where each was left."""

from ..session.session import Session
from ..types import TYPE_CHECKING, Event, Place
from .coaching import Coaching
from .front_end import FrontEnd

if TYPE_CHECKING:
    from .screens.base import Screen

MENU = "menu"


class Navigator:
    """At most one screen is open. One that was opened from the menu leads back there."""

    def __init__(self, session: Session, front_end: FrontEnd, coaching: Coaching) -> None:
        self._lent = (session, front_end, coaching)
        self._places: dict[str, Place] = {}
        self.screen: Screen | None = None
        self.name = ""
        self.is_from_menu = False
        self.scroll = 0
        self.is_stale = False  # whether the date or the store has changed since the screen read it

    def update(self) -> None:
        """Have a stale screen read again. That follows a command, which is about what was shown."""
        if self.is_stale and self.screen:
            self.screen.read()
        self.is_stale = False

    def show(self, name: str) -> list[Event]:
        """Open a screen, or raise ValueError. Return what came of leaving the last one."""
        from .screens.index import screen_named

        screen = screen_named(name)(*self._lent)
        is_from_menu = self.is_from_menu if name == self.name else self.name == MENU
        happened = self.close()
        self.is_stale = bool(happened)
        if name in self._places:
            screen.revisit(self._places[name])
        self.screen, self.name, self.is_from_menu = screen, name, is_from_menu
        return happened

    def back(self) -> list[Event]:
        """Go back to the menu as it was left, or else to the board."""
        if not self.is_from_menu:
            return self.close()
        happened = self.show(MENU)
        if self.screen and MENU in self._places:
            self.screen.restore(self._places[MENU])
        return happened

    def close(self) -> list[Event]:
        """Go back to the board. Return what came of leaving the screen."""
        screen = self.screen
        if screen:
            self._places[self.name] = screen.place()
        self.screen, self.name, self.is_from_menu, self.scroll = None, "", False, 0
        return screen.leave() if screen else []

    def scroll_by(self, lines: int, limit: int) -> None:
        """Scroll a screen that is too long, by at most so many lines in all."""
        self.scroll = max(0, min(min(self.scroll, limit) + lines, limit))
