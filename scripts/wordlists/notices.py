"""The licence notices that ship beside the packs."""

import textwrap
from collections.abc import Mapping

from .packages import CUSS, NAUGHTY_WORDS, SCOWL, SUBTLEX, WORD_ARRAY, WORDNET, Files, Package

WIDTH = 79

_INTRODUCTION = (
    "The English word packs in this folder, and the list of rude words en.rude, are derived from "
    "the works below. Each notice is followed by the licence terms as its package gives them."
)

# The licence file of each package, and what the packs take from it.
_CREDITS = {
    WORD_ARRAY: (
        "package/license",
        "Its words of four to eight letters are accepted guesses. It also gives the forms of rude "
        "words, of any length.",
    ),
    SCOWL: (
        "usr/share/doc/scowl/copyright",
        "Its US words are accepted guesses, and the answers are chosen from the commoner ones.",
    ),
    WORDNET: (
        "usr/share/doc/wordnet-base/copyright",
        "The definitions in the .meanings files are taken from it and shortened, apart from those "
        "that are model-written. Its entries and sense counts also tell words from inflections "
        "when answers are chosen.",
    ),
    SUBTLEX: (
        "package/license",
        "Its counts help to grade how common each word is. They are from SUBTLEX-US, freely "
        "available data on American subtitles by Marc Brysbaert and Boris New.",
    ),
    CUSS: ("package/license", "Its English words rated 2 are a source of the words marked rude."),
    NAUGHTY_WORDS: (
        "package/LICENSE",
        "The List of Dirty, Naughty, Obscene, and Otherwise Bad Words, (c) 2012-2020 "
        "Shutterstock, Inc., published by LDNOOBW, is licensed under the Creative Commons "
        "Attribution 4.0 International License (CC-BY-4.0). Its English list is a source of the "
        "words marked rude. Changes: only single words are kept, of four to eight letters in the "
        "packs and of two to twenty in en.rude; words whose usual sense is innocent are removed; "
        "inflections and words from other sources are added. Its authors do not endorse wordglass.",
    ),
}


def build_notices(files: Mapping[Package, Files]) -> bytes:
    sections = [textwrap.fill(_INTRODUCTION, WIDTH)]
    for package, (licence, use) in _CREDITS.items():
        sections += [
            heading(package),
            textwrap.fill(use, WIDTH, break_on_hyphens=False),
            _terms(package, files[package][licence].decode()),
        ]
    return ("\n\n".join(sections) + "\n").encode()


def _terms(package: Package, licence: str) -> str:
    """The licence file, without the packaging history that opens a Debian one."""
    start = licence.index("\nCopyright:") if package.origin == "Debian" else 0
    return licence[start:].strip("\n")


def heading(title: object) -> str:
    """The title of a section, between two rules."""
    return f"{'=' * WIDTH}\n{title}\n{'=' * WIDTH}"
