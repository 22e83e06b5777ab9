"""Which language the game speaks, and which it offers to a newcomer."""

from ..game.dictionary import ENGLISH
from ..sentences import speak
from .host import Library


class Languages:
    """The game speaks the language that the player has chosen, or else that of the board."""

    def __init__(self, library: Library, chosen: str | None, locales: list[str]) -> None:
        """`locales` are those that the player's system prefers, such as "pt_BR.UTF-8" or "de"."""
        self.library = library
        self.spoken = ""
        known = library.languages() if chosen or locales else []
        library.language = chosen if chosen and chosen in known else library.language
        codes = [it.replace("-", "_").split(".")[0].split("_")[0].lower() for it in locales]
        self._preferred = ([it for it in codes if it in known] + [ENGLISH])[0]

    def follow(self, list_id: str) -> None:
        """Speak as suits a board of these words."""
        library = self.library
        language = library.language or list_id
        if language != ENGLISH and language != self.spoken and language not in library.languages():
            language = ENGLISH
        if language != self.spoken:
            speak("" if language == ENGLISH else library.catalogue(language))
            self.spoken = language

    def choose(self, language: str) -> None:
        """Take up a language. A page may have to fetch it, so nothing changes until it is here."""
        self.library.catalogue(language)
        self.library.words(language, None)
        self.library.language = language

    def is_preferred(self, list_id: str) -> bool:
        """Return whether nothing was chosen, and these words are in the system's language."""
        return not self.library.language and list_id == self._preferred and list_id != ENGLISH

    @property
    def to_offer(self) -> str:
        """The system's language, if nothing was chosen and English is spoken in its place."""
        if self.library.language or self.spoken != ENGLISH or self._preferred == ENGLISH:
            return ""
        return self._preferred if self.library.invitation(self._preferred) else ""
