"""Build one language's pack, blocklist and notice, and measure them."""

from pathlib import Path

from ..blocklist import blocklist
from ..packages import LICENCE_TEXTS, WORDFREQ, read_package
from ..packing import pack_of
from .edits import folder_of, freeze, read_edits
from .frequencies import Frequencies
from .hunspell import Hunspell
from .measures import commonest_words, slips
from .notice import build_notice
from .recipe import LENGTH, read_recipe
from .selection import Lexicon, Selection
from .supplements import forms_in


def build_language(code: str, cache: Path, *, freezes: bool) -> dict[str, bytes]:
    """The contents of each file, by its name. Prints the counts and the measures."""
    recipe = read_recipe(code)
    edits = read_edits(recipe)
    packages = [*recipe.dictionaries, *(supplement.package for supplement in recipe.supplements)]
    files = {
        package: read_package(package, cache) for package in (*packages, WORDFREQ, LICENCE_TEXTS)
    }
    notice = build_notice(recipe, files)
    frequencies = Frequencies(files[WORDFREQ], code)
    dictionaries = [Hunspell(files[package], recipe) for package in recipe.dictionaries]
    lexicon = Lexicon([list(dictionary.forms(edits.names)) for dictionary in dictionaries])
    for supplement in recipe.supplements:
        forms = lexicon.loose if supplement.is_loose else lexicon.further
        forms += forms_in(supplement, files[supplement.package], recipe, edits.names)
    selection = Selection(recipe, lexicon, frequencies, edits)
    words, spellings = selection.word_list(), selection.spellings
    if freezes:
        freeze(recipe, [spellings[word] for word in sorted(words.answers)])
    pack = pack_of(words, code, recipe.language.name, recipe.language, spellings.values())
    rude = blocklist(
        edits.rude, [words], folder_of(recipe), recipe.language.letters, recipe.language.fold
    )

    print(f"{code}, {words.summary()}")
    common = commonest_words(recipe, dictionaries, frequencies, edits.names)
    if missing := [word for word in common if recipe.language.fold(word) not in words.guesses]:
        print("  In a dictionary, but not accepted:", *missing)
    mistyped = list(slips(words.answers, recipe.language.keyboard))
    print(f"  {sum(slip in words.guesses for slip in mistyped) / len(mistyped):.1%} of slips pass")
    if not freezes and not edits.dailies:
        print("  The daily pool is not frozen: read the answers, then use --freeze.")
    return {
        f"{code}-{LENGTH}.pack": pack,
        f"{code}.rude": rude,
        f"{code}-{LENGTH}.NOTICE.txt": notice,
    }
