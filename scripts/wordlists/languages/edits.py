"""A language's edits and daily pool: the files in its folder, none of which need exist."""

from dataclasses import dataclass
from pathlib import Path

from ..edits import refuse, words_in
from ..packages import BuildError
from .recipe import LENGTH, Recipe

POOL = f"daily-{LENGTH}.txt"
FROZEN = "# The daily pool. Frozen: adding or removing a word moves other days' words.\n"


@dataclass(frozen=True)
class Edits:
    """Words in their true spellings."""

    names: set[str]
    guesses: set[str]
    doubtful: set[str]
    answers: set[str]
    unwelcome: set[str]
    rude: set[str]
    innocent: set[str]
    dailies: set[str]


def read_edits(recipe: Recipe) -> Edits:
    def read(name: str, *, holds_stems: bool = False) -> set[str]:
        path = folder_of(recipe) / name
        words = words_in(path) if path.exists() else set()
        misfits = {word for word in words if not holds_stems and not recipe.fits(word)}
        refuse(misfits, f"{recipe.language.code}/{name}: not {LENGTH} lower-case letters")
        return words

    return Edits(
        names=read("names.txt", holds_stems=True),
        guesses=read("guesses-include.txt"),
        doubtful=read("guesses-exclude.txt"),
        answers=read("answers-include.txt"),
        unwelcome=read("answers-exclude.txt"),
        rude=read("rude-include.txt", holds_stems=True),
        innocent=read("rude-exclude.txt"),
        dailies=read(POOL),
    )


def freeze(recipe: Recipe, spellings: list[str]) -> None:
    """Write the daily pool, which is done once."""
    path = folder_of(recipe) / POOL
    if path.exists():
        raise BuildError(f"the daily pool of {recipe.language.code} is frozen already")
    path.parent.mkdir(exist_ok=True)
    path.write_bytes((FROZEN + "".join(f"{spelling}\n" for spelling in spellings)).encode())


def folder_of(recipe: Recipe) -> Path:
    """Where the language's edits are."""
    return Path(__file__).with_name(recipe.language.code)
