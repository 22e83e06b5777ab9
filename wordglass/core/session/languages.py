"""Which language the game speaks, and which it offers until the player has chosen one."""

from ..game.dictionary import ENGLISH, is_language
from ..records.settings import LANGUAGE
from ..sentences import speak
from .games import Games
from .host import Library
from .settings import Settings


class Languages:
    """The game speaks the chosen language, or else a site's, or else English."""

    def __init__(
        self, library: Library, settings: Settings, games: Games, given: str, locales: list[str]
    ) -> None:
        """`given` is for this run only. `locales` are the system's, such as "pt_BR.UTF-8"."""
        self._library = library
        self._settings = settings
        self._games = games
        self.spoken = ""
        self.is_fixed = False  # whether the player's language stays, whatever a quiz is in
        chosen = given or settings.saved.get(LANGUAGE)
        self._is_chosen = bool(chosen)
        known = library.languages() if chosen or locales else []
        if chosen and chosen in known:
            library.language = chosen
        codes = [name.replace("-", "_").split(".")[0].split("_")[0].lower() for name in locales]
        self._preferred = ([code for code in codes if code in known] + [""])[0]

    def begin(self) -> None:
        """Speak before there is a board, since a game may be refused."""
        if not self.spoken:
            self._speak(self._library.language or ENGLISH)

    def follow(self, list_id: str, is_sent: bool, wanted: str) -> None:
        """Speak the language that a quiz has `wanted`, or else as suits a game of these words.

        A newcomer who has been sent the game gets the system's language for good, unless the game
        is in the one that a site starts in. Anybody else who has chosen no language hears the
        system's during a game in that language.
        """
        if wanted and not self.is_fixed and wanted in self._library.languages():
            self._speak(wanted)
            return
        unchosen, usual = self._unchosen(), self._library.language
        is_arrival = is_sent and is_language(list_id) and list_id != usual
        if unchosen and is_arrival and self._games.is_empty():
            self._take_up(unchosen)
        else:
            self._speak(unchosen if list_id == unchosen else usual or ENGLISH)

    def choose(self, language: str) -> None:
        """Take up a language. A page may have to fetch it, so nothing changes until it is here."""
        self._library.words(language, None)
        self._take_up(language)
        self.is_fixed = True

    def keep(self) -> None:
        """Remember the language for later runs, and so offer no other."""
        self._is_chosen = True
        self._settings.choose(LANGUAGE, self._library.language or ENGLISH)

    @property
    def to_offer(self) -> str:
        """The system's language, while another is spoken and no window has chosen one."""
        unchosen = self._unchosen()
        return "" if unchosen == self.spoken else unchosen

    def _unchosen(self) -> str:
        """Return the system's language, if the player could change to it and has not answered."""
        if self._is_chosen or LANGUAGE in self._settings.saved:
            return ""
        is_other = self._preferred not in ("", self._library.language or ENGLISH)
        return self._preferred if is_other and self._library.invitation(self._preferred) else ""

    def _take_up(self, language: str) -> None:
        self._speak(language)
        self._library.language = language
        self.keep()

    def _speak(self, language: str) -> None:
        if language != self.spoken:
            speak("" if language == ENGLISH else self._library.catalogue(language))
            self.spoken = language
