"""The rules that choose a language's guesses, answers and rude words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..edits import refuse
from ..selection import UNWELCOME, WordList
from .edits import Edits
from .frequencies import Frequencies
from .hunspell import Hunspell
from .recipe import LENGTH, Recipe

# Zipf frequencies, in hundredths.
RAREST = 100  # of the words that have been seen
KNOWN = 200
EVERYDAY = 300

FAMILIAR = 5  # the commonness of an everyday word, and the least for an answer
COMMONEST = 15


@dataclass(frozen=True)
class Selection:
    words: WordList
    """As they are played, without the accents that the language ignores."""
    spellings: dict[str, str]
    """The true spelling of each."""


def select(
    recipe: Recipe, dictionaries: Sequence[Hunspell], frequencies: Frequencies, edits: Edits
) -> Selection:
    fold, code = recipe.language.fold, recipe.language.code

    def folded(spellings: Iterable[str]) -> set[str]:
        return set(map(fold, spellings))

    def use(spelling: str) -> int:
        """People often leave out the accents that the game ignores, as with ё."""
        return frequencies.of(spelling) or frequencies.of(fold(spelling)) // 2

    def commonest(spellings: Iterable[str]) -> dict[str, str]:
        return {
            fold(it): it for it in sorted(spellings, key=lambda it: (use(it), it == fold(it), it))
        }

    stems: dict[str, set[str]] = defaultdict(set)
    shared: list[set[str]] = []
    for dictionary in dictionaries:
        forms = list(dictionary.forms(edits.names))
        shared.append(folded(form for form, _ in forms))
        for form, stem in forms:
            stems[form].add(stem)
    headwords = {it for it in stems if it in stems[it]}
    added = edits.guesses | edits.answers | edits.dailies | set(filter(recipe.fits, edits.rude))

    innocent = folded(it for it in stems if stems[it] - edits.rude)
    rude = (folded(stems) - innocent) | folded(filter(recipe.fits, edits.rude))

    everywhere = set.intersection(*shared)
    unwelcome = folded(edits.unwelcome)
    everyday = commonest(it for it in headwords if use(it) >= EVERYDAY)
    secrets = {it: everyday[it] for it in (everyday.keys() & everywhere) - rude - unwelcome}
    secrets |= commonest(edits.answers)
    refuse(folded(edits.answers) & (rude | unwelcome), f"{code}: answers that are rude or excluded")
    spellings = commonest(stems.keys() | added) | commonest(edits.dailies) | secrets

    def priority(spelling: str) -> tuple[bool, int, bool, int, str]:
        """Edits and rude words, then words by their use, then stems, then common stems' forms."""
        stem_use = max(map(use, stems.get(spelling, ())), default=0)
        is_marked = spelling in added or fold(spelling) in rude
        return is_marked, use(spelling), spelling in headwords, stem_use, spelling

    ranked = dict.fromkeys(map(fold, sorted(stems.keys() | added, key=priority, reverse=True)))
    guesses = set(list(ranked)[: recipe.most_guesses]) | secrets.keys()

    grades = {it: commonness(use(spellings[it])) for it in guesses}
    grades |= {it: min(grades[it], UNWELCOME) for it in guesses & folded(headwords | edits.guesses)}
    grades |= {it: max(commonness(use(spellings[it])), FAMILIAR) for it in secrets}
    grades |= dict.fromkeys(rude, 0)
    plausible = folded(it for it in headwords if use(it) >= KNOWN) | secrets.keys()

    words = WordList(
        LENGTH,
        guesses=guesses,
        answers=set(secrets),
        dailies=folded(edits.dailies) or set(secrets),
        rude=rude,
        plausible=plausible & guesses,
        commonness=grades,
    )
    return Selection(words, {it: spellings[it] for it in guesses})


def commonness(use: int) -> int:
    """From 0 to 15, evenly by Zipf frequency."""
    return min(max(FAMILIAR * (use - RAREST) // (EVERYDAY - RAREST), 0), COMMONEST)
