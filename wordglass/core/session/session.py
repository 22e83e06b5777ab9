"""Put one run of the game together, from what its host lends it."""

from ..game.dictionary import is_language
from ..game.puzzles import CHALLENGE, PRACTICE
from ..records.settings import LANGUAGE
from ..records.store import Store
from ..types import Event, Request
from .events import trouble
from .games import Games
from .host import Clock, Library
from .languages import Languages
from .midend import MidEnd
from .settings import Settings


class Session:
    """Begin it with `open`, `open_anyway` or `resume`, and from then on ask its parts."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        library: Library,
        flags: dict[str, str] | None = None,
        turns: int | None = None,
        locales: list[str] | None = None,
    ) -> None:
        """`flags` are settings for this run only, and `turns` is for games that are no daily."""
        flags = flags or {}
        self.clock = clock
        self.library = library
        self.games = Games(store)
        self.settings = Settings(store, flags, turns)
        self.languages = Languages(
            library, self.settings, self.games, flags.get(LANGUAGE, ""), locales or []
        )
        self.midend = MidEnd(self.games, clock, library, self.settings, self.languages.follow)

    def open(self, request: Request) -> list[Event]:
        """Open a game, or raise ValueError."""
        self.languages.begin()
        return self.midend.open(request)

    def open_anyway(self, request: Request) -> list[Event]:
        """Open a game, or else say why not and open what there is."""
        try:
            return self.open(request)
        except ValueError as error:
            why = [trouble(str(error))]
        try:
            return self.open({}) + why
        except ValueError:  # The clock is before the first daily.
            return self.open({"source": PRACTICE}) + why

    def resume(self, bookmark: Request) -> list[Event]:
        """Open a game as if it had been on the board since the day of its bookmark."""
        undated = bookmark.copy()
        undated["on"] = None
        return self.open_anyway(undated) + self.midend.refresh(since=bookmark.get("on"))

    def choose_language(self, language: str) -> list[Event]:
        """Change the language, and keep it. With built-in words, open its game of the same kind."""
        self.languages.choose(language)
        record = self.midend.record
        if record.puzzle.quiz or self.library.own_list()[0] != language:
            return []
        if record.list_id == language:
            return []
        return self.open_anyway({"rules": record.puzzle.rules})

    def invitation(self) -> str:
        """Return the language on offer, or "". None is, beside a list of one's own."""
        return self.languages.to_offer if is_language(self.midend.record.list_id) else ""

    def accept_invitation(self) -> list[Event]:
        """Change to the language on offer. A challenge stays on the board."""
        if self.midend.record.puzzle.source != CHALLENGE:
            return self.choose_language(self.invitation())
        self.languages.choose(self.invitation())
        return []
