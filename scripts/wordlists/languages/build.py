"""Build one language's pack and notice, and measure them."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from ..packages import LICENCE_TEXTS, WORDFREQ, read_package
from ..packing import pack_of
from .edits import freeze, read_edits
from .frequencies import Frequencies
from .hunspell import Hunspell
from .notice import build_notice
from .recipe import LENGTH, Recipe, read_recipe
from .selection import Selection

SAMPLE = 2000


def build_language(code: str, cache: Path, *, freezes: bool) -> dict[str, bytes]:
    """The contents of each file, by its name. Prints the counts and the coverage."""
    recipe = read_recipe(code)
    edits = read_edits(recipe)
    files = {
        package: read_package(package, cache)
        for package in (*recipe.dictionaries, WORDFREQ, LICENCE_TEXTS)
    }
    notice = build_notice(recipe, files)
    frequencies = Frequencies(files[WORDFREQ], code)
    dictionaries = [Hunspell(files[package], recipe) for package in recipe.dictionaries]
    selection = Selection(recipe, dictionaries, frequencies, edits)
    words, spellings = selection.word_list(), selection.spellings
    if freezes:
        freeze(recipe, [spellings[word] for word in sorted(words.answers)])
    pack = pack_of(words, code, recipe.language.name, recipe.language, spellings.values())

    print(f"{code}, {words.summary()}")
    common = commonest_words(recipe, dictionaries, frequencies, edits.names)
    missing = [
        spelling for spelling in common if recipe.language.fold(spelling) not in words.guesses
    ]
    print(f"  {1 - len(missing) / len(common):.2%} of the {len(common):,} commonest words accepted")
    if missing:
        print("  not accepted:", *missing)
    if not freezes and not edits.dailies:
        print("  The daily pool is not frozen: read the answers, then use --freeze.")
    return {f"{code}-{LENGTH}.pack": pack, f"{code}-{LENGTH}.NOTICE.txt": notice}


def commonest_words(
    recipe: Recipe, dictionaries: Sequence[Hunspell], frequencies: Frequencies, names: set[str]
) -> list[str]:
    """The commonest words that a dictionary passes. Looking them up checks our own expansion."""
    fitting = (
        word
        for word in frequencies.commonest_first()
        if recipe.fits(word)
        and names.isdisjoint({word.capitalize(), word.capitalize().removesuffix("s")})
        and any(dictionary.accepts(word) for dictionary in dictionaries)
    )
    return list(islice(fitting, SAMPLE))
