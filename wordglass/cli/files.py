"""The files of words that a command line names."""

from ..wordlists.lists import OwnLists
from ..wordlists.text import Note
from .arguments import Arguments


def own_lists(words: str | None, answers: str | None, arguments: Arguments, note: Note) -> OwnLists:
    """Return these files, read as the flags say."""
    return OwnLists(words, answers, note)
