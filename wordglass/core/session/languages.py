"""Which language the game speaks, and which it offers to a newcomer."""

from ..game.dictionary import ENGLISH
from ..records.settings import LANGUAGE
from ..sentences import speak
from .games import Games
from .host import Library
from .settings import Settings


class Languages:
    """The game speaks the language that the player has chosen, or else that of the board."""

    def __init__(
        self, library: Library, settings: Settings, games: Games, given: str, locales: list[str]
    ) -> None:
        """`given` is for this run only. `locales` are the system's, such as "pt_BR.UTF-8"."""
        self._library = library
        self._settings = settings
        self._games = games
        self.spoken = ""
        chosen = given or settings.saved.get(LANGUAGE)
        known = library.languages() if chosen or locales else []
        if chosen and chosen in known:
            library.language = chosen
        codes = [name.replace("-", "_").split(".")[0].split("_")[0].lower() for name in locales]
        self._preferred = ([code for code in codes if code in known] + [ENGLISH])[0]

    def begin(self) -> None:
        """Speak any chosen language before there is a board, since a game may be refused."""
        if not self.spoken and self._library.language:
            self._speak(self._library.language)

    def follow(self, list_id: str) -> None:
        """Speak as suits a board of these words.

        A newcomer who arrives at a game in their system's language keeps that language.
        """
        library = self._library
        self._speak(library.language or list_id)
        is_preferred = not library.language and list_id == self._preferred != ENGLISH
        if is_preferred and self._games.is_empty():
            library.language = list_id
            self.keep()

    def choose(self, language: str) -> None:
        """Take up a language. A page may have to fetch it, so nothing changes until it is here."""
        self._library.catalogue(language)
        self._library.words(language, None)
        self._library.language = language
        self._speak(language)
        self.keep()

    def keep(self) -> None:
        """Remember the chosen language for later runs."""
        self._settings.choose(LANGUAGE, self._library.language)

    @property
    def to_offer(self) -> str:
        """The system's language, if nothing was chosen and English is spoken in its place."""
        if self._library.language or self.spoken != ENGLISH or self._preferred == ENGLISH:
            return ""
        return self._preferred if self._library.invitation(self._preferred) else ""

    def _speak(self, language: str) -> None:
        if language not in (ENGLISH, self.spoken) and language not in self._library.languages():
            language = ENGLISH
        if language != self.spoken:
            speak("" if language == ENGLISH else self._library.catalogue(language))
            self.spoken = language
