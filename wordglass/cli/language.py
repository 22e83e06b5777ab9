"""The language that a player has chosen, for the commands that are about their own games."""

from ..core.records.settings import LANGUAGE
from ..core.records.store import Store
from ..core.sentences import speak
from ..translations import catalogue_of
from ..wordlists.builtin import languages
from .arguments import Arguments
from .choices import forced_language


def speak_players_language(arguments: Arguments, store: Store, secret: str | None = None) -> str:
    """Speak the language of the flags, or else the player's, and return its code or ""."""
    language = forced_language(arguments, secret)
    language = language or (store.safely(store.settings) or {}).get(LANGUAGE, "")
    if language not in languages():
        return ""
    speak("" if arguments.json else catalogue_of(language))
    return language
