"""The files of words that a command line names."""

from ..wordlists.decoding import Note, is_encoding
from ..wordlists.lists import OwnLists, Reading
from .arguments import Arguments, UsageError


def own_lists(words: str | None, answers: str | None, arguments: Arguments, note: Note) -> OwnLists:
    """Return these files, read as the flags say."""
    reading = Reading(arguments.language, arguments.column, named_encoding(arguments))
    return OwnLists(words, answers, note, reading)


def named_encoding(arguments: Arguments) -> str | None:
    """Return the value of --encoding, or raise UsageError if there is no such encoding."""
    name: str | None = arguments.encoding
    if name and not is_encoding(name):
        raise UsageError(
            f"There is no encoding '{name[:40]}'. "
            "--encoding takes a name such as utf-8, utf-16, cp1252 or iso8859-2."
        )
    return name
