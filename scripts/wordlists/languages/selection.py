"""The rules that choose a language's guesses, answers and rude words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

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


class Selection:
    """A *spelling* has its accents. A *word* is as it is played, and may have several spellings."""

    def __init__(
        self, recipe: Recipe, dictionaries: Sequence[Hunspell], uses: Frequencies, edits: Edits
    ) -> None:
        self._recipe, self._edits = recipe, edits
        self._fold, self._use = recipe.language.fold, uses.of
        forms = [list(dictionary.forms(edits.names)) for dictionary in dictionaries]
        self._stems: dict[str, set[str]] = defaultdict(set)
        for spelling, stem in (pair for found in forms for pair in found):
            self._stems[spelling].add(stem)
        self._headwords = {form for form, stems in self._stems.items() if form in stems}
        self._everywhere = set.intersection(
            *(self._words(form for form, _ in each) for each in forms)
        )
        self._added = edits.guesses | edits.answers | edits.dailies
        self._added |= set(filter(recipe.fits, edits.rude))

        self._rude = self._rude_words()
        self._secrets = self._secret_spellings()
        known = self._commonest(self._stems.keys() | self._added)
        known |= self._commonest(edits.dailies) | self._secrets
        self.spellings = {word: known[word] for word in self._guesses()}
        """The true spelling of each guess."""

    def word_list(self) -> WordList:
        guesses, answers = set(self.spellings), set(self._secrets)
        grades = {
            word: commonness(self._use(spelling)) for word, spelling in self.spellings.items()
        }
        # Any headword that people know is an answer, so the coach should offer no other.
        grades |= {
            word: min(grades[word], UNWELCOME) for word in guesses & self._words(self._headwords)
        }
        grades |= {
            word: max(commonness(self._use(spelling)), FAMILIAR)
            for word, spelling in self._secrets.items()
        }
        grades |= dict.fromkeys(self._rude, 0)
        known = self._words(
            headword for headword in self._headwords if self._use(headword) >= KNOWN
        )
        return WordList(
            LENGTH,
            guesses=guesses,
            answers=answers,
            dailies=self._words(self._edits.dailies) or answers,
            rude=self._rude,
            plausible=(known & guesses) | answers,
            commonness=grades,
        )

    def _rude_words(self) -> set[str]:
        """The listed words, and the forms of listed stems that come from no other stem."""
        listed = self._edits.rude
        innocent = self._words(form for form, stems in self._stems.items() if stems - listed)
        return (self._words(self._stems) - innocent) | self._words(
            filter(self._recipe.fits, listed)
        )

    def _secret_spellings(self) -> dict[str, str]:
        """Everyday headwords that each of the dictionaries accepts, after the edits."""
        barred = self._rude | self._words(self._edits.unwelcome)
        added = self._commonest(self._edits.answers)
        refuse(barred & added.keys(), f"{self._recipe.language.code}: rude or excluded answers")
        everyday = self._commonest(
            headword for headword in self._headwords if self._use(headword) >= EVERYDAY
        )
        return {
            word: everyday[word] for word in (self._everywhere - barred) & everyday.keys()
        } | added

    def _guesses(self) -> set[str]:
        """As many as may be kept: ours first, then by use, then stems, then common stems' forms."""

        def priority(spelling: str) -> tuple[bool, int, bool, int, str]:
            word = self._fold(spelling)
            is_ours = spelling in self._added or word in self._rude or word in self._secrets
            stem_use = max(map(self._use, self._stems.get(spelling, ())), default=0)
            return is_ours, self._use(spelling), spelling in self._headwords, stem_use, spelling

        ranked = sorted(self._stems.keys() | self._added, key=priority, reverse=True)
        kept = list(dict.fromkeys(map(self._fold, ranked)))[: self._recipe.most_guesses]
        return set(kept) | self._secrets.keys() | self._words(self._edits.dailies)

    def _words(self, spellings: Iterable[str]) -> set[str]:
        return set(map(self._fold, spellings))

    def _commonest(self, spellings: Iterable[str]) -> dict[str, str]:
        """Each word's commonest spelling among these. A tie goes to the one without accents."""
        ordered = sorted(
            spellings,
            key=lambda spelling: (self._use(spelling), spelling == self._fold(spelling), spelling),
        )
        return {self._fold(spelling): spelling for spelling in ordered}


def commonness(use: int) -> int:
    """From 0 to 15, evenly by Zipf frequency."""
    return min(max(FAMILIAR * (use - RAREST) // (EVERYDAY - RAREST), 0), COMMONEST)
