"""The files of words that a command line names."""

from functools import partial

from ..wordlists.decoding import Note, is_encoding
from ..wordlists.hunspell import affix_file
from ..wordlists.lists import OwnLists, Source
from ..wordlists.text import is_same_file
from .arguments import Arguments, UsageError
from .questions import ask


def own_lists(
    words: str | None, answers: str | None, arguments: Arguments, note: Note, is_quiz: bool = False
) -> OwnLists:
    """Return these files, read as the flags say. --column and --sheet are for the secrets'."""
    if answers == "":
        raise UsageError("The file's name is empty. Give the path of a list of words.")
    sources: list[Source] = []
    for path in dict.fromkeys(filter(None, (answers, words))):
        names = ("column", "sheet", "clues")
        flags = {name: None if sources else getattr(arguments, name) for name in names}
        sources.append(Source(path, flags, partial(ask, arguments, has_flag=not sources)))
    encoding = named_encoding(arguments)
    return OwnLists(sources, bool(words), note, arguments.language, encoding, is_quiz)


def named_encoding(arguments: Arguments) -> str | None:
    """Return the value of --encoding, or raise UsageError if there is no such encoding."""
    name: str | None = arguments.encoding
    if name and not is_encoding(name):
        raise UsageError(
            f"There is no encoding '{name[:40]}'. "
            "--encoding takes a name such as utf-8, utf-16, cp1252 or iso8859-2."
        )
    return name


def check_out(arguments: Arguments) -> None:
    """Raise UsageError if --out names a file that the command reads, or that its bot is."""
    lists = [*arguments.operands, *filter(None, (arguments.words, arguments.answers))]
    bot = [part.strip("'\"") for part in (arguments.bot or "").split()]
    read = [*lists, *filter(None, map(affix_file, lists)), *bot]
    if arguments.out and any(is_same_file(arguments.out, path) for path in read):
        raise UsageError(
            f"--out would replace {arguments.out}, which this command reads. Choose another name."
        )
