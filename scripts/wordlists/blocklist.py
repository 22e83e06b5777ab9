"""A language's rude words of every length, for games that take any letters as a guess."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from string import ascii_lowercase

from .edits import DATA, refuse, words_in
from .selection import ACCEPTED, WordList, read_words, rude_words
from .sources import Sources

LENGTHS = range(2, 21)
INCLUDE, EXCLUDE = "blocklist-include.txt", "blocklist-exclude.txt"


def english_blocklist(sources: Sources, lists: Sequence[WordList]) -> bytes:
    """The packs' rules for rude words, applied to the sources' words of every length."""
    innocent = read_words(DATA / "rude-exclude.txt") | read_words(DATA / EXCLUDE)
    listed = read_words(DATA / "rude-include.txt") | read_words(DATA / INCLUDE)
    roots = sources.profanity | listed
    known = sources.game_words | {word for word, size in sources.sizes.items() if size <= ACCEPTED}
    found = rude_words(roots - innocent, (known | roots) - innocent, sources)
    return blocklist(found, lists, DATA, ascii_lowercase)


def blocklist(
    found: set[str],
    lists: Sequence[WordList],
    folder: Path,
    letters: Collection[str],
    fold: Callable[[str], str] = str,
) -> bytes:
    """The packs' rude words, and those `found` after the edits in `folder`, one to a line.

    A pack has the last word on each of its guesses.
    """

    def read(name: str) -> set[str]:
        path = folder / name
        return set(map(fold, words_in(path))) if path.exists() else set()

    def fits(word: str) -> bool:
        return len(word) in LENGTHS and set(word).issubset(letters)

    guesses = {word for words in lists for word in words.guesses | words.dailies}
    marked = {word for words in lists for word in words.rude}
    added, innocent = read(INCLUDE), read(EXCLUDE)
    refuse(
        {word for word in added if not fits(word)},
        f"{folder.name}/{INCLUDE}: not {LENGTHS[0]} to {LENGTHS[-1]} lower-case letters",
    )
    refuse((added | innocent) & guesses, f"{folder.name}/blocklist-*.txt: in a pack, which decides")
    further = set(filter(fits, map(fold, found))) | added
    return "".join(f"{word}\n" for word in sorted(marked | (further - innocent - guesses))).encode()
