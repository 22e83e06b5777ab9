"""The notice that ships beside a language's pack."""

import json
import re
import textwrap
from collections.abc import Mapping

from ..notices import WIDTH, heading
from ..packages import LICENCE_TEXTS, WORDFREQ, BuildError, Files, Package
from .recipe import LENGTH, Recipe

_INTRODUCTION = """\
{code}-{length}.pack, the word pack for {name}, is a modified work, made from the works below. It \
is under the licence {licence} ({url}), and comes with no warranty. It is a file of data, \
separate from the wordglass program, which has a licence of its own.

Changes, first made in 2026: the dictionary's affixes are expanded; common words that it lacks are \
added from wordfreq, as guesses only; only words of {length} letters are kept, however rare, in \
lower case and without names; frequencies are reduced to 16 grades; and model-labelled edits add \
words, choose the secrets and mark rude words. The authors below do not endorse wordglass.

{code}.rude holds the words that the pack marks rude, and further model-labelled ones of 2 to 20 \
letters. It has the pack's licence and source, and the same command rebuilds it.

The pack's source is source.zip, together with the packages below, which anyone can fetch by name \
and version with npm, pip or apt. The archive holds the recipe, the edits and the build scripts. \
On a site or a server, download it from notices.html, which the game links to as "Licences". A \
site, a server and an installed wordglass all keep it beside this notice, in the folder `packs`. \
A clone of wordglass has the same files, unpacked.

To rebuild the pack you need Python 3.11 or later, pip, npm and, for a package from Debian, \
Debian 12's apt. Unpack the archive, install the versions of msgpack, pymorphy3 and spylls that \
its pyproject.toml pins, and run `python3 scripts/build_words.py {code}`. That fetches the \
packages, checks them, and writes the pack to wordglass/wordlists/packs/."""

_DICTIONARY = """\
Most words are from this Hunspell dictionary, packaged by Titus Wormer. It is taken under \
{licence} ({url}), whose terms still apply to its words. Its own notice follows."""

_SUPPLEMENT = """\
Further guesses are from this dictionary. {credit} It is taken under {licence} ({url}), whose \
terms still apply to its words."""

_FREQUENCIES = """\
Its data, copyright 2022 Robyn Speer, supplies accepted guesses that the dictionary lacks, grades \
how common each word is and helps to choose the secrets. The data is under the Creative Commons \
Attribution-ShareAlike 4.0 licence \
(https://creativecommons.org/licenses/by-sa/4.0/), which lets an adaptation be under that licence \
or the GNU GPL version 3. It draws on Google Books Ngrams (http://books.google.com/ngrams), the \
Leeds Internet Corpus, Wikipedia, ParaCrawl, OpenSubtitles (http://www.opensubtitles.org/), counts \
of words on Twitter, and the SUBTLEX lists, which are freely available data by Marc Brysbaert and \
others."""

# The licences that an adaptation of wordfreq may take. One must be linked to, and the other copied.
_LINKED, _COPIED = "CC-BY-SA-4.0", "GPL-3.0-only"


def build_notice(recipe: Recipe, files: Mapping[Package, Files]) -> bytes:
    def licence(identifier: str) -> dict[str, str]:
        data = files[LICENCE_TEXTS].get(f"package/licenses/{identifier}.json")
        if data is None:
            raise BuildError(f"{identifier} is not an SPDX licence identifier")
        return {"licence": identifier, **json.loads(data)}

    code, name = recipe.language.code, recipe.language.name
    if recipe.licence not in (_LINKED, _COPIED):
        raise BuildError(f"{code}.toml: a pack's licence is {_LINKED} or {_COPIED}")
    ours = licence(recipe.licence)
    sections = [
        _filled(_INTRODUCTION.format_map(ours | {"code": code, "name": name, "length": LENGTH}))
    ]
    sections += [heading(WORDFREQ), _filled(_FREQUENCIES)]
    for package, identifier in recipe.dictionaries.items():
        theirs = files[package]["package/license"].decode().replace("\r\n", "\n").strip("\n")
        sections += [
            heading(package),
            _filled(_DICTIONARY.format_map(licence(identifier))),
            theirs,
        ]
    for supplement in recipe.supplements:
        terms = licence(supplement.licence) | {"credit": supplement.credit}
        sections += [heading(supplement.package), _filled(_SUPPLEMENT.format_map(terms))]
    is_quoted = any(
        re.search(r"GNU GENERAL PUBLIC LICENSE\s+Version 3", section) for section in sections
    )
    if recipe.licence == _COPIED and not is_quoted:
        sections += [heading(ours["name"]), _filled(ours["licenseText"])]
    return ("\n\n".join(sections) + "\n").encode()


def _filled(text: str) -> str:
    return "\n".join(
        textwrap.fill(line, WIDTH, break_on_hyphens=False, break_long_words=False)
        for line in text.splitlines()
    )
